//! The number in front of a row, as people write it.

use std::collections::HashSet;

use super::line::{PastedLine, mostly};

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const LONGEST_SCIENTIFIC: usize = 40;
const MOST_FACES_LISTED: usize = 20;
/// A table on three dice starts at 3.
pub(super) const HIGHEST_START: i32 = 3;
/// A line this much further in than the one above belongs to a list within a row.
pub(super) const NESTED: usize = 2;

/// What may stand before a number, which way it leaves the row open, and how far from the number the row starts.
const OPENERS: [(&str, OpenEnd, i32); 13] = [
    ("≤", OpenEnd::Below, 0),
    ("<=", OpenEnd::Below, 0),
    ("up to ", OpenEnd::Below, 0),
    ("<", OpenEnd::Below, -1),
    ("less than ", OpenEnd::Below, -1),
    ("under ", OpenEnd::Below, -1),
    ("below ", OpenEnd::Below, -1),
    ("≥", OpenEnd::Above, 0),
    (">=", OpenEnd::Above, 0),
    (">", OpenEnd::Above, 1),
    ("more than ", OpenEnd::Above, 1),
    ("over ", OpenEnd::Above, 1),
    ("above ", OpenEnd::Above, 1),
];
/// What may follow "2 or" and "12 and".
const DOWNWARD: [&str; 6] = ["less", "lower", "fewer", "under", "below", "worse"];
const UPWARD: [&str; 7] = ["more", "higher", "greater", "over", "above", "better", "up"];
const LIST_JOINS: [&str; 7] = [", or ", ", and ", ",", "/", " & ", " or ", " and "];

/// Text that starts with a number, a range or a list of faces.
#[derive(Clone, Debug)]
pub(super) struct RowNumber<'a> {
    pub low: i32,
    pub high: i32,
    /// The rest of a list that skips, as "1, 3, 5" does.
    pub further: Vec<(i32, i32)>,
    pub open_end: Option<OpenEnd>,
    has_open_dash: bool,
    pub is_percent: bool,
    pub mark: NumberMark,
    /// It is written "00" or "0", which after other rows is the top of a d100 or a d10.
    wraps_to: Option<i32>,
    pub rest: &'a str,
}

/// "2 or less", "12+".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenEnd {
    Below,
    Above,
}

/// What sets a number apart from the words after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberMark {
    /// "3 rats" may be row 3, or three rats.
    Space,
    Dash,
    /// Punctuation, or the end of the cell.
    Stop,
}

/// The habits of a paste that change what a number means.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dialect {
    /// Rows are written "3 - Goblin", so "4 - 10 gold" is no range.
    pub is_dashed: bool,
    /// "1, 2 Goblin" is a row for two faces, and not row 1 with two goblins.
    pub lists_faces: bool,
}

impl Dialect {
    /// The one in which these lines count up best.
    pub fn of(lines: &[&str]) -> Self {
        let read = |dialect| Vec::from_iter(lines.iter().filter_map(|line| RowNumber::read(line, dialect)));
        let plain = read(Self::default());
        let is_dashed = plain.iter().any(|number| number.mark == NumberMark::Dash)
            && steps(&read(Self { is_dashed: true, lists_faces: false })) >= steps(&plain);

        let listed = read(Self { is_dashed, lists_faces: true });
        let is_csv = |line: &&str| {
            digits(line).is_some_and(|(.., after)| after.starts_with(','))
                && RowNumber::read(line, Self { is_dashed, lists_faces: true }).is_none()
        };
        let firsts_that_count_up = listed.windows(2).filter(|pair| pair[1].low == pair[0].low + 1).count();
        let has_list = listed
            .iter()
            .map(|number| number.rest)
            .ne(read(Self { is_dashed, lists_faces: false }).iter().map(|number| number.rest));
        let lists_faces =
            has_list && !lines.iter().any(is_csv) && (steps(&listed) > firsts_that_count_up || tile(&listed));
        Self { is_dashed, lists_faces }
    }

    pub fn of_lines(lines: &[PastedLine]) -> Self {
        Self::of(&Vec::from_iter(lines.iter().map(PastedLine::start)))
    }
}

/// The lines that start with a number, by their places. Those of headings, pages and lists within rows are left out.
pub(super) fn leading_numbers(lines: &[PastedLine]) -> Vec<(usize, RowNumber<'_>)> {
    let dialect = Dialect::of_lines(lines);
    let read = |(place, line)| Some((place, RowNumber::read(PastedLine::start(line), dialect)?));
    let mut numbers = Vec::from_iter(lines.iter().enumerate().filter_map(read));
    if !mostly(&numbers, |&(place, _)| lines[place].is_heading) {
        numbers.retain(|&(place, _)| !lines[place].is_heading);
    }

    // A row's number has a neighbour in the count, and a page's seldom does.
    let ends = HashSet::<i32>::from_iter(numbers.iter().flat_map(|(_, number)| [number.low, number.high]));
    let has_neighbour = |low: i32| low <= 1 || ends.contains(&(low - 1)) || ends.contains(&(low + 1));
    numbers.retain(|(place, number)| !lines[*place].is_bare_number() || has_neighbour(number.low));

    let (mut row, mut has_list) = (None::<(usize, i32)>, false);
    numbers.retain(|(place, number)| {
        let line = &lines[*place];
        has_list = row.is_some_and(|(row, high)| {
            let opens_list = number.low <= high && row + 1 == *place;
            line.indent >= lines[row].indent + NESTED && (has_list || opens_list)
        });
        if !has_list {
            row = Some((*place, number.high));
        }
        !has_list
    });
    numbers
}

