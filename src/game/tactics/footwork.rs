//! Where a creature walks when nobody decides for it.

use smallvec::SmallVec;

use crate::Id;
use crate::game::Game;
use crate::game::board::{Extent, Throng};
use crate::map::{Atlas, Map, Square, Stride, Terrain};

pub(super) type Footpath = SmallVec<Square, 12>;

/// An archer backs off to this far from the nearest foe, which is more than most can cover and still strike.
const SAFE_FEET: u32 = 35;

/// A square on a way, how far along it is, and where the one before comes in the same list.
struct Stop {
    square: Square,
    stride: u32,
    before: usize,
}

/// One creature's choices of where to go, at one moment of its turn.
pub(super) struct Footwork<'a> {
    pub map: &'a Map,
    pub atlas: &'a Atlas,
    pub from: Square,
    airborne: bool,
    left: Stride,
    throng: Throng<'a>,
}

impl<'a> Footwork<'a> {
    pub fn of(game: &'a Game, atlas: &'a Atlas, who: Id) -> Option<Self> {
        let (map, seat) = (&game.board()?.map, game.combatant(who)?);
        Some(Self {
            map,
            atlas,
            from: seat.square?,
            airborne: game.find(who)?.1.is_airborne(),
            left: game.legs_to_act(who).left(),
            throng: Throng::around(game, map, who, seat.side),
        })
    }

    pub fn end_of(&self, trail: &[Square]) -> Square {
        trail.last().copied().unwrap_or(self.from)
    }

    /// How far a square is from a goal. Any way that it can take counts as nearer than one over obstacles that it cannot.
    pub fn remoteness(&self, from: Square, goal: Square) -> u32 {
        let by = |airborne| self.atlas.distances(goal, airborne)[self.map.index(from)];
        match by(self.airborne) {
            Atlas::NO_WAY => u32::from(Atlas::NO_WAY) + u32::from(by(true)),
            near => near.into(),
        }
    }

    /// The shortest way towards `goal`, as far as the first free square that reaches it, or as far as it can go.
    /// It is `None` if somebody is in the way, and only a search will do.
    pub fn straight_at(&self, goal: Square, extent: Extent) -> Option<Footpath> {
        let (mut trail, mut at, mut left) = (Footpath::new(), self.from, self.left.0);
        if left < Stride::STEP.0 || extent.spans(self.map, at, goal) {
            return Some(trail);
        }
        let (distances, mut stops) = (self.atlas.distances(goal, self.airborne), 0);
        loop {
            let (mut best, mut least, mut is_tired) = (None, u32::MAX, false);
            for tread in self.atlas.treads(at, self.airborne) {
                if tread.stride.0 > left {
                    is_tired = true;
                    continue;
                }
                let (is_free, distance) = (self.throng.is_free(tread.to), distances[tread.index]);
                if is_free && extent.spans(self.map, tread.to, goal) {
                    trail.push(tread.to);
                    return Some(trail);
                }
                // Of equal ways, the one that it can stop on.
                let cost = 2 * (u32::from(distance) + tread.stride.0) + u32::from(!is_free);
                if cost < least && distance < distances[self.map.index(at)] && !self.throng.bars(tread.to) {
                    (best, least) = (Some((tread, is_free)), cost);
                }
            }
            let Some((tread, is_free)) = best else {
                trail.truncate(stops);
                return (is_tired && stops > 0).then_some(trail);
            };
            trail.push(tread.to);
            (at, left) = (tread.to, left - tread.stride.0);
            if is_free {
                stops = trail.len();
            }
        }
    }

    /// The shortest way round the crowd to a square that reaches one of `others`, or else to the one nearest to `goal`.
    pub fn round_to(&self, goal: Square, others: &[Square], extent: Extent) -> Footpath {
        let stops = self.stops();
        let (mut best, mut least) = (0, (true, u32::MAX, 0));
        for (place, stop) in stops.iter().enumerate() {
            if self.throng.is_free(stop.square) {
                let mut falls_short = true;
                for &other in others {
                    falls_short = falls_short && !extent.spans(self.map, stop.square, other);
                }
                let rank = (falls_short, if falls_short { self.remoteness(stop.square, goal) } else { 0 }, stop.stride);
                if rank < least {
                    (best, least) = (place, rank);
                }
            }
        }
        let mut trail = Footpath::new();
        while best > 0 {
            trail.insert(0, stops[best].square);
            best = stops[best].before;
        }
        trail
    }

    /// Everywhere that it can get to, with its own square first. A square comes again if a shorter way to it turns up.
    /// [`Map::routes`] would do, but a queue at a bridge asks in every turn, and its hashing doubled a forecast's time.
    fn stops(&self) -> Vec<Stop> {
        // For each square, 1 more than the most movement that has been left on arriving, so that 0 is "not yet".
        let mut spare = vec![0_u16; self.map.size()];
        let (most, mut stops, mut place) = (self.left.0.min(u16::MAX.into()), Vec::with_capacity(64), 0);
        stops.push(Stop { square: self.from, stride: 0, before: 0 });
        while let Some(&Stop { square, stride, .. }) = stops.get(place) {
            for tread in self.atlas.treads(square, self.airborne) {
                let stride = stride + tread.stride.0;
                let best = &mut spare.as_mut_slice()[tread.index];
                if stride + u32::from(*best) <= most && !self.throng.bars(tread.to) {
                    *best = (most + 1 - stride) as u16;
                    stops.push(Stop { square: tread.to, stride, before: place });
                }
            }
            place += 1;
        }
        stops
    }

    /// A way to a square that reaches `goal` in this turn.
    pub fn within_reach_of(&self, goal: Square, extent: Extent) -> Option<Footpath> {
        if self.from.stride_to(goal) > self.left + Stride::within(extent.feet) {
            return None;
        }
        let trail = self.straight_at(goal, extent).unwrap_or_else(|| self.round_to(goal, &[goal], extent));
        extent.spans(self.map, self.end_of(&trail), goal).then_some(trail)
    }

    /// Backs away from `foes`, and keeps `target` in reach. At full pace it would never be caught, so it goes at half.
    pub fn away_from(&self, foes: &[Square], target: Square, extent: Extent) -> Footpath {
        let (mut trail, mut at, mut left) = (Footpath::new(), self.from, self.left.0 / 2);
        let mut room = room_at(at, foes);
        while room.feet() < SAFE_FEET {
            let mut best = None;
            for tread in self.atlas.treads(at, self.airborne) {
                let more = room_at(tread.to, foes);
                if more > room
                    && tread.stride.0 <= left
                    && tread.to.feet_to(target) <= extent.feet
                    && self.throng.is_free(tread.to)
                    && self.map.at(tread.to) != Terrain::ShutDoor
                {
                    (best, room) = (Some(tread), more);
                }
            }
            let Some(tread) = best else { break };
            trail.push(tread.to);
            (at, left) = (tread.to, left - tread.stride.0);
        }
        while trail.last().is_some_and(|&end| !self.map.sees(end, target)) {
            trail.pop();
        }
        trail
    }
}

/// Whether an archer here would want to back off.
pub(super) fn is_crowded(square: Square, foes: &[Square]) -> bool {
    room_at(square, foes).feet() < SAFE_FEET
}

#[inline]
fn room_at(square: Square, foes: &[Square]) -> Stride {
    let mut least = u32::from(u16::MAX);
    for foe in foes {
        let stride = square.stride_to(*foe).0;
        if stride < least {
            least = stride;
        }
    }
    Stride(least)
}
