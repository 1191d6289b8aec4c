//! What the map editor does.

use super::{BadMap, Map, Square, Terrain};

impl Map {
    /// Bare floor with a wall around it.
    ///
    /// # Errors
    /// If no map can be that size.
    pub fn walled_room(width: usize, height: usize) -> Result<Self, BadMap> {
        let mut map = Self::filled(width, height, Terrain::Floor)?;
        map.paint_outline(Square::default(), Square::new(map.width() - 1, map.height() - 1), Terrain::Wall);
        Ok(map)
    }

    /// The top left stays as it is, and new squares are floor.
    ///
    /// # Errors
    /// If no map can be that size.
    pub fn resized(&self, width: usize, height: usize) -> Result<Self, BadMap> {
        let mut map = Self::filled(width, height, Terrain::Floor)?;
        self.squares().for_each(|square| map.set(square, self.at(square)));
        Ok(map)
    }

    /// With both ends, so that a quick stroke leaves no gaps.
    pub fn paint_line(&mut self, from: Square, to: Square, terrain: Terrain) {
        [from].into_iter().chain(from.line_to(to)).for_each(|square| self.set(square, terrain));
    }

    /// The edge of the rectangle that has these opposite corners.
    pub fn paint_outline(&mut self, one: Square, other: Square, terrain: Terrain) {
        for corner in one.flanks(other) {
            self.paint_line(one, corner, terrain);
            self.paint_line(other, corner, terrain);
        }
    }

    /// All of the rectangle that has these opposite corners.
    pub fn paint_block(&mut self, one: Square, other: Square, terrain: Terrain) {
        one.block_to(other).into_iter().for_each(|square| self.set(square, terrain));
    }
}
