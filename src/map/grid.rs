//! A rectangle of squares.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BadMap, FEET_PER_SQUARE, Square, Terrain};

/// The most squares across, and down.
pub const LONGEST_SIDE: u8 = 100;
/// Straight steps first, so that of two equal ways the plainer is taken.
const STEPS: [(i8, i8); 8] = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
/// How far a square that is neither floor nor darkness looks for one that is.
const SHADE_REACHES_FEET: u32 = 15;

/// It is read, shown and stored as text, one character a square. Copies share their squares until one is painted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Map {
    width: u8,
    height: u8,
    ground: Arc<Vec<Terrain>>,
}

impl Map {
    /// # Errors
    /// If a side is 0 or over [`LONGEST_SIDE`].
    pub fn filled(width: usize, height: usize, terrain: Terrain) -> Result<Self, BadMap> {
        match (u8::try_from(width), u8::try_from(height)) {
            (Ok(across @ 1..=LONGEST_SIDE), Ok(down @ 1..=LONGEST_SIDE)) => {
                Ok(Self { width: across, height: down, ground: Arc::new(vec![terrain; width * height]) })
            }
            _ => Err(BadMap::Size { width, height }),
        }
    }

    #[inline(always)]
    pub fn width(&self) -> u8 {
        self.width
    }

    #[inline(always)]
    pub fn height(&self) -> u8 {
        self.height
    }

    /// How many squares it has.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.ground.len()
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        square.column < self.width && square.row < self.height
    }

    /// Where a square of this map comes in [`Map::squares`].
    #[inline(always)]
    pub fn index(&self, square: Square) -> usize {
        square.row as usize * self.width as usize + square.column as usize
    }

    /// Beyond the edge, all is wall.
    #[inline(always)]
    pub fn at(&self, square: Square) -> Terrain {
        if self.contains(square) { self.ground[self.index(square)] } else { Terrain::Wall }
    }

    /// Paints one square. Beyond the edge, it does nothing.
    pub fn set(&mut self, square: Square, terrain: Terrain) {
        if self.contains(square) && self.at(square) != terrain {
            let index = self.index(square);
            Arc::make_mut(&mut self.ground)[index] = terrain;
        }
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Square::new(column, row)))
    }

    pub fn squares_of(&self, terrain: Terrain) -> impl Iterator<Item = Square> {
        self.squares().filter(move |&square| self.at(square) == terrain)
    }

    /// The eight around it, or fewer at an edge.
    #[inline]
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        STEPS.iter().filter_map(move |&(right, down)| square.shifted(right, down).filter(|&next| self.contains(next)))
    }

    /// Every square within so many feet, through walls or not, in reading order.
    pub fn within(&self, center: Square, feet: u32) -> impl Iterator<Item = Square> + use<> {
        let squares = u8::try_from(feet / FEET_PER_SQUARE).unwrap_or(u8::MAX);
        let span =
            move |middle: u8, side: u8| middle.saturating_sub(squares)..=middle.saturating_add(squares).min(side - 1);
        let columns = span(center.column, self.width);
        span(center.row, self.height)
            .flat_map(move |row| columns.clone().map(move |column| Square::new(column, row)))
            .filter(move |&square| center.feet_to(square) <= feet)
    }

    /// With some of the doors open or shut.
    pub(super) fn could_be_dark(&self, square: Square) -> bool {
        !matches!(self.at(square), Terrain::Floor | Terrain::Wall)
            && self.within(square, SHADE_REACHES_FEET).any(|near| self.at(near) == Terrain::Dark)
    }

    /// A square has only one character, so a mark, a door, an obstacle or water is dark if most of the nearest floor is.
    pub fn is_dark(&self, square: Square) -> bool {
        let shade = |square| match self.at(square) {
            Terrain::Dark => 1,
            Terrain::Floor => -1,
            _ => 0,
        };
        if shade(square) != 0 || self.at(square) == Terrain::Wall {
            return shade(square) > 0;
        }
        let balance = |feet| self.area(square, feet).map(shade).sum::<i32>();
        let mut rings = (FEET_PER_SQUARE..=SHADE_REACHES_FEET).step_by(FEET_PER_SQUARE as usize).map(balance);
        rings.find(|&balance| balance != 0).is_some_and(i32::is_positive)
    }
}
