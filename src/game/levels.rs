//! EXP that the AAID awards, and taking a level.

use serde::{Deserialize, Serialize};

use super::Play;
use super::title::Deed;
use crate::Id;
use crate::rules::level::Gain;
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    /// Everyone gets this much.
    Flat(u32),
    /// Everyone gets this much divided by their own level, as for a monster.
    ByLevel(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advance {
    AwardExp(Vec<Id>, Award),
    /// One level. The choice and the roll are one step, so nobody chooses after seeing the die.
    LevelUp(Id, Gain),
}

impl Advance {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::AwardExp(ref who, award) => {
                let (Award::Flat(amount) | Award::ByLevel(amount)) = award;
                limits::within("An award of EXP", amount, 1, MOST_WEALTH)?;
                play.for_the_living(Deed::AwardExp, who, &|play, id| {
                    let (who, referee) = play.with_referee(id)?;
                    who.earn(referee, if award == Award::Flat(amount) { amount } else { amount / who.level });
                    Ok(())
                })
            }
            Self::LevelUp(id, gain) => {
                let (who, referee) = play.with_referee(id)?;
                who.level_up(referee, gain)?;
                let deed = Deed::ReachLevel(who.level);
                play.title_for(deed, &[id])
            }
        }
    }
}
