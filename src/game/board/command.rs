//! What can be done on a map, and to it.

use serde::{Deserialize, Serialize};

use super::NO_MAP;
use crate::Id;
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::map::{Map, Square, Terrain};
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnMap {
    /// Puts the fight on this map, in place of any other, and places everyone. The nearest foes are `feet_apart`, or
    /// as near to that as the map allows. With `None`, each side starts on its marks.
    LayOut { map: Map, feet_apart: Option<u32> },
    /// Places everyone afresh on the same map.
    SetApart(u32),
    /// The fight goes on with no map.
    PutAway,
    /// By the shortest way, within the rules. It is for whoever's turn it is, or for [`Game::straggler`].
    Walk(Id, Square),
    /// The AAID puts anyone on any free square, at any time. It uses no movement.
    Put(Id, Square),
    /// Opens a shut door, or shuts an open one. It takes no action.
    ToggleDoor(Square),
    /// Covers (`true`) or uncovers the room that this square is in. Foes are secret while their square is covered.
    CoverRoom(Square, bool),
    /// The same for any squares.
    Cover(Vec<Square>, bool),
    /// Whoever is walled in by it steps aside.
    Paint(Vec<Square>, Terrain),
    /// Swaps in an edited map of any size. Everyone who can stays where they are.
    Repaint(Map),
}

impl OnMap {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::LayOut { ref map, feet_apart } => {
                play.title(Deed::LayOut);
                play.lay_out(map.clone(), feet_apart)?;
            }
            Self::SetApart(feet) => {
                play.title(Deed::SetApart(feet));
                play.place_sides(Some(feet))?;
            }
            Self::PutAway => {
                play.title(Deed::PutMapAway);
                play.game.board_mut()?;
                play.put_map_away();
            }
            Self::Walk(who, to) => {
                play.title_for(Deed::Walk(to), &[who])?;
                let path = play.game.path_for(who, to)?;
                play.walk(who, &path)?;
            }
            Self::Put(who, on) => {
                play.title_for(Deed::Put(on), &[who])?;
                play.game.must_have_room(who, on)?;
                play.game.combatant_mut(who).ok_or(Refusal::Gone("combatant"))?.square = Some(on);
                play.look_around(who, on)?;
            }
            Self::ToggleDoor(door) => play.toggle_door(door)?,
            Self::CoverRoom(square, is_covered) => {
                play.title(Deed::Cover(is_covered));
                let board = play.game.board_mut()?;
                match &board.map.room(square)[..] {
                    [] => return Err(Refusal::because("Pick a square inside the room.")),
                    room => board.set_cover(room, is_covered),
                }
            }
            Self::Cover(ref squares, is_covered) => {
                play.title(Deed::Cover(is_covered));
                play.game.board_mut()?.set_cover(squares, is_covered);
            }
            Self::Paint(ref squares, terrain) => {
                play.title(Deed::Paint);
                let map = &mut play.game.board_mut()?.map;
                squares.iter().for_each(|&square| map.set(square, terrain));
                return play.settle_repainted_board();
            }
            Self::Repaint(ref map) => {
                play.title(Deed::Paint);
                let board = play.game.board_mut()?;
                board.thrown.retain(|landed| map.contains(landed.square));
                board.covered = board.covered.squares().filter(|&square| map.contains(square)).collect();
                board.map = map.clone();
                return play.settle_repainted_board();
            }
        }
        play.settle_board()
    }
}

impl Game {
    /// # Errors
    /// Why `who` cannot be on this square: it is solid, or someone else is there.
    pub fn must_have_room(&self, who: Id, square: Square) -> Result<(), Refusal> {
        let terrain = self.board().ok_or(NO_MAP)?.map.at(square);
        match self.occupant(square).filter(|&other| other != who) {
            _ if terrain.is_solid() => Err(Refusal::because(format!("{square} is a {}.", terrain.name()))),
            Some(other) => Err(Refusal::because(format!("{} is on {square}.", self.creature(other)?.called()))),
            None => Ok(()),
        }
    }
}

impl Play<'_> {
    fn toggle_door(&mut self, door: Square) -> Result<(), Refusal> {
        let was = self.game.board_mut()?.map.at(door);
        if !was.is_door() {
            return Err(Refusal::because(format!("There is no door at {door}.")));
        }
        let opens = was == Terrain::ShutDoor;
        if !opens && self.game.occupant(door).is_some() {
            return Err(Refusal::because("Someone is in the doorway."));
        }
        self.title(Deed::Door(door, opens));
        self.game.board_mut()?.map.set(door, if opens { Terrain::OpenDoor } else { Terrain::ShutDoor });
        if opens { self.look_through(door) } else { Ok(()) }
    }

    /// Foes who were under cover stay secret, until the AAID reveals them.
    pub(super) fn put_map_away(&mut self) {
        self.fight().board = None;
        for combatant in &mut self.fight().order {
            combatant.square = None;
        }
    }
}
