//! The small words inside square brackets: counts, amounts, and what may come before or after a name.

use super::Headcount;
use crate::dice::find_dice;
use crate::game::narration::Amount;

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
/// A count is among the first few words.
const LONGEST_COUNT: usize = 4;

/// What is left of `text` after the first of these words that it starts with, in any case.
pub(super) fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let is_whole = !rest.starts_with(char::is_alphabetic) || !word.ends_with(char::is_alphabetic);
        (start.eq_ignore_ascii_case(word) && is_whole).then(|| rest.trim_start_matches([' ', ':']))
    })
}

/// What comes before the first of these words that `text` ends with, in any case.
pub(super) fn before<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        (end.eq_ignore_ascii_case(word) && !rest.ends_with(char::is_alphabetic)).then(|| rest.trim_end())
    })
}

/// `text` without what `strip` takes off it, and whether that was anything.
pub(super) fn without<'a>(
    text: &'a str,
    strip: fn(&'a str, &[&str]) -> Option<&'a str>,
    words: &[&str],
) -> (&'a str, bool) {
    strip(text, words).map_or((text, false), |rest| (rest, true))
}

pub(super) fn number(text: &str) -> Option<u32> {
    let spelled = NUMBERS.iter().position(|word| word.eq_ignore_ascii_case(text)).map(|place| place as u32 + 1);
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let digits = text.replace(',', "");
    let is_digits = !digits.is_empty() && is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit());
    spelled
        .or(after(text, &["a", "an", "the"]).filter(|rest| rest.is_empty()).map(|_| 1))
        .or(is_digits.then(|| digits.parse().unwrap_or(u32::MAX)))
}

pub(super) fn is_dice(text: &str) -> bool {
    matches!(&find_dice(text)[..], [dice] if dice.len() == text.len())
}

pub(super) fn amount(text: &str) -> Option<Amount> {
    let text = text.trim_start_matches('+');
    number(text).map(Amount::Flat).or_else(|| is_dice(text).then(|| Amount::Rolled(text.into())))
}

/// What stands where the amount should, in something like "2d GP" or "heal lots".
pub(super) fn amount_in(part: &str) -> Option<&str> {
    let (part, _) = without(part, before, &["each"]);
    let (part, _) = without(part, after, &["pay"]);
    // "Heal Wonds" is more likely a slip in a name.
    let healing = after(part, &["heal"]).filter(|rest| !rest.starts_with(char::is_uppercase));
    before(part, &["gp", "exp", "xp", "damage"]).or(healing)
}

pub(super) fn headcount(text: &str) -> Option<Headcount> {
    let by_size: Option<Vec<u32>> = text.split('/').map(|count| number(count.trim())).collect();
    match by_size.as_deref() {
        Some(&[count]) => Some(Headcount::Flat(count)),
        Some(&[four, five, six]) => Some(Headcount::BySize([four, five, six])),
        _ => Some(Headcount::Rolled(text.parse().ok().filter(|_| is_dice(text))?)),
    }
}

/// The ways in which `text` could be a count and a name: "Goblin", "3 Goblins", "3 × Goblin", "Goblin x3".
pub(super) fn counts_and_names(text: &str) -> Vec<(&str, &str)> {
    const TIMES: [char; 4] = ['x', 'X', '×', ' '];
    let mut ways = vec![("1", text)];
    for (at, _) in text.match_indices(' ').take(LONGEST_COUNT) {
        let count = &text[..at];
        ways.push((
            if number(count).is_some() { count } else { count.trim_end_matches(TIMES) },
            text[at..].trim_start_matches([' ', '×']),
        ));
    }
    if let Some((name, count)) = text.rsplit_once(' ') {
        ways.push((
            count.trim_start_matches(TIMES).trim_matches(['(', ')']),
            before(name, &["x", "×"]).unwrap_or(name),
        ));
    }
    ways
}

/// Parts at commas and semicolons, but not within "1,000".
pub(super) fn listed(text: &str) -> Vec<&str> {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let is_in_a_number = |at: usize| at > 0 && is_digit(at - 1) && (1..=3).all(|step| is_digit(at + step));
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices([',', ';']).filter(|&(at, _)| !is_in_a_number(at)).chain([(text.len(), "")]) {
        parts.push(text[start..at].trim());
        start = at + 1;
    }
    parts.into_iter().map(|part| after(part, &["and"]).unwrap_or(part)).filter(|part| !part.is_empty()).collect()
}

pub(super) fn is_only_a_name(part: &str) -> bool {
    after(part, &["item:"]).is_some()
}

/// The name in something that could not be read, without its count, its Difficulty and the like.
pub(super) fn name_in(part: &str) -> &str {
    let part = part.split(" at ").next().unwrap_or(part);
    let named = counts_and_names(part).into_iter().skip(1).rfind(|(count, _)| headcount(count).is_some());
    let name = named.map_or(part, |(_, name)| name);
    let name = after(name, &["secret", "more"]).unwrap_or(name);
    before(name, &["each", "per character", "check"]).unwrap_or(name)
}
