//! Rough measures of strength, for matching a hireling to a hero and for putting the sensible choice first.

use crate::dice::Formula;
use crate::game::narration::Amount;
use crate::rules::check::{Check, STANDARD_DIFFICULTY};
use crate::rules::creature::Creature;
use crate::rules::item::{Item, ItemId, Place};
use crate::rules::skill::Skill;
use crate::rules::stat::Stat;

fn chance_of(skill: Skill, who: &Creature) -> f64 {
    if who.has(skill) { skill.check().chance_for(who.stat(skill.check().stat)) } else { 0.0 }
}

/// Against the usual Combat Dice.
pub fn chance_to_hit(who: &Creature, modifier: i32) -> f64 {
    Check::new(Stat::Com, STANDARD_DIFFICULTY).chance_for(who.stat(Stat::Com) - modifier)
}

/// The mean damage of a turn, with weapons doubled.
pub fn punch(who: &Creature) -> f64 {
    let hits = chance_to_hit(who, 0);
    let hits = hits + (1.0 - hits) * chance_of(Skill::Duelist, who) / 2.0;
    hits * (f64::from(2 * who.best_damage()) + chance_of(Skill::Powerful, who))
}

/// The damage that would kill.
pub fn toughness(who: &Creature) -> f64 {
    f64::from(who.hp + 1) + f64::from(who.armor_hits().left)
}

/// What a side deals in a round, times what it can take.
pub fn might(side: &[&Creature]) -> f64 {
    // Nobody dodges everything: there are spells, and traps.
    let lasts = |who: &&Creature| toughness(who) / (1.0 - 0.75 * chance_of(Skill::Dodge, who));
    side.iter().map(|who| punch(who)).sum::<f64>() * side.iter().map(lasts).sum::<f64>()
}

pub fn mean_of(dice: Formula) -> f64 {
    f64::from(dice.min() + dice.max()) / 2.0
}

pub fn mean(amount: &Amount) -> f64 {
    match amount {
        Amount::Flat(amount) => f64::from(*amount),
        Amount::Rolled(dice) => dice.parse().map_or(0.0, mean_of),
    }
}

/// The stowed weapon or armor that would do most good if it were in use, with its owner as they would then be.
pub fn better_equipped(who: &Creature) -> Option<(ItemId, Creature)> {
    let (mut best, mut most) = (None, might(&[who]));
    for item in who.gear.iter().filter(|item| item.place == Place::Stowed && item.can_be_ready()) {
        let mut dressed = who.clone();
        if dressed.make_ready(item.id).is_ok() && might(&[&dressed]) > most {
            most = might(&[&dressed]);
            best = Some((item.id, dressed));
        }
    }
    best
}

/// As they would be with this item, and making the best of it.
pub fn with_item(who: &Creature, item: &Item) -> Creature {
    let mut owner = who.clone();
    owner.acquire(item.clone());
    better_equipped(&owner).map_or(owner, |(_, dressed)| dressed)
}
