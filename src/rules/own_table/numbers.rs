//! The number in front of a row, as people write it, and the dice that a set of rows implies.

use super::OwnRow;
use crate::dice::Formula;

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const LONGEST_SCIENTIFIC: usize = 40;
const SIDES_ON_SALE: [i32; 8] = [2, 3, 4, 6, 8, 10, 12, 20];

/// Text that starts with a number or a range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbered<'a> {
    pub low: i32,
    pub high: i32,
    pub mark: Mark,
    /// It is written "00" or "0", which after other rows is the top of a d100 or a d10.
    pub wraps_to: Option<i32>,
    pub rest: &'a str,
}

/// What sets a number apart from the words after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// "3 rats" may be row 3, or three rats.
    Space,
    Dash,
    /// Punctuation, or the end of the cell.
    Stop,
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

fn ending(text: &str) -> Option<(Mark, &str)> {
    let text = text.trim_start_matches(['*', '+']);
    let rest = text.trim_start_matches(['.', ':', ')', ']']);
    let is_punctuated = rest.len() < text.len();
    if rest.starts_with(|next: char| next.is_ascii_digit()) {
        return None;
    }
    let words = rest.strip_prefix("** ").unwrap_or(rest).trim_start_matches(' ');
    match words.strip_prefix(DASHES).or(words.strip_prefix([':', '='])) {
        _ if is_punctuated || words.is_empty() => Some((Mark::Stop, words)),
        Some(after) if !after.starts_with(|next: char| next.is_ascii_digit()) => Some((Mark::Dash, after.trim_start())),
        _ => rest.starts_with(' ').then_some((Mark::Space, words)),
    }
}

impl<'a> Numbered<'a> {
    /// Where rows are written "3 - Goblin", `dashed` keeps "4 - 10 gold" from being a range.
    pub fn read(text: &'a str, dashed: bool) -> Option<Self> {
        let (low, wraps_to, after) = digits(text.trim_start_matches(['*', '(', '[']))?;
        let range = || {
            let joined = after.trim_start();
            let end = joined.strip_prefix(DASHES).or(joined.strip_prefix("to ")).or(joined.strip_prefix(".."))?;
            let (high, top, after) = digits(end.trim_start())?;
            let (high, (mark, rest)) = (top.filter(|_| low > 0).unwrap_or(high), ending(after)?);
            let is_row_and_words = end.starts_with(' ') && mark == Mark::Space && (dashed || high < low);
            (!is_row_and_words).then_some(Self { low: low.min(high), high: low.max(high), mark, wraps_to: None, rest })
        };
        range().or_else(|| ending(after).map(|(mark, rest)| Self { low, high: low, mark, wraps_to, rest }))
    }

    /// A cell that holds a number or a range and nothing else.
    pub fn alone(text: &'a str) -> Option<Self> {
        Self::read(text, false).filter(|number| number.rest.is_empty())
    }
}

/// The usual dice for these rows: 2–12 is 2d6, and 1–7 a d7.
pub(super) fn dice_for(rows: &[OwnRow]) -> Formula {
    let low = rows.iter().map(|row| row.low).min().unwrap_or(1);
    let high = rows.iter().map(|row| row.high).max().unwrap_or(1);
    if (2..=6).contains(&low) && high % low == 0 && SIDES_ON_SALE.contains(&(high / low)) {
        Formula::new(low as u32, (high / low) as u32, 0)
    } else {
        Formula::new(1, (high - low + 1) as u32, low - 1)
    }
}

/// Renumbers 11–66, two d6 read as digits, as 1–36. Says whether the rows were such.
pub(super) fn renumber_d66(rows: &mut [OwnRow]) -> bool {
    let is_two_faces = |number: i32| (1..=6).contains(&(number / 10)) && (1..=6).contains(&(number % 10));
    let is_d66 = dice_for(rows) == Formula::new(1, 56, 10)
        && rows.iter().all(|row| is_two_faces(row.low) && is_two_faces(row.high));
    if is_d66 {
        let place = |number: i32| (number / 10 - 1) * 6 + number % 10;
        for row in rows {
            (row.low, row.high) = (place(row.low), place(row.high));
        }
    }
    is_d66
}
