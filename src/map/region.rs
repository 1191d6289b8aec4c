//! A set of squares, small enough to store with every undo step.

use serde::{Deserialize, Serialize};

use super::{LONGEST_SIDE, Square};

const SIDE: u16 = LONGEST_SIDE as u16;

/// Squares are numbered in reading order on the largest map. It holds where each run of them starts, and where it stops.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region(Vec<u16>);

fn number(square: Square) -> u16 {
    u16::from(square.row) * SIDE + u16::from(square.column)
}

impl Region {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0.partition_point(|&edge| edge <= number(square)) % 2 == 1
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let numbers = self.0.as_chunks::<2>().0.iter().flat_map(|run| run[0]..run[1]);
        numbers.map(|number| Square::new((number % SIDE) as u8, (number / SIDE) as u8))
    }

    /// Whether one that was read from a file is well formed.
    pub fn is_sound(&self) -> bool {
        self.0.len().is_multiple_of(2)
            && self.0.is_sorted_by(|one, next| one < next)
            && self.0.last().is_none_or(|&end| end <= SIDE * SIDE)
    }
}

impl FromIterator<Square> for Region {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let on_a_map = squares.into_iter().filter(|square| square.row.max(square.column) < LONGEST_SIDE);
        let mut numbers: Vec<u16> = on_a_map.map(number).collect();
        numbers.sort_unstable();
        let runs = numbers.chunk_by(|one, next| next - one <= 1);
        Self(runs.flat_map(|run| [run[0], run[run.len() - 1] + 1]).collect())
    }
}
