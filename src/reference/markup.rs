//! The three marks in the rules' prose: `**bold**`, `[a link|Its Article]`, and
//! `{House rule|text for its first option|text for its second}`. A link within an option takes no `|`.

use crate::rules::house::HouseRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Bold(&'a str),
    Link { words: &'a str, article: &'a str },
}

/// A paragraph as it reads under these house rules.
pub fn pieces<'a>(paragraph: &'a str, house: &HouseRules) -> Vec<Piece<'a>> {
    let (mut all, mut rest) = (Vec::new(), paragraph);
    while let Some(start) = rest.find(['*', '[', '{']) {
        let (opening, closing) = match rest.as_bytes()[start] {
            b'*' => ("**", "**"),
            b'[' => ("[", "]"),
            _ => ("{", "}"),
        };
        let marked = rest[start..].strip_prefix(opening).and_then(|marked| marked.split_once(closing));
        let Some((inside, after)) = marked else { break };
        all.push(Piece::Words(&rest[..start]));
        rest = after;
        let (first, others) = inside.split_once('|').unwrap_or((inside, inside));
        match opening {
            "**" => all.push(Piece::Bold(inside)),
            "[" => all.push(Piece::Link { words: first, article: others }),
            _ => {
                let chosen = super::setting(first).and_then(|setting| others.split('|').nth(setting.in_force(*house)));
                all.extend(pieces(chosen.unwrap_or(inside), house));
            }
        }
    }
    all.push(Piece::Words(rest));
    all
}

/// The same without its marks.
pub fn plain(paragraph: &str, house: &HouseRules) -> String {
    let mut text = String::new();
    for piece in pieces(paragraph, house) {
        let (Piece::Words(words) | Piece::Bold(words) | Piece::Link { words, .. }) = piece;
        text += words;
    }
    text
}
