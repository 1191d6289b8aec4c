//! "Pass:" and "Fail:" after a check, in any case, and with the colon inside or outside their emphasis.

use super::scene::add_words;
use super::{Phrase, Run};
use crate::markdown::{Block, Span, Spans, Style, words_of};

const STAKES: [(&str, bool); 4] = [("pass", true), ("success", true), ("fail", false), ("failure", false)];

/// What comes before the stake that `words` end with, and whether that is the pass.
fn stake_ending(words: &str) -> Option<(&str, bool)> {
    let words = words.trim_end();
    let before = words.trim_end_matches(char::is_alphabetic);
    let &(_, passes) = STAKES.iter().find(|stake| stake.0.eq_ignore_ascii_case(&words[before.len()..]))?;
    // "The pass" is a place.
    (!before.ends_with("the ") && !before.ends_with("The ")).then_some((before, passes))
}

pub(super) fn starts_with_a_stake(spans: &[Span]) -> bool {
    let start = words_of(&spans[..spans.len().min(2)]);
    matches!(spans.first(), Some(Span::Words(..)))
        && matches!(start.split_once(':').and_then(|(word, _)| stake_ending(word)), Some(("", _)))
}

pub(super) fn has_brackets(spans: &[Span]) -> bool {
    spans.iter().any(|span| matches!(span, Span::Bracket(_)))
}

/// What is at stake stays with its check, even as paragraphs or a list of its own.
pub(super) fn with_stakes_joined(blocks: Vec<(usize, Block)>) -> Vec<(usize, Block)> {
    let mut joined = Vec::new();
    for (start, block) in blocks {
        let stakes: Vec<&Spans> = match &block {
            Block::Paragraph(spans) => vec![spans],
            Block::List(items) => items.iter().map(|item| &item.spans).collect(),
            _ => Vec::new(),
        };
        match joined.last_mut().filter(|_| !stakes.is_empty() && stakes.iter().all(|spans| starts_with_a_stake(spans)))
        {
            Some((_, Block::Paragraph(check))) if has_brackets(check) => {
                stakes.into_iter().for_each(|stake| check.extend([Span::Break].iter().chain(stake).cloned()));
            }
            _ => joined.push((start, block)),
        }
    }
    joined
}

pub(super) fn add_with_stakes(phrase: &mut Phrase, words: &str, style: Style) {
    for piece in words.split_inclusive(':') {
        // In "**Pass**:" the word has been added already.
        if piece.trim_start() == ":"
            && let Some(Run::Words(earlier, its_style)) = phrase.last().cloned()
            && let Some((before, passes)) = stake_ending(&earlier)
        {
            phrase.pop();
            add_words(phrase, before, its_style);
            phrase.push(Run::Stake(passes));
        } else if let Some((before, passes)) = piece.strip_suffix(':').and_then(stake_ending) {
            add_words(phrase, before, style);
            phrase.push(Run::Stake(passes));
        } else {
            add_words(phrase, piece, style);
        }
    }
}
