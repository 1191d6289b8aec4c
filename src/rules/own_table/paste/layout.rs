//! Putting each row's number in front of it, wherever the table had it.

use super::line::PastedLine;
use super::number::{RowNumber, steps};
use crate::rules::own_table::TableDice;
use crate::words::is_among;

const MOST_COLUMNS_TRIED: usize = 8;

pub(super) fn put_numbers_first(lines: &mut [PastedLine]) {
    // With no more than a number and a result, empty cells are only tabs that line them up.
    if lines.iter().all(|line| line.cells.iter().filter(|cell| !cell.is_empty()).count() <= 2) {
        lines.iter_mut().for_each(|line| line.cells.retain(|cell| !cell.is_empty()));
    }
    move_number_column(lines);
    move_last_words(lines);
    join_from_and_to(lines);
    drop_repeated_numbers(lines);
}

fn is_over_numbers(header: &str) -> bool {
    is_among(header, "roll dice") || TableDice::read(header).is_some()
}

/// Whether these are the numbers of all the rows: they count up through most lines, or are shares of 100%.
/// Plain numbers that do not start at 1 may be hit points, unless the column is `under_dice`.
fn number_the_rows(numbers: &[RowNumber], lines: usize, under_dice: bool) -> bool {
    let counts_up = steps(numbers) + 1 == numbers.len()
        && (numbers[0].low <= 1 || under_dice || numbers.iter().any(RowNumber::is_range));
    let shares = numbers.iter().map(|number| number.share().map(i64::from)).sum::<Option<i64>>();
    numbers.len() > 1 && numbers.len() * 2 > lines && (counts_up || shares == Some(100))
}

/// "Goblin, 1–2": the first column that numbers the rows goes in front.
fn move_number_column(lines: &mut [PastedLine]) {
    let is_numbers = |&place: &usize| {
        let numbers = Vec::from_iter(lines.iter().filter_map(|line| RowNumber::alone(line.cells.get(place)?)));
        let header = lines.iter().find_map(|line| line.cells.get(place));
        // Only the first column gets the benefit of the doubt about gaps.
        match place {
            0 => steps(&numbers) > 0 || numbers.first().is_some_and(|first| first.low <= 1),
            _ => number_the_rows(&numbers, lines.len(), header.is_some_and(|cell| is_over_numbers(cell))),
        }
    };
    if let Some(place) = (0..MOST_COLUMNS_TRIED).find(is_numbers) {
        for line in lines.iter_mut().filter(|line| line.cells.get(place).is_some_and(|cell| !cell.is_empty())) {
            line.cells[..=place].rotate_right(1);
            while line.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        }
    }
}

/// "Goblin 1-2", "Orc (40%)". There must be a range or a share, as "Room 1" and "Room 2" are only names.
fn move_last_words(lines: &mut [PastedLine]) {
    fn split(line: &PastedLine) -> Option<(&str, &str, RowNumber<'_>)> {
        let (words, last) = line.start().rsplit_once(' ').filter(|_| !line.has_columns())?;
        let words = words.trim_end_matches([' ', ',', ':', '-', '–', '—', '.']);
        let is_numbered =
            words.is_empty() || RowNumber::read(words, Default::default()).is_some_and(|first| first.low == 1);
        RowNumber::alone(last).filter(|_| !is_numbered).map(|number| (words, last, number))
    }
    let numbers = Vec::from_iter(lines.iter().filter_map(split).map(|(.., number)| number));
    if number_the_rows(&numbers, lines.len(), false)
        && numbers.iter().any(|number| number.is_range() || number.is_percent)
    {
        for line in lines {
            if let Some((words, last, _)) = split(line) {
                line.cells = vec![last.into(), words.into()];
            }
        }
    }
}

/// "1, 2, Goblin".
fn join_from_and_to(lines: &mut [PastedLine]) {
    let (mut ranges, mut previous) = (Vec::new(), None);
    for (place, line) in lines.iter().enumerate() {
        let Some(from) = RowNumber::alone(line.start()) else { continue };
        let [_, to, _, ..] = &line.cells[..] else { return };
        let Some(mut to) = (if to.is_empty() { Some(from.clone()) } else { RowNumber::alone(to) }) else { return };
        to.come_after(from.low);
        if from.is_range() || to.is_range() || to.low < from.low || previous.is_some_and(|high| !from.follows(high)) {
            return;
        }
        previous = Some(to.low);
        ranges.push((place, format!("{}-{}", from.low, to.low)));
    }
    if ranges.len() > 1 {
        for (place, range) in ranges {
            lines[place].cells.splice(..2, [range]);
        }
    }
}

/// "d6, First name, d6, Surname" is one table of two columns.
fn drop_repeated_numbers(lines: &mut [PastedLine]) {
    for place in (2..MOST_COLUMNS_TRIED).rev() {
        let mut wide = Vec::from_iter(lines.iter_mut().filter(|line| line.cells.len() > place + 1));
        let has_header = wide.first().is_some_and(|header| is_over_numbers(header.start()));
        if has_header && wide.iter().all(|line| line.cells[place] == line.cells[0]) {
            wide.iter_mut().for_each(|line| _ = line.cells.remove(place));
        }
    }
}
