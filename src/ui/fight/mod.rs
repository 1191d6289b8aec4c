//! The initiative tracker.

use d4::rules::creature::Creature;

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Fight", El::NONE)
}

/// Attacks, Dodge and ending a turn, for a player alone with their sheet.
pub fn sheet_panel(_who: &Creature) -> El {
    El::NONE
}

pub fn status_list(_who: &Creature) -> El {
    El::NONE
}

/// Says whether the key meant anything.
pub fn shortcut(_key: &str) -> bool {
    false
}
