//! The lines above a table's rows, which may give its name and its dice.

use std::ops::Range;

use super::line::{PastedLine, starts_small};
use super::number::leading_numbers;
use crate::dice::find_dice;
use crate::rules::limits;
use crate::rules::own_table::TableDice;
use crate::words::{folded, is_among};

/// Headers that say nothing about a table.
const BLAND_WORDS: &str = "roll rolls result results die dice range entry text number from to on this table below sep";
/// A line made only of these, bland words and dice is a header.
const HEADER_WORDS: &str = "name first last surname item effect outcome description encounter";
pub(super) const LONGEST_HEADING: usize = 6;
/// A number past a d66's first is likelier a title's, as in "100 Trinkets", than a first row's.
const HIGHEST_FIRST_ROW: i32 = 11;
/// Dice are looked for only this far into a line.
const MOST_LETTERS_READ: usize = 500;
const AROUND_NAMES: [char; 9] = [' ', ':', ',', '-', '–', '—', '(', '[', '|'];

/// Dice that a line names.
pub(super) struct NamedDice {
    pub dice: TableDice,
    pub placement: Placement,
    /// It is written "d6" and not "1d6", as a row seldom has it.
    pub has_no_count: bool,
    /// No more follows than "on this table" or the like.
    pub ends_line: bool,
    bytes: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    /// "d6 Weather".
    Leading,
    /// "Weather (d6)".
    Bracketed,
    /// "Roll 1d6 each day".
    AfterRoll,
    /// "Weather, d6".
    Trailing,
    /// "Goblins (1d4 appear)", which need not be the table's dice at all.
    Passing,
}

/// The dice in a line's first cell that a table could have.
pub(super) fn mentions(line: &PastedLine) -> Vec<NamedDice> {
    let text = line.start().chars().take(MOST_LETTERS_READ).collect::<String>().to_ascii_lowercase();
    let mut found: Vec<_> = find_dice(&text).into_iter().map(|bytes| (text[bytes.clone()].to_owned(), bytes)).collect();
    found.dedup_by(|(more, later), (sum, bytes)| {
        let is_added = is_among(text[bytes.end..later.start].trim(), "+ & and plus");
        if is_added {
            *sum += &format!("+{more}");
            bytes.end = later.end;
        }
        is_added
    });
    let mention = |(sum, bytes): (String, Range<usize>)| {
        let (before, after) = (text[..bytes.start].trim_end(), &text[bytes.end..]);
        let mut words_before = before.rsplit([' ', '(']).skip_while(|word| is_among(word, "a an your"));
        let placement = if before.is_empty() {
            Placement::Leading
        } else if words_before.next().is_some_and(|word| is_among(word, "roll roll: rolls rolling")) {
            Placement::AfterRoll
        } else if before.ends_with(['(', '[']) && !after.starts_with(' ') {
            Placement::Bracketed
        } else if ["", ":", " table"].contains(&after) {
            Placement::Trailing
        } else {
            Placement::Passing
        };
        let dice = TableDice::read(&sum).filter(|dice| dice.validate().is_ok())?;
        Some(NamedDice { dice, placement, has_no_count: sum.starts_with('d'), ends_line: says_nothing(after), bytes })
    };
    found.into_iter().filter_map(mention).collect()
}

/// The dice of a line that looks like a title even among rows, which may be "1d4 wolves" or "Take 1d6".
pub(super) fn titled_dice(line: &PastedLine) -> Option<NamedDice> {
    let text = line.start();
    mentions(line).into_iter().filter(|_| !line.is_bulleted).find(|mention| {
        let after = text[mention.bytes.end..].trim_start();
        match mention.placement {
            Placement::Leading => !starts_small(after) || line.is_heading,
            Placement::Bracketed => true,
            Placement::AfterRoll => text.starts_with("Roll") || text.ends_with(':') || mention.ends_line,
            Placement::Trailing => mention.has_no_count,
            Placement::Passing => false,
        }
    })
}

