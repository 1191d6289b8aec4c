//! Experience and levels.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::creature::Creature;
use super::fact::Fact;
use super::limits::{MOST_POINTS, add_wealth};
use super::purpose::{Purpose, Upshot};
use super::refusal::Refusal;
use super::skill::{SKILLS, Skill};
use super::stat::Stat;
use super::{Referee, creation};
use crate::dice::Formula;

/// The total EXP at which each level is reached, from level 1.
pub const THRESHOLDS: [u32; 10] = [0, 1_000, 3_000, 5_000, 8_000, 11_000, 15_000, 19_000, 24_000, 29_000];

pub const TOP_LEVEL: u32 = THRESHOLDS.len() as u32;

/// What a player picks at a new level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    Stat(Stat),
    Skill(Skill),
}

impl Gain {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stat(stat) => stat.name(),
            Self::Skill(skill) => skill.name(),
        }
    }

    /// Added to both current and maximum HP.
    pub fn hp_dice(self) -> Formula {
        Formula::d4(1, i32::from(self == Self::Stat(Stat::Vit)))
    }
}

impl Creature {
    /// Gains this much EXP, and hears of any level that it earns.
    pub fn earn(&mut self, referee: &mut Referee<'_>, exp: u32) {
        let owed = self.levels_owed();
        self.exp = add_wealth(self.exp, exp);
        referee.tell(self, || Fact::Earned { exp, total: self.exp, new_level: self.levels_owed() > owed });
    }

    /// Every stat, and every skill it lacks.
    pub fn gains_open(&self) -> Vec<Gain> {
        let skills = SKILLS.results().filter(|&skill| !self.has(skill));
        Stat::iter().map(Gain::Stat).chain(skills.map(Gain::Skill)).collect()
    }

    /// Takes one level that is owed. The limit of three skills holds at creation only, or none could be learned here.
    pub fn level_up(&mut self, referee: &mut Referee<'_>, gain: Gain) -> Result<(), Refusal> {
        self.must_be_alive()?;
        if self.levels_owed() == 0 {
            return Err(Refusal::because(format!("{} has not earned another level.", self.called())));
        }
        match gain {
            Gain::Stat(stat) => self.stats[stat] += 1,
            Gain::Skill(skill) if self.has(skill) => {
                return Err(Refusal::because(format!("{} already has {}.", self.called(), skill.name())));
            }
            Gain::Skill(skill) => self.skills.push(skill),
        }
        self.level += 1;
        referee.tell(self, || Fact::Levelled(self.level, gain));
        let (before, raised) = (self.max_hp, |hp: i32, more| MOST_POINTS.min(hp + more));
        let more = referee.roll_for(self, gain.hp_dice(), &Purpose::MoreHitPoints, &|more| {
            Some(Upshot::MaximumHp(raised(before, more)))
        });
        (self.hp, self.max_hp) = (raised(self.hp, more), raised(before, more));
        if gain == Gain::Skill(Skill::MagicCasting) {
            creation::roll_spells(referee, self);
        }
        Ok(())
    }

    /// Levels that the EXP has earned and the player has yet to take.
    pub fn levels_owed(&self) -> u32 {
        let earned = THRESHOLDS.iter().filter(|&&threshold| threshold <= self.exp).count() as u32;
        earned.saturating_sub(self.level)
    }

    /// The EXP that the next level needs, if there is one.
    pub fn next_level_at(&self) -> Option<u32> {
        THRESHOLDS.get(self.level as usize).copied()
    }
}
