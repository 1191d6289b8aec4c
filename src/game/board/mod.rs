//! The map in a fight. [`OnMap`] is its commands, and [`BoardView`] is what the players see of it.
//!
//! | To draw | Ask |
//! | --- | --- |
//! | The ground, and what is covered | [`Game::board`] |
//! | Tokens | [`Game::square_of`] for each of [`Game::order`], or [`Game::occupant`] of a square |
//! | Where someone can go | [`Game::destinations`], [`Game::path_for`] and [`Game::feet_left`] |
//! | Who has just acted and can still move | [`Game::straggler`] |
//! | Whether a target can be reached | [`Strike::approach`](super::fight::Strike::approach) |
//! | Whom a spell would catch | [`Cast::landing`](super::Cast::landing) |
//! | Darkness, and thrown weapons | [`Game::gloom`] and [`Game::litter`] |

mod closing;
mod command;
mod cover;
mod layout;
mod light;
mod reach;
mod view;
mod walking;

pub use command::OnMap;
pub use layout::{FARTHEST_APART, USUAL_FEET_APART};
pub use reach::{Approach, Extent, OutOfReach};
use serde::{Deserialize, Serialize};
pub use view::{BoardView, Litter, Tracks};
pub(super) use walking::Throng;

use super::fight::{Combatant, Exit, MOST_COMBATANTS};
use super::{Game, Play};
use crate::Id;
use crate::map::{Map, Region, Square, Stride};
use crate::rules::item::{ItemId, Place};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

/// Of thrown weapons, and of lights on the floor. Past this many, the oldest are forgotten.
const MOST_THINGS: usize = 500;
const LONGEST_STRIDE: i32 = 1_000_000;
const NO_MAP: Refusal = Refusal::Gone("map");

/// All that a map adds to a fight, but for each [`Combatant`]'s own square and steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub map: Map,
    /// What the AAID is keeping from the players.
    #[serde(default, skip_serializing_if = "Region::is_empty")]
    pub covered: Region,

    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) veiled: Vec<Veil>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    thrown: Vec<Landed>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lamps: Vec<Lamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) leftover: Option<Leftover>,
}

/// A foe on a covered square. It is revealed with the square, unless it was a secret anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Veil {
    who: Id,
    was_secret: bool,
}

/// Where a weapon was last thrown. It counts only while its owner's sheet has it on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Landed {
    owner: Id,
    item: ItemId,
    square: Square,
}

/// Light, cast on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Lamp {
    square: Square,
    feet: u32,
    /// On the game clock.
    until: u32,
}

/// Acting passes the turn on at once. This keeps the rest of the actor's movement until someone else does something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Leftover {
    pub who: Id,
    walked: Stride,
    /// Its movement as it acted, since a status may have ended with its turn.
    feet: u32,
}

impl Board {
    fn new(map: Map) -> Self {
        let covered = Region::default();
        Self { map, covered, veiled: Vec::new(), thrown: Vec::new(), lamps: Vec::new(), leftover: None }
    }

    pub(super) fn validate(&self, order: &[Combatant]) -> Result<(), Refusal> {
        limits::at_most("things on a map", self.thrown.len().max(self.lamps.len()), MOST_THINGS)?;
        limits::at_most("creatures for one fight", self.veiled.len(), MOST_COMBATANTS)?;
        let is_sane = |walked: Stride| walked.0 <= LONGEST_STRIDE as u32;
        let is_placed =
            |who: &Combatant| who.square.is_none_or(|square| self.map.contains(square)) && is_sane(who.walked);
        if self.covered.is_sound() && order.iter().all(is_placed) && self.leftover.is_none_or(|it| is_sane(it.walked)) {
            Ok(())
        } else {
            Err(Refusal::because("Something in the fight is off the edge of its map."))
        }
    }
}

/// Adds to a list of things on the floor.
fn put_down<T>(things: &mut Vec<T>, thing: T) {
    if things.len() == MOST_THINGS {
        things.remove(0);
    }
    things.push(thing);
}

impl Game {
    /// `None` outside a fight, and in a fight with no map.
    #[inline(always)]
    pub fn board(&self) -> Option<&Board> {
        self.fight.as_ref()?.board.as_ref()
    }

    pub(super) fn board_mut(&mut self) -> Result<&mut Board, Refusal> {
        self.fight.as_mut().and_then(|fight| fight.board.as_mut()).ok_or(NO_MAP)
    }

    /// Where someone stands or lies. Whoever has fled is off the map.
    pub fn square_of(&self, who: Id) -> Option<Square> {
        self.board()?;
        self.combatant(who)?.on_map()
    }

    /// The living on the map, secret or not, in turn order. The dead take up no room.
    pub fn occupants(&self) -> impl Iterator<Item = (&Combatant, Square)> {
        let is_alive = |seat: &Combatant| self.find(seat.id).is_some_and(|(_, who)| !who.is_dead());
        self.order().iter().filter_map(move |seat| Some((seat, seat.on_map().filter(|_| is_alive(seat))?)))
    }

    pub fn occupant(&self, square: Square) -> Option<Id> {
        self.occupants().find(|&(_, at)| at == square).map(|(seat, _)| seat.id)
    }

    /// As the crow flies, if both are on the map.
    pub fn feet_between(&self, one: Id, other: Id) -> Option<u32> {
        Some(self.square_of(one)?.feet_to(self.square_of(other)?))
    }

    /// Where a thrown weapon lies, if that is on the map.
    pub fn square_of_thrown(&self, owner: Id, item: ItemId) -> Option<Square> {
        let landed = self.board()?.thrown.iter().find(|landed| (landed.owner, landed.item) == (owner, item))?;
        (self.creature(owner).ok()?.item(item).ok()?.place == Place::Thrown).then_some(landed.square)
    }
}

impl Combatant {
    #[inline(always)]
    pub(super) fn on_map(&self) -> Option<Square> {
        if matches!(self.exit, Some(Exit::Fled)) { None } else { self.square }
    }
}

impl Play<'_> {
    /// Hit or miss, a thrown weapon lands at its target's feet.
    pub(super) fn land_thrown(&mut self, owner: Id, item: ItemId, target: Option<Id>) {
        let square = target.and_then(|target| self.game.square_of(target));
        let Ok(board) = self.game.board_mut() else { return };
        board.thrown.retain(|landed| (landed.owner, landed.item) != (owner, item));
        if let Some(square) = square {
            put_down(&mut board.thrown, Landed { owner, item, square });
        }
    }
}
