//! The one-shot, on two pages.

use std::ops::Range;

use d4::game::adventure::{self, BILLING, HOOK, SCENES, SceneCheck, TITLE};
use leptos::prelude::*;

use super::cards::BriefMonster;
use super::parts::*;

const ON_THE_FIRST_PAGE: usize = 4;

#[component]
pub fn AdventureStart() -> impl IntoView {
    view! {
        <TitledPage class="print-adventure" title=TITLE subtitle=BILLING>
            <p class="print-hook">{HOOK}</p>
            <PaperScenes places=0..ON_THE_FIRST_PAGE />
        </TitledPage>
    }
}

#[component]
pub fn AdventureEnd() -> impl IntoView {
    let cast = adventure::cast().into_iter().map(|who| view! { <BriefMonster who=who.into() /> });
    view! {
        <div class="print-page print-adventure">
            <PaperScenes places=ON_THE_FIRST_PAGE..SCENES.len() />
            <h2>"The Cast"</h2>
            <div class="print-columns print-cast">{cast.collect_view()}</div>
            <Credit />
        </div>
    }
}

#[component]
fn PaperScenes(places: Range<usize>) -> impl IntoView {
    let trial = |&SceneCheck { what, check, pass, fail }: &SceneCheck| {
        let skill = if check.name() == check.stat.name() { String::new() } else { format!("{}, ", check.name()) };
        let text = format!("({skill}{} {}d4). Pass: {pass} Fail: {fail}", check.stat.short(), check.difficulty);
        view! { <Lead lead=what text /> }
    };
    let scene = |place: usize| {
        let scene = &SCENES[place];
        let battle = scene.battle.as_ref().map(|battle| {
            view! {
                <p class="print-battle">
                    <b>"Fight! "</b>
                    {battle.line_up()}
                </p>
            }
        });
        view! {
            <Headed title=format!("{}. {}", place + 1, scene.title)>
                <p class="print-aloud">{scene.read_aloud}</p>
                <p>{scene.notes}</p>
                {scene.checks.iter().map(trial).collect_view()}
                {battle}
            </Headed>
        }
    };
    view! { <div class="print-columns">{places.map(scene).collect_view()}</div> }
}
