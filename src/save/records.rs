//! The parts of a document that are read and written one by one, so that each can fail alone.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::json;
use crate::Id;
use crate::game::MOST_CREATURES;
use crate::game::bin::{Binned, MOST_BINNED};
use crate::game::campaign::{MOST_SESSIONS, Recap, SessionNotes};
use crate::game::collection::{Kept, MOST_KEPT};
use crate::game::log::{Entry, LONGEST_LOG, MOST_MILESTONES};
use crate::game::patch::Listed;
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;

pub(super) trait Record: Listed + Serialize + DeserializeOwned + Send + Sync + 'static {
    const NOUN: &str;
    const PLURAL: &str;
    const MOST: usize;
    fn check(&self) -> Result<(), Refusal>;
}

impl Record for Creature {
    const NOUN: &str = "Creature";
    const PLURAL: &str = "creatures for one game";
    const MOST: usize = MOST_CREATURES;

    fn check(&self) -> Result<(), Refusal> {
        self.validate()
    }
}

impl Record for Kept {
    const NOUN: &str = "Homemade thing";
    const PLURAL: &str = "homemade things";
    const MOST: usize = MOST_KEPT;

    fn check(&self) -> Result<(), Refusal> {
        self.thing.validate()
    }
}

impl Record for Binned {
    const NOUN: &str = "Binned thing";
    const PLURAL: &str = "things in the bin";
    /// Two tabs may each add the last one.
    const MOST: usize = 2 * MOST_BINNED;

    fn check(&self) -> Result<(), Refusal> {
        self.thing.validate()
    }
}

impl Listed for Entry {
    fn id(&self) -> Id {
        self.id
    }
}

impl Record for Entry {
    const NOUN: &str = "Log entry";
    const PLURAL: &str = "log entries";
    const MOST: usize = LONGEST_LOG + MOST_MILESTONES;

    fn check(&self) -> Result<(), Refusal> {
        limits::at_most("lines for one log entry", self.events.len(), LONGEST_LOG)
    }
}

impl Record for SessionNotes {
    const NOUN: &str = "Session";
    const PLURAL: &str = "sessions for one journal";
    const MOST: usize = MOST_SESSIONS;

    fn check(&self) -> Result<(), Refusal> {
        self.validate()
    }
}

impl Listed for Recap {
    fn id(&self) -> Id {
        Id(self.date.into())
    }
}

impl Record for Recap {
    const NOUN: &str = "Recap";
    const PLURAL: &str = "recaps for one journal";
    const MOST: usize = MOST_SESSIONS;

    fn check(&self) -> Result<(), Refusal> {
        self.validate()
    }
}

type Known = (Arc<dyn Any + Send + Sync>, Rc<RawValue>);

/// The text of each record as last read or written, so that a tap costs only the records that it changed.
#[derive(Clone, Default)]
pub(super) struct Cache {
    earlier: Vec<Known>,
    now: Vec<Known>,
    /// Records keep their order, so a search starts where the last one ended.
    next: usize,
}

impl Cache {
    /// Begins another pass over the document. What the last pass did not meet is forgotten.
    pub fn turn_over(&mut self) {
        self.earlier = std::mem::take(&mut self.now);
        self.next = 0;
    }

    fn find(&mut self, wanted: &dyn Fn(&Known) -> bool) -> Option<Known> {
        let place = (self.next..self.earlier.len()).chain(0..self.next).find(|&place| wanted(&self.earlier[place]))?;
        self.next = place + 1;
        Some(self.earlier[place].clone())
    }

    pub fn write<T: Record>(&mut self, records: &[Arc<T>]) -> Vec<Rc<RawValue>> {
        let write = |record: &Arc<T>| {
            let known = self.find(&|known| std::ptr::addr_eq(&*known.0, &**record));
            let known = known.unwrap_or_else(|| (record.clone(), json::write(&**record).into()));
            self.now.push(known.clone());
            known.1
        };
        records.iter().map(write).collect()
    }

    /// The error is a sentence.
    pub fn read<T: Record>(&mut self, text: &RawValue) -> Result<Arc<T>, String> {
        let known = self.find(&|known| known.1.get() == text.get()).and_then(|known| known.0.downcast().ok());
        let record = match known {
            Some(record) => record,
            None => {
                let record: T = json::read(text.get())?;
                record.check().map_err(|refusal| refusal.to_string())?;
                Arc::new(record)
            }
        };
        self.now.push((record.clone(), text.to_owned().into()));
        Ok(record)
    }
}
