//! Text becomes lines of cells.

use super::line::{PastedLine, mostly};
use super::markdown;
use super::number::{Dialect, NumberMark, RowNumber};

/// Stands in for Markdown's `\|` while cells are split.
const ESCAPED_BAR: char = '\u{1}';
const BULLETS: [char; 8] = ['-', '*', '•', '◦', '–', '▪', '●', '·'];
const TAB_WIDTH: usize = 4;

pub(super) fn lines(pasted: &str) -> Vec<PastedLine> {
    let text = unquoted(tidy(pasted));
    let separator = separator(&text);
    // A stray quotation mark is someone talking, and must not swallow the rows after it.
    let quoted = if separator == b'|' { None } else { split(&text, separator, true) };
    let mut lines = quoted.or_else(|| split(&text, separator, false)).unwrap_or_default();
    let is_bold_rare = !mostly(&lines, is_bold);
    let mut after_blank = true;
    lines.retain_mut(|line| {
        line.after_blank |= after_blank;
        line.is_heading = is_bold_rare && line.after_blank && is_bold(line);
        take_off_markup(line, separator == b'|');
        after_blank = line.cells.is_empty();
        !line.cells.is_empty()
    });
    lines
}

/// One kind of line break, of space and of digit.
fn tidy(pasted: &str) -> String {
    let (mut text, mut previous) = (String::with_capacity(pasted.len()), ' ');
    for letter in pasted.chars() {
        match letter {
            '\n' if previous == '\r' => {}
            // A soft hyphen shows only at the end of a line.
            '\n' | '\r' if previous == '\u{ad}' => text.push_str("-\n"),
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
    text
}

/// Without the "> " that mail and forums put before every line.
fn unquoted(text: String) -> String {
    if !text.lines().all(|line| line.starts_with("> ") || ["", ">"].contains(&line.trim())) {
        return text;
    }
    text.lines().flat_map(|line| [line.get("> ".len()..).unwrap_or_default(), "\n"]).collect()
}

/// Commas and semicolons are only punctuation, unless they set off most rows' numbers or quoted cells.
fn separator(text: &str) -> u8 {
    let (mut best, mut most_votes) = (b'\t', 0);
    let lists_faces = Dialect::of(&Vec::from_iter(text.lines().map(str::trim))).lists_faces;
    for separator in ['\t', '|', ';', ','].into_iter().filter(|&separator| separator != ',' || !lists_faces) {
        let (mut votes, mut filled, mut trailing) = (0, 0, 0);
        for line in text.split('\n') {
            if line.trim_matches([separator, ' ', '"']).is_empty() {
                continue;
            }
            filled += 1;
            let is_words =
                RowNumber::read(line, Dialect::default()).is_none_or(|number| number.mark == NumberMark::Space);
            trailing += usize::from(is_words && line.ends_with(separator));
            let is_number = |cell: &str| RowNumber::alone(cell.trim_matches(['"', ' '])).is_some();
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
    (line.contains(['-', '=']) || line.contains("***"))
        && line.trim_matches(['-', '=', '*', ':', '|', '+', ' ', '\n']).is_empty()
}

/// `None` when `quoting` finds a quotation mark that does not enclose a whole cell.
fn split(text: &str, separator: u8, quoting: bool) -> Option<Vec<PastedLine>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    let (mut record, mut start) = (csv::ByteRecord::new(), 0);
    let (mut lines, mut after_blank) = (Vec::<PastedLine>::new(), false);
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
            if let Some(above) = lines.last_mut().filter(|_| !after_blank) {
                above.is_underlined = true;
            }
        } else if cells.iter().all(String::is_empty) || written.trim_matches([',', ';', ' ', '\n']).is_empty() {
            after_blank = true;
        } else {
            let margin = written.trim_start_matches('\n').chars().take_while(|&letter| letter == ' ' || letter == '\t');
            let indent = margin.map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum();
            lines.push(PastedLine { indent, after_blank, ..PastedLine::of_cells(cells) });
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
    let is_punctuation = !is_quoted && b",;".contains(&separator) && !tidy.is_empty();
    let is_thousands = matches!(cell.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b' ', ..] | b"000")
        && matches!(&cells[..], [.., earlier, last] if !earlier.is_empty() && last.ends_with(|end: char| end.is_ascii_digit()));
    match cells.last_mut().filter(|last| !last.is_empty()) {
        Some(last) if is_punctuation && is_thousands => *last += &format!("{}{tidy}", separator as char),
        Some(last) if is_punctuation && cell.starts_with(' ') && RowNumber::alone(last).is_none() => {
            *last += &format!("{} {tidy}", separator as char);
            // Typed by hand as `1, "Goblin, asleep"`.
            if let Some(inner) = last.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                *last = inner.into();
            }
        }
        _ => cells.push(tidy),
    }
}

fn is_bold(line: &PastedLine) -> bool {
    let mut filled = line.cells.iter().filter(|cell| !cell.is_empty());
    let inside = filled.next().and_then(|cell| cell.strip_prefix("**")?.trim_end_matches(':').strip_suffix("**"));
    inside.is_some_and(|inside| !inside.contains("**")) && filled.next().is_none()
}

/// This may leave no cell at all.
fn take_off_markup(line: &mut PastedLine, is_in_table: bool) {
    // Between bars, a dash or a hash is text.
    let is_one_cell = line.cells.len() == 1;
    if let Some(first) = line.cells.iter_mut().find(|cell| !cell.is_empty()).filter(|_| is_one_cell || !is_in_table) {
        let words = first.trim_start_matches('#');
        if let Some(item) = first.strip_prefix(BULLETS).and_then(|rest| rest.strip_prefix(' ')) {
            (*first, line.is_bulleted) = (item.into(), true);
        } else if is_one_cell && words.len() < first.len() && !words.starts_with(|next: char| next.is_ascii_digit()) {
            (*first, line.is_heading) = (words.trim_matches([' ', '#']).into(), true);
        }
    }
    for cell in &mut line.cells {
        *cell = markdown::plain(cell, is_in_table);
    }
    while line.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    line.first_column = line.cells.iter().take_while(|cell| cell.is_empty()).count();
    line.cells.drain(..line.first_column);
}
