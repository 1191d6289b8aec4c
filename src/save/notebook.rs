//! Small texts that belong to the device and not to a game: preferences, and what is still being written.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Store;

const DRAFT: &str = "draft:";
const ENDINGS: &str = "solo-hall";
const MOST_ENDINGS: usize = 50;
/// In bytes. A usual one has 4,000.
const LONGEST_ENDING: usize = 200_000;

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

    /// Of the quests played alone, the latest first. Each has a line, so that one which cannot be read costs no other.
    pub fn endings(&self) -> String {
        self.get(ENDINGS)
    }

    /// Keeps as many as there is room for, and none twice.
    pub fn set_endings(&self, first: &str, then: &str) {
        let mut kept: Vec<&str> = Vec::new();
        for line in first.lines().chain(then.lines()) {
            if kept.len() < MOST_ENDINGS && (1..=LONGEST_ENDING).contains(&line.len()) && !kept.contains(&line) {
                kept.push(line);
            }
        }
        self.set(ENDINGS, &kept.join("\n"));
    }

    pub(super) fn save_waiting(&self) {
        self.waiting.borrow_mut().retain(|key, text| self.store.set(key, text).is_err());
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }
}
