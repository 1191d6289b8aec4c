//! Where rolls come from, how they are written, and their exact odds.
//!
//! ```
//! use d4::dice::{Notation, Roller, Scripted, percent};
//!
//! let stat: Notation = "4d6kh3".parse()?;
//! let rolled = stat.roll(&mut Scripted::new(&[6, 1, 4, 3]), Roller::Aaid, "Strength")?;
//! assert_eq!(rolled[0].total, 13);
//! assert_eq!(percent(stat.odds()?.at_least(13)), "48.8%");
//! # Ok::<(), d4::dice::BadNotation>(())
//! ```

mod answer;
mod bad_notation;
mod figures;
mod formula;
pub mod history;
mod notation;
mod odds;
mod prose;
mod source;
mod tape;
mod ways;

pub use answer::{Heard, Wanted};
pub use bad_notation::{BadNotation, Problem};
pub use figures::{decimal, percent};
pub use formula::Formula;
pub use notation::{Die, Fate, Notation, Shape, Throw, ThrownPool};
pub use odds::{Bar, Measure, Odds};
pub use prose::find_dice;
pub use source::{Dice, Faces, Fair, Question, Read, Request, Roll, Roller, Scripted};
pub use tape::{Answer, AskedRoll, Need, Pause, Playback, RealDice, Tape};
pub use ways::ways;
