//! The saved encounters, the latest first.

use d4::Id;
use d4::game::collection::Homemade;
use leptos::prelude::*;

use super::builder::use_encounter;
use super::kept::{BlankPage, keep_and_open};
use super::navigation::MonsterTabs;
use super::suggestions::Suggestions;
use crate::app::{Route, use_app};
use crate::kit::{Button, EachId, Empty, Glyph, Look, Screen, Show, gradually};
use crate::widgets::{Link, Participants, ParticipantsPicker, StartButtons};

const NONE_YET: &str = "No encounters yet. Build one, ask for a suggestion, or run the one-shot, which has three.";

#[component]
pub fn Encounters() -> impl IntoView {
    let app = use_app();
    let participants = Participants::new(app);
    let all = Memo::new(move |_| {
        let collection = app.collection();
        let encounters = collection.kept.iter().rev().filter(|kept| matches!(kept.thing, Homemade::Encounter(_)));
        encounters.map(|kept| kept.id).collect::<Vec<_>>()
    });
    let ids = gradually(all.into());
    let new = move || {
        view! {
            <Button icon=Glyph::PLUS on_press=move || BlankPage::Encounter.open(app)>
                "New encounter"
            </Button>
        }
    };
    view! {
        <Screen title="Monsters" actions=new>
            <MonsterTabs />
            <Suggestions participants on_found=move |found| keep_and_open(app, Homemade::Encounter(found)) />
            <ParticipantsPicker participants />
            <ul class="cards" aria-label="Encounters">
                <EachId ids item=move |id| view! { <EncounterCard id participants /> }.into_any() />
            </ul>
            <Show when=move || all.read().is_empty()>
                <Empty icon=Glyph::MONSTER text=NONE_YET>
                    <Link to=Route::Adventure look=Look::Plain>
                        "Read the one-shot"
                    </Link>
                </Empty>
            </Show>
        </Screen>
    }
}

#[component]
fn EncounterCard(id: Id, participants: Participants) -> impl IntoView {
    let encounter = use_encounter(id);
    view! {
        <li class="panel monster-card">
            <Link to=Route::Monster(id) class="monster-name">
                {move || encounter.read().called().to_owned()}
            </Link>
            <p>{move || encounter.read().summary()}</p>
            <StartButtons encounter participants />
        </li>
    }
}
