//! What happened, as facts. The log words them.

use super::check::Terms;
use super::status::Status;
use crate::Id;
use crate::dice::Roll;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Whom it is about, with the name they had at the time.
    pub who: Option<(Id, String)>,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Checked {
        what: String,
        terms: Terms,
        roll: Roll,
    },
    /// `result` is what the total stood for, such as a table's row, or empty.
    Rolled {
        what: String,
        roll: Roll,
        plus: i32,
        result: String,
    },
    Damaged {
        amount: i32,
        soaked: Vec<Soak>,
        hp_lost: i32,
        hp: i32,
    },
    Healed {
        amount: i32,
        hp: i32,
    },
    Died {
        cause: String,
    },
    StatusGained(Status),
    StatusEnded(String),
    /// Anything with no numbers worth keeping apart.
    Said(Tone, String),
}

/// What one piece of armor took of a blow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Soak {
    pub armor: String,
    pub hits: u32,
    pub left: u32,
}

/// How a line of the log should feel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Mishap,
    Death,
}
