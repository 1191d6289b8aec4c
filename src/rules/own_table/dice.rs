//! The dice of a table, which may be of several kinds: `1d8+1d12`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::HIGHEST_ROLL;
use crate::dice::{Formula, ways};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

const MOST_DICE: i32 = 10;

/// Dice of one kind are stored just as a [`Formula`] is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableDice {
    count: u32,
    sides: u32,
    plus: i32,
    /// The count and sides of each further kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more: Vec<(u32, u32)>,
}

impl From<Formula> for TableDice {
    fn from(Formula { count, sides, plus }: Formula) -> Self {
        Self { count, sides, plus, more: Vec::new() }
    }
}

impl TableDice {
    /// `None` unless the text is plain dice and a flat amount, all added.
    pub fn read(text: &str) -> Option<Self> {
        let sum = Formula::read_sum(text).ok()?;
        let (&first, more) = sum.split_first().filter(|(first, _)| first.count > 0)?;
        Some(Self { more: more.iter().map(|kind| (kind.count, kind.sides)).collect(), ..first.into() })
    }

    /// The count and sides of each kind. There is at least one.
    pub fn kinds(&self) -> impl Iterator<Item = (u32, u32)> {
        [(self.count, self.sides)].into_iter().chain(self.more.iter().copied())
    }

    pub fn plus(&self) -> i32 {
        self.plus
    }

    pub fn min(&self) -> i32 {
        self.kinds().fold(self.plus, |least, (count, sides)| Formula::new(count, sides, least).min())
    }

    pub fn max(&self) -> i32 {
        self.kinds().fold(self.plus, |most, (count, sides)| Formula::new(count, sides, most).max())
    }

    /// The sides, if this is one die and nothing more.
    pub(super) fn lone_die(&self) -> Option<u32> {
        (self.count == 1 && self.plus == 0 && self.more.is_empty()).then_some(self.sides)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let all: i64 = self.kinds().map(|(count, _)| i64::from(count)).sum();
        limits::within("The number of dice", all, 1, MOST_DICE)?;
        for (count, sides) in self.kinds() {
            limits::within("The number of dice", count, 1, MOST_DICE)?;
            limits::within("A die's sides", sides, 1, if all == 1 { HIGHEST_ROLL } else { 100 })?;
        }
        limits::within("The lowest roll", self.min(), 0, HIGHEST_ROLL)?;
        limits::within("The highest roll", self.max(), 0, HIGHEST_ROLL)
    }

    /// In how many ways they make each total, from the lowest up.
    pub(super) fn ways(&self) -> Vec<f64> {
        self.kinds().fold(vec![1.0], |so_far, (count, sides)| {
            let kind = ways(count, sides);
            let mut both = vec![0.0; so_far.len() + kind.len() - 1];
            for (shift, earlier) in so_far.iter().enumerate() {
                for (total, ways) in both[shift..].iter_mut().zip(&kind) {
                    *total += earlier * ways;
                }
            }
            both
        })
    }
}

impl fmt::Display for TableDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds: Vec<String> = self.kinds().map(|(count, sides)| format!("{count}d{sides}")).collect();
        f.write_str(&kinds.join("+"))?;
        if self.plus == 0 { Ok(()) } else { write!(f, "{:+}", self.plus) }
    }
}
