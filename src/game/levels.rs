//! EXP that the AAID awards, and taking a level.

use super::{Command, Play};
use crate::Id;
use crate::rules::level::Gain;
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    /// Everyone gets this much.
    Flat(u32),
    /// Everyone gets this much divided by their own level, as for a monster.
    ByLevel(u32),
}

pub struct AwardExp(pub Vec<Id>, pub Award);

/// One level. The choice and the roll are one step, so nobody chooses after seeing the die.
pub struct LevelUp(pub Id, pub Gain);

impl Command for AwardExp {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (Award::Flat(amount) | Award::ByLevel(amount)) = self.1;
        limits::within("An award of EXP", amount, 1, MOST_WEALTH)?;
        play.title(format!("EXP for {}", play.names(&self.0)?));
        for &id in &self.0 {
            let (who, scene) = play.stage(id)?;
            who.must_be_alive()?;
            who.earn(scene, if self.1 == Award::Flat(amount) { amount } else { amount / who.level });
        }
        Ok(())
    }
}

impl Command for LevelUp {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (who, scene) = play.stage(self.0)?;
        who.level_up(scene, self.1)?;
        let title = format!("{} reaches level {}", who.called(), who.level);
        play.title(title);
        Ok(())
    }
}
