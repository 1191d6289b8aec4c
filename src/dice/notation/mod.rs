//! Dice as people write them: `2d4+1`, `4d6kh3`, `6x 2d4 # stats`, `3d4+2 vs 6`.

mod handful;
mod label;
mod letters;
mod parse;
mod pool;
mod print;
mod roll;
mod words;

pub(super) use letters::fold;
pub use pool::Shape;
pub(super) use pool::{KeptDice, Pool, Reroll};
pub use roll::{Die, Fate, Throw, ThrownPool};

use super::Problem;

// The messages of `Problem` and docs/dice.md state these limits.
pub(super) const LONGEST_TEXT: usize = 1000;
const MOST_DICE: i64 = 10_000;
const MOST_THROWS: u32 = 100_000;
const MOST_SIDES: i64 = 1_000_000;
const MOST_REPEATS: i64 = 100;
const DEEPEST: u32 = 30;
const LARGEST: i64 = 1_000_000_000_000;

/// A dice expression that has been read and found sound. Get one with [`str::parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    pub(super) repeats: u32,
    pub(super) term: Term,
    pub(super) versus: Option<i64>,
    pub(super) label: String,
}

impl Notation {
    /// For a check, the highest total that passes.
    pub fn versus(&self) -> Option<i64> {
        self.versus
    }

    /// The words after the roll, if any.
    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn with_label(self, label: &str) -> Self {
        Self { label: label.trim().into(), ..self }
    }

    /// Whether the two have the same odds, whatever their labels and repeats.
    pub fn rolls_like(&self, other: &Self) -> bool {
        self.term == other.term
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Number(i64),
    Dice(Pool, Offset),
    Negative(Box<Term>),
    Pair(Operator, Box<(Term, Term)>, Offset),
}

/// Where a term was written, for faults that only rolling finds. It is no part of the meaning, so all are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Offset(pub usize);

impl PartialEq for Offset {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
}

impl Operator {
    /// Division rounds down, below zero too.
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Problem> {
        let result = match self {
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::Times => left.saturating_mul(right),
            Self::Over if right == 0 => return Err(Problem::DividesByZero),
            Self::Over => (left * right.signum()).div_euclid(right.abs()),
        };
        if (-LARGEST..=LARGEST).contains(&result) { Ok(result) } else { Err(Problem::TooLarge) }
    }

    fn binding(self) -> u8 {
        match self {
            Self::Plus | Self::Minus => 0,
            Self::Times | Self::Over => 1,
        }
    }
}

impl Term {
    fn has_dice(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Dice(..) => true,
            Self::Negative(inner) => inner.has_dice(),
            Self::Pair(_, pair, _) => pair.0.has_dice() || pair.1.has_dice(),
        }
    }

    /// How tightly the term holds together, which decides where brackets go.
    fn binding(&self) -> u8 {
        match self {
            Self::Pair(operator, ..) => operator.binding(),
            _ => 2,
        }
    }
}
