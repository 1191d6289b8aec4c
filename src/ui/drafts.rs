//! Small texts that belong to the device and not to a game: what is half-typed, and preferences.

use super::kit::{Shared, state};
use super::saving;

/// What was last given to [`set_preference`], or nothing. A view that reads it is drawn again when it changes.
pub fn preference(key: &str) -> String {
    saving::read(|session| session.notebook().get(key))
}

/// An empty text removes it.
pub fn set_preference(key: &str, text: &str) {
    saving::change(|session| session.notebook().set(key, text));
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
    saving::read(|session| session.notebook().is_waiting())
}
