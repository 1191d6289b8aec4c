//! HP, armor and statuses, pinned under the top bar.

use leptos::prelude::*;

use super::Who;
use crate::app::{Dialog, Later, Part, use_app};
use crate::kit::{Button, Glyph, Look, Show};
use crate::widgets::{Bars, ReplaceButton, StatusTags};

#[component]
pub fn Vitals(who: Who) -> impl IntoView {
    let (app, id) = (use_app(), who.read_untracked().id);
    let is_dead = Memo::new(move |_| who.read().is_dead());
    let has_vacancy = Memo::new(move |_| who.read().leaves_a_vacancy());
    let has_level = Memo::new(move |_| who.read().levels_owed() > 0);
    let figures = move || {
        let who = who.read();
        format!("{} Combat Dice · Speed {} ft", who.defence(None, &app.house()), who.movement())
    };
    let actions = move || match is_dead.get() {
        true => view! {
            <Later part=Part::Epitaph(id) />
            <Show when=move || has_vacancy.get()>
                <ReplaceButton dead=id look=Look::Primary />
            </Show>
        }
        .into_any(),
        false => view! {
            <div class="row even vitals-actions">
                <Button icon=Glyph::SHIELD on_press=move || app.open(Dialog::Damage(vec![id]))>
                    "Take damage"
                </Button>
                <Button icon=Glyph::HEART on_press=move || app.open(Dialog::Healing(vec![id]))>
                    "Heal"
                </Button>
                <Button on_press=move || app.open(Dialog::Statuses(id))>"Statuses"</Button>
                <Show when=move || has_level.get()>
                    <Button look=Look::Primary on_press=move || app.open(Dialog::LevelUp(id))>
                        "Level up"
                    </Button>
                </Show>
            </div>
        }
        .into_any(),
    };
    view! {
        <section class="panel vitals" aria-label="Health" data-who=id.to_string()>
            {move || view! { <Bars who=who.get() /> }}
            <div class="tags">
                <small>{figures}</small>
                {move || view! { <StatusTags who=who.get() /> }}
            </div>
        </section>
        {actions}
    }
}
