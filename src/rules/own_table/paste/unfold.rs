//! Lines that hold several rows: a table in halves side by side, or one run together like a sentence.

use super::line::{PastedLine, ends_with_linking_word, mostly, starts_small};
use super::number::{Dialect, HIGHEST_START, NumberMark, RowNumber, leading_numbers};
use super::numbered;
use crate::rules::own_table::TableDice;

const MOST_HALVES: usize = 10;
/// What may be left at the end of a row that was run together with the next.
const BETWEEN_ROWS: [char; 6] = [' ', ',', ';', '|', '/', '•'];

/// A place within a line where another row may begin.
#[derive(Clone)]
struct Cut<'a> {
    cell: usize,
    byte: usize,
    number: RowNumber<'a>,
}

impl Cut<'_> {
    /// Whether it is written as the `first` row is. "Gain 5 gold" and "A bag of 5 Gems" have no row 5 in them.
    fn looks_like(&self, first: &RowNumber, line: &PastedLine) -> bool {
        let words = self.number.rest;
        let differs_in_case =
            if starts_small(first.rest) { words.starts_with(char::is_uppercase) } else { starts_small(words) };
        let reads_as_words = differs_in_case || ends_with_linking_word(&line.cells[self.cell][..self.byte]);
        self.byte == 0 || self.number.mark == first.mark && (first.mark != NumberMark::Space || !reads_as_words)
    }
}

/// Every number in the line that has some of a row before it and words after it.
fn possible_cuts(line: &PastedLine, dialect: Dialect) -> Vec<Cut<'_>> {
    let text = line.start();
    let words = RowNumber::read(text, dialect).map_or(text, |number| number.rest);
    if line.has_columns() {
        let cut = |(cell, text)| {
            let number = RowNumber::read(text, dialect).filter(|number| number.rest.is_empty() == words.is_empty())?;
            (!words.is_empty() || (2..line.cells.len() - 1).contains(&cell)).then_some(Cut { cell, byte: 0, number })
        };
        return line.cells.iter().map(String::as_str).enumerate().skip(1).filter_map(cut).collect();
    }
    if line.is_footer() {
        return Vec::new();
    }
    let cut = |(space, _)| {
        let byte = text.len() - words.len() + space + 1;
        let number = RowNumber::read(&text[byte..], dialect).filter(|number| !number.rest.is_empty())?;
        // Not the 10 of "10-foot pole".
        let is_hyphenated = number.mark == NumberMark::Dash && text[..text.len() - number.rest.len()].ends_with('-');
        (!is_hyphenated).then_some(Cut { cell: 0, byte, number })
    };
    words.match_indices(' ').filter_map(cut).collect()
}

/// The cuts that count on from `high`, which is left at the last of them.
fn chain<'a>(line: &'a PastedLine, dialect: Dialect, first: &RowNumber, high: &mut i32, most: i32) -> Vec<Cut<'a>> {
    let mut found = Vec::<Cut>::new();
    let mut cuts = possible_cuts(line, dialect);
    // Where commas or the like stand between rows, a number with none before it is within a row.
    let is_set_off = |cut: &Cut| line.start()[..cut.byte].trim_end().ends_with(BETWEEN_ROWS);
    if cuts.iter().filter(|cut| is_set_off(cut)).count() > 1 && mostly(&cuts, is_set_off) {
        cuts.retain(is_set_off);
    }
    for cut in cuts {
        let leaves_words = found.last().is_none_or(|last| match last.number.rest {
            "" => cut.cell > last.cell + 1,
            words => cut.cell > last.cell || cut.byte > line.start().len() - words.len(),
        });
        if leaves_words && *high < most && cut.number.follows(*high) && cut.looks_like(first, line) {
            *high = cut.number.high_after(*high);
            found.push(cut);
        }
    }
    found
}

/// The line up to the first cut, and a line for each cut.
fn pieces(line: &PastedLine, cuts: &[Cut]) -> Vec<PastedLine> {
    let mut places = vec![(0, 0)];
    places.extend(cuts.iter().map(|cut| (cut.cell, cut.byte)));
    places.push(if line.has_columns() { (line.cells.len(), 0) } else { (0, line.start().len()) });
    let piece = |ends: &[(usize, usize)]| {
        let mut cells = match line.has_columns() {
            true => line.cells[ends[0].0..ends[1].0].to_vec(),
            false if cuts.is_empty() => line.cells.clone(),
            false => vec![line.start()[ends[0].1..ends[1].1].trim_end_matches(BETWEEN_ROWS).into()],
        };
        while cells.len() > 1 && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        PastedLine::of_cells(cells)
    };
    let mut pieces: Vec<PastedLine> = places.windows(2).map(piece).collect();
    pieces[0] = PastedLine { cells: std::mem::take(&mut pieces[0].cells), ..line.clone() };
    pieces.retain(|piece| !piece.start().is_empty());
    pieces
}

