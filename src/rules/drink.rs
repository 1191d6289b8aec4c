//! The seven drinks.

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::creature::Creature;
use super::stat::Stat;
use super::status::Condition;
use super::table::{Table, table};
use crate::dice::Formula;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Drink {
    TrollWhomper,
    Wine,
    Grog,
    Ale,
    Brandy,
    Vodka,
    Tequila,
}

use Drink::*;

pub static DRINKS: Table<Drink> = table!("Alcohol", 2, [TrollWhomper, Wine, Grog, Ale, Brandy, Vodka, Tequila]);

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub name: &'static str,
    pub price: u32,
    /// The Stamina check that keeps it down.
    pub check: Check,
    pub on_failure: Condition,
    /// Taken straight from HP, on a failure only.
    pub hp_lost: i32,
}

const fn label(name: &'static str, price: u32, difficulty: i32, modifier: i32, on_failure: Condition) -> Label {
    Label { name, price, check: Check { modifier, ..Check::new(Stat::Sta, difficulty) }, on_failure, hp_lost: 0 }
}

/// In the order of [`Drink`].
static LABELS: [Label; 7] = [
    Label { hp_lost: 3, ..label("Troll-whomper", 15, 4, 2, Condition::KnockedOut) },
    label("Wine", 4, 2, 2, Condition::Tipsy),
    label("Grog", 1, 1, 0, Condition::Tipsy),
    label("Ale", 2, 2, 0, Condition::Tipsy),
    label("Brandy", 6, 3, 0, Condition::Drunk),
    label("Vodka", 7, 3, 0, Condition::ReallyDrunk),
    label("Tequila", 5, 3, 2, Condition::VeryDrunk),
];

impl Drink {
    /// "Sta on 2d4+2, or Tipsy for 5 min".
    pub fn about(self) -> String {
        let Label { check, on_failure, hp_lost, .. } = *self.label();
        let dice = Formula::d4(check.difficulty as u32, check.modifier);
        let harm = if hp_lost > 0 { format!("lose {hp_lost} HP and be ") } else { String::new() };
        format!("Sta on {dice}, or {harm}{} for {}", on_failure.name(), on_failure.status().lasts)
    }

    /// Whether failing the check would be the drinker's last.
    pub fn could_kill(self, drinker: &Creature) -> bool {
        self.label().hp_lost > drinker.hp
    }

    pub fn label(self) -> &'static Label {
        &LABELS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.label().name
    }
}
