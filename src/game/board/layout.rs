//! Finding everyone a square.

use super::{Board, NO_MAP};
use crate::game::fight::Side;
use crate::game::{Game, Play};
use crate::map::{FEET_PER_SQUARE, Gait, Map, Square, Stride, Terrain};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

/// Between the sides, on a map that has no marks.
pub const USUAL_FEET_APART: u32 = 30;
pub const FARTHEST_APART: u32 = 500;

fn mark(side: Side) -> Terrain {
    if side == Side::Party { Terrain::PartyStart } else { Terrain::FoesStart }
}

/// Every square that can be walked to from `start`, nearest first.
fn outward(map: &Map, start: Square, opens_doors: bool) -> Vec<Square> {
    let routes = map.routes(start, Gait { airborne: false, opens_doors }, Stride(u32::MAX), &|_| false);
    routes.iter().map(|(square, _)| square).collect()
}

/// The largest stretch of floor, so that nobody starts in a sealed cupboard.
fn main_floor(map: &Map) -> Vec<Square> {
    let (mut largest, mut is_counted) = (Vec::new(), vec![false; map.size()]);
    for square in map.squares().filter(|&square| Gait::default().enters(map.at(square))) {
        if !is_counted[map.index(square)] {
            let floor = outward(map, square, true);
            floor.iter().for_each(|&square| is_counted[map.index(square)] = true);
            if floor.len() > largest.len() {
                largest = floor;
            }
        }
    }
    largest
}

/// Where a side gathers with no marks and no friends: the party left of the middle, and the foes right of it.
fn usual_home(map: &Map, side: Side, feet_apart: u32) -> Option<Square> {
    // The front rank is a square ahead of the middle of the huddle.
    let offset = (feet_apart / FEET_PER_SQUARE / 2 + 1) as u8;
    let column = if side == Side::Party { (map.width() / 2).saturating_sub(offset) } else { map.width() / 2 + offset };
    let wanted = Square::new(column, map.height() / 2);
    let floor = main_floor(map).into_iter().filter(|&square| !map.at(square).is_door());
    floor.min_by_key(|square| square.stride_to(wanted))
}

/// All the squares that a walker can stand on, those around `home` first. Some come more than once.
fn around(map: &Map, home: Option<Square>) -> impl Iterator<Item = Square> {
    let near = home
        .into_iter()
        .flat_map(move |home| [false, true].into_iter().flat_map(move |doors| outward(map, home, doors)));
    near.chain(map.squares()).filter(|&square| Gait::default().enters(map.at(square)))
}

impl Game {
    /// Between the nearest two foes who are on the map and standing.
    pub fn feet_apart(&self) -> Option<u32> {
        let (party, foes) = (self.squares_of(Side::Party), self.squares_of(Side::Foes));
        party.iter().flat_map(|one| foes.iter().map(|&other| one.feet_to(other))).min()
    }

    fn squares_of(&self, side: Side) -> Vec<Square> {
        self.occupants()
            .filter(|(seat, _)| seat.side == side && seat.exit.is_none())
            .map(|(_, square)| square)
            .collect()
    }
}

