//! Changing an expression by tapping: another die, a modifier, the terms of a check.

use super::{Notation, Offset, Operator, Pool, Shape, Term};
use crate::dice::Formula;

/// No dice yet: the number 0.
impl Default for Notation {
    fn default() -> Self {
        Self { repeats: 1, term: Term::Number(0), versus: None, label: String::new() }
    }
}

impl Notation {
    pub(in crate::dice) fn of_formula(Formula { count, sides, plus }: Formula) -> Self {
        let dice = (count > 0 && sides > 0).then(|| Term::Dice(Pool::plain(count, Shape::Sided(sides)), Offset(0)));
        Self { term: Term::join(dice, plus.into()), ..Self::default() }
    }

    /// The flat amount at the end.
    pub fn modifier(&self) -> i64 {
        self.term.clone().split().1
    }

    pub fn with_modifier(self, modifier: i64) -> Self {
        Self { term: Term::join(self.term.split().0, modifier), ..self }
    }

    /// With one more die, which joins others of its kind where that changes no rule.
    pub fn with_die(self, sides: u32) -> Self {
        let shape = Shape::Sided(sides);
        let die = Term::Dice(Pool::plain(1, shape), Offset(0));
        let (dice, modifier) = self.term.split();
        let dice = match dice {
            Some(mut dice) => match dice.grow(shape) {
                true => dice,
                false => Term::pair(Operator::Plus, dice, die),
            },
            None => die,
        };
        Self { term: Term::join(Some(dice), modifier), ..self }
    }

    /// The dice and the stat, if this is one plain d4 check.
    pub fn d4_check(&self) -> Option<(Formula, i64)> {
        Some((Formula::of(&self.term).filter(|dice| dice.sides == 4 && self.repeats == 1)?, self.versus?))
    }
}

impl Term {
    fn pair(operator: Operator, left: Self, right: Self) -> Self {
        Self::Pair(operator, Box::new((left, right)), Offset(0))
    }

    fn flat(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Negative(inner) => Some(-inner.flat()?),
            _ => None,
        }
    }

    /// Takes the flat amount off the end.
    fn split(self) -> (Option<Self>, i64) {
        if let Some(flat) = self.flat() {
            return (None, flat);
        }
        match self {
            Self::Pair(operator @ (Operator::Plus | Operator::Minus), pair, place) => match pair.1.flat() {
                Some(flat) => (Some(pair.0), if operator == Operator::Plus { flat } else { -flat }),
                None => (Some(Self::Pair(operator, pair, place)), 0),
            },
            dice => (Some(dice), 0),
        }
    }

    fn join(dice: Option<Self>, modifier: i64) -> Self {
        let size = Self::Number(modifier.abs());
        match (dice, modifier) {
            (Some(dice), 0) => dice,
            (Some(dice), _) => Self::pair(if modifier < 0 { Operator::Minus } else { Operator::Plus }, dice, size),
            (None, 0..) => size,
            (None, _) => Self::Negative(Box::new(size)),
        }
    }

    /// Adds a die to a plain pool of this shape that is itself added, if there is one.
    fn grow(&mut self, shape: Shape) -> bool {
        match self {
            Self::Dice(pool, _) if pool.shape == shape && pool.is_plain() => {
                pool.count += 1;
                true
            }
            Self::Pair(Operator::Plus, pair, _) => pair.0.grow(shape) || pair.1.grow(shape),
            Self::Pair(Operator::Minus, pair, _) => pair.0.grow(shape),
            _ => false,
        }
    }
}
