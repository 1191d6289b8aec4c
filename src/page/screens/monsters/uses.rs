//! What can be done with any monster.

use std::sync::Arc;

use d4::game::collection::Homemade;
use d4::game::fight::LineUp;
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::kept::keep_and_open;
use crate::app::use_app;
use crate::kit::{Button, Glyph, Look};

#[component]
pub fn MonsterUses(who: Memo<Arc<Creature>>) -> impl IntoView {
    let app = use_app();
    let fight =
        move || app.send(LineUp::Encounter { encounter: who.get().alone(), party: Vec::new(), surprised: None });
    let copy = move || keep_and_open(app, Homemade::Monster(Box::new(Creature::clone(&who.get()).variant())));
    let encounter = move || keep_and_open(app, Homemade::Encounter(who.get().alone()));
    view! {
        <Button look=Look::Primary icon=Glyph::SWORD on_press=fight>
            "Add to the fight"
        </Button>
        <Button icon=Glyph::COPY on_press=copy>
            "Copy and tweak"
        </Button>
        <Button icon=Glyph::PLUS on_press=encounter>
            "New encounter"
        </Button>
    }
}
