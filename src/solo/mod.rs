//! Playing alone, with the app as the AAID. `docs/solo.md` has the rulings and the format of the scenes.
//!
//! An [`Outing`] has a game of its own, and changes it only through the door. It is settled by its [`Ticket`] and the
//! moves made since, so those are all that is stored or sent.
//!
//! ```
//! use d4::solo::{Outing, Ticket};
//!
//! let mut outing = Outing::begin(Ticket::for_a_stranger(4))?;
//! while outing.fate().is_none() {
//!     outing.take(0)?;
//! }
//! assert_eq!(Outing::from_code(&outing.code())?.fate(), outing.fate());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blows;
pub mod bots;
mod brawl;
mod code;
mod episode;
mod errands;
mod hall;
mod hireling;
mod homecoming;
mod itinerary;
mod loot;
mod memorial;
mod might;
mod outing;
mod pick;
mod picture;
mod plans;
mod ploys;
mod tale;
mod telling;
mod ticket;
mod travel;
mod worth;

pub use code::code_in;
pub use episode::{Episode, repertoire};
pub use hall::Hall;
pub use itinerary::{Itinerary, Road};
pub use memorial::{Fate, Memorial};
pub use outing::{Moment, Outing};
pub use pick::{Manner, Pick};
pub use telling::Told;
pub use ticket::Ticket;
