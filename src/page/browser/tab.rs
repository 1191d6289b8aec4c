//! What one tab remembers through a reload: `sessionStorage`, which may be blocked or full.

use d4::save::PREFIX;
use leptos::prelude::window;

/// The key of the game that it has open.
pub const GAME: &str = "open";
/// Which end of a live table it is, so that a reload rejoins and a new tab contacts nobody.
pub const LIVE_END: &str = "live";
pub const UNDO_STEPS: &str = "steps";

pub fn get(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Says whether it could.
pub fn set(key: &str, text: &str) -> bool {
    window()
        .session_storage()
        .ok()
        .flatten()
        .is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_ok())
}
