//! The first step in reading a paste: text becomes lines of cells, with each row's number in front.

use super::numbers::{Mark, Numbered};

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Trimmed, and none is empty. There is at least one.
    pub cells: Vec<String>,
    pub after_blank: bool,
    /// A line of dashes follows, as under a Markdown header.
    pub underlined: bool,
}

/// Stands in for Markdown's `\|` while cells are split.
const ESCAPED_BAR: char = '\u{1}';
const MOST_COLUMNS_TRIED: usize = 8;

pub(super) fn lines(pasted: &str) -> Vec<Line> {
    let (mut text, mut previous) = (String::with_capacity(pasted.len()), ' ');
    for letter in pasted.chars() {
        match letter {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{c}' | '\u{2028}' => text.push('\n'),
            '\t' => text.push('\t'),
            '|' if previous == '\\' => {
                text.pop();
                text.push(ESCAPED_BAR);
            }
            '０'..='９' => text.push(char::from(b'0' + (letter as u32 - '０' as u32) as u8)),
            '\u{feff}' | '\u{200b}' | '\u{ad}' => {}
            _ => text.push(if letter.is_whitespace() || letter.is_control() { ' ' } else { letter }),
        }
        previous = letter;
    }
    let separator = separator(&text);
    // A stray quotation mark is someone talking, and must not swallow the rows after it.
    let quoted = if separator == b'|' { None } else { split(&text, separator, true) };
    let mut lines = quoted.or_else(|| split(&text, separator, false)).unwrap_or_default();
    put_numbers_first(&mut lines);
    join_from_and_to(&mut lines);
    stack_columns(&mut lines);
    lines
}

/// Commas and semicolons are only punctuation, unless they set off most rows' numbers or quoted cells.
fn separator(text: &str) -> u8 {
    let (mut best, mut most_votes) = (b'\t', 0);
    for separator in ['\t', '|', ';', ','] {
        let (mut votes, mut filled, mut trailing) = (0, 0, 0);
        for line in text.split('\n') {
            if line.trim_matches([separator, ' ', '"']).is_empty() {
                continue;
            }
            filled += 1;
            let is_words = Numbered::read(line, false).is_none_or(|number| number.mark == Mark::Space);
            trailing += usize::from(is_words && line.ends_with(separator));
            let is_number = |cell: &str| Numbered::alone(cell.trim_matches(['"', ' '])).is_some();
            let cells = line.trim_start_matches(separator).split_once(separator);
            let is_numbered = cells
                .is_some_and(|(first, rest)| is_number(first) && !first.contains(". ") && !rest.starts_with("000"));
            let ends_numbered =
                is_words && line.rsplit_once(separator).is_some_and(|(_, last)| last.len() != 3 && is_number(last));
            let is_quoted = line.starts_with('"')
                && line.as_bytes().windows(3).any(|at| at[..2] == [b'"', separator as u8] && at[2] != b' ');
            let is_barred = separator == '|' && (line.trim().starts_with('|') || is_rule(line) && line.contains('|'));
            votes += if is_barred { 4 } else { usize::from(is_numbered || ends_numbered || is_quoted) };
        }
        if trailing == filled && filled > 1 {
            votes += filled;
        }
        if votes > most_votes && votes * 3 >= filled {
            (best, most_votes) = (separator as u8, votes);
        }
    }
    best
}

fn is_rule(line: &str) -> bool {
    line.contains(['-', '=']) && line.trim_matches(['-', '=', ':', '|', '+', ' ', '\n']).is_empty()
}

/// `None` when `quoting` finds a quotation mark that does not enclose a whole cell.
fn split(text: &str, separator: u8, quoting: bool) -> Option<Vec<Line>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    let (mut record, mut start) = (csv::ByteRecord::new(), 0);
    let (mut lines, mut after_blank) = (Vec::<Line>::new(), false);
    while reader.read_byte_record(&mut record).ok()? {
        let end = reader.position().byte() as usize;
        let written = text.get(start..end)?;
        start = end;
        after_blank |= written.starts_with('\n');
        let (mut rest, mut cells) = (written.trim_start_matches('\n'), Vec::new());
        for cell in &record {
            let cell = str::from_utf8(cell).ok()?;
            let is_quoted = quoting && rest.starts_with('"');
            rest =
                rest.strip_prefix(&if is_quoted { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() })?;
            rest = rest.get(1..).unwrap_or_default();
            add_cell(&mut cells, cell, separator, is_quoted);
        }
        if written.trim_start().starts_with("```") {
            continue;
        }
        if is_rule(written) {
            if let Some(above) = lines.last_mut() {
                above.underlined = !after_blank;
            }
        } else if cells.is_empty() || written.trim_matches([',', ';', ' ', '\n']).is_empty() {
            after_blank = true;
        } else {
            lines.push(Line { cells, after_blank, underlined: false });
            after_blank = false;
        }
    }
    Some(lines)
}

