//! The players' display.

use crate::ui::kit::*;

pub fn open_display() {}

pub fn view(_: &str) -> El {
    screen("Players' display", El::NONE)
}
