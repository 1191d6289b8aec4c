//! A check that the AAID calls for, of one creature or of several.

use super::{Command, Play};
use crate::Id;
use crate::rules::check::{Attempt, Check};
use crate::rules::limits::{self, MOST_SHIFT};
use crate::rules::refusal::Refusal;

pub struct RollCheck(pub Vec<Id>, pub Check);

impl Command for RollCheck {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(who, check) = self;
        limits::within("The Difficulty", check.difficulty, 0, MOST_SHIFT)?;
        limits::shift("The modifier", check.modifier)?;
        play.title(format!("{} check for {}", check.name(), play.names(who)?));
        for &id in who {
            let who = play.game.creature(id)?;
            who.must_be_alive()?;
            if let Attempt::Skill(skill) = check.attempt
                && skill.is_required()
            {
                who.must_have(skill)?;
            }
            check.roll(&mut play.scene, who, check.name());
        }
        Ok(())
    }
}
