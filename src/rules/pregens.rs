//! Characters rolled in bulk, to hand out at a table.

use std::fmt;

use super::creation::{Calling, roll_character};
use super::creature::Creature;
use super::house::HouseRules;
use super::{Referee, names};
use crate::Id;
use crate::dice::{Dice, Fair};
use crate::words::first_name;

/// Tries at a name that nobody else in the stack has.
const NAME_TRIES: usize = 20;
/// So many in a row have different first names too.
const ONE_TABLE: usize = 8;

/// A seed and the options, which give the same stack again. A few words of storage so hold hundreds of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub seed: Id,
    pub count: u32,
    pub caster_every: Option<u32>,
}

impl Recipe {
    /// From its own words, unless they ask for more than `most`.
    pub fn read(text: &str, most: u32) -> Option<Self> {
        let number = |word: &str| word.parse().ok().filter(|number| (1..=most).contains(number));
        let [seed, count, every] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Self { seed: seed.parse().ok()?, count: number(count)?, caster_every: number(every) })
    }

    pub fn follow(self) -> Vec<Creature> {
        roll(&mut Fair::seeded(self.seed.0), self.count, self.caster_every)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.seed, self.count, self.caster_every.unwrap_or(0))
    }
}

/// With `caster_every` of 3, the first, fourth, seventh and so on are casters. The rest have the rulebook's slim chance.
pub fn roll(dice: &mut dyn Dice, count: u32, caster_every: Option<u32>) -> Vec<Creature> {
    let mut referee = Referee::silent(dice, HouseRules::default());
    let mut stack: Vec<Creature> = Vec::new();
    for place in 0..count {
        let is_caster = caster_every.is_some_and(|every| place.is_multiple_of(every));
        let mut who = roll_character(&mut referee, if is_caster { Calling::Caster } else { Calling::Anyone });
        for _ in 0..NAME_TRIES {
            let is_confusing =
                stack.iter().rev().take(ONE_TABLE).any(|other| first_name(&other.name) == first_name(&who.name));
            if !is_confusing && stack.iter().all(|other| other.name != who.name) {
                break;
            }
            who.name = names::suggest(referee.dice);
        }
        stack.push(who);
    }
    stack
}
