//! A creature's skills, each with the way to use it.

use d4::Id;
use d4::dice::percent;
use d4::game::fight::Act;
use d4::rules::creature::Creature;
use d4::rules::skill::{Skill, SkillUse};
use leptos::prelude::*;

use crate::app::{App, Dialog, use_app};
use crate::kit::{Button, Hint, Show};
use crate::widgets::Terms;

#[component]
pub fn Skills(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let skills = Memo::new(move |_| who.read().skills.clone());
    let skill = move |skill: Skill| {
        view! {
            <li class="item">
                <div class="grow">
                    <b>
                        <Terms text=skill.name() />
                    </b>
                    <Hint>
                        <Terms text=skill.about() />
                    </Hint>
                </div>
                {move || use_button(app, &who.read(), skill)}
            </li>
        }
    };
    view! {
        <ul class="items" aria-label="Skills">
            {move || skills.get().into_iter().map(skill).collect_view()}
        </ul>
        <Show when=move || skills.read().is_empty()>
            <Hint>"None. Edit the sheet to add some."</Hint>
        </Show>
    }
}

fn use_button(app: App, who: &Creature, skill: Skill) -> Option<AnyView> {
    let (id, check): (Id, _) = (who.id, skill.check());
    let chance = format!("{} {}", check.stat.short(), percent(check.terms(who).chance()));
    let is_action = matches!(skill.usage(), SkillUse::FirstAid | SkillUse::Hide);
    if is_action && app.is_guest() && app.world().game.must_wait(id) {
        return Some(view! { <Hint>"On your turn"</Hint> }.into_any());
    }
    let (text, on_press) = match skill.usage() {
        SkillUse::Automatic => return None,
        SkillUse::Check => (chance, Callback::new(move |()| app.open(Dialog::Check(vec![id], check)))),
        SkillUse::FirstAid => (chance, Callback::new(move |()| app.open(Dialog::FirstAid(id)))),
        SkillUse::Dodge => (chance, Callback::new(move |()| app.send(Act::Dodge(id)))),
        SkillUse::Hide => ("Hide".into(), Callback::new(move |()| app.send(Act::Hide(id)))),
    };
    Some(
        view! {
            <Button label=format!("Use {}: {text}", skill.name()) on_press>
                {text.clone()}
            </Button>
        }
        .into_any(),
    )
}
