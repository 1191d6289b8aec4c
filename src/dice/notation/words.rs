//! How an expression was understood, in plain words.

use super::pool::{Relation, Test};
use super::{KeptDice, Notation, Operator, Pool, Reroll, Shape, Term};

impl Notation {
    /// Such as "The total of 4d6 (keeping the highest 3), plus 2."
    pub fn reading(&self) -> String {
        let mut words = self.term.words();
        if self.repeats > 1 {
            words = format!("{} separate rolls, each {words}", self.repeats);
        }
        let start = words.bytes().take_while(|&byte| byte == b'[').count();
        if let Some(first) = words.get_mut(start..=start) {
            first.make_ascii_uppercase();
        }
        match self.versus {
            Some(versus) => format!("{words}. A check: it passes on {versus} or less."),
            None => words + ".",
        }
    }
}

impl Term {
    fn words(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Dice(pool, _) => pool.words(),
            Self::Negative(inner) => format!("negative {}", inner.grouped_words()),
            Self::Pair(operator, pair, _) => {
                let left = if pair.0.binding() == self.binding() { pair.0.words() } else { pair.0.grouped_words() };
                let verb = ["plus", "minus", "times", "divided by"][*operator as usize];
                let rounding = if *operator == Operator::Over { ", rounded down" } else { "" };
                format!("{left}, {verb} {}{rounding}", pair.1.later_words())
            }
        }
    }

    fn grouped_words(&self) -> String {
        if matches!(self, Self::Pair(..)) { format!("[{}]", self.words()) } else { self.words() }
    }

    /// After a verb, plain dice need no introduction.
    fn later_words(&self) -> String {
        match self {
            Self::Dice(pool, _) if pool.is_plain() => pool.to_string(),
            _ => self.grouped_words(),
        }
    }
}

impl Pool {
    fn words(&self) -> String {
        let mut rules = Vec::new();
        if self.shape == Shape::TensAndUnits {
            rules.push("reading two d6 as tens and units".into());
        }
        if let Some(on) = self.explode {
            rules.push(format!("adding a die for each that shows {}", on.words()));
        }
        if let Some(Reroll { on, once }) = self.reroll {
            let how_often = if once { "once" } else { "until it does not" };
            rules.push(format!("re-rolling any that shows {} {how_often}", on.words()));
        }
        let mut pick = |rule: &str, count: u32| rules.push(format!("{rule} {count}"));
        match self.pick {
            KeptDice::Highest(count) => pick("keeping the highest", count),
            KeptDice::Lowest(count) => pick("keeping the lowest", count),
            KeptDice::Without { lowest, highest } => {
                if lowest > 0 {
                    pick("dropping the lowest", lowest);
                }
                if highest > 0 {
                    pick("dropping the highest", highest);
                }
            }
        }
        let mut dice = format!("{}{}", self.count, self.shape);
        if !rules.is_empty() {
            dice = format!("{dice} ({})", rules.join(", then "));
        }
        match self.success {
            Some(test) => format!("the number of dice in {dice} that show {}", test.words()),
            None if self.count == 1 && self.explode.is_none() => format!("the roll of {dice}"),
            None => format!("the total of {dice}"),
        }
    }
}

impl Test {
    fn words(self) -> String {
        let (before, after) = match self.relation {
            Relation::AtMost => ("", " or less"),
            Relation::AtLeast => ("", " or more"),
            Relation::Not => ("anything but ", ""),
            Relation::Below => ("less than ", ""),
            Relation::Above => ("more than ", ""),
            Relation::Equal => ("", ""),
        };
        format!("{before}{}{after}", self.number)
    }
}
