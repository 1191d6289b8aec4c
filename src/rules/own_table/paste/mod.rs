//! Reading tables pasted from a spreadsheet, a blog or a PDF. docs/tables.md lists the forms.
//!
//! | Step | What it settles |
//! | --- | --- |
//! | [`cells`] | Text becomes lines of cells, without their [`markdown`] |
//! | [`sections`] | Where one table ends and the next begins |
//! | [`layout`] | Each row's [`number`] goes in front |
//! | [`unfold`] | Each row gets a line of its own |
//! | [`numbered`], or else [`unnumbered`] | Which lines begin rows. Those above the first are the [`title`] |
//! | [`rows`] | The other lines join a row or are left out |
//! | [`fit`] | The dice, and whether the rows agree with them |
//!
//! Whatever a step leaves out or has to guess, it says.

mod cells;
mod fit;
mod layout;
mod line;
mod markdown;
mod number;
mod numbered;
mod rows;
mod sections;
mod title;
mod unfold;
mod unnumbered;
mod write;

use line::PastedLine;

use super::{LONGEST_TABLE, MOST_ROWS, OwnTable, TableDice, some_of};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

/// Leaves room for numbers and separators around the longest table.
const LONGEST_PASTE: usize = 2 * LONGEST_TABLE;
const MOST_LINES: usize = 10 * MOST_ROWS;
const MOST_TABLES: usize = 100;
const NAMELESS: &str = "Nameless table";

/// What a paste was understood to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub table: OwnTable,
    /// Whatever was left out, joined or renumbered, each in a sentence.
    pub notes: Vec<String>,
    /// Why the dice may not be the ones that were meant, each in a sentence.
    pub doubts: Vec<String>,
}

#[derive(Default)]
struct Remarks {
    notes: Vec<String>,
    doubts: Vec<String>,
}

impl Remarks {
    fn note_lines(&mut self, what: &str, lines: &[&PastedLine]) {
        if !lines.is_empty() {
            self.notes.push(format!("{what}: {}.", some_of(lines.iter().map(|line| line.quoted()).collect())));
        }
    }
}

impl OwnTable {
    /// Reads what was typed or pasted as one table. An empty `name` or `dice` is worked out from the rest.
    pub fn read(name: &str, dice: &str, pasted: &str) -> Result<Pasted, Refusal> {
        read_one(name.trim(), read_dice(dice)?, read_lines(pasted)?).map(|pasted| pasted.named_if_not(NAMELESS))
    }

    /// As [`OwnTable::read`], for a paste that may hold several tables. There is at least one.
    /// Among several, `name` and `dice` are only for those whose titles give none.
    pub fn read_all(name: &str, dice: &str, pasted: &str) -> Result<Vec<Pasted>, Refusal> {
        let (name, dice, sections) = (name.trim(), read_dice(dice)?, sections::split(read_lines(pasted)?));
        limits::at_most("tables to paste at once", sections.len(), MOST_TABLES)?;
        let is_one = sections.len() == 1;
        let read = |(lines, place): (Vec<PastedLine>, usize)| {
            if is_one {
                return Ok(read_one(name, dice.clone(), lines)?.named_if_not(NAMELESS));
            }
            let dice = dice.clone().filter(|_| title::dice_above_rows(&lines).is_none());
            let spare_name = format!("{} {place}", if name.is_empty() { NAMELESS } else { name });
            let pasted = read_one("", dice, lines).map(|pasted| pasted.named_if_not(&spare_name));
            let pasted = pasted.and_then(|pasted| limits::name(&pasted.table.name).map(|()| pasted));
            pasted.map_err(|refusal| Refusal::because(format!("Table {place} of the paste: {refusal}")))
        };
        sections.into_iter().zip(1..).map(read).collect()
    }
}

impl Pasted {
    fn named_if_not(mut self, name: &str) -> Self {
        if self.table.name.is_empty() {
            self.table.name = name.into();
        }
        self
    }
}

fn read_dice(text: &str) -> Result<Option<TableDice>, Refusal> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let dice = TableDice::read(text);
    let dice = dice.ok_or(Refusal::because("Write the dice like d20, 2d12 or d8+d12, or leave them empty."))?;
    dice.validate().map(|()| Some(dice))
}

fn read_lines(pasted: &str) -> Result<Vec<PastedLine>, Refusal> {
    limits::at_most("letters to paste at once", pasted.chars().count(), LONGEST_PASTE)?;
    let filled = pasted.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    limits::at_most("lines to paste at once", filled.count(), MOST_LINES)?;
    let lines = cells::lines(pasted);
    match lines.iter().find(|line| line.starts_with_date()) {
        Some(line) => Err(Refusal::because(format!(
            "{} starts with a date. If that was a range such as 1-2, format the column as text and type it again.",
            line.quoted()
        ))),
        None => Ok(unfold::lift_titles(lines)),
    }
}

fn read_one(name: &str, set_dice: Option<TableDice>, mut lines: Vec<PastedLine>) -> Result<Pasted, Refusal> {
    let mut remarks = Remarks::default();
    layout::put_numbers_first(&mut lines);
    let stated_dice = set_dice.clone().or_else(|| title::dice_above_rows(&lines));
    let lines = unfold::one_row_a_line(lines, stated_dice.as_ref());
    let starts = numbered::starts(&lines, stated_dice.as_ref())
        .unwrap_or_else(|| unnumbered::starts(&lines, name, set_dice.as_ref()));

    let heading = &lines[..starts.iter().take_while(|start| start.is_none()).count()];
    remarks.note_lines("Read as a title or header", &Vec::from_iter(heading));
    let rows = rows::gather(heading, &lines[heading.len()..], &starts[heading.len()..], &mut remarks);
    limits::at_most("rows for one table", rows.len(), MOST_ROWS)?;
    let (dice, rows) = fit::dice_and_rows(rows, set_dice, heading, &mut remarks);

    let name = if name.is_empty() { title::name(heading) } else { name.into() };
    let table = OwnTable { name, dice, rows, columns_apart: false };
    table.validate()?;
    Ok(Pasted { table, notes: remarks.notes, doubts: remarks.doubts })
}
