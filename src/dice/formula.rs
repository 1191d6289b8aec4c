//! The plain `2d4+1` that damage, healing and tables are written in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::notation::{Operator, Pool, Term};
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
        self.to_string().parse::<Notation>()?.odds()
    }

    pub(super) fn of(term: &Term) -> Option<Self> {
        let mut formula = Self::d4(0, 0);
        formula.absorb(term, 1).map(|()| formula)
    }

    /// Takes in a term that is added (`sign` 1) or subtracted (−1), unless that makes this more than a formula.
    fn absorb(&mut self, term: &Term, sign: i64) -> Option<()> {
        match term {
            Term::Number(number) => self.plus = (i64::from(self.plus) + sign * number).try_into().ok()?,
            Term::Negative(inner) => self.absorb(inner, -sign)?,
            Term::Dice(pool @ Pool { count, shape: Shape::Sided(sides), .. }, _)
                if pool.is_plain() && sign > 0 && (self.count == 0 || self.sides == *sides) =>
            {
                (self.count, self.sides) = (self.count + count, *sides);
            }
            Term::Pair(operator @ (Operator::Plus | Operator::Minus), pair, _) => {
                self.absorb(&pair.0, sign)?;
                self.absorb(&pair.1, if *operator == Operator::Plus { sign } else { -sign })?;
            }
            _ => return None,
        }
        Some(())
    }
}

impl FromStr for Formula {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let Notation { repeats: 1, term, versus: None, label } = text.parse()? else {
            return Err(Problem::NotPlain.at(0));
        };
        Self::of(&term).filter(|_| label.is_empty()).ok_or(Problem::NotPlain.at(0))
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
