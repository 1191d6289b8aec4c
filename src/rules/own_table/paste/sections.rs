//! Where one table of a paste ends and the next begins.

use std::ops::Range;

use super::fit::row_count;
use super::line::{PastedLine, starts_small};
use super::number::{HIGHEST_START, NumberMark, RowNumber, leading_numbers};
use super::numbered;
use super::title::{LONGEST_HEADING, is_header, is_instruction, titled_dice};
use crate::rules::own_table::TableDice;

/// The lines of each table. There is at least one, which may be empty.
pub(super) fn split(lines: Vec<PastedLine>) -> Vec<Vec<PastedLine>> {
    let restarts = where_numbers_restart(&lines);
    let by_titles = |lines: Vec<PastedLine>| {
        let titles = where_lists_are_titled(&lines);
        split_at(lines, &titles)
    };
    split_at(lines, &restarts).into_iter().flat_map(by_titles).collect()
}

fn split_at(mut lines: Vec<PastedLine>, places: &[usize]) -> Vec<Vec<PastedLine>> {
    let mut parts = Vec::from_iter(places.iter().rev().map(|&place| lines.split_off(place)));
    parts.push(lines);
    parts.reverse();
    parts
}

fn is_marked_as_title(line: &PastedLine) -> bool {
    line.is_heading || line.is_underlined || line.after_blank && (line.start().ends_with(':') || is_header(line))
}

/// Rows that have counted up so far.
struct RowsSoFar {
    first_low: i32,
    high: i32,
    rows: usize,
}

impl RowsSoFar {
    fn starting_at(number: &RowNumber) -> Self {
        Self { first_low: number.low, high: number.high, rows: 1 }
    }

    /// One high number alone is a title's, as in "100 Trinkets".
    fn is_a_table(&self) -> bool {
        self.rows > 1 || self.first_low <= HIGHEST_START
    }

    /// Whether the lines `between` its last row and this `number` are the heading of another table.
    fn is_ended_by_title(&self, number: &RowNumber, between: &[PastedLine]) -> bool {
        let is_set_off = !number.follows(self.high) || between.iter().any(|line| line.after_blank || line.is_heading);
        let start_here = |dice: TableDice| dice.min() == number.low || dice.max() == 66 && number.low == 11;
        is_set_off && between.iter().filter_map(titled_dice).any(|mention| start_here(mention.dice))
            || number.low <= self.high && !number.follows(self.high) && between.iter().any(is_marked_as_title)
    }

    /// Whether the numbers go back and count up afresh. With nothing to set them off, they must go right back.
    fn is_ended_by_numbers(&self, number: &RowNumber, next: &RowNumber, is_set_off: bool) -> bool {
        let goes_back = number.low <= self.first_low || is_set_off && number.low <= self.high;
        let is_stray = next.follows(self.high) && !(is_set_off && number.low == self.first_low);
        self.rows > 1 && goes_back && !number.follows(self.high) && next.follows(number.high) && !is_stray
    }
}

fn where_numbers_restart(lines: &[PastedLine]) -> Vec<usize> {
    let numbers = leading_numbers(lines);
    let Some((_, first)) = numbers.first() else { return Vec::new() };
    let (mut places, mut so_far, mut above) = (Vec::new(), RowsSoFar::starting_at(first), 0);
    for seen in 1..numbers.len() {
        let ((place, number), next) = (&numbers[seen], numbers.get(seen + 1).map(|(_, next)| next));
        // A number alone on its line has its words on the next.
        let (above_place, above_number) = &numbers[above];
        let is_alone = above_number.rest.is_empty() && !lines[*above_place].has_columns();
        let between = &lines[(above_place + 1 + usize::from(is_alone)).min(*place)..*place];
        let is_set_off = lines[*place].after_blank || !between.is_empty();
        let counts_afresh = next.is_some_and(|next| so_far.is_ended_by_numbers(number, next, is_set_off));
        if so_far.is_ended_by_title(number, between) || counts_afresh && !lines[place - 1].breaks_off() {
            places.extend(so_far.is_a_table().then(|| place - heading_length(between)));
            so_far = RowsSoFar::starting_at(number);
        } else if number.follows(so_far.high) {
            (so_far.high, so_far.rows) = (number.high_after(so_far.high), so_far.rows + 1);
        } else if !so_far.is_a_table() && number.low < so_far.first_low && !number.is_range() {
            so_far = RowsSoFar::starting_at(number);
        } else if above + 1 == seen && lines[*place].after_blank && number.mark == NumberMark::Space {
            // This may be the next table's title, which starts with a number.
            continue;
        }
        above = seen;
    }
    places
}

