//! A check that a scene calls for, and what comes of it.

use d4::Id;
use d4::game::adventure::SceneCheck;
use d4::rules::check::{Check, CheckFor};
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::ask_who::AskWho;
use crate::app::use_app;
use crate::kit::{Glyph, Modal, Show};
use crate::widgets::{CheckForm, Participants, Terms};

#[component]
pub fn SceneCheckRow(check: &'static SceneCheck, participants: Participants) -> impl IntoView {
    let (app, rollers) = (use_app(), RwSignal::new(Vec::<Id>::new()));
    let Check { stat, difficulty, attempt, .. } = check.check;
    let terms =
        format!("{} at {difficulty}", if attempt == CheckFor::Plain { stat.short() } else { check.check.name() });
    let label = format!("{}: {terms}", check.what);
    let title = Signal::derive(move || match rollers.read()[..] {
        [one] => format!("{}: {}", check.what, app.world().game.creature(one).map_or("", Creature::called)),
        _ => format!("{}: Everyone", check.what),
    });
    view! {
        <li class="one-shot-check">
            <h3>{check.what}</h3>
            <AskWho
                title=check.what
                icon=Glyph::D4
                label
                participants
                together=true
                on_pick=move |who| rollers.set(who)
            >
                {terms}
            </AskWho>
            <Stakes check />
            <Show when=move || !rollers.read().is_empty()>
                <Modal title on_close=move || rollers.set(Vec::new())>
                    <div class="stack">
                        <Stakes check />
                        <CheckForm who=rollers.get_untracked() check=check.check />
                    </div>
                </Modal>
            </Show>
        </li>
    }
}

#[component]
fn Stakes(check: &'static SceneCheck) -> impl IntoView {
    let stake = |class: &'static str, word: &'static str, text: &'static str| {
        view! {
            <p>
                <b class=class>{word}</b>
                <Terms text />
            </p>
        }
    };
    let stakes = [stake("good", "Pass: ", check.pass), stake("bad", "Fail: ", check.fail)];
    view! { <div class="one-shot-stakes">{stakes}</div> }
}
