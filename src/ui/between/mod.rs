//! Everything that happens between fights.

use d4::Id;
use d4::rules::creature::Creature;

use super::kit::*;

pub fn clock_button() -> El {
    El::NONE
}

pub fn party_actions() -> El {
    El::NONE
}

pub fn gear_panel(_who: &Creature) -> El {
    El::NONE
}

pub fn level_panel(_who: &Creature) -> El {
    El::NONE
}

pub fn house_rules() -> El {
    El::NONE
}

pub fn chosen_creation() -> El {
    El::NONE
}

pub fn enter_from_paper() {}

pub fn open_shop(_who: Id) {}

pub fn open_tavern(_who: Id) {}