/// How many of the lines `between` two tables, counted from the end, are the second one's heading.
fn heading_length(between: &[PastedLine]) -> usize {
    let is_title = |line: &PastedLine| is_marked_as_title(line) || titled_dice(line).is_some();
    let first = match between.iter().position(is_title) {
        Some(title) => start_of_heading(between, title),
        None => between.iter().position(|line| line.after_blank && !line.is_footer()).unwrap_or_else(|| {
            between.len() - usize::from(between.last().is_some_and(|line| !starts_small(line.start())))
        }),
    };
    between.len() - first
}

/// A header or an instruction may have the table's name above it.
fn start_of_heading(lines: &[PastedLine], title: usize) -> usize {
    let line = &lines[title];
    let is_nameless = line.has_columns() || is_header(line) || is_instruction(line);
    let has_name_above =
        title > 0 && !lines[title - 1].has_columns() && (lines[title - 1].after_blank || line.has_columns());
    title - usize::from(is_nameless && has_name_above)
}

/// What stands under one title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Body {
    Numbered,
    /// Bullets or dice say that it is a list.
    Listed,
    /// A list, or else paragraphs.
    Lines,
}

/// The lines of each heading. The first is at the top, and may be empty.
fn headings(lines: &[PastedLine]) -> Vec<Range<usize>> {
    let is_numbered = numbered::starts(lines, None).is_some();
    let (mut headings, mut latest, mut complete_at) = (Vec::new(), 0..0, None);
    for (place, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_bulleted) {
        // A row may look like a title, so dice count only after a gap or where the table above has all its rows.
        let stands_apart = line.after_blank && lines[..place].last().is_none_or(|above| !above.after_blank);
        let is_due = place < 2 || !is_numbered && complete_at.is_some_and(|end| place >= end);
        let dice = titled_dice(line).filter(|_| stands_apart || is_due || line.is_heading);
        let opens_bullets = line.after_blank && lines.get(place + 1).is_some_and(|next| next.is_bulleted);
        let goes_on = place == latest.end && (is_instruction(line) || is_header(line));
        if !(goes_on || opens_bullets || dice.is_some() || is_marked_as_title(line)) {
            continue;
        }
        let end_of_rows = dice.map(|mention| place + 1 + row_count(&mention.dice, 0));
        complete_at = end_of_rows.or(complete_at.filter(|_| goes_on).map(|end| end + 1));
        if place > latest.end + 1 || place - latest.start >= LONGEST_HEADING {
            let start = start_of_heading(lines, place).max(latest.end);
            headings.push(std::mem::replace(&mut latest, start..start));
        }
        latest.end = place + 1;
    }
    headings.push(latest);
    headings
}

/// With no numbers to go by, titles divide the tables.
fn where_lists_are_titled(lines: &[PastedLine]) -> Vec<usize> {
    let headings = headings(lines);
    let ends = headings.iter().skip(1).map(|heading| heading.start).chain([lines.len()]);
    let body = |(heading, end): (&Range<usize>, usize)| {
        let (start, rows, heading) = (heading.start, &lines[heading.end..end], &lines[heading.clone()]);
        let is_listed = rows.iter().any(|line| line.is_bulleted)
            || heading.iter().any(|line| line.has_columns() || titled_dice(line).is_some());
        match numbered::starts(rows, None) {
            Some(_) => Some((start, Body::Numbered)),
            None => (rows.iter().filter(|line| !line.is_footer()).count() > 1)
                .then_some((start, if is_listed { Body::Listed } else { Body::Lines })),
        }
    };
    let mut bodies = Vec::from_iter(headings.iter().zip(ends).filter_map(body));
    if bodies.iter().any(|&(_, body)| body == Body::Numbered) {
        bodies.retain(|&(_, body)| body != Body::Lines);
    }
    // Numbers that run on under a new title are still one table.
    bodies.dedup_by(|(_, later), (_, earlier)| [*earlier, *later] == [Body::Numbered; 2]);
    bodies.into_iter().skip(1).map(|(start, _)| start).collect()
}
