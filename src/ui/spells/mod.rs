//! The spellbook.

use d4::rules::creature::Creature;

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Spells", El::NONE)
}

pub fn sheet_panel(_who: &Creature) -> El {
    El::NONE
}
