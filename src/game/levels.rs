//! EXP and gold that the AAID awards, and taking a level.

use serde::{Deserialize, Serialize};

use super::Play;
use super::title::Deed;
use crate::Id;
use crate::rules::fact::Handover;
use crate::rules::level::Gain;
use crate::rules::limits::{self, MOST_WEALTH, add_wealth};
use crate::rules::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    /// Everyone gets this much.
    Flat(u32),
    /// Everyone gets this much divided by their own level, as for a monster.
    ByLevel(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payout {
    /// Everyone gets this many GP.
    Each(u32),
    /// Even shares of this many.
    Split(u32),
}

impl Payout {
    /// What each of them gets. The odd coins of a split go to the first.
    pub fn shares(self, who: &[Id]) -> Vec<(Id, u32)> {
        let share = |place: u32| match self {
            Self::Each(gold) => gold,
            Self::Split(gold) => gold / who.len() as u32 + u32::from(place < gold % who.len() as u32),
        };
        who.iter().zip(0..).map(|(&id, place)| (id, share(place))).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advance {
    AwardExp(Vec<Id>, Award),
    AwardGold(Vec<Id>, Payout),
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
            Self::AwardGold(ref who, payout) => {
                let (Payout::Each(amount) | Payout::Split(amount)) = payout;
                limits::within("An award of gold", amount, 1, MOST_WEALTH)?;
                play.title_for(Deed::AwardGold, who)?;
                payout.shares(who).into_iter().try_for_each(|(id, gold)| play.pocket(id, gold))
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

impl Play<'_> {
    /// Gold that is found or earned, which the recap counts as treasure.
    pub fn pocket(&mut self, id: Id, gold: u32) -> Result<(), Refusal> {
        let who = self.game.creature_mut(id)?;
        who.must_be_alive()?;
        who.gold = add_wealth(who.gold, gold);
        if gold > 0 { self.tell_handover(id, None, Handover::Pocketed(gold)) } else { Ok(()) }
    }
}
