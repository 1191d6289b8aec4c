//! Taking the levels that have been earned, one after another.

use d4::Id;
use d4::game::Advance;
use d4::rules::creature::Creature;
use d4::rules::level::Gain;
use d4::rules::skill::Skill;
use leptos::prelude::*;

use super::{ResultOf, Terms};
use crate::app::use_app;
use crate::kit::{Button, Look, Show};

#[component]
pub fn LevelUp(id: Id) -> impl IntoView {
    let app = use_app();
    let (who, result) = (app.creature(id), app.last_result());
    let is_owed = move || who.read().levels_owed() > 0;

    // The pick waits in the notebook, so that it outlives the page.
    let draft = move || format!("level-up {id}");
    let waiting = app.notebook().draft(&draft());
    let picked = RwSignal::new(who.read_untracked().gains_open().into_iter().find(|gain| gain.name() == waiting));
    let pick = move |gain: Option<Gain>| {
        app.notebook().set_draft(&draft(), gain.map_or("", Gain::name));
        picked.try_set(gain);
        result.forget();
    };
    let go_on = move || match picked.get() {
        _ if !is_owed() => app.close(),
        None => app.notices.problem("Pick a stat or a skill first."),
        Some(gain) => app.send_then(Advance::LevelUp(id, gain), move |outcome| {
            pick(None);
            result.keep(outcome);
        }),
    };

    let options = move |wanted: fn(&Gain) -> bool| {
        let who = who.get();
        let option = |gain: Gain| {
            let label = match gain {
                Gain::Stat(stat) => format!("{} {} → {}", stat.short(), who.stat(stat), who.stat(stat) + 1),
                Gain::Skill(skill) => skill.name().into(),
            };
            view! {
                <Button pressed=picked.get() == Some(gain) on_press=move || pick(Some(gain))>
                    {label}
                </Button>
            }
        };
        who.gains_open().into_iter().filter(wanted).map(option).collect_view()
    };
    let next_step = move || if is_owed() { format!("Take level {}", who.read().level + 1) } else { "Done".into() };
    view! {
        <div class="stack">
            <h3>{move || heading(&who.read())}</h3>
            <Show when=is_owed>
                <fieldset class="field">
                    <legend>"Raise a stat"</legend>
                    <div class="gains">{move || options(|gain| matches!(gain, Gain::Stat(_)))}</div>
                </fieldset>
                <fieldset class="field">
                    <legend>"Or learn a skill"</legend>
                    <div class="row even">{move || options(|gain| matches!(gain, Gain::Skill(_)))}</div>
                </fieldset>
            </Show>
            <div class="actions">
                <ResultOf result />
                <Show when=is_owed>
                    <p class="meaning" aria-live="polite">
                        {move || view! { <Terms text=meaning(picked.get()) /> }}
                    </p>
                </Show>
                <Button look=Look::Primary on_press=go_on>
                    {next_step}
                </Button>
            </div>
        </div>
    }
}

fn heading(who: &Creature) -> String {
    let (name, level) = (who.called(), who.level);
    match who.levels_owed() {
        0 => format!("{name} is level {level}, with {}/{} HP.", who.hp, who.max_hp),
        1 => format!("Level {} for {name}", level + 1),
        owed => format!("Level {} for {name}, and {} more after it", level + 1, owed - 1),
    }
}

fn meaning(picked: Option<Gain>) -> String {
    let Some(gain) = picked else { return "Pick one stat or one skill.".into() };
    let about = match gain {
        Gain::Stat(stat) => stat.about(),
        Gain::Skill(Skill::MagicCasting) => "You roll two spells, and may cast four a day.",
        Gain::Skill(Skill::CombatTraining) => "+1 Combat.",
        Gain::Skill(skill) => skill.about(),
    };
    format!("{about} You also gain {} HP.", gain.hp_dice())
}
