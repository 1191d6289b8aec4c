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