/// How many of the numbers carry on from the one before.
pub(super) fn steps(numbers: &[RowNumber]) -> usize {
    numbers.windows(2).filter(|pair| pair[1].follows(pair[0].high)).count()
}

/// Whether, in any order, they have every number from the lowest to the highest just once.
pub(super) fn tile(numbers: &[RowNumber]) -> bool {
    let mut spans = Vec::from_iter(numbers.iter().flat_map(RowNumber::spans));
    spans.sort_unstable();
    spans.windows(2).all(|pair| pair[1].0 == pair[0].1 + 1)
}

/// A cell in a spreadsheet's scientific format: "1.20E+01" is 12.
fn scientific(cell: &str) -> Option<i32> {
    let (mantissa, exponent) = cell.split_once("E+").or(cell.split_once("e+"))?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent
        .parse::<u32>()
        .ok()
        .filter(|&exponent| exponent < 6 && whole.len() == 1)?
        .checked_sub(fraction.len() as u32)?;
    Some([whole, fraction].concat().parse::<u32>().ok()? as i32 * 10_i32.pow(zeros))
}

/// The number, what it means if it is all zeros, and what follows.
fn digits(text: &str) -> Option<(i32, Option<i32>, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_digit).count();
    if !(1..=6).contains(&count) {
        return None;
    }
    if count == 1
        && text.len() <= LONGEST_SCIENTIFIC
        && let Some(number) = scientific(text)
    {
        return Some((number, (number == 0).then_some(10), ""));
    }
    let number = text.bytes().take(count).fold(0, |number, digit| number * 10 + i32::from(digit - b'0'));
    // Spreadsheets may write 3 as "3.0".
    let rest = if matches!(&text[count..], ".0" | ".00") { "" } else { &text[count..] };
    Some((number, (number == 0).then(|| 10_i32.pow(count as u32)), rest))
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

/// The "+" of "12+", the "-" of "6-", or "or less".
fn open_end(text: &str) -> Option<(OpenEnd, &str)> {
    if let Some(rest) = text.strip_prefix('+') {
        return Some((OpenEnd::Above, rest));
    }
    if text.strip_prefix(DASHES).is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', ':', '\t'])) {
        // The dash stays, since it may be no more than the row's mark.
        return Some((OpenEnd::Below, text));
    }
    let rest = [" or ", " and ", " & "].iter().find_map(|join| after_word(text, join))?;
    let after = |words: &[&str]| {
        words.iter().find_map(|word| after_word(rest, word).filter(|rest| !rest.starts_with(char::is_alphabetic)))
    };
    after(&DOWNWARD).map(|rest| (OpenEnd::Below, rest)).or_else(|| after(&UPWARD).map(|rest| (OpenEnd::Above, rest)))
}

fn ending(text: &str) -> Option<(NumberMark, &str)> {
    let text = text.trim_start_matches('*');
    let rest = text.trim_start_matches(['.', ':', ')', ']']);
    let is_punctuated = rest.len() < text.len();
    if rest.starts_with(|next: char| next.is_ascii_digit()) {
        return None;
    }
    let words = rest.trim_start_matches(' ');
    match words.strip_prefix(DASHES).or(words.strip_prefix([':', '='])) {
        _ if is_punctuated || words.is_empty() => Some((NumberMark::Stop, words)),
        Some(after) if !after.starts_with(|next: char| next.is_ascii_digit()) => {
            Some((NumberMark::Dash, after.trim_start_matches([' ', ':'])))
        }
        _ => rest.starts_with(' ').then_some((NumberMark::Space, words)),
    }
}

impl<'a> RowNumber<'a> {
    pub fn read(text: &'a str, dialect: Dialect) -> Option<Self> {
        let bare = text.trim_start_matches(['*', '(', '[']);
        let is_hashed = bare.starts_with('#');
        let bare = bare.trim_start_matches('#');
        let opener = OPENERS.iter().find_map(|&(word, end, by)| Some((after_word(bare, word)?.trim_start(), end, by)));
        let mut number = Self::span(opener.map_or(bare, |(rest, ..)| rest), dialect)?;
        if let Some((_, end, by)) = opener {
            (number.low, number.high, number.open_end) = (number.low + by, number.high + by, Some(end));
        } else if let Some((end, rest)) = open_end(number.rest) {
            number.has_open_dash = rest == number.rest;
            (number.open_end, number.rest) = (Some(end), rest);
        } else {
            number = number.clone().with_list(dialect).unwrap_or(number);
        }
        (number.mark, number.rest) = ending(number.rest)?;
        if is_hashed && number.mark == NumberMark::Space {
            number.mark = NumberMark::Stop;
        }
        Some(number).filter(|number| number.low >= 0)
    }

