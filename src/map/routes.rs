//! Where someone can get to, and by which way.

use pathfinding::directed::dijkstra::dijkstra_reach;

use super::{Map, Square, Stride, Terrain};

/// How someone gets about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gait {
    /// Levitating or flying, and so over low obstacles.
    pub airborne: bool,
    /// Shut doors are opened on the way.
    pub opens_doors: bool,
}

impl Gait {
    #[inline(always)]
    pub fn enters(self, terrain: Terrain) -> bool {
        match terrain {
            Terrain::Wall => false,
            Terrain::ShutDoor => self.opens_doors,
            Terrain::Obstacle => self.airborne,
            _ => true,
        }
    }
}

/// The shortest ways from one square to all that can be reached from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    /// Each square, how far it is, and the square before it. Nearest first, so the start leads.
    reached: Vec<(Square, Stride, Option<Square>)>,
}

impl Map {
    /// Whether one can step to a neighbouring square. Nobody cuts the corner of a wall or a shut door.
    #[inline]
    pub fn allows_step(&self, from: Square, to: Square, gait: Gait) -> bool {
        let [one, other] = from.flanks(to);
        let is_straight = from.column == to.column || from.row == to.row;
        gait.enters(self.at(to)) && (is_straight || !self.at(one).is_solid() && !self.at(other).is_solid())
    }

    /// Every way from `start` that is no longer than `most`, and enters no square that `is_barred`.
    pub fn routes(&self, start: Square, gait: Gait, most: Stride, is_barred: &dyn Fn(Square) -> bool) -> Routes {
        let steps = |&from: &Square| {
            let open = self.neighbours(from).filter(move |&to| self.allows_step(from, to, gait) && !is_barred(to));
            open.map(move |to| (to, from.stride_to(to).0))
        };
        let near = dijkstra_reach(&start, steps).take_while(|found| found.total_cost <= most.0);
        Routes { reached: near.map(|found| (found.node, Stride(found.total_cost), found.parent)).collect() }
    }
}

impl Routes {
    /// Each square with the length of the way to it, nearest first.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Stride)> {
        self.reached.iter().map(|&(square, stride, _)| (square, stride))
    }

    pub fn stride_to(&self, end: Square) -> Option<Stride> {
        self.iter().find(|&(square, _)| square == end).map(|(_, stride)| stride)
    }

    /// The squares stepped on, with `end` and without the start. It is empty if there is no way.
    pub fn path_to(&self, end: Square) -> Vec<Square> {
        let (mut path, mut wanted) = (Vec::new(), end);
        // A square always comes after the one before it, so one pass backwards finds them all.
        for &(square, _, before) in self.reached.iter().rev() {
            if let Some(before) = before.filter(|_| square == wanted) {
                path.push(square);
                wanted = before;
            }
        }
        path.reverse();
        path
    }
}
