//! Closing in on someone who cannot be reached in this turn.

use crate::Id;
use crate::game::Game;
use crate::map::{Gait, Square, Stride};

impl Game {
    /// Of the squares that `who` can walk to now, the one that leaves the shortest walk to `goal`, unless they are
    /// already as near. A shut door counts as a way through, so they walk up to it.
    pub fn closest_to(&self, who: Id, goal: Square) -> Option<Square> {
        let (map, here) = (&self.board()?.map, self.square_of(who)?);
        let gait = Gait { airborne: self.creature(who).ok()?.is_airborne(), opens_doors: true };
        let mut left = vec![Stride(u32::MAX); map.size()];
        for (square, stride) in map.routes(goal, gait, Stride(u32::MAX), &|_| false).iter() {
            left[map.index(square)] = stride;
        }
        let ends = [here].into_iter().chain(self.destinations(who).into_iter().map(|(square, _)| square));
        ends.min_by_key(|&square| left[map.index(square)]).filter(|&square| square != here)
    }
}
