//! Where rolls come from, how they are written, and their exact odds.

mod formula;
mod source;
mod tape;

pub use formula::Formula;
pub use source::{Dice, Faces, Fair, Question, Read, Request, Roll, Roller, Scripted};
pub use tape::{Answer, Need, Playback, RealDice, Tape};
