//! A table that the AAID wrote or pasted. The printed tables are rolled as these too.

mod cells;
mod numbers;
mod paste;
mod roll;

pub use paste::Pasted;
pub use roll::{Draw, Shelf, brackets};
use serde::{Deserialize, Serialize};

use super::limits;
use super::refusal::Refusal;
use crate::dice::{Formula, ways};
use crate::words;

// docs/tables.md states these limits.
pub const MOST_ROWS: usize = 2_000;
const LONGEST_ROW: usize = 2_000;
const LONGEST_TABLE: usize = 250_000;
const HIGHEST_ROLL: i32 = 10_000;
const MOST_DICE: i32 = 10;

/// A list of faults names this many, and counts the rest.
const MOST_NAMED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTable {
    pub name: String,
    pub dice: Formula,
    pub rows: Vec<OwnRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRow {
    pub low: i32,
    pub high: i32,
    /// Dice in it are rolled. A name in square brackets is another table, or a mishap's effect.
    pub text: String,
}

/// "3" or "3–5".
pub(super) fn span(low: i32, high: i32) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

/// "A, B and C", cut short when there are many.
pub(crate) fn some_of(mut items: Vec<String>) -> String {
    if items.len() > MOST_NAMED {
        let rest = items.len() + 1 - MOST_NAMED;
        items.truncate(MOST_NAMED - 1);
        items.push(format!("{rest} more"));
    }
    words::list(&items)
}

impl OwnRow {
    /// The totals that it answers to: "3" or "3–5".
    pub fn rolls(&self) -> String {
        span(self.low, self.high)
    }
}

impl OwnTable {
    pub fn validate(&self) -> Result<(), Refusal> {
        let Formula { count, sides, .. } = self.dice;
        limits::name(&self.name)?;
        limits::within("The number of dice", count, 1, MOST_DICE)?;
        limits::within("A die's sides", sides, 1, if count == 1 { HIGHEST_ROLL } else { 100 })?;
        limits::within("The lowest roll", self.dice.min(), 0, HIGHEST_ROLL)?;
        limits::within("The highest roll", self.dice.max(), 0, HIGHEST_ROLL)?;
        if self.rows.is_empty() {
            return Err(Refusal::because("A table needs at least one row."));
        }
        limits::at_most("rows for one table", self.rows.len(), MOST_ROWS)?;
        let mut all = 0;
        for row in &self.rows {
            limits::within("A row's number", row.low, 0, HIGHEST_ROLL)?;
            limits::within("The end of a range", row.high, row.low, HIGHEST_ROLL)?;
            let letters = row.text.chars().count();
            limits::at_most("letters for one row", letters, LONGEST_ROW)?;
            all += letters;
        }
        limits::at_most("letters for one table", all, LONGEST_TABLE)
    }

    /// The place of the row for a total. Where rows overlap, the first wins.
    pub fn row_for(&self, total: i32) -> Option<usize> {
        self.rows.iter().position(|row| (row.low..=row.high).contains(&total))
    }

    /// For each total from the lowest up: the place of its row, and whether a later row wants it too.
    fn claims(&self) -> Vec<Option<(usize, bool)>> {
        let (least, most) = (self.dice.min(), self.dice.max());
        let mut claims = vec![None; (most - least + 1) as usize];
        for (place, row) in self.rows.iter().enumerate() {
            for total in row.low.max(least)..row.high.min(most) + 1 {
                let claim = &mut claims[(total - least) as usize];
                *claim = Some(claim.map_or((place, false), |(first, _)| (first, true)));
            }
        }
        claims
    }

    /// The chance that one throw of the dice lands on each row.
    pub fn chances(&self) -> Vec<f64> {
        let ways = ways(self.dice.count, self.dice.sides);
        let mut chances = vec![0.0; self.rows.len()];
        for (claim, ways) in self.claims().iter().zip(&ways) {
            if let Some((place, _)) = *claim {
                chances[place] += ways;
            }
        }
        let all: f64 = ways.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= all);
        chances
    }

    /// Gaps, overlaps and rows that cannot come up, each in a sentence. The table still rolls.
    pub fn flaws(&self) -> Vec<String> {
        let (mut gaps, mut overlaps, mut unreachable) = (Vec::new(), Vec::new(), Vec::new());
        let (claims, mut low) = (self.claims(), self.dice.min());
        let is_shared = |claim: &Option<(usize, bool)>| claim.map(|(_, shared)| shared);
        for run in claims.chunk_by(|one, next| is_shared(one) == is_shared(next)) {
            let high = low + run.len() as i32 - 1;
            match is_shared(&run[0]) {
                None => gaps.push(span(low, high)),
                Some(true) => overlaps.push(span(low, high)),
                Some(false) => {}
            }
            low = high + 1;
        }
        for (row, chance) in self.rows.iter().zip(self.chances()) {
            if chance == 0.0 {
                unreachable.push(row.rolls());
            }
        }
        let mut flaws = Vec::new();
        for (before, found, after) in [
            ("Gap: no row for", gaps, "Such a roll is made again".into()),
            ("Overlap: more than one row for", overlaps, "The first one wins".into()),
            ("Unreachable: the row for", unreachable, format!("No roll of {} ends up there", self.dice)),
        ] {
            if !found.is_empty() {
                flaws.push(format!("{before} {}. {after}.", some_of(found)));
            }
        }
        flaws
    }
}
