//! The rulings that each game may switch. Every default is the first option.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::dice::RealDice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    pub real_dice: RealDice,
    pub armor_returns: ArmorReturns,
    pub double_damage: bool,
    pub endless_ammunition: bool,
    /// The Paralyzed and the Webbed have no Combat Dice.
    pub held_are_defenceless: bool,
    /// EXP is split among the survivors instead of going to whoever won it.
    pub shared_exp: bool,
    pub no_unmemorized_casting: bool,
    /// A safe d6 casts an unmemorized spell with no Int check.
    pub d6_alone_decides: bool,
    pub mishap_table: MishapTable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArmorReturns {
    #[default]
    WhenRepaired,
    AtMidnight,
    AfterEachFight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MishapTable {
    #[default]
    Posted,
    Extended,
    Deadly,
    /// One of the AAID's own tables.
    Own(Id),
}

impl HouseRules {
    /// What these would be under each preset. Real dice and the mishap table are matters of taste, and stay as they are.
    pub fn presets(self) -> [(&'static str, Self); 2] {
        let usual = Self { real_dice: self.real_dice, mishap_table: self.mishap_table, ..Self::default() };
        let convention = Self {
            armor_returns: ArmorReturns::AfterEachFight,
            double_damage: true,
            endless_ammunition: true,
            shared_exp: true,
            ..usual
        };
        [("The usual", usual), ("Convention", convention)]
    }
}

/// One of the switches in [`HouseRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum HouseRule {
    RealDice,
    ArmorReturns,
    Damage,
    Ammunition,
    HeldCombatDice,
    WhoGainsExp,
    UnmemorizedCasting,
    AfterSafeD6,
    MishapTable,
}

impl HouseRule {
    pub const fn name(self) -> &'static str {
        match self {
            Self::RealDice => "Real dice",
            Self::ArmorReturns => "Armor comes back",
            Self::Damage => "Weapon damage",
            Self::Ammunition => "Ammunition",
            Self::HeldCombatDice => "Combat Dice when Paralyzed or Webbed",
            Self::WhoGainsExp => "Who gains EXP",
            Self::UnmemorizedCasting => "Unmemorized casting",
            Self::AfterSafeD6 => "After a safe d6",
            Self::MishapTable => "Mishap table",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::RealDice => "The app asks what the dice on the table show, and does the rest.",
            Self::ArmorReturns => "The rulebook never says. The shop repairs it for up to half its price.",
            Self::Damage => "Doubling it makes fights about half as long, which suits a convention slot.",
            Self::Ammunition => "Counted, each shot spends one, and a refill costs 2 GP.",
            Self::HeldCombatDice => "At zero, someone who cannot move is as easy to hit as someone Knocked Out.",
            Self::WhoGainsExp => "Either way, it is divided by each character's level when the fight ends.",
            Self::UnmemorizedCasting => {
                "Casters may try unknown spells, or go past the Spell Limit, and risk a mishap."
            }
            Self::AfterSafeD6 => "With the d6 alone, a hard spell is easier to cast unmemorized than known.",
            Self::MishapTable => "Extended adds three rows that catch the party too. Deadly makes a 12 instant death.",
        }
    }

    /// Its options, the default first, each with what `house` would be under it.
    /// The AAID's own mishap tables are options too, but the rules do not know of them.
    pub fn options(self, house: HouseRules) -> Vec<(&'static str, HouseRules)> {
        let switch =
            |off, on, set: fn(HouseRules, bool) -> HouseRules| vec![(off, set(house, false)), (on, set(house, true))];
        match self {
            Self::RealDice => {
                [("Nobody", RealDice::Nobody), ("Characters", RealDice::Characters), ("Everyone", RealDice::Everyone)]
                    .map(|(name, real_dice)| (name, HouseRules { real_dice, ..house }))
                    .into()
            }
            Self::ArmorReturns => [
                ("When repaired", ArmorReturns::WhenRepaired),
                ("At midnight", ArmorReturns::AtMidnight),
                ("After each fight", ArmorReturns::AfterEachFight),
            ]
            .map(|(name, armor_returns)| (name, HouseRules { armor_returns, ..house }))
            .into(),
            Self::Damage => switch("As printed", "Doubled", |house, on| HouseRules { double_damage: on, ..house }),
            Self::Ammunition => {
                switch("Counted", "Not counted", |house, on| HouseRules { endless_ammunition: on, ..house })
            }
            Self::HeldCombatDice => {
                switch("Unchanged", "Zero", |house, on| HouseRules { held_are_defenceless: on, ..house })
            }
            Self::WhoGainsExp => switch("Whoever defeats the monster", "Even shares for the survivors", |house, on| {
                HouseRules { shared_exp: on, ..house }
            }),
            Self::UnmemorizedCasting => {
                switch("On", "Off", |house, off| HouseRules { no_unmemorized_casting: off, ..house })
            }
            Self::AfterSafeD6 => switch("The usual Int check", "The d6 alone decides", |house, on| HouseRules {
                d6_alone_decides: on,
                ..house
            }),
            Self::MishapTable => [
                ("The posted d8", MishapTable::Posted),
                ("Extended d12", MishapTable::Extended),
                ("Deadly d12", MishapTable::Deadly),
            ]
            .map(|(name, mishap_table)| (name, HouseRules { mishap_table, ..house }))
            .into(),
        }
    }

    /// The place among its options of the one in force. A table of the AAID's own comes after the last.
    pub fn in_force(self, house: HouseRules) -> usize {
        self.options(house).iter().take_while(|(_, option)| *option != house).count()
    }
}
