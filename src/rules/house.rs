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

/// One house rule, as the settings page and the log word it.
pub struct Setting {
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [&'static str],
    /// The place in `options` of the one in force.
    pub chosen: fn(&HouseRules) -> usize,
    /// Takes a place in `options`.
    pub choose: fn(&mut HouseRules, usize),
}

/// The mishap table is last, and its last option needs a table: [`MishapTable::Own`].
pub static SETTINGS: [Setting; 9] = [
    Setting {
        name: "Real dice",
        about: "The app asks what the dice on the table show, and does the rest.",
        options: &["Nobody", "Characters", "Everyone"],
        chosen: |house| house.real_dice as usize,
        choose: |house, place| house.real_dice = [RealDice::Nobody, RealDice::Characters, RealDice::Everyone][place],
    },
    Setting {
        name: "Armor comes back",
        about: "The rulebook never says. The shop repairs it for up to half its price.",
        options: &["When repaired", "At midnight", "After each fight"],
        chosen: |house| house.armor_returns as usize,
        choose: |house, place| {
            use ArmorReturns::*;
            house.armor_returns = [WhenRepaired, AtMidnight, AfterEachFight][place];
        },
    },
    Setting {
        name: "Weapon damage",
        about: "Doubling it makes fights about half as long, which suits a convention slot.",
        options: &["As printed", "Doubled"],
        chosen: |house| house.double_damage.into(),
        choose: |house, place| house.double_damage = place == 1,
    },
    Setting {
        name: "Ammunition",
        about: "Counted, each shot spends one, and a refill costs 2 GP.",
        options: &["Counted", "Not counted"],
        chosen: |house| house.endless_ammunition.into(),
        choose: |house, place| house.endless_ammunition = place == 1,
    },
    Setting {
        name: "Combat Dice when Paralyzed or Webbed",
        about: "At zero, someone who cannot move is as easy to hit as someone Knocked Out.",
        options: &["Unchanged", "Zero"],
        chosen: |house| house.held_are_defenceless.into(),
        choose: |house, place| house.held_are_defenceless = place == 1,
    },
    Setting {
        name: "Who gains EXP",
        about: "Either way, it is divided by each character's level when the fight ends.",
        options: &["Whoever defeats the monster", "Even shares for the survivors"],
        chosen: |house| house.shared_exp.into(),
        choose: |house, place| house.shared_exp = place == 1,
    },
    Setting {
        name: "Unmemorized casting",
        about: "Casters may try unknown spells, or go past the Spell Limit, and risk a mishap.",
        options: &["On", "Off"],
        chosen: |house| house.no_unmemorized_casting.into(),
        choose: |house, place| house.no_unmemorized_casting = place == 1,
    },
    Setting {
        name: "After a safe d6",
        about: "With the d6 alone, a hard spell is easier to cast unmemorized than known.",
        options: &["The usual Int check", "The d6 alone decides"],
        chosen: |house| house.d6_alone_decides.into(),
        choose: |house, place| house.d6_alone_decides = place == 1,
    },
    Setting {
        name: "Mishap table",
        about: "Extended adds three rows that catch the party too. Deadly makes a 12 instant death.",
        options: &["The posted d8", "Extended d12", "Deadly d12", "One of your own"],
        chosen: |house| match house.mishap_table {
            MishapTable::Posted => 0,
            MishapTable::Extended => 1,
            MishapTable::Deadly => 2,
            MishapTable::Own(_) => 3,
        },
        choose: |house, place| {
            use MishapTable::*;
            house.mishap_table = [Posted, Extended, Deadly, house.mishap_table][place];
        },
    },
];
