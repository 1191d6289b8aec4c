//! Straight lines: who sees whom, what a blast reaches, and what lies in the way.

use std::cmp::Ordering;

use super::{Map, Square, Terrain};

impl Square {
    /// The squares that a line from this one's center to `end`'s passes through, with `end` and without this one.
    /// Where it goes exactly through a corner it steps diagonally, so the line back is the same.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (across, down) = (u32::from(self.column.abs_diff(end.column)), u32::from(self.row.abs_diff(end.row)));
        let toward = |from: u8, to: u8| if to > from { from + 1 } else { from - 1 };
        let (mut at, mut columns, mut rows) = (self, 0, 0);
        std::iter::from_fn(move || {
            if at == end {
                return None;
            }
            // Which comes first along the line: the edge of the next column, or that of the next row.
            let first = ((2 * columns + 1) * down).cmp(&((2 * rows + 1) * across));
            if first != Ordering::Greater {
                (at.column, columns) = (toward(at.column, end.column), columns + 1);
            }
            if first != Ordering::Less {
                (at.row, rows) = (toward(at.row, end.row), rows + 1);
            }
            Some(at)
        })
    }

    /// The two squares that a diagonal step passes between. For a straight step, they are its own ends.
    #[inline(always)]
    pub(super) fn flanks(self, next: Self) -> [Self; 2] {
        [Self::new(self.column, next.row), Self::new(next.column, self.row)]
    }
}

impl Map {
    /// Whether no wall or shut door lies between two squares. Sight is mutual. It grazes one corner, but not two that meet.
    pub fn sees(&self, from: Square, to: Square) -> bool {
        let mut last = from;
        from.line_to(to).all(|next| {
            let is_diagonal = last.column != next.column && last.row != next.row;
            let is_pinched = is_diagonal && last.flanks(next).iter().all(|&flank| self.at(flank).is_solid());
            last = next;
            !is_pinched && (next == to || !self.at(next).is_solid())
        })
    }

    /// What a blast or a light covers: the open squares within its radius that its center sees.
    pub fn area(&self, center: Square, radius_feet: u32) -> impl Iterator<Item = Square> {
        let is_reached = move |&square: &Square| !self.at(square).is_solid() && self.sees(center, square);
        self.within(center, radius_feet).filter(is_reached)
    }

    /// All the water that is joined to this square, which is none if it is dry.
    pub fn pool(&self, square: Square) -> Vec<Square> {
        self.joined(square, &|terrain| terrain == Terrain::Water)
    }

    /// The floor that is joined to this square, as far as walls and doors. It is none for a wall or a door.
    pub fn room(&self, square: Square) -> Vec<Square> {
        self.joined(square, &|terrain| terrain != Terrain::Wall && !terrain.is_door())
    }

    fn joined(&self, start: Square, belongs: &dyn Fn(Terrain) -> bool) -> Vec<Square> {
        if !belongs(self.at(start)) {
            return Vec::new();
        }
        let onward =
            |&from: &Square| self.neighbours(from).filter(move |&next| belongs(self.at(next)) && self.sees(from, next));
        pathfinding::directed::bfs::bfs_reach(start, onward).collect()
    }
}
