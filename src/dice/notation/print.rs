//! [`Notation`] back to text that parses to the same thing.

use std::fmt::{Display, Formatter, Result};

use super::pool::{Relation, Test};
use super::{KeptDice, Notation, Pool, Reroll, Shape, Term};

impl Display for Notation {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        if self.repeats > 1 {
            write!(f, "{}x ", self.repeats)?;
        }
        self.term.print(f, 0)?;
        if let Some(versus) = self.versus {
            write!(f, " vs {versus}")?;
        }
        if self.label.is_empty() { Ok(()) } else { write!(f, " # {}", self.label) }
    }
}

impl Term {
    fn print(&self, f: &mut Formatter<'_>, binding: u8) -> Result {
        match self {
            _ if self.binding() < binding => {
                f.write_str("(")?;
                self.print(f, 0)?;
                f.write_str(")")
            }
            Self::Number(number) => number.fmt(f),
            Self::Dice(pool, _) => pool.fmt(f),
            Self::Negative(inner) => {
                f.write_str("-")?;
                inner.print(f, self.binding())
            }
            Self::Pair(operator, pair, _) => {
                pair.0.print(f, self.binding())?;
                f.write_str(["+", "-", "*", "/"][*operator as usize])?;
                pair.1.print(f, self.binding() + 1)
            }
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Sided(sides) => write!(f, "d{sides}"),
            Self::Fudge => f.write_str("dF"),
            Self::TensAndUnits => f.write_str("d66"),
        }
    }
}

impl Display for Pool {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}{}", self.count, self.shape)?;
        match self.explode {
            // A bare `!` would take a following success test for its own.
            Some(on) if on == Test::equal(self.shape.highest()) && self.success.is_none() => f.write_str("!")?,
            Some(on) => on.print_trigger(f, "!")?,
            None => {}
        }
        if let Some(Reroll { on, once }) = self.reroll {
            on.print_trigger(f, if once { "ro" } else { "r" })?;
        }
        match self.pick {
            KeptDice::Highest(count) => write!(f, "kh{count}")?,
            KeptDice::Lowest(count) => write!(f, "kl{count}")?,
            KeptDice::Without { lowest, highest } => {
                for (rule, count) in [("dl", lowest), ("dh", highest)] {
                    if count > 0 {
                        write!(f, "{rule}{count}")?;
                    }
                }
            }
        }
        self.success.map_or(Ok(()), |test| write!(f, "{}{}", test.relation.sign(), test.number))
    }
}

impl Test {
    fn print_trigger(self, f: &mut Formatter<'_>, rule: &str) -> Result {
        let sign = if self.relation == Relation::Equal && self.number >= 0 { "" } else { self.relation.sign() };
        write!(f, "{rule}{sign}{}", self.number)
    }
}
