//! A scene beside its fight: what can be tried, who is waiting, and the rest of its text folded away.

use std::sync::Arc;

use d4::Id;
use d4::adventure::{Cue, Meaning};
use d4::game::fight::LineUp;
use leptos::prelude::*;

use super::battle::BattleCard;
use super::passages::{Passages, tally};
use super::playing::{Played, Playing, Running};
use crate::app::use_app;
use crate::kit::{Button, Fold, Fresh, Glyph, Hint, Panel};

#[component]
pub fn SceneInTracker() -> impl IntoView {
    let app = use_app();
    let adventure = app.watch(|game| Some(game.fight_scene()?.adventure));
    let place = app.watch(|game| Some(game.fight_scene()?.scene));
    let played = move |id: Id| {
        let running = Running::new(app, id);
        let scene = Memo::new(move |_| running.whole().scene(place.get()?).cloned());
        view! { <Played running scene draw=|playing| view! { <FightNotes playing /> }.into_any() /> }
    };
    view! { <Fresh key=adventure>{adventure.get_untracked().map(played)}</Fresh> }
}

#[component]
fn FightNotes(playing: Playing) -> impl IntoView {
    let (app, scene) = (playing.app, playing.scene());
    let check = |cue: &Arc<Cue>| {
        let Meaning::Check(_, wanted) = cue.meaning else { return None };
        let (name, mark, cue) = (scene.name_of(cue).to_owned(), cue.mark, cue.clone());
        let passes =
            wanted.map(|wanted| view! { <small>" "{move || tally(playing.running.count(mark), wanted)}</small> });
        Some(view! {
            <Button icon=Glyph::D4 on_press=move || playing.tap(&cue)>
                {name}
                {passes}
            </Button>
        })
    };
    let checks = scene.cues().into_iter().filter_map(check).collect_view();
    let lurkers = app.ids(|game| game.creatures_who(&|who| game.is_secret(who.id) && !who.is_dead()));
    let reveal = move |id: Id| {
        let words = format!("Reveal {}", app.world().game.creature(id).ok()?.called());
        Some(view! {
            <Button icon=Glyph::MONSTER on_press=move || app.send_quietly(LineUp::SetSecret(id, false))>
                {words}
            </Button>
        })
    };
    let waiting = scene.battles().into_iter().filter(|battle| battle.foes.are_reinforcements);
    let waiting = waiting.map(|battle| view! { <BattleCard playing battle /> }).collect_view();
    let treasure = app.watch(|game| {
        let treasure = &game.fight.as_ref()?.treasure;
        (!treasure.is_empty()).then(|| format!("In the spoils: {treasure}."))
    });
    view! {
        <Panel title=scene.title.clone() class="fight-scene">
            <div class="row">{checks}{move || lurkers.get().into_iter().filter_map(reveal).collect_view()}</div>
            {waiting}
            <Fold summary=|| "The scene's text">
                <Passages playing />
                <Hint>{treasure}</Hint>
            </Fold>
        </Panel>
    }
}
