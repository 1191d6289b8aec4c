//! Small texts that belong to the device and not to a game: preferences, and what is still being written.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Store;

const DRAFT: &str = "draft:";

pub struct Notebook {
    store: Rc<dyn Store>,
    /// What storage had no room for.
    waiting: RefCell<BTreeMap<String, String>>,
}

impl Notebook {
    pub(super) fn new(store: Rc<dyn Store>) -> Self {
        Self { store, waiting: RefCell::default() }
    }

    /// Empty if it was never set.
    pub fn get(&self, key: &str) -> String {
        self.waiting.borrow().get(key).cloned().or_else(|| self.store.get(key)).unwrap_or_default()
    }

    /// An empty text removes it.
    pub fn set(&self, key: &str, text: &str) {
        self.waiting.borrow_mut().remove(key);
        if text.is_empty() {
            self.store.remove(key);
        } else if self.store.set(key, text).is_err() {
            self.waiting.borrow_mut().insert(key.into(), text.into());
        }
    }

    /// Work that is not yet a command. Unlike a preference, it goes into backups.
    pub fn draft(&self, name: &str) -> String {
        self.get(&format!("{DRAFT}{name}"))
    }

    pub fn set_draft(&self, name: &str, text: &str) {
        self.set(&format!("{DRAFT}{name}"), text);
    }

    /// Each one's name and text.
    pub(super) fn drafts(&self) -> Vec<(String, String)> {
        let mut keys = self.store.keys();
        keys.extend(self.waiting.borrow().keys().cloned());
        let drafts: BTreeMap<String, String> =
            keys.iter().filter_map(|key| Some((key.strip_prefix(DRAFT)?.into(), self.get(key)))).collect();
        drafts.into_iter().collect()
    }

    pub(super) fn save_waiting(&self) {
        self.waiting.borrow_mut().retain(|key, text| self.store.set(key, text).is_err());
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }
}
