//! Words after a roll, as in `3d6 × 10 gp`. They are its label, unless they may have been meant to change it.

use super::letters::{AT_LEAST, AT_MOST, NOT, OTHER, fold, is_listed, leading_letters};

/// Where two start alike, the longer comes first.
const NOTATION: [&str; 12] = ["ro", "r", "kh", "kl", "k", "dh", "dl", "df", "d", "x", "vs", "versus"];
/// These need no space before them.
const UNITS: &str = "gp sp cp ep pp hp xp exp ft";
/// Any other short word with no vowel is taken for a mistyped rule.
const ABBREVIATIONS: &str = "dmg str hr hrs km kg lb lbs yd yds mph npc pc pcs pts rds";
const RULE_WORDS: &str = "adv advantage dis disadv disadvantage drop dropping keep keeping highest lowest best worst \
    reroll rerolls rerolling re-roll re-rolls re-rolling explode explodes exploding plus minus times divided \
    multiplied twice double doubled half halved max maximum";

/// Whether `text` starts with a word, such as "rats", and not with notation, such as "ro1" or "kh".
pub fn starts_with_word(text: &str) -> bool {
    let letters: Vec<u8> = leading_letters(text).chars().map(fold).collect();
    let mut rest = &letters[..];
    while let Some(after) = NOTATION.iter().find_map(|token| rest.strip_prefix(token.as_bytes())) {
        rest = after;
    }
    !rest.is_empty() && (letters.len() > 1 || letters == [OTHER])
}

pub fn starts_with_unit(text: &str) -> bool {
    let letters = leading_letters(text);
    letters.len() > 1 && is_listed(letters, UNITS)
}

/// The words in what follows a roll, without the brackets or colon that set them off.
pub fn words_in(rest: &str) -> Option<&str> {
    let rest = rest.trim_start_matches([':', ',']).trim();
    let inside = |(open, close)| rest.strip_prefix(open)?.strip_suffix(close);
    let words = [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find_map(inside).unwrap_or(rest).trim();
    starts_with_word(words.trim_start_matches(['(', '['])).then_some(words)
}

/// Whether ignoring these words could give another roll than was meant: "drop lowest", "fire + 1d4", "hk".
pub fn could_change_the_roll(words: &str) -> bool {
    let words = words.split_once('#').map_or(words, |(before_note, _)| before_note);
    let is_sign = |letter| b"+*<>=%".contains(&fold(letter)) || [AT_MOST, AT_LEAST, NOT].contains(&fold(letter));
    let is_rule = |word: &str| {
        is_listed(word.trim_matches(|letter: char| !letter.is_alphabetic()), RULE_WORDS)
            || is_listed(word, "x - / -l -h kh kl dh dl df vs")
    };
    let first = leading_letters(words);
    let is_mistyped = (1..=3).contains(&first.len())
        && first.bytes().all(|letter| letter.is_ascii() && !b"aeiouyAEIOUY".contains(&letter))
        && !is_listed(first, UNITS)
        && !is_listed(first, ABBREVIATIONS);
    is_mistyped
        || words.contains(|letter: char| letter.is_numeric() || is_sign(letter))
        || words.split_whitespace().any(is_rule)
}
