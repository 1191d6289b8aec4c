//! A check that the AAID calls for, of one creature or of several.

use serde::{Deserialize, Serialize};

use super::Play;
use super::title::Deed;
use crate::Id;
use crate::rules::check::{Check, CheckFor};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;
use crate::rules::skill::{SKILLS, Skill, SkillUse};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollCheck(pub Vec<Id>, pub Check);

impl RollCheck {
    /// The skills that all of these creatures may be asked to check.
    pub fn skills_for(who: &[&Creature]) -> Vec<Skill> {
        SKILLS.results().filter(|&skill| who.iter().all(|who| may_check(who, skill).is_ok())).collect()
    }

    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(ref who, check) = *self;
        check.validate()?;
        play.for_the_living(Deed::Check(check), who, &|play, id| {
            let who = play.game.creature(id)?;
            if let CheckFor::Skill(skill) = check.attempt {
                may_check(who, skill)?;
            }
            check.roll(&mut play.referee, who, &check.purpose());
            Ok(())
        })
    }
}

fn may_check(who: &Creature, skill: Skill) -> Result<(), Refusal> {
    if skill.is_required() {
        who.must_have(skill)?;
    }
    match skill.usage() {
        SkillUse::Check => Ok(()),
        _ => Err(Refusal::because(format!("{} is not rolled as a check by itself.", skill.name()))),
    }
}
