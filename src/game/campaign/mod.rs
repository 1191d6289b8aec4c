//! What lasts from one session to the next: who came, whom they met, what they own together, and the journal.

mod attendance;
mod journal;
mod markdown;
mod people;
mod recap;
mod stash;
mod treasure;

pub use attendance::Attendance;
pub use journal::{JournalPage, MOST_SESSIONS, SessionNotes, WriteJournal};
pub use markdown::journal_as_markdown;
pub use people::People;
pub use recap::Recap;
pub(super) use recap::tally;
pub use stash::{Pile, Stash};
pub use treasure::{GiveTreasure, Recipient, Treasure};
