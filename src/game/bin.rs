//! Where whatever is deleted or overwritten waits. Like the homemade things, it belongs to the device.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collection::{Collection, Kept};
use super::old_school::{EditedList, OldCaster};
use super::title::Deed;
use super::{Chosen, Play};
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;

/// Past this many, the oldest go.
pub const MOST_BINNED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Binned {
    pub id: Id,
    pub thing: Discard,
    /// Another copy took its place.
    pub overwritten: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Discard {
    Character(Arc<Creature>),
    HalfMade(Box<Chosen>),
    Homemade(Arc<Kept>),
    OldCaster(OldCaster),
    SpellLists(Vec<EditedList>),
}

impl Discard {
    pub fn name(&self) -> &str {
        match self {
            Self::Character(who) => who.called(),
            Self::HalfMade(chosen) => chosen.who.called(),
            Self::Homemade(kept) => kept.thing.name(),
            Self::OldCaster(caster) => caster.called(),
            Self::SpellLists(_) => "Edited spell lists",
        }
    }

    /// What belongs inside a game is checked with it, when it is restored.
    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Character(who) => who.validate(),
            Self::Homemade(kept) => kept.thing.validate(),
            Self::HalfMade(_) | Self::OldCaster(_) | Self::SpellLists(_) => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bin {
    /// Into the open game or the collection. A copy that is in its way goes to the bin instead.
    Restore(Id),
    Empty,
}

impl Collection {
    pub(crate) fn put_in_bin(&mut self, binned: Binned) {
        if self.bin.len() >= MOST_BINNED {
            self.bin.remove(0);
        }
        self.bin.push(Arc::new(binned));
    }
}

impl Play<'_> {
    pub(super) fn bin(&mut self, thing: Discard) {
        self.put_in_bin(thing, false);
    }

    pub(super) fn bin_overwritten(&mut self, thing: Discard) {
        self.put_in_bin(thing, true);
    }

    fn put_in_bin(&mut self, thing: Discard, overwritten: bool) {
        let id = Id::fresh(self.referee.dice);
        Arc::make_mut(self.collection).put_in_bin(Binned { id, thing, overwritten });
    }
}

impl Bin {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let bin = &mut Arc::make_mut(play.collection).bin;
        let Self::Restore(id) = *self else {
            bin.clear();
            play.title(Deed::EmptyBin);
            return Ok(());
        };
        let binned = bin.remove(bin.iter().position(|binned| binned.id == id).ok_or(Refusal::Gone("thing"))?);
        play.title(Deed::Restore.named(binned.thing.name()));
        match binned.thing.clone() {
            Discard::Character(who) => play.admit(Arc::unwrap_or_clone(who)),
            Discard::Homemade(kept) => play.replace_homemade(kept.id, &kept.thing)?,
            Discard::HalfMade(chosen) => {
                if let Some(other) = play.game.chosen.replace(chosen) {
                    play.bin_overwritten(Discard::HalfMade(other));
                }
            }
            Discard::OldCaster(caster) => Arc::make_mut(&mut play.game.old_school).casters.push(caster),
            Discard::SpellLists(lists) => {
                let others = std::mem::replace(&mut Arc::make_mut(&mut play.game.old_school).edited, lists);
                if !others.is_empty() {
                    play.bin_overwritten(Discard::SpellLists(others));
                }
            }
        }
        Ok(())
    }
}
