//! Lines become rows. One that begins no row is the rest of the row above, or is left out.

use super::Remarks;
use super::line::{PastedLine, ends_mid_word, ends_with_linking_word, starts_small};
use super::number::{Dialect, RowNumber};
use super::title::{LONGEST_HEADING, is_header};
use crate::words::{self, is_among};

/// These keep their hyphen at the end of a line: "half-orc", "two-headed".
const HYPHENATED: &str = "half self well ill non one two three four five six seven eight nine ten";

#[derive(Clone)]
pub(super) enum RowStart<'a> {
    Numbered(RowNumber<'a>),
    Plain,
}

impl<'a> RowStart<'a> {
    pub fn number(&self) -> Option<&RowNumber<'a>> {
        if let Self::Numbered(number) = self { Some(number) } else { None }
    }
}

/// A row whose totals are not settled yet.
pub(super) struct LooseRow<'a> {
    pub number: Option<RowNumber<'a>>,
    /// One for each column. Some may be empty.
    pub cells: Vec<String>,
}

/// The first line begins a row.
pub(super) fn gather<'a>(
    heading: &[PastedLine],
    lines: &[PastedLine],
    starts: &[Option<RowStart<'a>>],
    remarks: &mut Remarks,
) -> Vec<LooseRow<'a>> {
    let first_column = lines.iter().map(|line| line.first_column).min().unwrap_or(0);
    let has_columns = lines.iter().any(PastedLine::has_columns);
    let (mut rows, mut strays, mut place) = (Vec::new(), Strays { heading, ..Strays::default() }, 0);
    for stretch in starts.chunk_by(|_, next| next.is_none()) {
        let (line, below) = (&lines[place], &lines[place + 1..place + stretch.len()]);
        place += stretch.len();
        let number = stretch[0].as_ref().and_then(RowStart::number).cloned();
        let mut cells = match &number {
            Some(number) => Vec::from_iter((!number.rest.is_empty()).then(|| number.rest.to_owned())),
            None if has_columns => {
                [vec![String::new(); line.first_column - first_column], line.cells[..1].to_vec()].concat()
            }
            None => line.cells[..1].to_vec(),
        };
        cells.extend_from_slice(&line.cells[1..]);
        strays.sort_out(&mut cells, line, below, place == lines.len());
        match cells.iter().all(String::is_empty) {
            true => strays.empty.push(line),
            false => rows.push(LooseRow { number, cells }),
        }
    }
    drop_empty_columns(&mut rows);
    strays.tell(remarks);
    rows
}

/// The lines that are no row of their own.
#[derive(Default)]
struct Strays<'a> {
    /// A new page or column repeats it.
    heading: &'a [PastedLine],
    joined: Vec<&'a PastedLine>,
    footers: Vec<&'a PastedLine>,
    left_out: Vec<&'a PastedLine>,
    empty: Vec<&'a PastedLine>,
}

impl<'a> Strays<'a> {
    /// Adds to the `cells` of the row that begins at `first` whatever `below` belongs to it.
    fn sort_out(&mut self, cells: &mut Vec<String>, first: &'a PastedLine, below: &'a [PastedLine], is_last: bool) {
        let (mut above, mut is_past_footer, mut has_ended) = (first, false, false);
        for (place, line) in below.iter().enumerate() {
            let is_heading = self.heading.iter().rev().take(LONGEST_HEADING).any(|title| {
                line.start().strip_prefix(title.start()).is_some_and(|more| more.is_empty() || more.starts_with(" ("))
            });
            let is_footer = !cells.is_empty()
                && (is_heading
                    || is_last && place + 1 == below.len() && line.is_title_and_page() && !above.breaks_off())
                || line.is_footer() && (is_past_footer || !ends_sentence(line, above, below.get(place + 1)));
            let carries_on =
                starts_small(line.start().trim_start_matches(|digit: char| digit.is_ascii_digit() || digit == ' '))
                    || above.breaks_off() && !is_past_footer;
            let is_beside_footer = is_past_footer
                || !line.start().ends_with(['.', '!', '?']) && below.get(place + 1).is_some_and(PastedLine::is_footer);
            has_ended |= is_last && line.after_blank;
            if cells.is_empty() && !is_footer {
                cells.clone_from(&line.cells);
            } else if is_footer || is_beside_footer && !carries_on {
                self.footers.push(line);
                is_past_footer = true;
                continue;
            } else if has_ended
                || line.is_heading
                || is_header(line) && !carries_on
                || first.has_columns() && (line.has_columns() || is_last)
            {
                self.left_out.push(line);
                continue;
            } else if let Some(cell) = cells.last_mut() {
                join(cell, &line.text());
                self.joined.push(line);
            }
            (above, is_past_footer) = (line, false);
        }
    }

    fn tell(self, remarks: &mut Remarks) {
        let (numbered, others): (Vec<_>, Vec<_>) =
            self.joined.into_iter().partition(|line| RowNumber::read(line.start(), Dialect::default()).is_some());
        if !others.is_empty() {
            remarks.notes.push(format!(
                "Joined to the row above: {} with no number.",
                words::count(others.len() as u32, "line")
            ));
        }
        remarks.note_lines("Joined to the row above, despite starting with a number", &numbered);
        remarks.note_lines("Left out, as a page's footer or header", &self.footers);
        remarks.note_lines("Left out, having no number", &self.left_out);
        remarks.note_lines("Left out, having only a number", &self.empty);
    }
}

/// Whether a number on a line of its own is the last word of the line `above`.
fn ends_sentence(line: &PastedLine, above: &PastedLine, next: Option<&PastedLine>) -> bool {
    ends_with_linking_word(above.start()) && line.is_bare_number() && next.is_none()
}

fn join(cell: &mut String, more: &str) {
    if ends_mid_word(cell) {
        let half = cell.trim_end_matches(['-', '‐']).rsplit(' ').next().unwrap_or_default();
        let is_compound = half.contains('-') || is_among(half, HYPHENATED) && !more.starts_with("ling");
        if starts_small(more) && !is_compound {
            cell.pop();
        }
    } else if !cell.ends_with('-') || cell.ends_with(" -") {
        cell.push(' ');
    }
    cell.push_str(more);
}

fn drop_empty_columns(rows: &mut [LooseRow]) {
    let mut is_used = vec![false; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for row in &*rows {
        is_used.iter_mut().zip(&row.cells).for_each(|(is_used, cell)| *is_used |= !cell.is_empty());
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.cells.retain(|_| is_used.next() == Some(&true));
    }
}
