//! The numbers in a status's effects, any of which may be written over.

use std::ops::RangeInclusive;

use super::limits::{HARDEST_WAKING, MOST_DICE, MOST_POINTS, MOST_SHIFT};
use super::status::Effect;
use crate::dice::Formula;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum EffectFigure {
    Shift,
    PoisonDifficulty,
    PoisonDice,
    PoisonBonus,
    WakingDifficulty,
    WebHp,
    Radius,
}

use EffectFigure::*;

impl EffectFigure {
    pub const fn name(self) -> &'static str {
        match self {
            Shift => "By",
            PoisonDifficulty | WakingDifficulty => "Difficulty",
            PoisonDice => "Damage dice",
            PoisonBonus => "Extra damage",
            WebHp => "Web HP",
            Radius => "Radius in ft",
        }
    }

    /// `None` if this effect has no such number.
    pub fn of(self, effect: Effect) -> Option<i32> {
        match (self, effect) {
            (Shift, Effect::Difficulty(_, value) | Effect::Modifier(_, value) | Effect::CombatDice(value))
            | (PoisonDifficulty, Effect::Poison(value, _))
            | (WakingDifficulty, Effect::WakeCheck(value))
            | (WebHp, Effect::Web(value)) => Some(value),
            (PoisonDice, Effect::Poison(_, damage)) => Some(damage.count as i32),
            (PoisonBonus, Effect::Poison(_, damage)) => Some(damage.plus),
            (Radius, Effect::Light(feet) | Effect::Darkness(feet)) => Some(feet as i32),
            _ => None,
        }
    }

    pub const fn range(self) -> RangeInclusive<i32> {
        match self {
            Shift => -MOST_SHIFT..=MOST_SHIFT,
            PoisonDifficulty => 0..=MOST_SHIFT,
            PoisonDice => 0..=MOST_DICE,
            PoisonBonus => -MOST_POINTS..=MOST_POINTS,
            WakingDifficulty => 0..=HARDEST_WAKING,
            WebHp => 1..=MOST_POINTS,
            Radius => 0..=MOST_POINTS,
        }
    }

    /// Does nothing to an effect that has no such number.
    pub fn set(self, effect: &mut Effect, to: i32) {
        match (self, effect) {
            (Shift, Effect::Difficulty(_, value) | Effect::Modifier(_, value) | Effect::CombatDice(value))
            | (PoisonDifficulty, Effect::Poison(value, _))
            | (WakingDifficulty, Effect::WakeCheck(value))
            | (WebHp, Effect::Web(value)) => *value = to,
            // A flat amount of damage has no sides.
            (PoisonDice, Effect::Poison(_, damage)) if damage.sides == 0 => {
                *damage = Formula::d4(to as u32, damage.plus)
            }
            (PoisonDice, Effect::Poison(_, damage)) => damage.count = to as u32,
            (PoisonBonus, Effect::Poison(_, damage)) => damage.plus = to,
            (Radius, Effect::Light(feet) | Effect::Darkness(feet)) => *feet = to as u32,
            _ => {}
        }
    }
}
