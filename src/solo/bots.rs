//! Players who never tire, for balancing the quests and for showing that none gets stuck.

use super::{Outing, Ticket};
use crate::dice::{Dice, Fair};
use crate::rules::refusal::Refusal;

/// An outing that takes more is endless.
pub const MOST_TAPS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// It always takes the first choice.
    Sensible,
    /// It takes any, each as likely as the next.
    Random,
}

impl Bot {
    /// Plays a stranger's quest to its end, and gives that with the number of taps.
    ///
    /// # Errors
    /// If a choice that was offered is refused, or there is none, or there is no end.
    pub fn play(self, seed: u64) -> Result<(Outing, u32), Refusal> {
        let (mut outing, mut whim) = (Outing::begin(Ticket::for_a_stranger(seed))?, Fair::seeded(!seed));
        for taps in 0..=MOST_TAPS {
            if outing.fate().is_some() {
                return Ok((outing, taps));
            }
            let place = whim.draw() % outing.picks().len().max(1) as u64;
            outing.take(if self == Self::Sensible { 0 } else { place as usize })?;
        }
        Err(Refusal::TooMany { what: "taps", most: MOST_TAPS as usize })
    }
}
