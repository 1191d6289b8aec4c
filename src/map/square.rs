//! Squares, their names, and the one measure that serves movement, range and areas.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BadMap, LONGEST_SIDE};

pub const FEET_PER_SQUARE: u32 = 5;
const LETTERS: u8 = 26;

/// Counted from 0 at the top left, and named as in a spreadsheet: column 3 of row 3 is "D4". They sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

/// A length walked, in half squares: 2 for a straight step and 3 for a diagonal.
/// Rounding the total down is what makes every second diagonal cost 10 ft, so this holds both the feet and that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stride(pub u32);

impl Stride {
    /// One square, straight.
    pub const STEP: Self = Self(2);

    pub const fn is_none(&self) -> bool {
        self.0 == 0
    }
    #[inline(always)]
    pub const fn feet(self) -> u32 {
        self.0 / 2 * FEET_PER_SQUARE
    }

    /// The longest that measures no more than `feet`.
    #[inline(always)]
    pub const fn within(feet: u32) -> Self {
        Self(feet / FEET_PER_SQUARE * 2 + 1)
    }
}

impl Add for Stride {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Square {
    #[inline(always)]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The shortest walk in the open.
    #[inline(always)]
    pub fn stride_to(self, other: Self) -> Stride {
        let (across, down) = (self.column.abs_diff(other.column) as u32, self.row.abs_diff(other.row) as u32);
        Stride(across + down + if across > down { across } else { down })
    }

    /// 5 × (the longer side + half the shorter, rounded down).
    #[inline(always)]
    pub fn feet_to(self, other: Self) -> u32 {
        self.stride_to(other).feet()
    }

    /// The square so many columns right and rows down, unless that is off the top or the left.
    #[inline(always)]
    pub fn shifted(self, right: i8, down: i8) -> Option<Self> {
        Some(Self::new(self.column.checked_add_signed(right)?, self.row.checked_add_signed(down)?))
    }

    /// All of the rectangle that has these opposite corners.
    pub fn block_to(self, other: Self) -> Vec<Self> {
        let columns = self.column.min(other.column)..=self.column.max(other.column);
        let rows = self.row.min(other.row)..=self.row.max(other.row);
        rows.flat_map(|row| columns.clone().map(move |column| Self::new(column, row))).collect()
    }

    /// "A" to "Z", then "AA".
    pub fn column_name(self) -> String {
        let letter = |place: u8| char::from(b'A' + place);
        (self.column / LETTERS).checked_sub(1).into_iter().chain([self.column % LETTERS]).map(letter).collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), u32::from(self.row) + 1)
    }
}

impl FromStr for Square {
    type Err = BadMap;

    fn from_str(name: &str) -> Result<Self, BadMap> {
        let number = name.trim().trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let letters = name.trim().bytes().take_while(u8::is_ascii_alphabetic);
        let place = |letter: u8| letter.to_ascii_uppercase() - b'A' + 1;
        let column = letters.fold(0_u8, |so_far, letter| so_far.saturating_mul(LETTERS).saturating_add(place(letter)));
        match (column, number.parse()) {
            (1..=LONGEST_SIDE, Ok(row @ 1..=LONGEST_SIDE)) => Ok(Self::new(column - 1, row - 1)),
            _ => Err(BadMap::NoSuchSquare),
        }
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = BadMap;

    fn try_from(name: String) -> Result<Self, BadMap> {
        name.parse()
    }
}
