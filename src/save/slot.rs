//! One stored document, kept in step with other tabs.
//!
//! Storage has no lock, so two tabs can both write on top of the same revision, and one write vanishes. Each document
//! therefore says which revision of each tab it includes, and a tab that finds its own changes missing makes them again.

use std::rc::Rc;

use super::records::Cache;
use super::{Document, Fault, Store, Unsaved};
use crate::Id;
use crate::game::Typing;

/// How many tabs a document remembers. A reload is a new tab.
const TABS: usize = 12;
/// How many written changes are kept in case they turn out to have lost a race.
const RECENT: usize = 50;

/// Makes a change again, on whatever the document has become. It leaves the document alone if it no longer fits.
pub(super) type Again = Rc<dyn Fn(&mut Document) -> bool>;

#[derive(Clone)]
pub(super) struct Change {
    pub title: String,
    pub typing: Option<Typing>,
    pub again: Again,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub key: String,
    pub document: Document,
    /// The stored text that `document` grew from.
    pub seen: Option<Rc<str>>,
    /// Each with the revision that wrote it, once one has.
    changes: Vec<(Change, Option<u32>)>,
    cache: Cache,
}

impl Slot {
    /// Nothing is written until something changes.
    pub fn new(key: String, document: Document) -> Self {
        Self { key, document, seen: None, changes: Vec::new(), cache: Cache::default() }
    }

    pub fn is_unsaved(&self) -> bool {
        self.changes.last().is_some_and(|change| change.1.is_none())
    }

    /// Whether it exists only because a tab has to show something.
    pub fn is_untouched(&self) -> bool {
        self.seen.is_none() && !self.is_unsaved()
    }

    /// Notes a change that has been made to the document.
    pub fn note(&mut self, change: Change) {
        self.changes.pop_if(|last| change.typing.is_some() && last.0.typing == change.typing);
        self.changes.push((change, None));
    }

    pub fn change(&mut self, title: &str, again: Again) {
        again(&mut self.document);
        self.note(Change { title: title.into(), typing: None, again });
    }

    /// Takes in what another tab wrote, and says whether there was anything.
    /// `lost` gets the titles of this tab's changes that no longer fit.
    pub fn catch_up(&mut self, store: &dyn Store, tab: Id, lost: &mut Vec<String>) -> Result<bool, Fault> {
        if store.holds(&self.key, self.seen.as_deref()) {
            return Ok(false);
        }
        let Some(text) = store.get(&self.key) else {
            self.seen = None;
            return Ok(false);
        };
        let mut theirs = Document::from_storage(&text, &mut self.cache)?;
        if theirs.games.len() != self.document.games.len() {
            return Err(Fault::Impossible("It has the wrong number of games.".into()));
        }
        let included = included(&theirs.writes, tab);
        self.changes.retain_mut(|(change, revision)| {
            if revision.is_some_and(|revision| revision <= included) {
                return true;
            }
            *revision = None;
            let fits = (change.again)(&mut theirs);
            if !fits {
                lost.push(change.title.clone());
            }
            fits
        });
        (self.document, self.seen) = (theirs, Some(text.into()));
        Ok(true)
    }

    /// Leaves unreadable text where it is, and carries on beside it.
    pub fn step_aside(&mut self, fault: &Fault) {
        self.key.push('+');
        // After damage, what is in memory is the last good copy.
        if self.seen.take().is_some() && !matches!(fault, Fault::Newer(_)) {
            self.change("Save", Rc::new(|_| true));
        }
    }

    pub fn save(&mut self, store: &dyn Store, tab: Id) -> Result<(), Unsaved> {
        if !self.is_unsaved() {
            return Ok(());
        }
        let before = self.document.writes.clone();
        let writes = &mut self.document.writes;
        let revision = writes.last().map_or(0, |write| write.1).saturating_add(1);
        writes.retain(|write| write.0 != tab);
        writes.drain(..writes.len().saturating_sub(TABS - 1));
        writes.push((tab, revision));
        let text = self.document.write(&mut self.cache);
        store.set(&self.key, &text).inspect_err(|_| self.document.writes = before)?;
        self.seen = Some(text.into());
        let mut fresh = 0;
        for change in self.changes.iter_mut().filter(|change| change.1.is_none()) {
            change.1 = Some(revision);
            fresh += 1;
        }
        self.changes.drain(..self.changes.len().saturating_sub(RECENT.max(fresh)));
        Ok(())
    }
}

/// The last revision written by `tab` that a document grew from.
fn included(writes: &[(Id, u32)], tab: Id) -> u32 {
    match writes.iter().find(|write| write.0 == tab) {
        Some(own) => own.1,
        // Later tabs may have pushed this one off the list.
        None if writes.len() >= TABS => writes[0].1.saturating_sub(1),
        // With no record of writes, it was put there by hand, and is taken as it is.
        None if writes.is_empty() => u32::MAX,
        None => 0,
    }
}
