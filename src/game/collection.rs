//! What the AAID has made at home, shared by every game on the device.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Play;
use super::bin::{Binned, Discard};
use super::encounter::Encounter;
use super::narration::Manuscript;
use super::title::Deed;
use crate::Id;
use crate::dice::Notation;
use crate::rules::creature::Creature;
use crate::rules::item::Item;
use crate::rules::limits;
use crate::rules::own_table::OwnTable;
use crate::rules::refusal::Refusal;
use crate::rules::status::Status;

pub const MOST_KEPT: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub kept: Vec<Arc<Kept>>,
    /// Oldest first.
    pub bin: Vec<Arc<Binned>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub id: Id,
    pub thing: Homemade,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Homemade {
    Monster(Box<Creature>),
    Item(Item),
    Status(Status),
    Table(OwnTable),
    Encounter(Encounter),
    Adventure(Manuscript),
    /// A favourite of the dice tray, named by its label: `2d4+1 # Healing`.
    Roll(String),
}

impl Homemade {
    pub fn name(&self) -> &str {
        match self {
            Self::Monster(monster) => monster.called(),
            Self::Item(item) => &item.name,
            Self::Status(status) => &status.name,
            Self::Table(table) => &table.name,
            Self::Encounter(encounter) => encounter.called(),
            Self::Adventure(adventure) => &adventure.name,
            Self::Roll(text) => text.split_once('#').map_or(text.as_str(), |(_, label)| label.trim()),
        }
    }

    /// What sort of thing it is.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Monster(_) => "Monster",
            Self::Item(_) => "Item",
            Self::Status(_) => "Status",
            Self::Table(_) => "Table",
            Self::Encounter(_) => "Encounter",
            Self::Adventure(_) => "Adventure",
            Self::Roll(_) => "Favourite roll",
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Monster(monster) if monster.is_character() => Err(Refusal::because("A monster needs a stat block.")),
            Self::Monster(monster) => monster.validate(),
            Self::Item(item) => item.validate(),
            Self::Status(status) => status.validate(),
            Self::Table(table) => table.validate(),
            Self::Encounter(encounter) => encounter.validate(),
            Self::Adventure(adventure) => adventure.validate(),
            Self::Roll(text) => match text.parse::<Notation>() {
                Ok(_) => limits::name(self.name()),
                Err(fault) => Err(Refusal::because(fault.to_string())),
            },
        }
    }
}

impl Collection {
    pub fn get(&self, id: Id) -> Option<&Homemade> {
        self.kept.iter().find(|kept| kept.id == id).map(|kept| &kept.thing)
    }

    /// Adds it, or replaces and gives back what has its id. Whatever refers to it follows the change.
    pub fn keep(&mut self, kept: Kept) -> Result<Option<Arc<Kept>>, Refusal> {
        kept.thing.validate()?;
        let id = kept.id;
        if let Homemade::Table(table) = &kept.thing {
            self.follow_renaming(id, &table.name)?;
        }
        let old = match self.kept.iter_mut().find(|old| old.id == id) {
            Some(old) => Some(std::mem::replace(old, Arc::new(kept))),
            None => {
                limits::at_most("homemade things", self.kept.len() + 1, MOST_KEPT)?;
                self.kept.push(Arc::new(kept));
                None
            }
        };
        self.update_encounters(id);
        Ok(old)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Collect {
    /// The outcome's subject is its new id.
    Add(Homemade),
    /// One edit in an editor that saves as it goes.
    Change(Id, Homemade),
    /// A whole new version. The old one goes to the bin.
    Replace(Id, Homemade),
    Discard(Id),
}

impl Collect {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Add(ref thing) => {
                let id = Id::fresh(play.referee.dice);
                play.keep_homemade(id, thing).map(drop)
            }
            Self::Change(id, ref thing) => play.keep_homemade(id, thing).map(drop),
            Self::Replace(id, ref thing) => play.replace_homemade(id, thing),
            Self::Discard(id) => {
                let kept = &mut Arc::make_mut(play.collection).kept;
                let gone = kept.remove(kept.iter().position(|kept| kept.id == id).ok_or(Refusal::Gone("thing"))?);
                play.title(Deed::Delete.named(gone.thing.name()));
                play.bin(Discard::Homemade(gone));
                Ok(())
            }
        }
    }
}

impl Play<'_> {
    fn keep_homemade(&mut self, id: Id, thing: &Homemade) -> Result<Option<Arc<Kept>>, Refusal> {
        self.title(Deed::Save.named(thing.name()));
        self.subject = Some(id);
        Arc::make_mut(self.collection).keep(Kept { id, thing: thing.clone() })
    }

    pub(super) fn replace_homemade(&mut self, id: Id, thing: &Homemade) -> Result<(), Refusal> {
        if let Some(old) = self.keep_homemade(id, thing)?.filter(|old| old.thing != *thing) {
            self.bin_overwritten(Discard::Homemade(old));
        }
        Ok(())
    }
}
