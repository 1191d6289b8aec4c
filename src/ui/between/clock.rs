//! The game clock, and letting time pass.

use crate::ui::kit::*;

pub fn clock_button() -> El {
    El::NONE
}

pub fn open() {}
