//! Settings.

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Settings", El::NONE).child(super::between::house_rules())
}

/// Lasting warnings, above every screen.
pub fn banners() -> El {
    El::NONE
}
