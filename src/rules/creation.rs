//! Random character creation. Where the prose and the tables name different dice, the tables win.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::catalogue::{EQUIPMENT, Equipment, LOWER_ARMOR, OTHER_ARMOR, UPPER_ARMOR, WEAPONS};
use super::creature::Creature;
use super::drink::DRINKS;
use super::item::{ArmorSlot, Grip, Item};
use super::purpose::{Purpose, Upshot};
use super::race::RACES;
use super::refusal::Refusal;
use super::skill::{SKILLS, Skill};
use super::spell::SPELLS;
use super::stat::Stat;
use super::table::{Row, Table};
use super::{Referee, names};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Calling {
    /// As the rulebook has it: one in 106 can cast.
    Anyone,
    /// Ours: Magic Casting is one of the two skills.
    Caster,
}

pub fn roll_character(referee: &mut Referee<'_>, calling: Calling) -> Creature {
    let mut who = Creature::blank(Id::fresh(referee.dice), &names::suggest(referee.dice));
    for stat in Stat::iter() {
        who.stats[stat] = referee.roll(&who, STAT_DICE, &Purpose::Stat(stat));
    }
    roll_hp(referee, &mut who);

    let race = roll_on(referee, &who, &RACES, &Upshot::Race);
    who.race = Some(race);
    who.skills.push(race.skill());
    if calling == Calling::Caster {
        who.skills.push(Skill::MagicCasting);
    }
    while who.skills.len() < STARTING_SKILLS {
        let skill = roll_on(referee, &who, &SKILLS, &|skill| unless_known(skill.name(), who.has(skill)));
        who.skills.push(skill);
    }

    for _ in 0..STARTING_EQUIPMENT {
        let item = roll_equipment(referee, &who);
        who.take(item);
    }
    roll_arms(referee, &mut who);
    if who.has(Skill::MagicCasting) {
        roll_spells(referee, &mut who);
    }
    who.gold = referee.roll(&who, GOLD_DICE, &Purpose::Gold) as u32;
    who
}

fn roll_hp(referee: &mut Referee<'_>, who: &mut Creature) {
    who.max_hp = referee.roll(who, Formula { plus: who.stats.vit, ..HP_DICE }, &Purpose::HitPoints);
    who.hp = who.max_hp;
}

/// Rolls until the caster knows the two spells that Magic Casting brings.
pub fn roll_spells(referee: &mut Referee<'_>, who: &mut Creature) {
    while who.spells.len() < STARTING_SPELLS {
        let spell = roll_on(referee, who, &SPELLS, &|spell| unless_known(spell.name(), who.spells.contains(&spell)));
        who.spells.push(spell);
    }
}

fn roll_equipment(referee: &mut Referee<'_>, who: &Creature) -> Item {
    let name = |row| match row {
        Equipment::Item(item) => Upshot::Row(item.name.clone()),
        Equipment::Flask => Upshot::Row("Flask".into()),
    };
    match roll_on(referee, who, &EQUIPMENT, &name) {
        Equipment::Item(item) => item.clone(),
        Equipment::Flask => Item::flask(roll_on(referee, who, &DRINKS, &|drink| Upshot::Row(drink.name().into()))),
    }
}

/// Armor, then a weapon. If a shield leaves too few hands, the weapon stays and the shield is re-rolled.
fn roll_arms(referee: &mut Referee<'_>, who: &mut Creature) {
    let name = |item: &Item| Upshot::Row(item.name.clone());
    let is_shield = |item: Option<&Item>| item.and_then(Item::slot) == Some(ArmorSlot::Shield);
    let other_name = |item: Option<&Item>| item.map_or(Upshot::Row("None".into()), name);
    let upper = roll_on(referee, who, &UPPER_ARMOR, &name);
    let lower = roll_on(referee, who, &LOWER_ARMOR, &name);
    let mut other = roll_on(referee, who, &OTHER_ARMOR, &other_name);
    let weapon = roll_on(referee, who, &WEAPONS, &name);

    let passed_shield = other.filter(|_| is_shield(other) && weapon.grip() == Some(Grip::TwoHands));
    if passed_shield.is_some() {
        let no_shield = |item| if is_shield(item) { Upshot::NeedsAThirdHand } else { other_name(item) };
        other = roll_on(referee, who, &OTHER_ARMOR, &no_shield);
    }
    for item in [weapon, upper, lower].into_iter().chain(other) {
        who.take(item.clone());
    }
    who.passed_shield = passed_shield.cloned().map(Box::new);
}

/// The other way out of that clash: the shield comes back, and the weapon is re-rolled until it fits one hand.
pub fn prefer_shield(referee: &mut Referee<'_>, who: &mut Creature) -> Result<(), Refusal> {
    let shield = who.passed_shield.take().ok_or(Refusal::Gone("shield"))?;
    who.gear.retain(|item| item.weapon().is_none() && item.slot() != Some(ArmorSlot::Helmet));
    let one_handed = |item: &Item| match item.grip() {
        Some(Grip::TwoHands) => Upshot::NeedsBothHands(item.name.clone()),
        _ => Upshot::Row(item.name.clone()),
    };
    let weapon = roll_on(referee, who, &WEAPONS, &one_handed);
    who.take(weapon.clone());
    who.take(*shield);
    Ok(())
}

fn unless_known(name: &'static str, known: bool) -> Upshot {
    if known { Upshot::AlreadyHas(name.into()) } else { Upshot::Row(name.into()) }
}

/// Rolls until `judge` lets a result stand.
fn roll_on<T: Copy>(referee: &mut Referee<'_>, who: &Creature, table: &Table<T>, judge: &dyn Fn(T) -> Upshot) -> T {
    let upshot = |total| match table.row(total) {
        Row::Gives(result) => Some(judge(result)),
        Row::RollAgain => Some(Upshot::RollAgain),
    };
    loop {
        let total = referee.roll_for(who, table.dice, &Purpose::Named(table.name.into()), &upshot);
        if let Row::Gives(result) = table.row(total)
            && judge(result).stands()
        {
            return result;
        }
    }
}
