//! How large anything may get. The door and every import hold creatures to the same limits,
//! so whatever can be saved can be opened and played.

use strum::IntoEnumIterator;

use super::check::Check;
use super::creature::Creature;
use super::item::{Item, ItemKind, Stock};
use super::level::TOP_LEVEL;
use super::refusal::Refusal;
use super::stat::Stat;
use super::status::{Effect, Lasts, Status};
use crate::dice::Formula;

pub const MOST_STAT: i32 = 99;
/// HP, Hits, damage, range, ammunition and turns.
pub const MOST_POINTS: i32 = 9_999;
/// Gold, prices and EXP.
pub const MOST_WEALTH: i32 = 9_999_999;
/// Difficulties and modifiers, either way.
pub const MOST_SHIFT: i32 = 20;
/// In the healing of a potion or the damage of a poison.
pub const MOST_DICE: i32 = 100;
pub const MOST_SIDES: i32 = 100;
pub const HARDEST_WAKING: i32 = 8;
pub const MOST_SECONDS: u32 = 10 * 365 * 86_400;
pub const LONGEST_NAME: usize = 200;
pub const LONGEST_NOTES: usize = 50_000;
/// Items or statuses on one creature.
pub const LONGEST_LIST: usize = 500;

pub fn within(what: &'static str, value: impl Into<i64>, least: i32, most: i32) -> Result<(), Refusal> {
    let (value, least, most) = (value.into(), least.into(), most.into());
    if (least..=most).contains(&value) { Ok(()) } else { Err(Refusal::OutOfRange { what, least, most, value }) }
}

/// Gold or EXP that is won stops at the limit, so that it never holds up the command that brings it.
pub fn add_wealth(had: u32, more: u32) -> u32 {
    had.saturating_add(more).min(MOST_WEALTH as u32)
}

pub fn at_most(what: &'static str, count: usize, most: usize) -> Result<(), Refusal> {
    if count <= most { Ok(()) } else { Err(Refusal::TooMany { what, most }) }
}

pub fn name(text: &str) -> Result<(), Refusal> {
    at_most("letters for a name", text.chars().count(), LONGEST_NAME)
}

pub fn prose(text: &str) -> Result<(), Refusal> {
    at_most("letters of text", text.chars().count(), LONGEST_NOTES)
}

pub fn shift(what: &'static str, by: i32) -> Result<(), Refusal> {
    within(what, by, -MOST_SHIFT, MOST_SHIFT)
}

pub fn formula(formula: Formula) -> Result<(), Refusal> {
    within("The number of dice", formula.count, 0, MOST_DICE)?;
    within("A die's sides", formula.sides, i32::from(formula.count > 0), MOST_SIDES)?;
    within("A roll's bonus", formula.plus, -MOST_POINTS, MOST_POINTS)
}

fn stock(what: &'static str, stock: Stock) -> Result<(), Refusal> {
    within(what, stock.full, 0, MOST_POINTS)?;
    within(what, stock.left, 0, stock.full as i32)
}

pub fn no_repeats<T: PartialEq>(what: &'static str, list: &[T]) -> Result<(), Refusal> {
    match (0..list.len()).any(|place| list[..place].contains(&list[place])) {
        true => Err(Refusal::because(format!("The same {what} is listed twice."))),
        false => Ok(()),
    }
}

impl Check {
    pub fn validate(&self) -> Result<(), Refusal> {
        within("The Difficulty", self.difficulty, 0, MOST_SHIFT)?;
        shift("The modifier", self.modifier)
    }
}

