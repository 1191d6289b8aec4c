//! What is stored of adventures: their text, and how far this game has got in each. `crate::adventure` reads the text.

mod gift;
mod narrate;

use std::sync::Arc;

pub use gift::{Amount, Gift};
pub use narrate::{Band, Beat, Narrate, Onset};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::Id;
use crate::rules::limits;
use crate::rules::refusal::Refusal;

/// In letters. Thirty pages are about 90,000.
pub const LONGEST_ADVENTURE: usize = 400_000;
/// That one game has a place in.
pub const MOST_ADVENTURES: usize = 200;
/// Of one adventure, in one game.
pub const MOST_TICKS: usize = 5_000;

/// An adventure as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manuscript {
    /// The title that its text gives, so that lists need not read it.
    pub name: String,
    pub text: Arc<str>,
    /// What names in it meant where it was shared from. Another device may have other things of the same names.
    /// Scenes that have been renamed are listed too, with the ids that games know them by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cast: Vec<(String, Id)>,
}

impl Manuscript {
    pub fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        Self::must_fit(&self.text)?;
        limits::at_most("things for one adventure", self.cast.len(), super::collection::MOST_KEPT)?;
        self.cast.iter().try_for_each(|(name, _)| limits::name(name))
    }

    pub fn must_fit(text: &str) -> Result<(), Refusal> {
        limits::at_most("letters for an adventure", text.chars().count(), LONGEST_ADVENTURE)
    }
}

/// A scene of an adventure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub adventure: Id,
    pub scene: Id,
    /// The scene's.
    pub title: String,
}

/// How far a game has got in one adventure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub place: Bookmark,
    /// By its mark, how often each thing has been given, passed, fought or ticked off.
    pub ticks: Vec<(Id, u32)>,
}

impl Progress {
    pub fn count(&self, mark: Id) -> u32 {
        self.ticks.iter().find(|tick| tick.0 == mark).map_or(0, |tick| tick.1)
    }

    fn set_count(&mut self, mark: Id, count: u32) {
        self.ticks.retain(|tick| tick.0 != mark);
        self.ticks.extend((count > 0).then_some((mark, count)));
    }
}

/// All that a game knows of adventures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventuring {
    /// The one that was played last is last.
    pub progress: Vec<Progress>,
    /// The scene of the latest fight, until play has moved on from it.
    pub last_fight: Option<Bookmark>,
    /// The paragraphs that are on the players' display.
    pub read_aloud: Vec<String>,
}

impl Adventuring {
    pub fn of(&self, adventure: Id) -> Option<&Progress> {
        self.progress.iter().find(|progress| progress.place.adventure == adventure)
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::at_most("adventures begun in one game", self.progress.len(), MOST_ADVENTURES)?;
        for progress in &self.progress {
            limits::name(&progress.place.title)?;
            limits::at_most("ticks for one adventure", progress.ticks.len(), MOST_TICKS)?;
        }
        self.last_fight.iter().try_for_each(|place| limits::name(&place.title))?;
        limits::prose(&self.read_aloud.join("\n"))
    }
}

impl Game {
    /// Keeps its places in adventures that have been given new ids.
    pub(crate) fn follow_adventures(&mut self, new_id: &dyn Fn(Id) -> Id) {
        let Adventuring { progress, last_fight, .. } = Arc::make_mut(&mut self.adventuring);
        let of_the_fight = self.fight.iter_mut().flat_map(|fight| &mut fight.scene).map(Arc::make_mut);
        for place in progress.iter_mut().map(|progress| &mut progress.place).chain(last_fight).chain(of_the_fight) {
            place.adventure = new_id(place.adventure);
        }
    }

    /// Whether its place in that adventure is some other scene.
    pub(crate) fn has_left(&self, scene: &Bookmark) -> bool {
        self.adventuring.of(scene.adventure).is_some_and(|progress| progress.place.scene != scene.scene)
    }

    /// The scene that the fight belongs to.
    pub fn fight_scene(&self) -> Option<&Bookmark> {
        self.fight.as_ref()?.scene.as_deref()
    }
}
