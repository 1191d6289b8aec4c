//! New maps from a seed. On each, a walker can get from any open square to any other.

use std::ops::Range;

use strum::EnumIter;

use super::{Gait, LONGEST_SIDE, Map, Square, Stride, Terrain};
use crate::dice::{Dice, Fair};

pub const SHORTEST_GENERATED_SIDE: u8 = 10;
/// The foes' start is the square whose walk from the party's is nearest to this.
const FEET_BETWEEN_STARTS: u32 = 50;
/// A part of a dungeon that is at least this long is walled in two.
const LONGEST_ROOM: u8 = 9;
const WALKER: Gait = Gait { airborne: false, opens_doors: true };

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, strum::Display)]
pub enum Landscape {
    /// Rooms and doors.
    Dungeon,
    Cavern,
    /// Open ground with rocks, scrub and ponds.
    Wilds,
}

impl Landscape {
    /// Each side is brought to between [`SHORTEST_GENERATED_SIDE`] and [`LONGEST_SIDE`].
    pub fn generate(self, width: u8, height: u8, seed: u64) -> Map {
        let [width, height] = [width, height].map(|side| side.clamp(SHORTEST_GENERATED_SIDE, LONGEST_SIDE));
        let map = Map::walled_room(width.into(), height.into()).expect("the sides are in range");
        let mut site = Site { map, dice: Fair::seeded(seed) };
        match self {
            Self::Dungeon => {
                site.divide(1..width - 1, 1..height - 1);
                site.scatter(Terrain::Obstacle, 45, 2);
                site.scatter(Terrain::Water, 250, 5);
            }
            Self::Cavern => {
                site.erode();
                site.scatter(Terrain::Water, 160, 9);
                site.scatter(Terrain::Obstacle, 70, 1);
            }
            Self::Wilds => {
                site.map.squares().for_each(|square| site.map.set(square, Terrain::Floor));
                site.scatter(Terrain::Water, 200, 12);
                site.scatter(Terrain::Wall, 45, 3);
                site.scatter(Terrain::Obstacle, 45, 2);
            }
        }
        site.join_up();
        site.mark_starts();
        site.map
    }
}

/// A map in the making.
struct Site {
    map: Map,
    dice: Fair,
}

impl Site {
    fn any_of(&mut self, range: Range<u8>) -> u8 {
        range.start + (self.dice.draw() % range.len() as u64) as u8
    }

    fn is_inside(&self, square: Square) -> bool {
        (1..self.map.width() - 1).contains(&square.column) && (1..self.map.height() - 1).contains(&square.row)
    }

    /// Walls a space in two, and each half again. Walls run along even lines and doors stand on odd ones, so no
    /// wall ends in a doorway.
    fn divide(&mut self, columns: Range<u8>, rows: Range<u8>) {
        let is_upright = columns.len() >= rows.len();
        let (long, short) = if is_upright { (columns, rows) } else { (rows, columns) };
        if long.len() < LONGEST_ROOM.into() {
            return;
        }
        let wall = self.any_of(long.start + 3..long.end - 3) & !1;
        let at = |along| if is_upright { Square::new(wall, along) } else { Square::new(along, wall) };
        short.clone().for_each(|along| self.map.set(at(along), Terrain::Wall));
        for door in [Terrain::ShutDoor, Terrain::OpenDoor] {
            let along = (self.any_of(short.clone()) - 1) | 1;
            self.map.set(at(along), door);
        }
        for half in [long.start..wall, wall + 1..long.end] {
            if is_upright { self.divide(half, short.clone()) } else { self.divide(short.clone(), half) }
        }
    }

    /// Random rubble, which then settles: a square becomes rock if most of the nine around it are.
    fn erode(&mut self) {
        for square in self.map.squares() {
            if self.any_of(0..100) < 36 {
                self.map.set(square, Terrain::Wall);
            }
        }
        for _ in 0..2 {
            let before = self.map.clone();
            for square in before.squares() {
                let rock = before.within(square, 5).filter(|&near| before.at(near) == Terrain::Wall).count();
                self.map.set(square, if rock >= 5 || !self.is_inside(square) { Terrain::Wall } else { Terrain::Floor });
            }
        }
        // However it settled, there is somewhere to stand.
        let middle = Square::new(self.map.width() / 2, self.map.height() / 2);
        self.map.within(middle, 10).for_each(|square| self.map.set(square, Terrain::Floor));
    }

    /// A patch for each so many `squares` of the map, made by wandering so many `steps`.
    fn scatter(&mut self, terrain: Terrain, squares: usize, steps: u8) {
        for _ in 0..self.map.size().div_ceil(squares) {
            let mut at = Square::new(self.any_of(0..self.map.width()), self.any_of(0..self.map.height()));
            for _ in 0..steps {
                if self.map.at(at) == Terrain::Floor && !self.map.neighbours(at).any(|near| self.map.at(near).is_door())
                {
                    self.map.set(at, terrain);
                }
                let (right, down) = [(1, 0), (0, 1), (-1, 0), (0, -1)][usize::from(self.any_of(0..4))];
                at = at.shifted(right, down).unwrap_or(at);
            }
        }
    }

    fn walks_from(&self, start: Square) -> Vec<(Square, Stride)> {
        self.map.routes(start, WALKER, Stride(u32::MAX), &|_| false).iter().collect()
    }

    /// Digs from each pocket toward the middle, until the tunnel meets ground that is joined to it.
    fn join_up(&mut self) {
        let middle = Square::new(self.map.width() / 2, self.map.height() / 2);
        let open = self.map.squares().filter(|&square| WALKER.enters(self.map.at(square)));
        let hub = open.min_by_key(|square| square.stride_to(middle)).unwrap_or(middle);
        let mut is_joined = vec![false; self.map.size()];
        for mut at in [hub].into_iter().chain(self.map.squares()) {
            if is_joined[self.map.index(at)] || !WALKER.enters(self.map.at(at)) {
                continue;
            }
            let pocket = at;
            while at != hub && !is_joined[self.map.index(at)] {
                let toward = |from: u8, to: u8| if to > from { from + 1 } else { from - 1 };
                match at.column.abs_diff(hub.column) > at.row.abs_diff(hub.row) {
                    true => at.column = toward(at.column, hub.column),
                    false => at.row = toward(at.row, hub.row),
                }
                if !WALKER.enters(self.map.at(at)) {
                    self.map.set(at, Terrain::Floor);
                }
            }
            let gained = self.map.routes(pocket, WALKER, Stride(u32::MAX), &|square| is_joined[self.map.index(square)]);
            gained.iter().for_each(|(square, _)| is_joined[self.map.index(square)] = true);
        }
    }

    fn mark_starts(&mut self) {
        let west = Square::new((self.map.width() / 2).saturating_sub(6), self.map.height() / 2);
        let Some(party) = self.map.squares_of(Terrain::Floor).min_by_key(|square| square.stride_to(west)) else {
            return;
        };
        self.map.set(party, Terrain::PartyStart);
        let floor = self.walks_from(party).into_iter().filter(|&(square, _)| self.map.at(square) == Terrain::Floor);
        let foes = floor.min_by_key(|(square, walk)| {
            (walk.feet().abs_diff(FEET_BETWEEN_STARTS), square.column < party.column, square.row.abs_diff(party.row))
        });
        if let Some((foes, _)) = foes {
            self.map.set(foes, Terrain::FoesStart);
        }
    }
}