/// The dice that the lines above the first row name as the table's own. The nearest count.
pub(super) fn dice_above_rows(lines: &[PastedLine]) -> Option<TableDice> {
    let first_row = leading_numbers(lines).into_iter().find(|(_, number)| number.low <= HIGHEST_FIRST_ROW);
    let above = first_row.map_or(lines.len(), |(place, _)| place);
    if above == lines.len() {
        return lines.iter().take(2).find_map(titled_dice).map(|mention| mention.dice);
    }
    let mut all = lines[..above].iter().rev().take(LONGEST_HEADING).flat_map(mentions);
    all.find(|mention| mention.placement != Placement::Passing).map(|mention| mention.dice)
}

/// "d6, Result".
pub(super) fn is_header(line: &PastedLine) -> bool {
    let is_header_word =
        |word: &str| is_among(word, HEADER_WORDS) || is_bland(word) && !is_among(word, "on this below");
    let first = line.start();
    let before_comma = first.split_once([',', ';']).filter(|(_, rest)| !rest.starts_with(' '));
    folded(before_comma.map_or(first, |(cell, _)| cell)).split(' ').all(is_header_word)
}

fn says_nothing(text: &str) -> bool {
    folded(text).split_whitespace().all(is_bland)
}

fn is_bland(word: &str) -> bool {
    // Folding leaves the "d" of "d%".
    is_among(word, BLAND_WORDS) || word == "d" || word.starts_with('d') && TableDice::read(word).is_some()
}

/// "Roll when the party makes camp."
pub(super) fn is_instruction(line: &PastedLine) -> bool {
    let words = folded(line.start());
    let mut words = words.split(' ');
    words.next() == Some("roll") && words.next().is_none_or(|word| !is_among(word, "again twice"))
}

/// The name that the heading gives, or nothing. A marked title, or one with dice, comes before a line of prose.
pub(super) fn name(heading: &[PastedLine]) -> String {
    let is_title = |line: &&PastedLine| !line.has_columns() && !is_header(line) && !is_instruction(line);
    let is_marked = |line: &&PastedLine| line.is_heading || line.is_underlined;
    let titles = heading.iter().filter(is_title);
    let headers = heading.iter().rev().filter(|line| !is_instruction(line) || line.has_columns());
    let with_dice =
        titles.clone().filter(|line| titled_dice(line).is_some_and(|dice| dice.placement != Placement::AfterRoll));
    let mut best_first = titles.clone().rev().filter(is_marked).chain(with_dice).chain(titles).chain(headers);
    best_first.find_map(name_in).unwrap_or_default()
}

/// "Trinket" from "Trinket (d8)", "d8, Trinket" or "d8 Trinket d8 Trinket".
fn name_in(line: &PastedLine) -> Option<String> {
    let (text, mentions) = (line.start(), mentions(line));
    let own = mentions.iter().find(|mention| mention.placement != Placement::Passing).map(|mention| &mention.dice);
    let (mut parts, mut done) = (Vec::new(), 0);
    for mention in mentions.iter().filter(|mention| Some(&mention.dice) == own) {
        let before = text.get(done..mention.bytes.start).unwrap_or_default();
        let instruction =
            before.to_ascii_lowercase().rfind("roll").filter(|_| mention.placement == Placement::AfterRoll);
        parts.push(&before[..instruction.unwrap_or(before.len())]);
        // A bracket or a "+Cha" goes with the dice.
        done = text[mention.bytes.end..].find(' ').map_or(text.len(), |space| mention.bytes.end + space);
    }
    parts.extend([&text[done..]].into_iter().chain(line.cells[1..].iter().map(String::as_str)));
    let mut parts = Vec::from_iter(
        parts.into_iter().map(|part| part.trim_end_matches(AROUND_NAMES).trim_start_matches(&AROUND_NAMES[..6])),
    );
    parts.retain(|part| !says_nothing(part));
    parts.dedup();
    let name = parts.join(" ");
    (parts.len() == 1 || !parts.is_empty() && !line.has_columns())
        .then_some(name)
        .filter(|name| limits::name(name).is_ok())
}