    /// A cell that holds a number and nothing else.
    pub fn alone(text: &'a str) -> Option<Self> {
        Self::read(text, Dialect::default()).filter(|number| number.rest.is_empty())
    }

    /// One number or one range, with whatever follows it as its `rest`.
    fn span(text: &'a str, dialect: Dialect) -> Option<Self> {
        let figure = |text: &'a str| {
            let (number, wraps_to, after) = digits(text)?;
            let after_percent = after.strip_prefix('%').or(after.strip_prefix(" %"));
            Some((number, wraps_to, after_percent.is_some(), after_percent.unwrap_or(after)))
        };
        let (low, wraps_to, is_percent, rest) = figure(text)?;
        let one = Self {
            low,
            high: low,
            further: Vec::new(),
            open_end: None,
            has_open_dash: false,
            is_percent,
            mark: NumberMark::Stop,
            wraps_to,
            rest,
        };
        let range = || {
            let joined = rest.trim_start();
            let end = joined.strip_prefix("--").or(joined.strip_prefix(DASHES)).or(joined.strip_prefix(".."));
            let end = end.or_else(|| ["to ", "through ", "~"].iter().find_map(|word| after_word(joined, word)))?;
            let (high, top, is_percent, rest) = figure(end.trim_start().trim_start_matches('#'))?;
            let high = top.filter(|_| low > 0).unwrap_or(high);
            let mark = if rest.starts_with([',', '/', '+']) { NumberMark::Stop } else { ending(rest)?.0 };
            let is_row_and_words =
                end.starts_with(' ') && mark == NumberMark::Space && (dialect.is_dashed || high < low);
            let (low, high) = (low.min(high), low.max(high));
            (!is_row_and_words).then(|| Self { low, high, is_percent, wraps_to: None, rest, ..one.clone() })
        };
        Some(range().unwrap_or(one))
    }

    /// Takes in the ", 2 or 3" of "1, 2 or 3", where the dialect has lists or the list fills its cell.
    fn with_list(mut self, dialect: Dialect) -> Option<Self> {
        for _ in 0..MOST_FACES_LISTED {
            let Some(item) = LIST_JOINS.iter().find_map(|join| after_word(self.rest, join)) else { break };
            let is_thousands = self.rest.starts_with(',') && item.bytes().take_while(u8::is_ascii_digit).count() == 3;
            let Some(mut next) = Self::span(item.trim_start(), dialect).filter(|_| !is_thousands) else { break };
            let last = self.further.last_mut().map_or(&mut self.high, |(_, high)| high);
            next.come_after(*last);
            if next.low <= *last || ending(next.rest).is_none() && !next.rest.starts_with([',', '/']) {
                break;
            } else if next.low == *last + 1 {
                *last = next.high;
            } else {
                self.further.push((next.low, next.high));
            }
            (self.rest, self.wraps_to) = (next.rest, None);
        }
        ending(self.rest).is_some_and(|(_, words)| dialect.lists_faces || words.is_empty()).then_some(self)
    }

    pub fn spans(&self) -> impl Iterator<Item = (i32, i32)> {
        [(self.low, self.high)].into_iter().chain(self.further.iter().copied())
    }

    /// Whether it is more than one plain number, as the start of a sentence seldom is.
    pub fn is_range(&self) -> bool {
        self.low < self.high || !self.further.is_empty() || self.open_end.is_some()
    }

    /// The 40 of "40%".
    pub fn share(&self) -> Option<i32> {
        (self.is_percent && !self.is_range()).then_some(self.low)
    }

    /// Where every row is written "6- Miss", the dash does not mean "or less".
    pub fn forget_dash(&mut self) {
        self.open_end.take_if(|_| self.has_open_dash);
    }

    fn low_after(&self, high: i32) -> i32 {
        match self.wraps_to {
            // A spreadsheet drops one of the zeros of "00".
            Some(top) if high > 0 => {
                if high >= top {
                    100
                } else {
                    top
                }
            }
            _ => self.low,
        }
    }

    /// Its high end after a row that ends at `high`.
    pub fn high_after(&self, high: i32) -> i32 {
        self.high.max(self.low_after(high))
    }

    /// Settles what a zero means after a row that ends at `high`.
    pub fn come_after(&mut self, high: i32) {
        (self.low, self.high) = (self.low_after(high), self.high_after(high));
    }

    /// Whether it carries on from a row that ends at `high`. On a d66, 21 follows 16.
    pub fn follows(&self, high: i32) -> bool {
        let low = self.low_after(high);
        low == high + 1 || low == high + 5 && high % 10 == 6 && (16..=56).contains(&high)
    }
}
