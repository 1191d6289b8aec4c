//! The thirteen skills.

use serde::{Deserialize, Serialize};

use super::check::{Check, CheckFor, STANDARD_DIFFICULTY};
use super::stat::Stat;
use super::table::{Table, table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Duelist,
    Dodge,
    Climb,
    CombatTraining,
    Powerful,
    Spot,
    Jump,
    Balance,
    Hide,
    Throw,
    FirstAid,
    PickLock,
    MagicCasting,
}

use Skill::*;

pub static SKILLS: Table<Skill> = table!(
    "Skills",
    4,
    [
        Duelist,
        Dodge,
        Climb,
        CombatTraining,
        Powerful,
        Spot,
        Jump,
        Balance,
        Hide,
        Throw,
        FirstAid,
        PickLock,
        MagicCasting
    ]
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillUse {
    /// A check that the AAID calls for, and says what comes of.
    Check,
    /// These three have commands of their own, which apply the result.
    FirstAid,
    Hide,
    Dodge,
    /// It is part of an attack or a spell.
    Automatic,
}

impl Skill {
    pub const fn name(self) -> &'static str {
        match self {
            Duelist => "Duelist",
            Dodge => "Dodge",
            Climb => "Climb",
            CombatTraining => "Combat Training",
            Powerful => "Powerful",
            Spot => "Spot",
            Jump => "Jump",
            Balance => "Balance",
            Hide => "Hide",
            Throw => "Throw",
            FirstAid => "First Aid",
            PickLock => "Pick Lock",
            MagicCasting => "Magic Casting",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Duelist => "After a miss, pass Com at Difficulty 3 to re-roll your highest die and keep the lower.",
            Dodge => "When an attacker you can see hits you, pass Dex at Difficulty 2 and the hit never happened.",
            Climb => "One die fewer when you climb.",
            CombatTraining => "+1 Combat, already counted.",
            Powerful => "When you hit, pass Str at Difficulty 3 for 1 more damage.",
            Spot => "One die fewer to notice what is hard to see.",
            Jump => "One die fewer when you jump.",
            Balance => "One die fewer to keep your footing.",
            Hide => "Anyone looking for you while you hide rolls one die more.",
            Throw => "One die fewer when you throw something, weapons included.",
            FirstAid => "Pass Int at Difficulty 2 to patch someone up for 1d4-1 HP.",
            PickLock => "You may try locks. The AAID says how hard each one is.",
            MagicCasting => "You know spells, and may cast four a day.",
        }
    }

    /// Whether having it takes a die off the attempt.
    pub const fn eases(self) -> bool {
        matches!(self, Balance | Climb | Jump | Spot | Throw)
    }

    /// Whether only those who have it may try.
    pub const fn is_required(self) -> bool {
        matches!(self, Dodge | Duelist | Powerful | FirstAid | PickLock | MagicCasting)
    }

    /// What comes of using it on purpose.
    pub const fn usage(self) -> SkillUse {
        match self {
            Balance | Climb | Jump | Spot | Throw | PickLock => SkillUse::Check,
            FirstAid => SkillUse::FirstAid,
            Hide => SkillUse::Hide,
            Dodge => SkillUse::Dodge,
            Duelist | Powerful | CombatTraining | MagicCasting => SkillUse::Automatic,
        }
    }

    /// The check it calls for. Where the rulebook names no stat, this one is our suggestion.
    pub const fn check(self) -> Check {
        let (stat, difficulty) = match self {
            Duelist => (Stat::Com, 3),
            Powerful => (Stat::Str, 3),
            CombatTraining => (Stat::Com, STANDARD_DIFFICULTY),
            Climb => (Stat::Str, STANDARD_DIFFICULTY),
            Spot | FirstAid | MagicCasting => (Stat::Int, STANDARD_DIFFICULTY),
            Dodge | Jump | Balance | Hide | Throw | PickLock => (Stat::Dex, STANDARD_DIFFICULTY),
        };
        let attempt = match self {
            MagicCasting => CheckFor::Spell,
            CombatTraining => CheckFor::Plain,
            skill => CheckFor::Skill(skill),
        };
        Check { attempt, ..Check::new(stat, difficulty) }
    }
}
