//! A game in progress. A [`Command`] goes in at the [`Tabletop`]; out comes a new state and a log entry,
//! or a refusal with nothing changed.

mod by_hand;
mod checks;
pub mod collection;
mod door;
mod edit;
pub mod fight;
pub mod log;
mod play;
mod roster;
mod state;
mod wording;

pub use by_hand::ByHand;
pub use checks::RollCheck;
pub use door::{Attempt, Command, Outcome, Tabletop, Typing};
pub use edit::{Edit, EditSheet, Figure};
pub use play::Play;
pub use roster::{MOST_AT_ONCE, Roster};
pub use state::{DAY_SECONDS, Game, MOST_CREATURES, World};
