//! The campaign: its journal, its people, and the party's players and belongings.

mod journal;
mod party;
mod people;
mod person;
mod stash;

pub use journal::JournalScreen;
pub use party::PartyScreen;
pub use people::PeopleScreen;
