//! Keeping rooms from the players until the party gets there.

use super::{Board, Veil};
use crate::Id;
use crate::game::Play;
use crate::game::fight::Side;
use crate::map::{FEET_PER_SQUARE, Region, Square, Terrain};
use crate::rules::refusal::Refusal;

impl Board {
    pub(super) fn set_cover(&mut self, squares: &[Square], is_covered: bool) {
        let changed: Region = squares.iter().copied().collect();
        let ends_covered =
            |&square: &Square| if changed.contains(square) { is_covered } else { self.covered.contains(square) };
        self.covered = self.map.squares().filter(ends_covered).collect();
    }

    /// What the players do not see: the covered squares, and the walls and doors that would outline them.
    pub fn unknown(&self) -> Region {
        if self.covered.is_empty() {
            return Region::default();
        }
        let is_frame = |square| self.map.at(square).is_solid() || self.map.at(square).is_door();
        let is_seen_floor = |square| !is_frame(square) && !self.covered.contains(square);
        let is_unknown = |&square: &Square| {
            self.covered.contains(square) || is_frame(square) && !self.map.neighbours(square).any(is_seen_floor)
        };
        self.map.squares().filter(is_unknown).collect()
    }
}

impl Play<'_> {
    /// One of the party who comes to a covered square, or to an open door that leads to one, uncovers all that can be seen from it.
    pub(super) fn look_around(&mut self, who: Id, from: Square) -> Result<(), Refusal> {
        let board = self.game.board_mut()?;
        let Board { map, covered, .. } = &*board;
        let leads_in = |door| map.at(door) == Terrain::OpenDoor && map.neighbours(door).any(|it| covered.contains(it));
        if (covered.contains(from) || map.neighbours(from).chain([from]).any(leads_in))
            && self.game.side_of(who) == Side::Party
        {
            let board = self.game.board_mut()?;
            let seen: Vec<Square> = board.covered.squares().filter(|&square| board.map.sees(from, square)).collect();
            board.set_cover(&seen, false);
        }
        Ok(())
    }

    /// A door that is opened with one of the party beside it uncovers the room beyond.
    pub(super) fn look_through(&mut self, door: Square) -> Result<(), Refusal> {
        let is_beside = |square: Square| square.feet_to(door) <= FEET_PER_SQUARE;
        if self.game.occupants().any(|(seat, square)| seat.side == Side::Party && is_beside(square)) {
            let board = self.game.board_mut()?;
            let mut rooms = vec![door];
            for square in board.map.neighbours(door) {
                if !rooms.contains(&square) {
                    rooms.extend(board.map.room(square));
                }
            }
            board.set_cover(&rooms, false);
        }
        Ok(())
    }

    /// A foe whom a change to the map pushes out of cover stays secret, since the party has found nothing.
    pub(super) fn settle_repainted_board(&mut self) -> Result<(), Refusal> {
        let veils = &mut self.game.board_mut()?.veiled;
        let before = veils.clone();
        veils.iter_mut().for_each(|veil| veil.was_secret = true);
        self.settle_board()?;
        for veil in &mut self.game.board_mut()?.veiled {
            *veil = before.iter().copied().find(|old| old.who == veil.who).unwrap_or(*veil);
        }
        Ok(())
    }

    /// Makes foes secret as their squares are covered, and reveals the same ones as they come out.
    pub(in crate::game) fn match_secrets_to_cover(&mut self) -> Result<(), Refusal> {
        let Some(board) = self.game.board().filter(|board| !board.covered.is_empty() || !board.veiled.is_empty())
        else {
            return Ok(());
        };
        let (mut veiled, mut changes) = (Vec::new(), Vec::new());
        for seat in self.game.order() {
            let is_covered =
                seat.side == Side::Foes && seat.on_map().is_some_and(|square| board.covered.contains(square));
            match (is_covered, board.veiled.iter().find(|veil| veil.who == seat.id)) {
                (true, Some(&veil)) => veiled.push(veil),
                (true, None) => {
                    veiled.push(Veil { who: seat.id, was_secret: seat.secret });
                    changes.push((seat.id, true));
                }
                (false, Some(Veil { was_secret: false, .. })) => changes.push((seat.id, false)),
                (false, _) => {}
            }
        }
        self.game.board_mut()?.veiled = veiled;
        changes.into_iter().try_for_each(|(who, secret)| self.set_secret(who, secret))
    }
}
