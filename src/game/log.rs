//! The story so far. It stands outside the undo snapshots, so it can show what was undone.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::rules::event::Tone;

/// The oldest entries go once the log has more lines than this, titles included.
pub const LONGEST_LOG: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Oldest first.
    pub entries: Vec<Rc<Entry>>,
}

/// What one command did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    pub title: String,
    /// The game clock when it began.
    pub clock: u32,
    pub lines: Vec<Line>,
    pub undone: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub who: Option<Id>,
    pub text: String,
    pub tone: Tone,
    /// The sides and faces of the dice, for drawing them. A person who gave only a total leaves no faces.
    pub dice: Option<(u32, Vec<u32>)>,
}

impl Log {
    pub(super) fn add(&mut self, mut entry: Rc<Entry>) {
        // One long command may not push all the rest out.
        let most = LONGEST_LOG / 4;
        if entry.lines.len() > most {
            let lines = &mut Rc::make_mut(&mut entry).lines;
            let text = format!("({} lines are not kept.)", lines.len() - most);
            lines.drain(most / 2 + 1..lines.len() - most / 2);
            lines[most / 2] = Line { who: None, text, tone: Tone::Plain, dice: None };
        }
        self.entries.push(entry);
        let mut lines: usize = self.entries.iter().map(|entry| entry.lines.len() + 1).sum();
        while lines > LONGEST_LOG {
            lines -= self.entries.remove(0).lines.len() + 1;
        }
    }

    pub(super) fn forget(&mut self, id: Id) {
        self.entries.retain(|entry| entry.id != id);
    }

    pub(crate) fn mark(&mut self, id: Id, undone: bool) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) {
            Rc::make_mut(entry).undone = undone;
        }
    }
}

impl Entry {
    pub fn concerns(&self, who: Id) -> bool {
        self.lines.iter().any(|line| line.who == Some(who))
    }
}
