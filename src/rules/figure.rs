//! The numbers on a sheet, any of which the AAID may write over.

use serde::{Deserialize, Serialize};

use super::creature::Creature;
use super::level::TOP_LEVEL;
use super::limits::{self, MOST_POINTS, MOST_SHIFT, MOST_STAT, MOST_WEALTH};
use super::refusal::Refusal;
use super::stat::Stat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// As rolled, before Combat Training.
    Stat(Stat),
    Hp,
    MaxHp,
    CombatDice,
    Level,
    Exp,
    Gold,
    SpellLimit,
    CastsToday,
    UnmemorizedToday,
}

impl Figure {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stat(stat) => stat.name(),
            Self::Hp => "HP",
            Self::MaxHp => "Maximum HP",
            Self::CombatDice => "Combat Dice",
            Self::Level => "Level",
            Self::Exp => "EXP",
            Self::Gold => "Gold",
            Self::SpellLimit => "Spell Limit",
            Self::CastsToday => "Casts today",
            Self::UnmemorizedToday => "Unmemorized today",
        }
    }

    pub fn of(self, who: &Creature) -> i32 {
        match self {
            Self::Stat(stat) => who.stats[stat],
            Self::Hp => who.hp,
            Self::MaxHp => who.max_hp,
            Self::CombatDice => who.combat_dice,
            Self::Level => who.level as i32,
            Self::Exp => who.exp as i32,
            Self::Gold => who.gold as i32,
            Self::SpellLimit => who.spell_limit as i32,
            Self::CastsToday => who.casts_today as i32,
            Self::UnmemorizedToday => who.unmemorized_today as i32,
        }
    }

    /// The least and the most that may be written.
    pub fn range(self, who: &Creature) -> (i32, i32) {
        match self {
            Self::Stat(_) | Self::SpellLimit | Self::CastsToday | Self::UnmemorizedToday => (0, MOST_STAT),
            Self::Hp => (-MOST_POINTS, who.max_hp),
            Self::MaxHp => (0, MOST_POINTS),
            Self::CombatDice => (0, MOST_SHIFT),
            Self::Level => (1, TOP_LEVEL as i32),
            Self::Exp | Self::Gold => (0, MOST_WEALTH),
        }
    }

    pub fn set(self, who: &mut Creature, value: i32) -> Result<(), Refusal> {
        let (least, most) = self.range(who);
        limits::within(self.name(), value, least, most)?;
        if self == Self::MaxHp {
            // Someone unhurt stays unhurt.
            who.hp = if who.hp == who.max_hp { value } else { who.hp.min(value) };
        }
        self.write(who, value);
        if !who.is_dead() {
            (who.cause_of_death, who.replaced) = (None, false);
        }
        Ok(())
    }

    /// Changes this one number and nothing else, with no check.
    pub(crate) fn write(self, who: &mut Creature, value: i32) {
        match self {
            Self::Stat(stat) => who.stats[stat] = value,
            Self::Hp => who.hp = value,
            Self::MaxHp => who.max_hp = value,
            Self::CombatDice => who.combat_dice = value,
            Self::Level => who.level = value as u32,
            Self::Exp => who.exp = value as u32,
            Self::Gold => who.gold = value as u32,
            Self::SpellLimit => who.spell_limit = value as u32,
            Self::CastsToday => who.casts_today = value as u32,
            Self::UnmemorizedToday => who.unmemorized_today = value as u32,
        }
    }
}
