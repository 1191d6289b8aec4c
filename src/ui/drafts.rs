//! Small texts that belong to the device and not to a game: what is half-typed, and preferences.

use d4::save::Store;

use super::kit::{Shared, state};
use crate::browser::storage::Local;

state! {
    /// Keys and texts that storage had no room for.
    WAITING: Vec<(String, String)> = Vec::new();
}

/// What was last given to [`set_preference`], or nothing. A view that reads it is drawn again when it changes.
pub fn preference(key: &str) -> String {
    let waiting = WAITING.read(|waiting| waiting.iter().find(|one| one.0 == key).map(|one| one.1.clone()));
    waiting.or_else(|| Local.get(key)).unwrap_or_default()
}

/// An empty text removes it.
pub fn set_preference(key: &str, text: &str) {
    WAITING.update(|waiting| {
        waiting.retain(|one| one.0 != key);
        if text.is_empty() {
            Local.remove(key);
        } else if Local.set(key, text).is_err() {
            waiting.push((key.into(), text.into()));
        }
    });
}

state! {
    /// Another tab's typing must not change a field under this tab's cursor.
    TYPED_HERE: Vec<(String, String)> = Vec::new();
}

/// Text that is not yet a command. It outlives a reload, until it is set to nothing.
pub fn draft(key: &str) -> String {
    let own = TYPED_HERE.read(|typed| typed.iter().find(|one| one.0 == key).map(|one| one.1.clone()));
    own.unwrap_or_else(|| preference(&["draft:", key].concat()))
}

pub fn set_draft(key: &str, text: &str) {
    TYPED_HERE.update(|typed| {
        typed.retain(|one| one.0 != key);
        typed.push((key.into(), text.into()));
    });
    set_preference(&["draft:", key].concat(), text);
}

pub fn are_waiting() -> bool {
    WAITING.read(|waiting| !waiting.is_empty())
}

pub fn save_waiting() {
    if are_waiting() {
        WAITING.update(|waiting| waiting.retain(|(key, text)| Local.set(key, text).is_err()));
    }
}
