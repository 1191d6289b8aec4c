//! One stored document, kept in step with other tabs.
//!
//! Storage has no lock, so two tabs can both write on top of the same text, and one write vanishes. Each tab therefore
//! numbers its changes, each document says how many of every tab's it includes, and a tab makes the missing ones again.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::records::Cache;
use super::replay::Replay;
use super::{BadFile, Document, Store, Unsaved};
use crate::Id;

/// How many tabs a document remembers. A reload is a new tab.
const TABS: usize = 12;
/// How many written changes are kept in case they turn out to have lost a race.
const RECENT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Write {
    tab: Id,
    /// The document includes the tab's changes up to this number.
    changes: u32,
    /// Counts the writes of all tabs.
    revision: u32,
}

#[derive(Clone)]
struct Change {
    number: u32,
    title: String,
    typed_in: Option<Id>,
    replay: Replay,
    /// The revision that it went out in, unless it is waiting to.
    written: Option<u32>,
}

#[derive(Clone)]
pub(super) struct Stored {
    pub key: String,
    pub document: Document,
    /// The stored text that `document` grew from.
    pub seen: Option<Rc<str>>,
    /// It was there, and something other than this app has cleared it away.
    pub has_vanished: bool,
    changes: Vec<Change>,
    made: u32,
    cache: Cache,
}

impl Stored {
    /// Nothing is written until something changes.
    pub fn new(key: String, document: Document) -> Self {
        Self { key, document, seen: None, has_vanished: false, changes: Vec::new(), made: 0, cache: Cache::default() }
    }

    pub fn is_unsaved(&self) -> bool {
        self.changes.last().is_some_and(|change| change.written.is_none())
    }

    pub fn is_in_the_bin(&self) -> bool {
        self.document.games.iter().any(|saved| saved.deleted)
    }

    /// Whether it exists only because a tab has to show something.
    pub fn is_untouched(&self) -> bool {
        self.seen.is_none() && !self.has_vanished && !self.is_unsaved()
    }

    /// Notes a change that has been made to the document. A keystroke stands for those before it in the same field.
    pub fn note(&mut self, title: &str, typed_in: Option<Id>, replay: Replay) {
        self.changes.pop_if(|last| typed_in.is_some() && last.typed_in == typed_in);
        self.made += 1;
        self.changes.push(Change { number: self.made, title: title.into(), typed_in, replay, written: None });
    }

    pub fn change(&mut self, title: &str, replay: Replay) {
        replay(&mut self.document);
        self.note(title, None, replay);
    }

    /// Has it written as it is.
    pub fn touch(&mut self) {
        self.change("Save", Rc::new(|_| true));
    }

    /// Takes in what another tab wrote, and says whether there was anything.
    /// `lost` gets the titles of this tab's changes that no longer fit.
    pub fn catch_up(&mut self, store: &dyn Store, tab: Id, lost: &mut Vec<String>) -> Result<bool, BadFile> {
        let text = store.get(&self.key);
        if text.as_deref() == self.seen.as_deref() {
            return Ok(false);
        }
        let Some(text) = text else {
            // A game in the bin is removed by deleting it for good.
            (self.seen, self.has_vanished) = (None, !self.is_in_the_bin());
            return Ok(false);
        };
        let Some(readers) = store.readers() else { return Ok(false) };
        let mut theirs = (readers.document)(&text, &mut self.cache)?;
        if theirs.games.len() != self.document.games.len() {
            return Err(BadFile::Impossible("It has the wrong number of games.".into()));
        }
        self.changes.retain_mut(|change| {
            if change.is_in(&theirs.writes, tab) {
                change.written.get_or_insert(theirs.writes.last().map_or(0, |write| write.revision));
                return true;
            }
            change.written = None;
            let fits = (change.replay)(&mut theirs);
            if !fits {
                lost.push(change.title.clone());
            }
            fits
        });
        (self.document, self.seen, self.has_vanished) = (theirs, Some(text.into()), false);
        Ok(true)
    }

    /// Leaves unreadable text where it is, and carries on beside it.
    pub fn step_aside(&mut self, fault: &BadFile) {
        self.key.push('+');
        // After damage, what is in memory is the last good copy.
        if self.seen.take().is_some() && !matches!(fault, BadFile::Newer(_)) {
            self.touch();
        }
    }

    pub fn save(&mut self, store: &dyn Store, tab: Id) -> Result<(), Unsaved> {
        if !self.is_unsaved() {
            return Ok(());
        }
        if store.readers().is_none() && store.get(&self.key).is_some_and(|text| Some(&*text) != self.seen.as_deref()) {
            return Err(Unsaved::Blocked);
        }
        let before = self.document.writes.clone();
        let writes = &mut self.document.writes;
        let revision = writes.last().map_or(0, |write| write.revision).saturating_add(1);
        writes.retain(|write| write.tab != tab);
        writes.drain(..writes.len().saturating_sub(TABS - 1));
        writes.push(Write { tab, changes: self.made, revision });

        let text = self.document.write(&mut self.cache);
        store.set_json(&self.key, &text).inspect_err(|_| self.document.writes = before)?;
        (self.seen, self.has_vanished) = (Some(text.get().into()), false);
        let waiting = self.changes.iter_mut().filter(|change| change.written.is_none());
        let fresh = waiting.map(|change| change.written = Some(revision)).count();
        self.changes.drain(..self.changes.len().saturating_sub(RECENT.max(fresh)));
        Ok(())
    }
}

impl Change {
    fn is_in(&self, writes: &[Write], tab: Id) -> bool {
        match (writes.iter().find(|write| write.tab == tab), self.written) {
            (Some(own), _) => self.number <= own.changes,
            (None, None) => false,
            // With no record of writes, it was put there by hand, and is taken as it is.
            (None, Some(_)) if writes.is_empty() => true,
            // Later tabs may have pushed this one off the list.
            (None, Some(revision)) => writes.len() >= TABS && revision < writes[0].revision,
        }
    }
}
