//! Somewhere to keep text under keys, which other tabs share.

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
    fn remove(&self, key: &str);

    /// Whether the key still has this text.
    fn holds(&self, key: &str, text: Option<&str>) -> bool {
        self.get(key).as_deref() == text
    }
}
