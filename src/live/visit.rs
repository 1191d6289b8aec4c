//! One page load's turn at being the host, or a guest. Each load counts one more, which puts its messages after all
//! that came before, and tells an older tab to stand down.

use serde::{Deserialize, Serialize};

use crate::save::Notebook;

/// A message's place among all that its sender has sent: the visit, and then a count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Postmark(pub u32, pub u32);

pub struct Visit {
    key: &'static str,
    last: Postmark,
}

impl Visit {
    pub fn begin(notebook: &Notebook, key: &'static str) -> Self {
        let number = notebook.get(key).parse::<u32>().unwrap_or_default().saturating_add(1);
        notebook.set(key, &number.to_string());
        Self { key, last: Postmark(number, 0) }
    }

    pub fn number(&self) -> u32 {
        self.last.0
    }

    pub fn is_superseded(&self, notebook: &Notebook) -> bool {
        notebook.get(self.key).parse().is_ok_and(|latest: u32| latest > self.number())
    }

    pub fn last_stamp(&self) -> Postmark {
        self.last
    }

    pub fn stamp(&mut self) -> Postmark {
        self.last.1 += 1;
        self.last
    }
}
