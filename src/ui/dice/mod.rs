//! The dice tray.

pub mod ask;

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Dice", El::NONE)
}

pub fn dock() -> El {
    El::NONE
}

pub fn open_tray() {}

/// One die, drawn as its shape.
pub fn die(_sides: u32, face: u32) -> El {
    el("span.tag").child(face.to_string())
}

/// Text in which every dice expression rolls when tapped.
pub fn prose(text: &str) -> El {
    el("span").text(text)
}
