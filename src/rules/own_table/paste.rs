//! Reading rows pasted from a spreadsheet, a blog or a PDF. docs/tables.md lists the forms.

use super::cells::{self, Line};
use super::numbers::{Mark, Numbered, dice_for, renumber_d66};
use super::{LONGEST_TABLE, MOST_ROWS, OwnRow, OwnTable, some_of};
use crate::dice::{Formula, find_dice};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::words::{self, folded};

/// Leaves room for numbers and separators around the longest table.
const LONGEST_PASTE: usize = 2 * LONGEST_TABLE;

/// A line made only of these is a header.
const HEADER_WORDS: &str =
    "roll rolls result results die dice range name item entry effect outcome description encounter text number";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// What a paste was understood to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub table: OwnTable,
    /// Whatever was left out, joined or renumbered, each in a sentence.
    pub notes: Vec<String>,
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

impl Line {
    /// The first cell without a list's bullet.
    fn start(&self) -> &str {
        let first = &self.cells[0];
        first.strip_prefix(['-', '*', '•', '◦', '–']).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(first)
    }

    /// `start` and then the other cells.
    fn text_from(&self, start: &str) -> String {
        let mut text = start.to_owned();
        for cell in &self.cells[1..] {
            text += if text.is_empty() { "" } else { ", " };
            text += cell;
        }
        text
    }

    fn text(&self) -> String {
        self.text_from(self.start())
    }

    fn quoted(&self) -> String {
        let text = self.text();
        text.char_indices().nth(40).map_or_else(|| format!("“{text}”"), |(cut, _)| format!("“{}…”", &text[..cut]))
    }

    fn dice(&self) -> Option<Formula> {
        let text = self.text();
        find_dice(&text).into_iter().find_map(|place| text[place].parse().ok())
    }

    fn is_header(&self) -> bool {
        let is_header_word =
            |word: &str| is_among(word, HEADER_WORDS) || word.starts_with('d') && word.parse::<Formula>().is_ok();
        let is_made_of = |cell: &str| folded(cell).split(' ').all(is_header_word);
        let first = &self.cells[0];
        let before_comma = first.split_once([',', ';']).filter(|(_, rest)| !rest.starts_with(' '));
        is_made_of(before_comma.map_or(first, |(cell, _)| cell)) || self.start().starts_with("sep=")
    }

    /// Whether it introduces the unnumbered lines `below`.
    fn introduces(&self, is_first: bool, below: &[Line]) -> bool {
        let [next, others @ ..] = below else { return false };
        let (text, rows) = (self.text(), below.iter().filter(|line| !line.underlined).count() as i32);
        let names_dice = text.starts_with(['d', 'D']) || text.ends_with(')') || text.starts_with("Roll ");
        self.underlined
            || self.is_header()
            || text.starts_with('#')
            || text.ends_with(':')
            || !others.is_empty()
                && (next.underlined
                    || next.is_header()
                    || is_first && next.after_blank && !others.iter().any(|line| line.after_blank)
                    || names_dice && self.dice().is_some_and(|dice| dice.max() - dice.min() + 1 == rows)
                    || rows >= 10 && Numbered::read(&text, false).is_some_and(|number| number.low == rows))
    }

    /// A spreadsheet turns "1-2" into "2-Jan" or "1/2/2027" unless it is told not to.
    fn starts_with_date(&self) -> bool {
        let is_count = |part: &str| Numbered::alone(part).is_some();
        let parts: Vec<&str> = self.cells[0].split(['-', '/']).collect();
        self.cells.len() > 1
            && match parts[..] {
                [day, month] | [month, day] if is_count(day) && is_among(&folded(month), MONTHS) => true,
                [one, two, three] => is_count(one) && is_count(two) && is_count(three),
                _ => false,
            }
    }
}

