//! A table that the AAID wrote or pasted. The printed tables are rolled as these too.

mod dice;
mod paste;
mod roll;

pub use dice::TableDice;
pub use paste::Pasted;
pub use roll::{Draw, Shelf, brackets};
use serde::{Deserialize, Serialize};

use super::limits;
use super::refusal::Refusal;
use crate::words;

// docs/tables.md states these limits.
pub const MOST_ROWS: usize = 2_000;
const LONGEST_ROW: usize = 2_000;
const LONGEST_TABLE: usize = 250_000;
const HIGHEST_ROLL: i32 = 10_000;
const MOST_COLUMNS: usize = 50;

/// A list of faults names this many, and counts the rest.
const MOST_NAMED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTable {
    pub name: String,
    pub dice: TableDice,
    pub rows: Vec<OwnRow>,
    /// Each column gets a roll of its own, as first names and surnames do.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub columns_apart: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRow {
    pub low: i32,
    pub high: i32,
    /// Dice in it are rolled. A name in square brackets is another table, or a mishap's effect.
    pub text: String,
    /// The same text column by column, if it has several. A cell may be empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<String>,
}

/// Cells as one text.
fn joined(cells: &[String]) -> String {
    Vec::from_iter(cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())).join(", ")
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
    pub fn new(low: i32, high: i32, text: String) -> Self {
        Self { low, high, text, cells: Vec::new() }
    }

    pub(super) fn of_cells(low: i32, high: i32, cells: Vec<String>) -> Self {
        Self { low, high, text: joined(&cells), cells: if cells.len() > 1 { cells } else { Vec::new() } }
    }

    /// Its cells, or its text as the only one.
    pub fn columns(&self) -> &[String] {
        if self.cells.is_empty() { std::slice::from_ref(&self.text) } else { &self.cells }
    }

    /// What it has in a column, or with `None` in them all.
    fn cell(&self, column: Option<usize>) -> Option<&str> {
        let Some(column) = column else { return Some(&self.text) };
        self.columns().get(column).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The totals that it answers to: "3" or "3–5".
    pub fn rolls(&self) -> String {
        span(self.low, self.high)
    }
}

impl OwnTable {
    pub fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        self.dice.validate()?;
        if self.rows.is_empty() {
            return Err(Refusal::because("A table needs at least one row."));
        }
        limits::at_most("rows for one table", self.rows.len(), MOST_ROWS)?;
        let mut all = 0;
        for row in &self.rows {
            limits::within("A row's number", row.low, 0, HIGHEST_ROLL)?;
            limits::within("The end of a range", row.high, row.low, HIGHEST_ROLL)?;
            limits::at_most("columns for one table", row.cells.len(), MOST_COLUMNS)?;
            if joined(row.columns()) != row.text {
                return Err(Refusal::because(format!("The cells of row {} differ from its text.", row.rolls())));
            }
            let letters = row.text.chars().count();
            limits::at_most("letters for one row", letters, LONGEST_ROW)?;
            all += letters;
        }
        limits::at_most("letters for one table", all, LONGEST_TABLE)
    }

    pub fn column_count(&self) -> usize {
        self.rows.iter().map(|row| row.columns().len()).max().unwrap_or(1)
    }

    /// A table of one column is left as it is.
    pub fn roll_columns_apart(&mut self, is_wanted: bool) {
        self.columns_apart = is_wanted && self.column_count() > 1;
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
        let ways = self.dice.ways();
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
