//! A game in progress. A [`Command`] goes in at the [`Tabletop`]; out comes a new state and a log entry,
//! or a refusal with nothing changed.

pub mod adventure;
pub mod audience;
mod by_hand;
mod casting;
mod checks;
mod chosen;
pub mod clock;
pub mod collection;
mod door;
mod edit;
pub mod encounter;
pub mod fight;
pub mod forecast;
mod gear;
mod house;
mod levels;
pub mod log;
pub mod old_school;
pub mod parcel;
pub mod particulars;
mod play;
mod roster;
mod shop;
mod state;
pub mod tables;
mod tactics;
mod tavern;
mod wording;

pub use by_hand::ByHand;
pub use casting::{Cast, Prospect, SPELL_TACTIC, Trace, Verdict};
pub use checks::RollCheck;
pub use chosen::{Choose, Chosen};
pub use clock::PassTime;
pub use door::{Attempt, Command, Outcome, Tabletop, Typing};
pub use edit::{Edit, EditSheet, Figure};
pub use gear::{Gear, Handling, UseItem};
pub use house::SetHouseRules;
pub use levels::{Award, AwardExp, LevelUp};
pub use play::Play;
pub use roster::{MOST_AT_ONCE, Roster};
pub use shop::{Deal, Trade};
pub use state::{DAY_SECONDS, Game, MORNING, MOST_CREATURES, World};
pub use tactics::TACTICS;
pub use tavern::{Bill, OrderDrinks};
