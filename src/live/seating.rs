//! Who is at the table, and all else that the AAID's device keeps of it through a reload.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::seal::{self, Key, PrivateKey, TableSecret};
use super::{RelayAddress, Reply};
use crate::Id;
use crate::game::Game;
use crate::game::narration::Bookmark;
use crate::rules::check::Check;
use crate::rules::fact::Who;

/// Players, displays and those still choosing.
pub const MOST_DEVICES: usize = 24;
/// More than a view's log can hold.
const MOST_REMEMBERED: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceRole {
    #[default]
    Choosing,
    Display,
    Playing(Id),
}

/// A check that the AAID has asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub id: Id,
    pub check: Check,
    /// Those who have yet to make it.
    pub who: Vec<Id>,
    /// The scene that wants it, and the mark under which that counts the passes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cue: Option<(Bookmark, Id)>,
}

/// One device.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Chair {
    pub key: Key,
    /// From 1, and never used twice at one table.
    pub number: u32,
    pub visit: u32,
    pub place: DeviceRole,
    pub handled: Option<(u64, Reply)>,
    /// The latest entries of the log that came of its wishes.
    pub entries: VecDeque<Id>,
    /// The one of them that it may take back.
    pub last_step: Option<Id>,
    /// How many characters it has added to the game.
    pub newcomers: u32,
}

/// The turn that the game was in when it was last looked at.
#[derive(Serialize, Deserialize)]
pub(super) struct NamedTurn {
    round: u32,
    who: Option<Id>,
    /// It tells nothing of how many turns have gone by.
    pub name: Id,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Seating {
    pub game: Id,
    pub key: PrivateKey,
    pub secret: TableSecret,
    pub ticket: Id,
    /// None in a room.
    pub relays: Vec<RelayAddress>,
    pub is_locked: bool,
    pub chairs: Vec<Chair>,
    pub arrivals: u32,
    pub turn: NamedTurn,
    pub call: Option<Call>,
    /// Words of the AAID's own to read aloud.
    pub message: String,
    pub rolls_in_secret: bool,
    /// The latest tray rolls that everyone may see, each with its roller unless that was the AAID.
    pub open_rolls: VecDeque<(Id, Option<Who>)>,
}

pub(super) fn remember<T>(latest: &mut VecDeque<T>, one: T) {
    if latest.len() == MOST_REMEMBERED {
        latest.pop_front();
    }
    latest.push_back(one);
}

impl Chair {
    /// An undo may have taken the character away, and a redo may bring them back.
    pub fn place_in(&self, game: &Game) -> DeviceRole {
        match self.place {
            DeviceRole::Playing(who) if game.creature(who).is_err() => DeviceRole::Choosing,
            place => place,
        }
    }
}

impl Seating {
    pub fn new(game: Id, relays: Vec<RelayAddress>) -> Self {
        Self {
            game,
            key: PrivateKey::random(),
            secret: TableSecret(seal::random()),
            ticket: seal::random_id(),
            relays,
            is_locked: false,
            chairs: Vec::new(),
            arrivals: 0,
            turn: NamedTurn { round: 0, who: None, name: seal::random_id() },
            call: None,
            message: String::new(),
            rolls_in_secret: false,
            open_rolls: VecDeque::new(),
        }
    }

    pub fn is_taken(&self, who: Id) -> bool {
        self.chairs.iter().any(|chair| chair.place == DeviceRole::Playing(who))
    }

    /// Whoever was playing that character goes back to choosing.
    pub fn seat(&mut self, chair: usize, place: DeviceRole) {
        for other in
            self.chairs.iter_mut().filter(|other| matches!(place, DeviceRole::Playing(_)) && other.place == place)
        {
            (other.place, other.last_step) = (DeviceRole::Choosing, None);
        }
        self.chairs[chair].place = place;
    }

    /// A turn that comes round again, even by an undo, is another turn.
    pub fn follow_turn(&mut self, game: &Game) {
        if (self.turn.round, self.turn.who) != (game.round(), game.turn()) {
            self.turn = NamedTurn { round: game.round(), who: game.turn(), name: seal::random_id() };
        }
    }
}
