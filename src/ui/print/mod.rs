//! Printouts.

use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Print", El::NONE)
}

/// What the browser prints in place of the screen.
pub fn paper() -> El {
    El::NONE
}

pub fn print_page() {}
