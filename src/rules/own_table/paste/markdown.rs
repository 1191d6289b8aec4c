//! Markdown within a cell. The words stay and the marks go.

use pulldown_cmark::{Event, Parser, Tag};

use crate::dice::find_dice;

const MARKS: [char; 7] = ['*', '_', '`', '[', '<', '\\', '&'];
/// In front of a cell, this makes it a paragraph whatever it starts with.
const LEAD_IN: &str = "x ";

/// HTML stays as it is written, but for `<br>`. So does `&amp;`, unless the cell is from a Markdown table.
pub(super) fn plain(cell: &str, is_in_table: bool) -> String {
    if !cell.contains(MARKS) {
        return cell.into();
    }
    let source = [LEAD_IN, &without_inline_rolls(cell)].concat();
    let (mut text, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(&source).into_offset_iter() {
        let written = &source[range.clone()];
        let is_within_word = || {
            source[..range.start].ends_with(|before: char| before.is_alphanumeric() || before == ')')
                || source[range.end..].starts_with(char::is_alphanumeric)
        };
        match event {
            _ if range.start < copied => {}
            // The stars of "2d6*10 and 1d4*100" multiply.
            Event::Start(Tag::Emphasis) if is_within_word() => (text, copied) = (text + written, range.end),
            Event::Text(decoded) if is_in_table => text += &decoded,
            Event::Code(code) => text += &code,
            Event::InlineHtml(tag) if tag.trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br") => text += " ",
            Event::Text(_) | Event::InlineHtml(_) => text += written,
            _ => {}
        }
    }
    text.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")
}

/// A virtual tabletop's "[[2d6]]" is plain dice here, where square brackets call a table.
fn without_inline_rolls(cell: &str) -> String {
    let unwrap = |piece: &str| match piece.split_once("]]") {
        Some((dice, after)) if find_dice(dice).first() == Some(&(0..dice.len())) => [dice, after].concat(),
        _ => ["[[", piece].concat(),
    };
    let mut pieces = cell.split("[[");
    pieces.next().map(String::from).into_iter().chain(pieces.map(unwrap)).collect()
}

/// Text as a cell of a Markdown table, which reads back the same.
pub(super) fn escaped(text: &str) -> String {
    let is_safe = !text.contains('\\') && plain(text, true) == text;
    let mut cell = String::new();
    for letter in text.chars() {
        if letter == '|' || !is_safe && MARKS.contains(&letter) {
            cell.push('\\');
        }
        cell.push(letter);
    }
    cell
}
