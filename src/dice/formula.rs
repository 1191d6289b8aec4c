//! The plain `2d4+1` that damage, healing and tables are written in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::notation::{Operator, Term};
use super::{BadNotation, Notation, Odds, Problem, Shape};

/// Some equal dice and a flat amount. With no dice it is just the amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formula {
    pub count: u32,
    pub sides: u32,
    pub plus: i32,
}

impl Formula {
    pub const fn new(count: u32, sides: u32, plus: i32) -> Self {
        Self { count, sides, plus }
    }

    pub const fn d4(count: u32, plus: i32) -> Self {
        Self::new(count, 4, plus)
    }

    pub const fn min(self) -> i32 {
        self.plus.saturating_add_unsigned(self.count)
    }

    pub const fn max(self) -> i32 {
        self.plus.saturating_add_unsigned(self.count.saturating_mul(self.sides))
    }

    /// The chance of each total.
    pub fn odds(self) -> Result<Odds, BadNotation> {
        Notation::of_formula(self).odds()
    }

    /// Reads a sum of plain dice, such as `d8+d12+1`, as a formula for each kind. The first has the flat amount.
    /// A d66 has 66 sides here, as it does when a formula is printed.
    pub fn read_sum(text: &str) -> Result<Vec<Self>, BadNotation> {
        match text.parse()? {
            Notation { repeats: 1, term, versus: None, label } if label.is_empty() => Self::all_of(&term),
            _ => None,
        }
        .ok_or(Problem::NotPlain.at(0))
    }

    pub(super) fn of(term: &Term) -> Option<Self> {
        Self::only(&Self::all_of(term)?)
    }

    fn only(sum: &[Self]) -> Option<Self> {
        // A formula cannot roll tens and units.
        if let [only] = *sum { Some(only).filter(|only| only.sides != 66) } else { None }
    }

    fn all_of(term: &Term) -> Option<Vec<Self>> {
        let mut sum = vec![Self::d4(0, 0)];
        absorb(&mut sum, term, 1).map(|()| sum)
    }
}

/// Takes in a term that is added (`sign` 1) or subtracted (−1), unless that makes more than a sum of formulas.
fn absorb(sum: &mut Vec<Formula>, term: &Term, sign: i64) -> Option<()> {
    match term {
        Term::Number(number) => sum[0].plus = (i64::from(sum[0].plus) + sign * number).try_into().ok()?,
        Term::Negative(inner) => absorb(sum, inner, -sign)?,
        Term::Dice(pool, _) if pool.is_plain() && pool.shape != Shape::Fudge && sign > 0 => {
            let sides = pool.shape.highest() as u32;
            match sum.iter_mut().find(|kind| kind.count == 0 || kind.sides == sides) {
                Some(kind) => (kind.count, kind.sides) = (kind.count + pool.count, sides),
                None => sum.push(Formula::new(pool.count, sides, 0)),
            }
        }
        Term::Pair(operator @ (Operator::Plus | Operator::Minus), pair, _) => {
            absorb(sum, &pair.0, sign)?;
            absorb(sum, &pair.1, if *operator == Operator::Plus { sign } else { -sign })?;
        }
        _ => return None,
    }
    Some(())
}

impl FromStr for Formula {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        Self::only(&Self::read_sum(text)?).ok_or(Problem::NotPlain.at(0))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.plus) {
            (0, plus) => write!(f, "{plus}"),
            (count, 0) => write!(f, "{count}d{}", self.sides),
            (count, plus) => write!(f, "{count}d{}{plus:+}", self.sides),
        }
    }
}
