//! The rules' prose is Markdown, with `[a link|Its Article]` in brackets and one mark of its own:
//! `{House rule|text for its first option|text for its second}`.

use crate::markdown::{Bracket, Span, Style};
use crate::rules::house::HouseRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Bold(&'a str),
    Link { words: &'a str, article: &'a str },
}

/// A paragraph as it reads under these house rules.
pub fn pieces<'a>(paragraph: &'a [Span], house: &HouseRules) -> Vec<Piece<'a>> {
    // Between braces, how many more options go by before the one in force.
    let (mut all, mut ahead) = (Vec::new(), None::<isize>);
    for span in paragraph {
        let mut add = |piece, ahead: Option<isize>| all.extend(ahead.is_none_or(|ahead| ahead == 0).then_some(piece));
        match span {
            Span::Bracket(Bracket { words, target }) => add(Piece::Link { words, article: target }, ahead),
            Span::Words(words, Style { bold: true, .. }) => add(Piece::Bold(words), ahead),
            Span::Break => add(Piece::Words(" "), ahead),
            Span::Code(words) | Span::Picture(words) => add(Piece::Words(words), ahead),
            Span::Words(words, _) => {
                let mut is_a_rules_name = false;
                for part in words.split_inclusive(['{', '|', '}']) {
                    let words = part.trim_end_matches(['{', '|', '}']);
                    match std::mem::replace(&mut is_a_rules_name, part.ends_with('{')) {
                        true => ahead = super::setting(words).map(|rule| rule.in_force(*house) as isize + 1),
                        false => add(Piece::Words(words), ahead),
                    }
                    ahead =
                        ahead.filter(|_| !part.ends_with('}')).map(|ahead| ahead - isize::from(part.ends_with('|')));
                }
            }
        }
    }
    all
}

/// The same without its marks.
pub fn plain(paragraph: &[Span], house: &HouseRules) -> String {
    let mut text = String::new();
    for piece in pieces(paragraph, house) {
        let (Piece::Words(words) | Piece::Bold(words) | Piece::Link { words, .. }) = piece;
        text += words;
    }
    text
}
