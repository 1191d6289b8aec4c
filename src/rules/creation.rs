//! Random character creation. Where the prose and the tables name different dice, the tables win.

use super::catalogue::{EQUIPMENT, Equipment, LOWER_ARMOR, OTHER_ARMOR, UPPER_ARMOR, WEAPONS};
use super::creature::Creature;
use super::drink::DRINKS;
use super::item::{Grip, Item, Slot};
use super::race::RACES;
use super::refusal::Refusal;
use super::skill::{SKILLS, Skill};
use super::spell::SPELLS;
use super::stat::Stat;
use super::table::{Row, Table};
use super::{Scene, names};
use crate::Id;
use crate::dice::Formula;

pub use super::names::suggest as suggest_name;

pub const STAT_DICE: Formula = Formula::d4(2, 0);
/// Vitality is added.
pub const HP_DICE: Formula = Formula::d4(3, 0);
/// The racial one included.
pub const STARTING_SKILLS: usize = 3;
pub const STARTING_SPELLS: usize = 2;
const STARTING_EQUIPMENT: usize = 2;
const GOLD_DICE: Formula = Formula::d4(3, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calling {
    /// As the rulebook has it: one in 106 can cast.
    Anyone,
    /// Ours: Magic Casting is one of the two skills.
    Caster,
}

pub fn roll_character(scene: &mut Scene<'_>, calling: Calling) -> Creature {
    let mut who = Creature::blank(Id::fresh(scene.dice), &names::suggest(scene.dice));
    for stat in Stat::ALL {
        who.stats[stat] = scene.roll(&who, STAT_DICE, stat.name());
    }
    roll_hp(scene, &mut who);

    let race = roll_on(scene, &who, &RACES, &|race| Ok(format!("{}, with {}", race.name(), race.skill().name())));
    who.race = Some(race);
    who.skills.push(race.skill());
    if calling == Calling::Caster {
        who.skills.push(Skill::MagicCasting);
    }
    while who.skills.len() < STARTING_SKILLS {
        let skill = roll_on(scene, &who, &SKILLS, &|skill| unless_known(skill.name(), who.has(skill)));
        who.skills.push(skill);
    }

    for _ in 0..STARTING_EQUIPMENT {
        let item = roll_equipment(scene, &who);
        who.take(item);
    }
    roll_arms(scene, &mut who);
    if who.has(Skill::MagicCasting) {
        roll_spells(scene, &mut who);
    }
    who.gold = scene.roll(&who, GOLD_DICE, "Gold") as u32;
    who
}

fn roll_hp(scene: &mut Scene<'_>, who: &mut Creature) {
    who.max_hp = scene.roll(who, Formula { plus: who.stats.vit, ..HP_DICE }, "Hit Points");
    who.hp = who.max_hp;
}

/// Rolls until the caster knows the two spells that Magic Casting brings.
pub fn roll_spells(scene: &mut Scene<'_>, who: &mut Creature) {
    while who.spells.len() < STARTING_SPELLS {
        let spell = roll_on(scene, who, &SPELLS, &|spell| unless_known(spell.name(), who.spells.contains(&spell)));
        who.spells.push(spell);
    }
}

fn roll_equipment(scene: &mut Scene<'_>, who: &Creature) -> Item {
    let name = |row| match row {
        Equipment::Item(item) => Ok(item.name.to_string()),
        Equipment::Flask => Ok("Flask".into()),
    };
    match roll_on(scene, who, &EQUIPMENT, &name) {
        Equipment::Item(item) => item.clone(),
        Equipment::Flask => Item::flask(roll_on(scene, who, &DRINKS, &|drink| Ok(drink.name().into()))),
    }
}

/// Armor, then a weapon. If a shield leaves too few hands, the weapon stays and the shield is re-rolled.
fn roll_arms(scene: &mut Scene<'_>, who: &mut Creature) {
    let name = |item: &Item| Ok(item.name.to_string());
    let is_shield = |item: Option<&Item>| item.and_then(Item::slot) == Some(Slot::Shield);
    let other_name = |item: Option<&Item>| item.map_or(Ok("None".into()), name);
    let upper = roll_on(scene, who, &UPPER_ARMOR, &name);
    let lower = roll_on(scene, who, &LOWER_ARMOR, &name);
    let mut other = roll_on(scene, who, &OTHER_ARMOR, &other_name);
    let weapon = roll_on(scene, who, &WEAPONS, &name);

    let passed_shield = other.filter(|_| is_shield(other) && weapon.grip() == Some(Grip::TwoHands));
    if passed_shield.is_some() {
        let no_shield =
            |item| if is_shield(item) { Err("a shield needs a third hand".into()) } else { other_name(item) };
        other = roll_on(scene, who, &OTHER_ARMOR, &no_shield);
    }
    for item in [weapon, upper, lower].into_iter().chain(other) {
        who.take(item.clone());
    }
    who.passed_shield = passed_shield.cloned().map(Box::new);
}

/// The other way out of that clash: the shield comes back, and the weapon is re-rolled until it fits one hand.
pub fn prefer_shield(scene: &mut Scene<'_>, who: &mut Creature) -> Result<(), Refusal> {
    let shield = who.passed_shield.take().ok_or(Refusal::Gone("shield"))?;
    who.gear.retain(|item| item.weapon().is_none() && item.slot() != Some(Slot::Helmet));
    let one_handed = |item: &Item| match item.grip() {
        Some(Grip::TwoHands) => Err(format!("{} needs both hands", item.name)),
        _ => Ok(item.name.to_string()),
    };
    let weapon = roll_on(scene, who, &WEAPONS, &one_handed);
    who.take(weapon.clone());
    who.take(*shield);
    Ok(())
}

/// The name of a result that stands, or the reason to roll again.
type Verdict = Result<String, String>;

fn unless_known(name: &str, known: bool) -> Verdict {
    if known { Err(format!("already has {name}")) } else { Ok(name.into()) }
}

fn roll_on<T: Copy>(scene: &mut Scene<'_>, who: &Creature, table: &Table<T>, judge: &dyn Fn(T) -> Verdict) -> T {
    let verdict = |total| match table.row(total) {
        Row::Gives(result) => judge(result),
        Row::RollAgain => Err("no luck".into()),
    };
    match table.row(roll_until(scene, who, table.name, table.dice, &verdict)) {
        Row::Gives(result) => result,
        Row::RollAgain => unreachable!("that row never stands"),
    }
}

fn roll_until(
    scene: &mut Scene<'_>,
    who: &Creature,
    why: &str,
    dice: Formula,
    verdict: &dyn Fn(i32) -> Verdict,
) -> i32 {
    loop {
        let told = |total| verdict(total).unwrap_or_else(|reason| format!("{reason}, roll again"));
        let total = scene.roll_for(who, dice, why, &told);
        if verdict(total).is_ok() {
            return total;
        }
    }
}