/// "Weather: 1. Sun 2. Rain 3. Frogs" becomes a heading and a line of rows, where most lines are like that.
pub(super) fn lift_titles(lines: Vec<PastedLine>) -> Vec<PastedLine> {
    let dialect = Dialect::default();
    if lines.iter().any(|line| line.has_columns() || RowNumber::read(line.start(), dialect).is_some()) {
        return lines;
    }
    let lift = |line: &PastedLine| {
        let first = possible_cuts(line, dialect).into_iter().find(|cut| cut.number.low <= HIGHEST_START)?;
        let [title, rows] = <[PastedLine; 2]>::try_from(pieces(line, std::slice::from_ref(&first))).ok()?;
        let is_table = chain(&rows, dialect, &first.number, &mut first.number.high.clone(), i32::MAX).len() > 1;
        is_table.then_some(vec![PastedLine { is_heading: true, ..title }, rows])
    };
    let lifted = Vec::from_iter(lines.iter().map(lift));
    if lifted.iter().flatten().count() * 2 < lines.len() {
        return lines;
    }
    lifted.into_iter().zip(lines).flat_map(|(lifted, line)| lifted.unwrap_or_else(|| vec![line])).collect()
}

/// The `dice`, if they are known, say whether any rows are still to be found.
pub(super) fn one_row_a_line(mut lines: Vec<PastedLine>, dice: Option<&TableDice>) -> Vec<PastedLine> {
    let mut half_starts = 0;
    for _ in 1..MOST_HALVES {
        let Some((stacked, next_half)) = stack_halves(&lines[half_starts..], dice) else { break };
        lines.splice(half_starts.., stacked);
        half_starts += next_half;
    }
    split_runs(&lines, dice.map(TableDice::max))
}

/// "1 Goblin 5 Orc" above "2 Rat 6 Troll". Gives the lines with the right half underneath, and where that begins.
fn stack_halves(lines: &[PastedLine], dice: Option<&TableDice>) -> Option<(Vec<PastedLine>, usize)> {
    let (dialect, top) = (Dialect::of_lines(lines), dice.map(TableDice::max));
    let starts = numbered::starts(lines, dice)?;
    let rows =
        Vec::from_iter(starts.iter().enumerate().filter_map(|(place, start)| Some((place, start.as_ref()?.number()?))));
    let (&(first_place, first), &(last_place, last)) = (rows.first()?, rows[1..].last()?);
    let (mut high, mut left, mut right) = (last.high, lines.to_vec(), Vec::new());
    let mut is_all_alike = true;
    for (place, line) in lines.iter().enumerate().skip(first_place) {
        let mut cuts = possible_cuts(line, dialect);
        cuts.retain(|cut| cut.number.follows(high) && top.is_none_or(|top| high < top));
        // Dice that want more rows vouch for a number that does not look like one.
        let vouched = cuts.last().filter(|_| top.is_some());
        let Some(cut) = cuts.iter().find(|cut| cut.looks_like(first, line)).or(vouched).cloned() else {
            if right.is_empty() { return None } else { continue }
        };
        high = cut.number.high_after(high);
        let [before, after] = <[PastedLine; 2]>::try_from(pieces(line, &[cut])).ok()?;
        left[place] = before;
        is_all_alike &= words_of(&left[place], dialect) == words_of(&left[first_place], dialect);
        right.push(after);
    }
    // "1 Gain 5 HP" above "2 Gain 6 HP" counts up too.
    let is_likely = right.len() > 1 && right.len() * 2 >= rows.len() && !is_all_alike;
    if !is_likely && top != Some(high) {
        return None;
    }
    let wraps = lines[last_place + 1..].iter().take_while(|line| starts_small(line.start())).count();
    let next_half = last_place + 1 + wraps;
    left.splice(next_half..next_half, right);
    Some((left, next_half))
}

fn words_of(line: &PastedLine, dialect: Dialect) -> (Option<&str>, &[String]) {
    (RowNumber::read(line.start(), dialect).map(|number| number.rest), &line.cells[1..])
}

/// "1. Goblin 2. Orc 3. Troll", on one line or wrapped over several.
fn split_runs(lines: &[PastedLine], top: Option<i32>) -> Vec<PastedLine> {
    let (dialect, numbered) = (Dialect::of_lines(lines), leading_numbers(lines));
    let mut all = lines[..numbered.first().map_or(lines.len(), |&(place, _)| place)].to_vec();
    let mut has_cut = false;
    for (count, &(place, ref first)) in numbered.iter().enumerate() {
        let next = numbered.get(count + 1);
        let stretch = &lines[place..next.map_or(lines.len(), |&(place, _)| place)];
        let (mut high, most) = (first.high, next.map(|(_, next)| next.low - 1).or(top).unwrap_or(i32::MAX));
        let cuts = Vec::from_iter(stretch.iter().map(|line| chain(line, dialect, first, &mut high, most)));
        let found = cuts.iter().flatten().count();
        let uncut = stretch.iter().zip(&cuts).filter(|(line, cuts)| cuts.is_empty() && !line.is_footer()).count();
        let is_whole_table =
            count == 0 && found > 2 * uncut && (found > 1 || first.mark != NumberMark::Space || first.is_range());
        let is_run = match next {
            Some((_, next)) => next.follows(high),
            None => has_cut || top == Some(high) || is_whole_table,
        };
        has_cut |= is_run && found > 0;
        for (line, cuts) in stretch.iter().zip(&cuts) {
            all.extend(pieces(line, if is_run { cuts } else { &[] }));
        }
    }
    all
}