/// Each line's number, or `None` if the lines are not numbered, even though some may start with a number.
fn numbers(lines: &[Line]) -> Option<Vec<Option<Numbered<'_>>>> {
    let read = |dashed| lines.iter().map(|line| Numbered::read(line.start(), dashed)).collect::<Vec<_>>();
    let mut all = read(false);
    if all.iter().flatten().any(|number| number.mark == Mark::Dash) {
        all = read(true);
    }
    let found: Vec<Numbered> = all.iter().flatten().copied().collect();
    let (count, first) = (found.len(), all.iter().position(Option::is_some)?);
    let mostly = |test: fn(&Numbered) -> bool| found.iter().filter(|number| test(number)).count() * 2 > count;
    let is_marked = mostly(|number| number.mark != Mark::Space);
    let steps = found.windows(2).filter(|pair| pair[1].low == pair[0].high + 1).count();
    let counts_up = steps > 0 && steps * 2 + 1 >= count;
    let rises_from_one = found[0].low == 1 && found.windows(2).all(|pair| pair[1].low >= pair[0].low);
    let is_most_lines = count * 2 > lines.len() - first.min(2) && (count > 1 || is_marked);
    let body = lines.len() - first;
    let is_numbered = is_most_lines
        && (is_marked || counts_up || rises_from_one || mostly(|number| number.low < number.high))
        || counts_up && (is_marked && count * 8 >= body || steps > 1 && count * 4 >= body);
    if !is_numbered {
        return None;
    }

    // A title or a wrapped line can start with a number too.
    let stands_alone = |place: usize, number: Numbered| number.rest.is_empty() && lines[place].cells.len() == 1;
    let (mut previous, mut seen) = (None::<(usize, Numbered)>, 0);
    for (place, slot) in all.iter_mut().enumerate() {
        let Some(number) = slot else { continue };
        seen += 1;
        let next = found.get(seen).map(|next| next.low);
        let is_words = number.mark == Mark::Space
            && match previous {
                None => next.is_some_and(|next| next < number.low || is_marked && next == number.low),
                Some((above, previous)) => {
                    let (wanted, is_near) =
                        (previous.high + 1, (previous.low..=previous.high + 1).contains(&number.low));
                    above + 1 == place && stands_alone(above, previous) && is_marked
                        || next == Some(wanted) && (is_marked || !is_near)
                        || is_marked && next.is_none() && !is_near
                }
            };
        if is_words {
            *slot = None;
            continue;
        }
        if let (Some(top), Some((_, previous))) = (number.wraps_to, previous)
            && previous.high > 0
        {
            // A spreadsheet drops one of the zeros of "00".
            number.low = if previous.high >= top { 100 } else { top };
            number.high = number.low;
        }
        previous = Some((place, *number));
    }
    previous.map(|_| all)
}

fn numbered_rows(lines: &[Line], numbers: &[Option<Numbered>], notes: &mut Vec<String>) -> Vec<OwnRow> {
    let last = numbers.iter().rposition(Option::is_some).unwrap_or_default();
    let (mut rows, mut left_out, mut joined) = (Vec::<OwnRow>::new(), Vec::new(), 0);
    let (mut has_cells, mut has_ended) = (false, false);
    for (place, (line, number)) in lines.iter().zip(numbers).enumerate() {
        match (number, rows.last_mut()) {
            (Some(Numbered { low, high, rest, .. }), _) => {
                rows.push(OwnRow { low: *low, high: *high, text: line.text_from(rest) });
                has_cells = line.cells.len() > 1;
            }
            (None, Some(row)) if row.text.is_empty() => row.text = line.text(),
            (None, Some(row)) => {
                has_ended |= place > last && line.after_blank;
                if has_ended || has_cells && (line.cells.len() > 1 || place > last) || line.is_header() {
                    left_out.push(line.quoted());
                } else {
                    row.text += if row.text.ends_with('-') { "" } else { " " };
                    row.text += &line.text();
                    joined += 1;
                }
            }
            (None, None) => {}
        }
    }
    if joined > 0 {
        notes.push(format!("Joined to the row above: {} with no number.", words::count(joined, "line")));
    }
    if !left_out.is_empty() {
        notes.push(format!("Left out, having no number: {}.", some_of(left_out)));
    }
    rows.retain(|row| !row.text.is_empty());
    rows
}

