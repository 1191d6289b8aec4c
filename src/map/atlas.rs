//! What is worth remembering about a map that is played on thousands of times.

use std::sync::OnceLock;

use pathfinding::directed::dijkstra::dijkstra_reach;

use super::{Gait, Map, Square, Stride, Terrain};

/// A step that the ground allows.
#[derive(Clone, Copy, Debug)]
pub struct Tread {
    pub to: Square,
    /// As [`Map::index`] gives it.
    pub index: usize,
    pub stride: Stride,
}

/// A square within a blast's radius that no wall hides.
#[derive(Clone, Copy, Debug)]
pub struct Exposed {
    pub square: Square,
    pub index: usize,
    /// Whether it is hidden depends on a door, so the map must be asked.
    pub is_past_a_door: bool,
}

type ForEachSquare<T> = Vec<OnceLock<Box<[T]>>>;

/// Each answer is worked out when it is first asked for, and holds whichever doors are open.
#[derive(Debug)]
pub struct Atlas {
    map: Map,
    all_shut: Map,
    all_open: Map,
    is_shady: Vec<bool>,
    /// On foot, and airborne.
    treads: [ForEachSquare<Tread>; 2],
    distances: [ForEachSquare<u16>; 2],
    /// One for each of [`Atlas::RADII`].
    blasts: [ForEachSquare<Exposed>; 2],
}

impl Atlas {
    /// The distance to a square that cannot be reached.
    pub const NO_WAY: u16 = u16::MAX;
    /// Those of Kinetic Burst and Fireball.
    const RADII: [u32; 2] = [5, 25];

    pub fn of(map: &Map) -> Self {
        fn blank<T>(map: &Map) -> [ForEachSquare<T>; 2] {
            [(); 2].map(|()| map.squares().map(|_| OnceLock::new()).collect())
        }
        let has_darkness = map.squares_of(Terrain::Dark).next().is_some();
        let with_doors = |door| {
            let mut changed = map.clone();
            map.squares().filter(|&square| map.at(square).is_door()).for_each(|square| changed.set(square, door));
            changed
        };
        Self {
            map: map.clone(),
            all_shut: with_doors(Terrain::ShutDoor),
            all_open: with_doors(Terrain::OpenDoor),
            is_shady: map.squares().map(|square| has_darkness && map.could_be_dark(square)).collect(),
            treads: blank(map),
            distances: blank(map),
            blasts: blank(map),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Whether it is worth asking [`Map::is_dark`].
    #[inline(always)]
    pub fn is_shady(&self, square: Square) -> bool {
        self.is_shady[self.map.index(square)]
    }

    /// The steps from a square, for someone who opens doors.
    #[inline]
    pub fn treads(&self, from: Square, airborne: bool) -> &[Tread] {
        let map = &self.all_shut;
        self.treads[usize::from(airborne)][map.index(from)].get_or_init(|| {
            let open =
                map.neighbours(from).filter(|&to| map.allows_step(from, to, Gait { airborne, opens_doors: true }));
            open.map(|to| Tread { to, index: map.index(to), stride: from.stride_to(to) }).collect()
        })
    }

    /// The [`Stride`] from `goal` to each square, with nobody in the way.
    pub fn distances(&self, goal: Square, airborne: bool) -> &[u16] {
        self.distances[usize::from(airborne)][self.map.index(goal)].get_or_init(|| {
            let mut distances = vec![Self::NO_WAY; self.map.size()];
            let onward =
                |&from: &Square| self.treads(from, airborne).iter().map(|tread| (tread.to, tread.stride.0 as u16));
            for found in dijkstra_reach(&goal, onward) {
                distances[self.map.index(found.node)] = found.total_cost;
            }
            distances.into()
        })
    }

    /// What a blast of the smallest known radius that is at least `feet` could cover.
    pub fn blast(&self, center: Square, feet: u32) -> &[Exposed] {
        let size = usize::from(feet > Self::RADII[0]);
        self.blasts[size][self.map.index(center)].get_or_init(|| {
            let exposed = |square| {
                let is_past_a_door = self.map.at(square).is_door() || !self.all_shut.sees(center, square);
                Exposed { square, index: self.map.index(square), is_past_a_door }
            };
            self.all_open.area(center, Self::RADII[size]).map(exposed).collect()
        })
    }
}
