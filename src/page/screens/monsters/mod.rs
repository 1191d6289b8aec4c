//! The bestiary, homemade monsters and encounters.

mod bestiary;
mod builder;
mod editor;
mod encounter_map;
mod encounters;
mod kept;
mod monster_gear;
mod monster_part;
mod monster_traits;
mod navigation;
mod suggestions;
mod uses;

use std::sync::Arc;

use d4::Id;
use d4::game::collection::Homemade;
use leptos::prelude::*;

pub use self::bestiary::Bestiary;
use self::bestiary::BestiaryEntry;
use self::builder::EncounterBuilder;
use self::editor::MonsterEditor;
pub use self::encounter_map::EncounterMap;
pub use self::encounters::Encounters;
use self::navigation::BackToBestiary;
use crate::app::use_app;
use crate::kit::{Empty, Glyph, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum PageKind {
    Encounter,
    HomemadeMonster,
    Other,
}

/// The page of a monster or an encounter.
#[component]
pub fn MonsterPage(id: Id) -> impl IntoView {
    let app = use_app();
    let kind = Memo::new(move |_| match kept::homemade(app, id) {
        Some(Homemade::Encounter(_)) => PageKind::Encounter,
        Some(Homemade::Monster(_)) => PageKind::HomemadeMonster,
        _ => PageKind::Other,
    });
    move || match kind.get() {
        PageKind::Encounter => view! { <EncounterBuilder id /> }.into_any(),
        PageKind::HomemadeMonster => view! { <MonsterEditor id /> }.into_any(),
        PageKind::Other => view! { <OurMonster id /> }.into_any(),
    }
}

#[component]
fn OurMonster(id: Id) -> impl IntoView {
    const GONE: &str = "It is not on this device. If you deleted it, Undo or the bin in Settings brings it back.";
    let who = use_app().collection().monster(id).map(Arc::new);
    let title = who.as_ref().map_or("It got away", |who| who.called()).to_owned();
    let body = match who {
        Some(who) => view! {
            <div class="panel monster-alone">
                <BestiaryEntry who />
            </div>
        }
        .into_any(),
        None => view! { <Empty icon=Glyph::MONSTER text=GONE /> }.into_any(),
    };
    view! {
        <Screen title actions=BackToBestiary>
            {body}
        </Screen>
    }
}
