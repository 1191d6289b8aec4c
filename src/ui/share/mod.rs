//! Handing things to other devices.

use d4::Id;

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Shared with you", El::NONE)
}

pub fn display(_rest: &str) -> El {
    screen("Players' display", El::NONE)
}

pub fn open_for_character(_who: Id) {}

pub fn open_receiver() {}