impl Status {
    pub fn validate(&self) -> Result<(), Refusal> {
        name(&self.name)?;
        at_most("effects for one status", self.effects.len(), 30)?;
        match self.lasts {
            Lasts::Turns(turns) => within("Turns", turns, 0, MOST_POINTS)?,
            Lasts::Seconds(seconds) => within("Seconds", seconds, 1, MOST_SECONDS as i32)?,
            Lasts::UntilRemoved => {}
        }
        for &effect in &self.effects {
            match effect {
                Effect::Difficulty(_, by) | Effect::Modifier(_, by) | Effect::CombatDice(by) => {
                    shift("A modifier", by)?
                }
                Effect::WakeCheck(difficulty) => within("The Difficulty of waking", difficulty, 0, HARDEST_WAKING)?,
                Effect::Light(feet) | Effect::Darkness(feet) => within("A radius", feet, 0, MOST_POINTS)?,
                Effect::Web(hp) => within("A web's HP", hp, 1, MOST_POINTS)?,
                Effect::Poison(difficulty, damage) => {
                    within("A poison's Difficulty", difficulty, 0, MOST_SHIFT)?;
                    formula(damage)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Item {
    pub fn validate(&self) -> Result<(), Refusal> {
        name(&self.name)?;
        within("An item's id", self.id.0, 0, i32::MAX)?;
        within("A price", self.price, 0, MOST_WEALTH)?;
        match &self.kind {
            ItemKind::Plain | ItemKind::Flask(_) => Ok(()),
            ItemKind::Armor(armor) => stock("Hits", armor.hits),
            ItemKind::Container(spaces) => within("Spaces", *spaces, 0, MOST_STAT),
            ItemKind::Potion(heals) => formula(*heals),
            ItemKind::Supply(supply) => stock("Uses", *supply),
            ItemKind::Weapon(weapon) => {
                within("Damage", weapon.damage, 0, MOST_POINTS)?;
                within("Range", weapon.range.max(weapon.thrown_range.unwrap_or(0)), 0, MOST_POINTS)?;
                weapon.ammunition.map_or(Ok(()), |ammunition| stock("Ammunition", ammunition))?;
                weapon.inflicts.as_ref().map_or(Ok(()), |status| status.validate())
            }
        }
    }
}

impl Creature {
    pub fn validate(&self) -> Result<(), Refusal> {
        name(&self.name)?;
        name(&self.player)?;
        prose(&self.notes)?;
        if let Some(cause) = &self.cause_of_death {
            prose(&cause.to_string())?;
        }
        for stat in Stat::iter() {
            within(stat.name(), self.stats[stat], 0, MOST_STAT)?;
        }
        within("Level", self.level, 1, TOP_LEVEL as i32)?;
        within("EXP", self.exp, 0, MOST_WEALTH)?;
        within("Gold", self.gold, 0, MOST_WEALTH)?;
        within("Maximum HP", self.max_hp, 0, MOST_POINTS)?;
        within("HP", self.hp, -10 * MOST_POINTS, self.max_hp)?;
        within("Combat Dice", self.combat_dice, 0, MOST_SHIFT)?;
        within("The Spell Limit", self.spell_limit, 0, MOST_STAT)?;
        within("Casts today", self.casts_today.max(self.unmemorized_today), 0, MOST_WEALTH)?;
        no_repeats("skill", &self.skills)?;
        no_repeats("spell", &self.spells)?;

        at_most("items for one creature", self.gear.len(), LONGEST_LIST)?;
        no_repeats("item id", &self.gear.iter().map(|item| item.id).collect::<Vec<_>>())?;
        self.gear.iter().chain(self.passed_shield.as_deref()).try_for_each(Item::validate)?;
        if !self.gear_fits() {
            return Err(Refusal::because(format!("{} cannot wear and hold all of that at once.", self.called())));
        }
        at_most("statuses for one creature", self.statuses.len(), LONGEST_LIST)?;
        self.statuses.iter().try_for_each(Status::validate)?;

        let Some(monster) = &self.monster else { return Ok(()) };
        name(&monster.kind)?;
        within("A monster's number", monster.number, 0, MOST_POINTS)?;
        prose(&monster.blurb)?;
        prose(&monster.threat)?;
        within("A monster's EXP", monster.worth, 0, MOST_WEALTH)?;
        at_most("body parts", monster.parts.len(), LONGEST_LIST)?;
        monster.parts.iter().try_for_each(|part| name(part))?;
        no_repeats("immunity", &monster.immunities)
    }
}