impl Play<'_> {
    /// As [`OnMap::LayOut`](super::OnMap::LayOut), for a command that sets up a fight of its own.
    pub fn lay_out(&mut self, map: Map, feet_apart: Option<u32>) -> Result<(), Refusal> {
        if self.game.order().is_empty() {
            return Err(Refusal::because("Add someone to the fight first."));
        }
        self.put_map_away();
        self.game.forget_where_spells_were_cast();
        self.fight().board = Some(Board::new(map));
        self.place_sides(feet_apart)
    }

    pub(super) fn place_sides(&mut self, feet_apart: Option<u32>) -> Result<(), Refusal> {
        let map = self.game.board().ok_or(NO_MAP)?.map.clone();
        let is_unmarked = map.squares_of(Terrain::FoesStart).next().is_none();
        let feet = feet_apart.unwrap_or(USUAL_FEET_APART);
        limits::within("The distance in feet", feet, FEET_PER_SQUARE as i32, FARTHEST_APART as i32)?;
        let under_cover: Vec<_> = self.game.board_mut()?.veiled.iter().map(|veil| veil.who).collect();
        for combatant in self.fight().order.iter_mut().filter(|seat| !under_cover.contains(&seat.id)) {
            combatant.square = None;
        }
        self.place_at_home(&map, Side::Party, feet)?;
        let party = self.game.squares_of(Side::Party);
        if party.is_empty() || feet_apart.is_none() && !is_unmarked {
            return self.place_at_home(&map, Side::Foes, feet);
        }
        let gap = |square: Square| party.iter().map(|other| other.feet_to(square)).min().unwrap_or(0);
        let home = map.squares_of(Terrain::FoesStart).next().or_else(|| usual_home(&map, Side::Foes, feet));
        let floor = home.map(|home| outward(&map, home, true)).unwrap_or_default();
        let floor = floor.into_iter().filter(|&square| gap(square) > 0 && !map.at(square).is_door());
        let front = floor.min_by_key(|&square| (gap(square).abs_diff(feet), !map.sees(party[0], square)));
        let least = front.map_or(0, gap);
        let behind = front.map(|front| outward(&map, front, false)).unwrap_or_default();
        let behind =
            behind.into_iter().filter(|&square| gap(square) >= least && Gait::default().enters(map.at(square)));
        self.place(&map, Side::Foes, &mut behind.chain(around(&map, front)))
    }

    /// On the side's marks and then around them, or else around its own.
    fn place_at_home(&mut self, map: &Map, side: Side, feet_apart: u32) -> Result<(), Refusal> {
        if !self.game.order().iter().any(|seat| seat.side == side && seat.square.is_none()) {
            return Ok(());
        }
        let home = map.squares_of(mark(side)).next().or_else(|| self.game.squares_of(side).first().copied());
        let home = home.or_else(|| usual_home(map, side, feet_apart));
        self.place(map, side, &mut map.squares_of(mark(side)).chain(around(map, home)))
    }

    /// Gives each of a side who has no square the next free one.
    fn place(&mut self, map: &Map, side: Side, squares: &mut dyn Iterator<Item = Square>) -> Result<(), Refusal> {
        let mut is_taken = vec![false; map.size()];
        self.game.occupants().for_each(|(_, square)| is_taken[map.index(square)] = true);
        let mut free = squares.filter(|&square| !std::mem::replace(&mut is_taken[map.index(square)], true));
        for seat in self.fight().order.iter_mut().filter(|seat| seat.side == side && seat.square.is_none()) {
            seat.square = Some(free.next().ok_or(NO_ROOM)?);
        }
        Ok(())
    }

    /// Places newcomers, and moves aside whoever is in a wall or on another's square.
    pub(in crate::game) fn settle_board(&mut self) -> Result<(), Refusal> {
        let Some(map) = self.game.board().map(|board| board.map.clone()) else { return Ok(()) };
        let (mut is_taken, mut displaced) = (vec![false; map.size()], Vec::new());
        for (place, seat) in self.game.order().iter().enumerate() {
            let Some(square) = seat.square else { continue };
            let needs_room = seat.on_map().is_some() && !self.game.creature(seat.id)?.is_dead();
            if map.at(square).is_solid() || needs_room && std::mem::replace(&mut is_taken[map.index(square)], true) {
                displaced.push((place, square));
            }
        }
        for (place, from) in displaced {
            let free = map.squares().filter(|&to| Gait::default().enters(map.at(to)) && !is_taken[map.index(to)]);
            let to = free.min_by_key(|to| to.stride_to(from)).ok_or(NO_ROOM)?;
            is_taken[map.index(to)] = true;
            self.fight().order[place].square = Some(to);
        }
        self.place_at_home(&map, Side::Party, USUAL_FEET_APART)?;
        self.place_at_home(&map, Side::Foes, USUAL_FEET_APART)?;
        self.match_secrets_to_cover()
    }
}

const NO_ROOM: Refusal =
    Refusal::AgainstTheRules(std::borrow::Cow::Borrowed("The map has too little floor for everyone."));
