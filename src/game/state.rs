//! Everything that undo takes back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Chosen;
use super::campaign::{MOST_SESSIONS, SessionNotes, Treasure};
use super::casting::{self, Trace};
use super::collection::Collection;
use super::fight::Fight;
use super::narration::Adventuring;
use super::old_school::OldSchool;
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::house::HouseRules;
use crate::rules::limits;
use crate::rules::refusal::Refusal;

pub const DAY_SECONDS: u32 = 86_400;
pub const MOST_CREATURES: usize = 2_000;
/// When a game begins, and when sleepers wake.
pub const MORNING: u32 = 8 * 3600;

/// The open game, and the homemade things that all games share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub game: Game,
    pub collection: Arc<Collection>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: Id,
    pub name: String,
    pub house: HouseRules,
    /// Seconds since the midnight that began day 1.
    pub clock: u32,
    /// Characters, living and dead, people, and the monsters of the fight. Snapshots share whoever has not changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub creatures: Vec<Arc<Creature>>,
    /// In no order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub journal: Vec<Arc<SessionNotes>>,
    /// Its gold is the party's purse.
    #[serde(default)]
    pub stash: Arc<Treasure>,
    pub fight: Option<Fight>,
    /// The character whose player is still choosing.
    pub chosen: Option<Box<Chosen>>,
    /// What Detect Magic can find, oldest first.
    #[serde(default)]
    pub recent_casts: Arc<Vec<Trace>>,
    #[serde(default)]
    pub old_school: Arc<OldSchool>,
    #[serde(default, skip_serializing_if = "Adventuring::is_empty")]
    pub adventuring: Arc<Adventuring>,
}

impl Game {
    pub fn new(id: Id, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            house: HouseRules::default(),
            clock: MORNING,
            creatures: Vec::new(),
            journal: Vec::new(),
            stash: Arc::default(),
            fight: None,
            chosen: None,
            recent_casts: Arc::default(),
            old_school: Arc::default(),
            adventuring: Arc::default(),
        }
    }

    /// The name, or something to show while it is blank.
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { "Nameless game" } else { &self.name }
    }

    /// Without the lists that are stored and undone one member at a time.
    #[must_use]
    pub fn without_records(&self) -> Self {
        Self { creatures: Vec::new(), journal: Vec::new(), ..self.clone() }
    }

    /// A forecast numbers its creatures by place, so that place is tried first.
    #[inline(always)]
    pub(super) fn find(&self, id: Id) -> Option<(usize, &Creature)> {
        match self.creatures.get(id.0 as usize) {
            Some(who) if who.id == id => Some((id.0 as usize, who)),
            _ => self.search_for(id),
        }
    }

    #[inline(never)]
    fn search_for(&self, id: Id) -> Option<(usize, &Creature)> {
        self.creatures.iter().map(|who| &**who).enumerate().find(|(_, who)| who.id == id)
    }

    #[inline]
    pub fn place_of(&self, id: Id) -> Result<usize, Refusal> {
        match self.find(id) {
            Some((place, _)) => Ok(place),
            None => Err(Refusal::Gone("creature")),
        }
    }

    #[inline]
    pub fn creature(&self, id: Id) -> Result<&Creature, Refusal> {
        Ok(&self.creatures[self.place_of(id)?])
    }

    #[inline]
    pub fn creature_mut(&mut self, id: Id) -> Result<&mut Creature, Refusal> {
        let place = self.place_of(id)?;
        Ok(Arc::make_mut(&mut self.creatures[place]))
    }

    pub fn creatures_who(&self, wanted: &dyn Fn(&Creature) -> bool) -> Vec<&Creature> {
        self.creatures.iter().map(|creature| &**creature).filter(|creature| wanted(creature)).collect()
    }

    /// The living characters, but for any who are sitting out.
    pub fn party(&self) -> Vec<&Creature> {
        self.creatures_who(&|who| who.is_character() && !who.is_dead() && !who.sits_out)
    }

    /// The party, and whoever is sitting out.
    pub fn living_characters(&self) -> Vec<&Creature> {
        self.creatures_who(&|who| who.is_character() && !who.is_dead())
    }

    pub fn graveyard(&self) -> Vec<&Creature> {
        self.creatures_who(&|who| who.is_character() && who.is_dead())
    }

    /// Checks everything but the creatures and the notes, which are checked one by one.
    pub fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        limits::within("The clock", self.clock, 0, i32::MAX)?;
        limits::at_most("creatures for one game", self.creatures.len(), MOST_CREATURES)?;
        limits::at_most("sessions for one journal", self.journal.len(), MOST_SESSIONS)?;
        self.stash.validate()?;
        casting::validate(&self.recent_casts)?;
        self.old_school.validate()?;
        self.adventuring.validate()?;
        self.chosen.as_ref().map_or(Ok(()), |chosen| chosen.validate())?;
        self.fight.as_ref().map_or(Ok(()), |fight| fight.validate(self))
    }
}
