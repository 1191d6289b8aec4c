//! What a roll is for, and what its total stood for.

use serde::{Deserialize, Serialize};

use super::Text;
use super::drink::Drink;
use super::mishap::Mishap;
use super::race::Race;
use super::skill::Skill;
use super::spell::{Form, Spell};
use super::stat::Stat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// Its rating at creation, or a check of it.
    Stat(Stat),
    StatToPlace,
    HitPoints,
    HitPointsBeforeVitality,
    MoreHitPoints,
    Gold,
    /// A table or a potion, by its name.
    Named(Text),
    Skill(Skill),
    TieBreak,
    Attack,
    DuelistsDie,
    AttackAgain,
    InvisibleTarget,
    FirstAidHealing,
    AgainstPoison,
    PoisonDamage,
    AgainstDrink(Drink),
    Waking,
    /// The Int check.
    Casting(Spell),
    /// Its damage or healing.
    SpellAmount(Form),
    /// The d6, with the highest face that brings a mishap.
    Luck(u32),
    MishapTable,
    Backlash,
    WhichClass,
    WhichSpell,
    Reversal,
    StraySpell,
    WhereItLands,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upshot {
    /// Whether the thing that the roll was for came about: a mishap, a reversal, being struck or found.
    Happens(bool),
    Race(Race),
    /// A row of a table or a list, in its own words.
    Row(Text),
    Mishap(Mishap),
    MaximumHp(i32),
    /// It is the event's `whom`.
    Someone,
    RollAgain,
    /// The rest are rolled again too.
    AlreadyHas(Text),
    NeedsBothHands(Text),
    NeedsAThirdHand,
    CannotApply(Mishap),
}

impl Upshot {
    pub fn stands(&self) -> bool {
        !matches!(
            self,
            Self::RollAgain
                | Self::AlreadyHas(_)
                | Self::NeedsBothHands(_)
                | Self::NeedsAThirdHand
                | Self::CannotApply(_)
        )
    }
}
