//! Creatures, homemade things and log entries: the parts of a document that are read and written one by one.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json;
use crate::Id;
use crate::game::MOST_CREATURES;
use crate::game::collection::{Kept, MOST_KEPT};
use crate::game::log::{Entry, LONGEST_LOG};
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;

pub(super) trait Record: Serialize + DeserializeOwned + 'static {
    const NOUN: &str;
    const PLURAL: &str;
    const MOST: usize;

    fn id(&self) -> Id;
    fn name(&self) -> &str;
    fn check(&self) -> Result<(), Refusal>;
}

impl Record for Creature {
    const NOUN: &str = "Creature";
    const PLURAL: &str = "creatures for one game";
    const MOST: usize = MOST_CREATURES;

    fn id(&self) -> Id {
        self.id
    }

    fn name(&self) -> &str {
        self.called()
    }

    fn check(&self) -> Result<(), Refusal> {
        self.validate()
    }
}

impl Record for Kept {
    const NOUN: &str = "Homemade thing";
    const PLURAL: &str = "homemade things";
    const MOST: usize = MOST_KEPT;

    fn id(&self) -> Id {
        self.id
    }

    fn name(&self) -> &str {
        self.thing.name()
    }

    fn check(&self) -> Result<(), Refusal> {
        self.thing.validate()
    }
}

impl Record for Entry {
    const NOUN: &str = "Log entry";
    const PLURAL: &str = "log entries";
    const MOST: usize = LONGEST_LOG;

    fn id(&self) -> Id {
        self.id
    }

    fn name(&self) -> &str {
        &self.title
    }

    fn check(&self) -> Result<(), Refusal> {
        limits::at_most("lines for one log entry", self.lines.len(), LONGEST_LOG)?;
        let faces = self.lines.iter().filter_map(|line| line.dice.as_ref()).map(|dice| dice.1.len());
        limits::at_most("dice for one line", faces.max().unwrap_or(0), 100_000)
    }
}

type Known = (Rc<dyn Any>, Rc<str>);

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

    fn append(&mut self, record: Rc<dyn Any>, write: &dyn Fn() -> String, out: &mut String) {
        let known = self.find(&|known| Rc::ptr_eq(&known.0, &record)).unwrap_or_else(|| (record, write().into()));
        out.push_str(&known.1);
        self.now.push(known);
    }

    /// Writes `,"name":[...]`.
    pub fn write<T: Record>(&mut self, name: &str, records: &[Rc<T>], out: &mut String) {
        out.extend([",\"", name, "\":["]);
        for (place, record) in records.iter().enumerate() {
            out.push_str(if place > 0 { "," } else { "" });
            self.append(record.clone(), &|| json::write(&**record), out);
        }
        out.push(']');
    }

    /// The error has the record's name, if it got that far, and the reason.
    pub fn read<T: Record>(&mut self, text: &str) -> Result<Rc<T>, (String, String)> {
        let known = self.find(&|known| *known.1 == *text).and_then(|known| known.0.downcast().ok());
        let record = match known {
            Some(record) => record,
            None => {
                let record: T = json::read(text).map_err(|reason| (String::new(), reason))?;
                record.check().map_err(|refusal| (record.name().to_owned(), refusal.to_string()))?;
                Rc::new(record)
            }
        };
        self.now.push((record.clone(), text.into()));
        Ok(record)
    }
}