impl OwnTable {
    /// Reads what was typed or pasted. An empty `name` or `dice` is worked out from the rest.
    pub fn read(name: &str, dice: &str, pasted: &str) -> Result<Pasted, Refusal> {
        limits::at_most("letters to paste at once", pasted.chars().count(), LONGEST_PASTE)?;
        let mut set_dice = None;
        if !dice.trim().is_empty() {
            let dice = dice.parse::<Formula>().ok().filter(|dice| dice.count > 0);
            set_dice =
                Some(dice.ok_or(Refusal::because("Write the dice like d20, 2d12 or d100, or leave them empty."))?);
        }
        let lines = cells::lines(pasted);
        if let Some(line) = lines.iter().find(|line| line.starts_with_date()) {
            return Err(Refusal::because(format!(
                "{} starts with a date. If that was a range such as 1-2, format the column as text and type it again.",
                line.quoted()
            )));
        }

        let numbers = numbers(&lines);
        let introduces = |&place: &usize| {
            let is_the_name =
                place + 1 < lines.len() && folded(&lines[place].text()) == folded(name) && !name.is_empty();
            is_the_name || lines[place].introduces(place == 0, &lines[place + 1..])
        };
        let heading = match &numbers {
            Some(numbers) => numbers.iter().take_while(|number| number.is_none()).count(),
            None => (0..lines.len().min(3)).take_while(introduces).count(),
        };
        let (heading, body) = lines.split_at(heading);
        let mut notes = Vec::new();
        if !heading.is_empty() {
            notes.push(format!("Read as a title or header: {}.", some_of(heading.iter().map(Line::quoted).collect())));
        }
        let mut rows = match &numbers {
            Some(numbers) => numbered_rows(&lines, numbers, &mut notes),
            None => body.iter().map(|line| OwnRow { low: 1, high: 1, text: line.text() }).collect(),
        };
        limits::at_most("rows for one table", rows.len(), MOST_ROWS)?;

        let mut named_dice = heading.iter().rev().find_map(Line::dice);
        if renumber_d66(&mut rows) {
            notes.push("Rows 11 to 66 are renumbered 1 to 36, with the same chances.".into());
            named_dice = None;
            set_dice.take_if(|dice| dice.sides == 66);
        }
        // Markdown lets every item be number 1.
        if numbers.is_none() || rows.len() > 1 && rows.iter().all(|row| row.high == 1) {
            named_dice.take_if(|dice| dice.max() - dice.min() + 1 < rows.len() as i32);
            let first = set_dice.or(named_dice).map_or(1, |dice| dice.min().clamp(0, super::HIGHEST_ROLL));
            for (row, total) in rows.iter_mut().zip(first..) {
                (row.low, row.high) = (total, total);
            }
        }
        let implied = dice_for(&rows);
        named_dice.take_if(|dice| implied.min() < dice.min() || implied.max() > dice.max());

        let title = heading.iter().find(|line| line.cells.len() == 1 && !line.is_header()).map(Line::text);
        let title = title.as_deref().filter(|title| limits::name(title).is_ok()).unwrap_or_default();
        let name = [name.trim(), title.trim_matches(['#', '*', ':', ' '])].into_iter().find(|name| !name.is_empty());
        let table = Self {
            name: name.unwrap_or("Nameless table").into(),
            dice: set_dice.or(named_dice).unwrap_or(implied),
            rows,
        };
        table.validate()?;
        Ok(Pasted { table, notes })
    }

    /// The dice and the rows as [`OwnTable::read`] takes them, for editing. Dice that the rows imply are left empty.
    pub fn written(&self) -> (String, String) {
        let mut text = String::new();
        for row in &self.rows {
            text += &format!("{}. {}\n", row.rolls(), row.text);
        }
        (if self.dice == dice_for(&self.rows) { String::new() } else { self.dice.to_string() }, text)
    }
}
