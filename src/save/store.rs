//! Somewhere to keep text under keys, which other tabs share.

use super::{READERS, Readers};

/// Other apps may share the origin, so nothing outside this is ever read or touched.
pub const PREFIX: &str = "d4-table:";
/// Characters. Safari's quota is the smallest.
pub const ROOM: usize = 2_500_000;

/// Why a write left the old text in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Full,
    Blocked,
}

/// Keys are given and listed without [`PREFIX`].
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved>;
    fn set_json(&self, key: &str, json: &serde_json::value::RawValue) -> Result<(), Unsaved> {
        self.set(key, json.get())
    }
    fn remove(&self, key: &str);

    /// `None` while a page is still fetching them. It must not open a session on stored games before then. If another
    /// tab writes in the meantime, this one's changes wait in memory, as they do when storage is blocked.
    fn readers(&self) -> Option<&'static Readers> {
        Some(&READERS)
    }

    /// Whether the key still has this text.
    fn holds(&self, key: &str, text: Option<&str>) -> bool {
        self.get(key).as_deref() == text
    }
}
