//! The bestiary.

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Monsters", El::NONE)
}

pub fn adventure(_rest: &str) -> El {
    screen("One-shot", El::NONE)
}
