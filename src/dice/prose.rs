//! Finding the dice in a sentence, so that they can be tapped.

use std::ops::Range;

use super::Notation;
use super::notation::{LONGEST_TEXT, fold};

/// The byte ranges of the dice expressions in `text`, in order. Each one parses as a [`Notation`].
pub fn find_dice(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let mut end = word_end(text, start).max(start + first.len_utf8());
        if is_dice(&text[start..end]) {
            while let Some(further) = next_term(text, start, end).filter(|_| end - start <= LONGEST_TEXT) {
                end = further;
            }
            if is_a_roll(&text[..start], &text[start..end], &text[end..]) {
                found.push(start..end);
            }
        }
        start = end;
    }
    found
}

/// Commas and points between digits stay in the word, so that "1,000" and "1.5" are never cut short.
fn word_end(text: &str, start: usize) -> usize {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let is_in_word = |at: usize, letter: char| match letter {
        ',' => at > start && is_digit(at - 1) && (1..=3).all(|step| is_digit(at + step)),
        '.' => at > start && is_digit(at - 1) && is_digit(at + 1),
        _ => letter.is_ascii_alphanumeric() || matches!(letter, '%' | '_' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ž'),
    };
    let past = text[start..].char_indices().find(|&(at, letter)| !is_in_word(start + at, letter));
    past.map_or(text.len(), |(at, _)| start + at)
}

fn is_dice(word: &str) -> bool {
    word.contains(['d', 'D']) && Notation::is_bare(word)
}

/// The end of a "+1", " × 10" or "-L" that follows the dice from `dice` to `end`.
fn next_term(text: &str, dice: usize, end: usize) -> Option<usize> {
    let rest = &text[end..];
    let mut letters = rest.strip_prefix(' ').unwrap_or(rest).chars();
    let is_spaced = rest.starts_with(' ');
    let sign = letters.next().filter(|&sign| sign != '—' && b"+-*/x".contains(&fold(sign)))?;
    let rest = letters.as_str();
    let start = text.len() - rest.strip_prefix(' ').filter(|_| is_spaced).unwrap_or(rest).len();
    let end = word_end(text, start);
    let drops_a_die =
        fold(sign) == b'-' && matches!(&text[start..end], "L" | "H") && Notation::is_bare(&text[dice..end]);
    (drops_a_die || Notation::is_bare(&text[start..end])).then_some(end)
}

/// Whether these dice are to be rolled, or only named: "the d4 System", "2d4-sided", part of an address.
fn is_a_roll(before: &str, dice: &str, after: &str) -> bool {
    let is_joined =
        after.strip_prefix(['-', '.']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
    let is_one_die = dice.starts_with(['d', 'D']) && dice.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    let is_named = ["the ", "The ", "one ", "each "].iter().any(|word| before.ends_with(word))
        || [" System", " system", " Table", " check"].iter().any(|word| after.starts_with(word));
    !(is_joined || before.ends_with(['#', '=']) || is_one_die && is_named) && Notation::is_bare(dice)
}
