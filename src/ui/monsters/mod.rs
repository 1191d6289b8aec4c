//! The bestiary, encounters, the forecast and the one-shot.

mod block;
mod list;

pub use block::stat_block;
use d4::Id;
pub use list::open_picker;

use super::kit::*;

/// The page of a monster or an encounter.
pub fn path(id: Id) -> String {
    format!("monsters/{id}")
}

pub fn view(_rest: &str) -> El {
    screen("Monsters", El::NONE)
}

pub fn adventure(_rest: &str) -> El {
    screen("One-shot", El::NONE)
}

pub fn forecast_panel() -> El {
    El::NONE
}
