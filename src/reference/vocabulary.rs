//! The words that search knows, and which of them a typed word may stand for.

use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};
use strsim::osa_distance;

use crate::words::folded;

/// Words that shape a question and say nothing of its subject.
const FILLERS: &str = "a about am an and any are at be been being by can could did do does doing explain find for from \
    get gets getting happen happens has have how hows i if im in into is it its many me mean means much my need of on \
    or our please should show someone tell that the their there they this to up use using want was we were what whats \
    when where wheres which who whos why will with work works would you your";

/// What people type, and what the text says. Other names for a single rule are in `rules.md`.
const SYNONYMS: [(&str, &str); 9] = [
    ("xp", "exp"),
    ("gm", "aaid"),
    ("dm", "aaid"),
    ("trousers", "pants"),
    ("paralysis", "paralyzed"),
    ("drunkenness", "drunk"),
    ("elves", "elf"),
    ("dwarves", "dwarf"),
    ("wolves", "wolf"),
];

/// British and American spellings. They count only after `SHORTEST_ROOT` letters, which spares "four" and "rise".
const SPELLINGS: [(&str, &str); 6] =
    [("our", "or"), ("ise", "ize"), ("ising", "izing"), ("isation", "ization"), ("lys", "lyz"), ("fenc", "fens")];
const SHORTEST_ROOT: usize = 2;

/// A longer word is no typo of anything, and costly to compare.
const LONGEST_CORRECTED: usize = 24;

pub(super) type WordId = usize;

/// How well a known word answers to a typed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closeness {
    Unlike = 0,
    /// The typed word is its start.
    Begun = 2,
    /// "heals" for "healing".
    OtherForm = 3,
    Same = 4,
}

#[derive(Default)]
pub(super) struct Vocabulary(HashMap<String, WordId>);

/// The words of a text, folded and in American spelling.
pub(super) fn words_of(text: &str) -> Vec<String> {
    folded(text).split_whitespace().map(american).collect()
}

fn american(word: &str) -> String {
    let respelled = SPELLINGS.iter().find_map(|(british, ours)| {
        let at = word.rfind(british).filter(|&at| at >= SHORTEST_ROOT)?;
        Some([&word[..at], ours, &word[at + british.len()..]].concat())
    });
    respelled.unwrap_or_else(|| word.into())
}

/// The words that matter, which is all of them if none does: "about" is a name of the credits.
pub(super) fn without_fillers(mut words: Vec<String>) -> Vec<String> {
    let is_filler = |word: &String| FILLERS.split(' ').any(|filler| filler == word);
    if !words.iter().all(is_filler) {
        words.retain(|word| !is_filler(word));
    }
    words
}

impl Vocabulary {
    pub fn learn(&mut self, words: Vec<String>) -> Vec<WordId> {
        let learn = |word| {
            let next = self.0.len();
            *self.0.entry(word).or_insert(next)
        };
        words.into_iter().map(learn).collect()
    }

    pub fn id(&self, word: &str) -> Option<WordId> {
        self.0.get(word).copied()
    }

    /// "chainmail" as "chain" and "mail".
    pub fn halves<'a>(&self, word: &'a str) -> Option<[&'a str; 2]> {
        let mut splits =
            (3..word.len().min(LONGEST_CORRECTED).saturating_sub(2)).filter_map(|at| word.split_at_checked(at));
        splits.find(|(left, right)| self.0.contains_key(*left) && self.0.contains_key(*right)).map(Into::into)
    }

    /// Each word's closeness to `typed` or to its other `readings`, by id, or `None` if no word is like them.
    /// Only a word that is otherwise unknown is taken for a typo, so "light" never finds "fight".
    pub fn like(&self, typed: &str, readings: impl IntoIterator<Item = String>) -> Option<Vec<Closeness>> {
        let synonyms = SYNONYMS.iter().filter(|(theirs, _)| american(theirs) == typed).map(|&(_, ours)| ours);
        let readings = Vec::from_iter(readings);
        let meant: Vec<&str> = [typed].into_iter().chain(synonyms).chain(readings.iter().map(String::as_str)).collect();
        self.like_any(&meant).or_else(|| self.like_any(&self.corrections(typed)))
    }

    fn like_any(&self, meant: &[&str]) -> Option<Vec<Closeness>> {
        let (stemmer, mut all) = (Stemmer::create(Algorithm::English), vec![Closeness::Unlike; self.0.len()]);
        for &meant in meant {
            let stem = stemmer.stem(meant);
            // Stemming is slow, and leaves the first letter alone.
            for (word, &id) in self.0.iter().filter(|(word, _)| word.bytes().next() == meant.bytes().next()) {
                let closeness = if word == meant {
                    Closeness::Same
                } else if stemmer.stem(word) == stem {
                    Closeness::OtherForm
                } else if word.starts_with(meant) {
                    Closeness::Begun
                } else {
                    continue;
                };
                all[id] = all[id].max(closeness);
            }
        }
        all.iter().any(|&closeness| closeness != Closeness::Unlike).then_some(all)
    }

    /// The nearest whole words or, for a word that is still being typed, those with the nearest start.
    fn corrections(&self, typed: &str) -> Vec<&str> {
        let most_slips = match typed.len() {
            4..=7 => 1,
            8..=LONGEST_CORRECTED => 2,
            _ => return Vec::new(),
        };
        let nearest = |slips_from: &dyn Fn(&str) -> Option<usize>| {
            let near: Vec<(usize, &str)> =
                self.0.keys().filter_map(|word| Some((slips_from(word)?, &**word))).collect();
            let least = near.iter().map(|&(slips, _)| slips).min().filter(|&slips| slips <= most_slips)?;
            Some(near.into_iter().filter(|&(slips, _)| slips == least).map(|(_, word)| word).collect())
        };
        let whole = |word: &str| (word.len().abs_diff(typed.len()) <= most_slips).then(|| osa_distance(word, typed));
        let start = |word: &str| {
            let start =
                word.get(..typed.len()).filter(|_| typed.len() > 4 && word.as_bytes()[0] == typed.as_bytes()[0]);
            Some(osa_distance(start?, typed)).filter(|&slips| slips == 1)
        };
        nearest(&whole).or_else(|| nearest(&start)).unwrap_or_default()
    }
}
