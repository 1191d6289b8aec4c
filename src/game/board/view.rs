//! The map as the players may see it.

use serde::{Deserialize, Serialize};

use super::{Board, Landed, Leftover};
use crate::Id;
use crate::game::Game;
use crate::game::fight::{Combatant, Side};
use crate::map::{Map, Region, Square, Terrain};
use crate::rules::status::Effect;

/// It holds nothing of a secret creature, a Hidden foe, or what lies under a cover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardView {
    /// Whatever is `unknown` is wall here, and the marks are gone.
    pub map: Map,
    /// To be drawn as fog.
    pub unknown: Region,
    /// The squares that are dark now. Draw these, and not the map's own darkness, which a torch may have lit.
    pub gloom: Region,
    /// In turn order, the dead included. Each has a [`Seat`](crate::game::players_view::Seat) of the same id.
    pub tokens: Vec<(Id, Square)>,
    pub litter: Vec<Litter>,
}

/// A thrown weapon, where it lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Litter {
    pub name: String,
    pub square: Square,
}

/// One creature's own part of a board: what it has thrown, and the movement that it has left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tracks {
    thrown: Vec<Landed>,
    leftover: Option<Leftover>,
}

impl Board {
    pub fn tracks_of(&self, who: Id) -> Tracks {
        let thrown = self.thrown.iter().filter(|landed| landed.owner == who).copied().collect();
        Tracks { thrown, leftover: self.leftover.filter(|left| left.who == who) }
    }
}

impl Game {
    pub fn litter(&self) -> Vec<Litter> {
        let thrown = self.board().into_iter().flat_map(|board| &board.thrown);
        let lying = thrown.filter_map(|landed| {
            let square = self.square_of_thrown(landed.owner, landed.item)?;
            Some(Litter { name: self.creature(landed.owner).ok()?.item(landed.item).ok()?.title(), square })
        });
        lying.collect()
    }
}

impl BoardView {
    /// A board to ask the rules about, for the player who left these tracks.
    pub fn to_board(&self, Tracks { thrown, leftover }: Tracks) -> Board {
        Board { covered: self.unknown.clone(), thrown, leftover, ..Board::new(self.map.clone()) }
    }

    /// `None` in a fight with no map.
    pub fn of(game: &Game) -> Option<Self> {
        let board = game.board()?;
        let unknown = board.unknown();
        let mut map = board.map.clone();
        for square in board.map.squares() {
            match board.map.at(square) {
                _ if unknown.contains(square) => map.set(square, Terrain::Wall),
                Terrain::PartyStart | Terrain::FoesStart => {
                    map.set(square, if board.map.is_dark(square) { Terrain::Dark } else { Terrain::Floor });
                }
                _ => {}
            }
        }
        let is_on_show = |seat: &Combatant| {
            let is_hiding =
                seat.side == Side::Foes && game.standing(seat).is_some_and(|who| who.is_under(Effect::Hidden));
            !seat.secret && !is_hiding && seat.on_map().is_some_and(|square| !unknown.contains(square))
        };
        // A light would give away whoever carries it.
        let mut seen = game.clone();
        seen.fight.as_mut()?.order.retain(is_on_show);
        Some(Self {
            map,
            gloom: seen.gloom().squares().filter(|&square| !unknown.contains(square)).collect(),
            tokens: seen.order().iter().filter_map(|seat| Some((seat.id, seat.square?))).collect(),
            litter: game.litter().into_iter().filter(|litter| !unknown.contains(litter.square)).collect(),
            unknown,
        })
    }
}
