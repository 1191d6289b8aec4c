//! Writing on a sheet: the AAID may set any number.

use super::{Command, Play, Typing};
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::level::TOP_LEVEL;
use crate::rules::limits::{self, MOST_POINTS, MOST_SHIFT, MOST_STAT, MOST_WEALTH};
use crate::rules::race::Race;
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::spell::Spell;
use crate::rules::stat::Stat;

/// A number on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// As rolled, before Combat Training.
    Stat(Stat),
    Hp,
    MaxHp,
    CombatDice,
    Level,
    Exp,
    Gold,
    SpellLimit,
    CastsToday,
    UnmemorizedToday,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Name(String),
    Notes(String),
    Race(Option<Race>),
    Figure(Figure, i32),
    /// Learns it, or forgets it.
    Skill(Skill),
    Spell(Spell),
}

pub struct EditSheet(pub Id, pub Edit);

impl Figure {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stat(stat) => stat.name(),
            Self::Hp => "HP",
            Self::MaxHp => "Maximum HP",
            Self::CombatDice => "Combat Dice",
            Self::Level => "Level",
            Self::Exp => "EXP",
            Self::Gold => "Gold",
            Self::SpellLimit => "Spell Limit",
            Self::CastsToday => "Casts today",
            Self::UnmemorizedToday => "Unmemorized today",
        }
    }

    pub fn of(self, who: &Creature) -> i32 {
        match self {
            Self::Stat(stat) => who.stats[stat],
            Self::Hp => who.hp,
            Self::MaxHp => who.max_hp,
            Self::CombatDice => who.combat_dice,
            Self::Level => who.level as i32,
            Self::Exp => who.exp as i32,
            Self::Gold => who.gold as i32,
            Self::SpellLimit => who.spell_limit as i32,
            Self::CastsToday => who.casts_today as i32,
            Self::UnmemorizedToday => who.unmemorized_today as i32,
        }
    }

    /// The least and the most that may be written.
    pub fn range(self, who: &Creature) -> (i32, i32) {
        match self {
            Self::Stat(_) | Self::SpellLimit | Self::CastsToday | Self::UnmemorizedToday => (0, MOST_STAT),
            Self::Hp => (-MOST_POINTS, who.max_hp),
            Self::MaxHp => (0, MOST_POINTS),
            Self::CombatDice => (0, MOST_SHIFT),
            Self::Level => (1, TOP_LEVEL as i32),
            Self::Exp | Self::Gold => (0, MOST_WEALTH),
        }
    }

    fn set(self, who: &mut Creature, value: i32) -> Result<(), Refusal> {
        let (least, most) = self.range(who);
        limits::within(self.name(), value, least, most)?;
        match self {
            Self::Stat(stat) => who.stats[stat] = value,
            Self::Hp => who.hp = value,
            // Someone unhurt stays unhurt.
            Self::MaxHp if who.hp == who.max_hp => (who.hp, who.max_hp) = (value, value),
            Self::MaxHp => (who.hp, who.max_hp) = (who.hp.min(value), value),
            Self::CombatDice => who.combat_dice = value,
            Self::Level => who.level = value as u32,
            Self::Exp => who.exp = value as u32,
            Self::Gold => who.gold = value as u32,
            Self::SpellLimit => who.spell_limit = value as u32,
            Self::CastsToday => who.casts_today = value as u32,
            Self::UnmemorizedToday => who.unmemorized_today = value as u32,
        }
        if !who.is_dead() {
            who.cause_of_death = None;
        }
        Ok(())
    }
}

pub(super) fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|held| *held == item) {
        Some(place) => drop(list.remove(place)),
        None => list.push(item),
    }
}

impl Edit {
    /// Works on any creature: one in the game, a homemade monster or a draft.
    pub fn apply(&self, who: &mut Creature) -> Result<(), Refusal> {
        match *self {
            Self::Name(ref name) => who.name.clone_from(name),
            Self::Notes(ref notes) => who.notes.clone_from(notes),
            Self::Race(race) => who.race = race,
            Self::Figure(figure, value) => figure.set(who, value)?,
            Self::Skill(skill) => toggle(&mut who.skills, skill),
            Self::Spell(spell) => toggle(&mut who.spells, spell),
        }
        Ok(())
    }

    fn field(&self) -> &'static str {
        match self {
            Self::Name(_) => "name",
            Self::Notes(_) => "notes",
            Self::Race(_) => "race",
            Self::Figure(figure, _) => figure.name(),
            Self::Skill(_) => "skills",
            Self::Spell(_) => "spells",
        }
    }
}

impl Command for EditSheet {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(id, edit) = self;
        play.title(format!("Change {}'s {}", play.game.creature(*id)?.called(), edit.field()));
        let (who, scene) = play.stage(*id)?;
        if let &Edit::Figure(figure, value) = edit {
            scene.say(who, Tone::Plain, || format!("goes from {} to {value} {}.", figure.of(who), figure.name()));
        }
        let was_dead = who.is_dead();
        edit.apply(who)?;
        if who.is_dead() && !was_dead {
            who.die(scene, &|| "the AAID".into());
        }
        Ok(())
    }

    fn typing(&self) -> Option<Typing> {
        let typed = matches!(self.1, Edit::Name(_) | Edit::Notes(_) | Edit::Figure(..));
        typed.then(|| Typing { owner: self.0, field: self.1.field() })
    }
}