fn add_cell(cells: &mut Vec<String>, cell: &str, separator: u8, is_quoted: bool) {
    let mut tidy = String::new();
    for word in cell.split([' ', '\n', '\t']).filter(|word| !word.is_empty()) {
        if !tidy.is_empty() {
            tidy.push(' ');
        }
        tidy.extend(word.chars().map(|letter| if letter == ESCAPED_BAR { '|' } else { letter }));
    }
    let is_punctuation = !is_quoted && b",;".contains(&separator);
    let is_thousands = cells.len() > 1
        && matches!(cell.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b' ', ..] | b"000")
        && cells[cells.len() - 1].ends_with(|last: char| last.is_ascii_digit());
    match cells.last_mut() {
        _ if tidy.is_empty() => {}
        Some(last) if is_punctuation && is_thousands => *last += &format!("{}{tidy}", separator as char),
        Some(last) if is_punctuation && cell.starts_with(' ') && Numbered::alone(last).is_none() => {
            *last += &format!("{} {tidy}", separator as char);
            // Typed by hand as `1, "Goblin, asleep"`.
            if let Some(inner) = last.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                *last = inner.into();
            }
        }
        _ => cells.push(tidy),
    }
}

/// The numbers in one column, with the place of each one's line.
fn column(lines: &[Line], cell: &dyn Fn(&[String]) -> Option<&String>) -> Vec<(usize, i32, i32)> {
    let mut numbers = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        if let Some(number) = cell(&line.cells).and_then(|cell| Numbered::alone(cell)) {
            numbers.push((place, number.low, number.high));
        }
    }
    numbers
}

/// "Goblin, 1–2": the first column that counts up through most lines goes in front.
fn put_numbers_first(lines: &mut [Line]) {
    let counts_up = |&place: &usize| {
        let numbers = column(lines, &|cells| cells.get(place));
        let steps = numbers.windows(2).filter(|pair| pair[1].1 == pair[0].2 + 1).count();
        // Only the first column gets the benefit of the doubt about gaps.
        steps > 0 && (place == 0 || steps + 1 == numbers.len() && numbers.len() * 2 > lines.len() && numbers[0].1 <= 1)
            || place == 0 && numbers.first().is_some_and(|first| first.1 <= 1)
    };
    if let Some(place) = (0..MOST_COLUMNS_TRIED).find(counts_up) {
        for Line { cells, .. } in lines.iter_mut().filter(|line| line.cells.len() > place) {
            let number = cells.remove(place);
            cells.insert(0, number);
        }
    }
}

/// "1, 2, Goblin".
fn join_from_and_to(lines: &mut [Line]) {
    let (from, to) = (column(lines, &|cells| cells.first()), column(lines, &|cells| cells.get(2).and(cells.get(1))));
    let fits = |place: usize| from[place].0 == to[place].0 && (from[place].1 <= to[place].1 || to[place].1 == 0);
    if from.len() > 1
        && from.len() == to.len()
        && (0..from.len()).all(|place| fits(place) && (place == 0 || from[place].1 == to[place - 1].1 + 1))
    {
        for (place, ..) in from {
            let cells = &mut lines[place].cells;
            let to = cells.remove(1);
            cells[0] += &format!("-{to}");
        }
    }
}

/// "1, Goblin, 11, Orc": a long table set in columns side by side.
fn stack_columns(lines: &mut Vec<Line>) {
    loop {
        let right = column(lines, &|cells| cells.get(3).and(cells.get(2)));
        let left = column(lines, &|cells| cells.first());
        let (Some(top), Some(bottom)) = (right.first(), left.last()) else { return };
        if top.1 != bottom.2 + 1 || right.len() < 2 || right.windows(2).any(|pair| pair[1].1 != pair[0].2 + 1) {
            return;
        }
        for (below, (place, ..)) in (bottom.0 + 1..).zip(right) {
            let cells = lines[place].cells.split_off(2);
            lines.insert(below.min(lines.len()), Line { cells, ..Line::default() });
        }
    }
}
