//! One line of a paste, and what its looks say about it.

use super::number::{Dialect, RowNumber};
use crate::rules::own_table::joined;
use crate::words::{folded, is_among};

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
/// No row ends with one of these.
const LINKING_WORDS: &str = "a an and at by for from in into its of or per than the their to with within worth";
const FOOTER_WORDS: &str = "page p pg chapter appendix";
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct PastedLine {
    /// Trimmed. There is at least one, and neither the first nor the last is empty.
    pub cells: Vec<String>,
    /// How many empty cells came before them.
    pub first_column: usize,
    /// In spaces.
    pub indent: usize,
    pub after_blank: bool,
    pub is_bulleted: bool,
    /// Set off by Markdown's `#`, or all in bold.
    pub is_heading: bool,
    /// A line of dashes follows, as under a Markdown header.
    pub is_underlined: bool,
}

/// Whether it starts as the middle of a sentence does. Dice are in lower case anywhere.
pub(super) fn starts_small(text: &str) -> bool {
    let is_dice = text.strip_prefix('d').is_some_and(|sides| sides.starts_with(|digit: char| digit.is_ascii_digit()));
    text.starts_with(char::is_lowercase) && !is_dice
}

pub(super) fn ends_with_linking_word(text: &str) -> bool {
    text.trim_end().rsplit_once(' ').is_some_and(|(words, last)| {
        words.contains(char::is_alphabetic) && starts_small(last) && is_among(last, LINKING_WORDS)
    })
}

/// Whether it ends with the first half of a word: "mer-".
pub(super) fn ends_mid_word(text: &str) -> bool {
    text.strip_suffix(['-', '‐']).is_some_and(|word| word.ends_with(char::is_alphabetic))
}

/// Whether more than half of the things pass the test.
pub(super) fn mostly<T>(things: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    things.into_iter().map(|thing| if test(thing) { 1 } else { -1 }).sum::<i32>() > 0
}

impl PastedLine {
    pub fn of_cells(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn start(&self) -> &str {
        &self.cells[0]
    }

    pub fn has_columns(&self) -> bool {
        self.cells.len() > 1
    }

    pub fn is_bare_number(&self) -> bool {
        !self.has_columns() && self.start().bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn text(&self) -> String {
        joined(&self.cells)
    }

    pub fn quoted(&self) -> String {
        let text = self.text();
        match text.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => format!("“{}…”", &text[..cut]),
            None => format!("“{text}”"),
        }
    }

    /// Whether it stops in the middle of a sentence or a word.
    pub fn breaks_off(&self) -> bool {
        let end = &self.cells[self.cells.len() - 1];
        end.ends_with(',') || ends_mid_word(end) || ends_with_linking_word(end)
    }

    /// What a page has around a table: "37", "- 37 -", "Page 37", "Chapter 3: Roads", "37 | Roads", "© 2020".
    pub fn is_footer(&self) -> bool {
        let is_count = |text: &str| text.trim_matches([' ', '-', '–', '—']).parse::<u32>().is_ok();
        let text = self.text();
        let words = text.split([' ', '.', ',', ':']).filter(|word| !word.is_empty()).skip_while(|word| is_count(word));
        // Not "Page 2 of a diary".
        let is_labelled = match Vec::from_iter(words.take(4))[..] {
            [label, number, ref more @ ..]
                if is_among(label, FOOTER_WORDS) && (is_count(number) || number.len() == 1) =>
            {
                more.first().is_none_or(|next| !starts_small(next)) || more.last().is_some_and(|last| is_count(last))
            }
            _ => false,
        };
        let is_beside_bar = text.split_once('|').is_some_and(|(left, right)| is_count(left) || is_count(right));
        let is_credit = ["©", "Copyright ", "Source:"].iter().any(|start| text.starts_with(start));
        is_count(&text) || is_labelled || is_beside_bar || is_credit
    }

    /// "37 Roads" or "Roads 37", which only at the end of a table is likelier a footer than part of a row.
    pub fn is_title_and_page(&self) -> bool {
        let title = self.start().trim_matches(|letter: char| letter.is_ascii_digit());
        let is_capitalised = title.trim_start().starts_with(char::is_uppercase) && title.trim().len() > "EXP".len();
        is_capitalised && (title.starts_with(' ') || title.ends_with(' ')) && !title.ends_with('.')
    }

    /// A spreadsheet turns "1-2" into "2-Jan" or "1/2/2027" unless it is told not to.
    pub fn starts_with_date(&self) -> bool {
        let count = |part: &str| RowNumber::read(part, Dialect::default()).filter(|n| n.rest.is_empty()).map(|n| n.low);
        let parts: Vec<&str> = self.start().split(['-', '/']).collect();
        self.has_columns()
            && match parts[..] {
                [day, month] | [month, day] if count(day).is_some() && is_among(&folded(month), MONTHS) => true,
                // "1/2/3" lists three faces.
                [one, two, three] => match (count(one), count(two), count(three)) {
                    (Some(one), Some(two), Some(three)) => [two, three] != [one + 1, one + 2],
                    _ => false,
                },
                _ => false,
            }
    }
}
