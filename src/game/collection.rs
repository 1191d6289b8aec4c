//! What the AAID has made at home, shared by every game on the device.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::encounter::Encounter;
use super::{Command, Play, Typing};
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
    pub kept: Vec<Rc<Kept>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub id: Id,
    pub thing: Homemade,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Homemade {
    Monster(Box<Creature>),
    Item(Item),
    Status(Status),
    Table(OwnTable),
    Encounter(Encounter),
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
            Self::Roll(text) => text.split_once('#').map_or(text.as_str(), |(_, label)| label.trim()),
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

    /// Adds it, or replaces what has its id.
    pub fn keep(&mut self, kept: Kept) -> Result<(), Refusal> {
        kept.thing.validate()?;
        match self.kept.iter_mut().find(|old| old.id == kept.id) {
            Some(old) => *old = Rc::new(kept),
            None => {
                limits::at_most("homemade things", self.kept.len() + 1, MOST_KEPT)?;
                self.kept.push(Rc::new(kept));
            }
        }
        Ok(())
    }
}

pub enum Collect {
    /// The outcome's subject is its new id.
    Add(Homemade),
    /// Changes in a row to one field are one undo step, so an editor can send every keystroke.
    Change(Id, Homemade),
    Discard(Id),
}

impl Command for Collect {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (id, thing) = match self {
            Self::Add(thing) => (Id::fresh(play.scene.dice), thing),
            Self::Change(id, thing) => (*id, thing),
            Self::Discard(id) => {
                let name = play.collection.get(*id).ok_or(Refusal::Gone("thing"))?.name().to_owned();
                play.title(format!("Delete {name}"));
                Rc::make_mut(play.collection).kept.retain(|kept| kept.id != *id);
                return Ok(());
            }
        };
        play.title(format!("Save {}", thing.name()));
        play.subject = Some(id);
        let collection = Rc::make_mut(play.collection);
        collection.keep(Kept { id, thing: thing.clone() })?;
        collection.update_encounters(id);
        Ok(())
    }

    fn typing(&self) -> Option<Typing> {
        if let Self::Change(id, _) = self { Some(Typing { owner: *id, field: "homemade" }) } else { None }
    }
}
