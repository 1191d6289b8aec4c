//! The post "Casting Unmemorized Spells" (26 May 2011), run as written for clerics and magic-users.
//! Their sheets are on paper, so results are worked out and told, and only the day's attempts are kept.

mod attempt;
mod lists;

use std::sync::Arc;

pub use attempt::{OldCast, Reader};
pub use lists::{Class, EditedList, LONGEST_SPELL_LIST, ListedSpell, TOP_SPELL_LEVEL};
use serde::{Deserialize, Serialize};

use strum::EnumCount;

use super::bin::Discard;
use super::title::Deed;
use super::{DAY_SECONDS, Game, Play};
use crate::Id;
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::refusal::Refusal;

/// The most casters, and the most bystanders.
const MOST_PEOPLE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OldSchool {
    pub casters: Vec<OldCaster>,
    /// Everyone else in the area, as typed.
    pub bystanders: String,
    pub edited: Vec<EditedList>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldCaster {
    pub id: Id,
    pub name: String,
    pub class: Class,
    /// The highest spell level that they can memorize. A level 1 cleric's is 0.
    pub memorizes: u32,
    /// How many attempts they made on `day`.
    pub attempts: u32,
    pub day: u32,
}

impl Class {
    /// The least that a caster's highest spell level can be.
    pub fn least_memorized(self) -> u32 {
        u32::from(self == Self::MagicUser)
    }
}

impl OldCaster {
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { self.class.name() } else { &self.name }
    }

    /// A level 1 cleric memorizes nothing, and may still try spells of level 1.
    pub fn may_try_up_to(&self) -> u32 {
        self.memorizes.max(1)
    }

    pub fn attempts_today(&self, game: &Game) -> u32 {
        if self.day == today(game) { self.attempts } else { 0 }
    }
}

fn today(game: &Game) -> u32 {
    game.clock / DAY_SECONDS
}

impl OldSchool {
    pub fn caster(&self, id: Id) -> Result<&OldCaster, Refusal> {
        Ok(&self.casters[self.place_of(id)?])
    }

    fn place_of(&self, id: Id) -> Result<usize, Refusal> {
        self.casters.iter().position(|caster| caster.id == id).ok_or(Refusal::Gone("caster"))
    }

    fn caster_mut(&mut self, id: Id) -> Result<&mut OldCaster, Refusal> {
        let place = self.place_of(id)?;
        Ok(&mut self.casters[place])
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::at_most("old-school casters", self.casters.len(), MOST_PEOPLE)?;
        for caster in &self.casters {
            limits::name(&caster.name)?;
            let least = caster.class.least_memorized() as i32;
            limits::within("The highest spell level", caster.memorizes, least, TOP_SPELL_LEVEL as i32)?;
            limits::within("Attempts today", caster.attempts, 0, MOST_WEALTH)?;
        }
        limits::prose(&self.bystanders)?;
        limits::at_most("bystanders", lists::names_in(&self.bystanders).len(), MOST_PEOPLE)?;
        limits::at_most("spell lists", self.edited.len(), Class::COUNT * TOP_SPELL_LEVEL as usize)?;
        for list in &self.edited {
            limits::within("A spell's level", list.level, 1, TOP_SPELL_LEVEL as i32)?;
            limits::prose(&list.names)?;
            limits::at_most("spells for one level", lists::spells_in(&list.names).len(), LONGEST_SPELL_LIST)?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditOldSchool {
    /// The outcome's subject is the new caster.
    Add(Class),
    Remove(Id),
    Name(Id, String),
    Memorizes(Id, u32),
    Attempts(Id, u32),
    /// Resets everyone's attempts, as midnight on the game clock also does.
    NewDay,
    Bystanders(String),
    List(Class, u32, String),
    RestoreLists,
}

impl EditOldSchool {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let day = today(play.game);
        let school = Arc::make_mut(&mut play.game.old_school);
        let title = match *self {
            Self::Add(class) => {
                let id = Id::fresh(play.referee.dice);
                let name = format!("{} {}", class.name(), school.casters.len() + 1);
                school.casters.push(OldCaster {
                    id,
                    name,
                    class,
                    memorizes: class.least_memorized(),
                    attempts: 0,
                    day,
                });
                play.subject = Some(id);
                Deed::AddOldCaster
            }
            Self::Remove(id) => {
                let gone = school.casters.remove(school.place_of(id)?);
                play.bin(Discard::OldCaster(gone));
                Deed::RemoveOldCaster
            }
            Self::Name(id, ref name) => {
                school.caster_mut(id)?.name.clone_from(name);
                Deed::EditOldCaster
            }
            Self::Memorizes(id, level) => {
                school.caster_mut(id)?.memorizes = level;
                Deed::EditOldCaster
            }
            Self::Attempts(id, attempts) => {
                let caster = school.caster_mut(id)?;
                (caster.attempts, caster.day) = (attempts, day);
                Deed::EditOldCaster
            }
            Self::NewDay => {
                school.casters.iter_mut().for_each(|caster| caster.attempts = 0);
                Deed::NewDay
            }
            Self::Bystanders(ref names) => {
                school.bystanders.clone_from(names);
                Deed::EditBystanders
            }
            Self::List(class, level, ref names) => {
                school.edited.retain(|list| (list.class, list.level) != (class, level));
                school.edited.push(EditedList { class, level, names: names.clone() });
                Deed::EditSpellList
            }
            Self::RestoreLists => {
                let edited = std::mem::take(&mut school.edited);
                if !edited.is_empty() {
                    play.bin_overwritten(Discard::SpellLists(edited));
                }
                Deed::RestoreSpellLists
            }
        };
        play.title(title);
        Ok(())
    }
}
