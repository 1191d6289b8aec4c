//! The d4 System, with no browser in it.
//!
//! Read it from the bottom up: [`dice`] is where rolls come from, [`rules`] is the rulebook, [`map`] is the ground,
//! [`game`] is a game in progress behind one door, `save` is how that is stored and shared, and [`live`] is how phones
//! play in it.
//!
//! ```
//! use d4::dice::Fair;
//! use d4::game::{ByHand, Game, Roster, Tabletop};
//! use d4::rules::{Harm, creation::Calling};
//!
//! let mut dice = Fair::seeded(4);
//! let mut table = Tabletop::new(Game::new(d4::Id::fresh(&mut dice), "Tuesday"));
//! let hero = table.run(&Roster::Roll(Calling::Anyone), &mut dice)?.subject.expect("someone was rolled");
//!
//! table.run(&ByHand::Damage(vec![hero], 99, Harm::ArmorFirst), &mut dice)?;
//! assert!(table.game().creature(hero)?.is_dead());
//! table.undo();
//! assert!(!table.game().creature(hero)?.is_dead());
//! # Ok::<(), d4::rules::refusal::Refusal>(())
//! ```

pub mod adventure;
pub mod dice;
pub mod game;
mod id;
pub mod live;
pub mod map;
pub mod markdown;
pub mod picture;
pub mod reference;
pub mod rules;
pub mod save;
pub mod solo;
pub mod words;

pub use id::Id;
