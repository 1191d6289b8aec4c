//! What was typed into search, and how well each thing answers it.

use super::vocabulary::{Closeness, Vocabulary, WordId, without_fillers, words_of};

/// Anything past these is ignored, so that pasting a novel costs nothing.
const MOST_LETTERS: usize = 200;
const MOST_WORDS: usize = 8;

// A typed word scores its closeness times the weight of the best place in which it is found.
const IN_NAME: usize = 6;
const IN_OTHER_NAME: usize = 5;
const IN_TEXT: usize = 1;
/// For each word of a name that was typed in full. It lifts a thing's other name above part of another thing's name.
const NAMED_IN_FULL: usize = 3;

/// The words by which one thing can be found.
pub(super) struct Keywords {
    /// Its own name comes first. None has fillers.
    pub names: Vec<Vec<WordId>>,
    pub kind: Vec<WordId>,
    pub text: Vec<WordId>,
}

pub(super) struct Query<'a> {
    vocabulary: &'a Vocabulary,
    /// For each typed word that means anything, every known word's closeness to it.
    words: Vec<Vec<Closeness>>,
    /// A question has words to spare. Otherwise each one narrows the search.
    is_question: bool,
}

impl<'a> Query<'a> {
    pub fn new(typed: &str, vocabulary: &'a Vocabulary) -> Self {
        let all = words_of(&typed.chars().take(MOST_LETTERS).collect::<String>());
        let typed = without_fillers(all.clone());
        let is_question = typed.len() < all.len();
        let mut words = Vec::new();
        for word in typed.iter().take(MOST_WORDS) {
            // Either half of "fire ball" may stand for "fireball".
            let joined = all.windows(2).filter(|pair| pair.contains(word)).map(|pair| pair.concat());
            if let Some(closenesses) = vocabulary.like(word, joined.filter(|joined| vocabulary.id(joined).is_some())) {
                words.push(closenesses);
            } else if let Some(halves) = vocabulary.halves(word) {
                words.extend(halves.iter().filter_map(|half| vocabulary.like(half, [])));
            } else if !is_question {
                return Self { vocabulary, words: Vec::new(), is_question };
            }
        }
        Self { vocabulary, words, is_question }
    }

    /// The places of the things that answer it, best first.
    pub fn rank<'k>(&self, things: impl Iterator<Item = &'k Keywords>) -> Vec<usize> {
        let mut scored: Vec<_> = things.map(|thing| self.score(thing)).enumerate().collect();
        let has_every_word = |found: usize| found == self.words.len();
        let needs_every_word = !self.is_question && scored.iter().any(|&(_, (_, found))| has_every_word(found));
        scored.retain(|&(_, (_, found))| found > 0 && (has_every_word(found) || !needs_every_word));
        scored.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        scored.into_iter().map(|(place, _)| place).collect()
    }

    /// Its points, and how many of the typed words it has.
    fn score(&self, thing: &Keywords) -> (usize, usize) {
        let (mut points, mut found) = (0, 0);
        // "How do spells work?" wants the rule that is also called Spells, before the table of that name.
        let in_name = if self.is_question { IN_OTHER_NAME } else { IN_NAME };
        for word in &self.words {
            let places = [(&thing.names[0], in_name), (&thing.kind, IN_OTHER_NAME), (&thing.text, IN_TEXT)];
            let places = places.into_iter().chain(thing.names[1..].iter().map(|name| (name, IN_OTHER_NAME)));
            let best = places.map(|(ids, weight)| best_of(word, ids) as usize * weight).max().unwrap_or(0);
            points += best;
            found += usize::from(best > 0);
        }
        let in_full = |name: &Vec<WordId>| {
            // One typed word does not name "Spider's Spit" in full by beginning both halves.
            let closenesses = name.iter().map(|&id| self.words.iter().map(|word| word[id]).max());
            let worst = closenesses.min().flatten().filter(|_| name.len() <= self.words.len());
            worst.map_or(0, |worst| worst as usize * name.len() * NAMED_IN_FULL)
        };
        (points + thing.names.iter().map(in_full).max().unwrap_or(0), found)
    }

    /// The first of the lines with the most typed words that the thing's names do not account for.
    pub fn best_line<'t>(&self, thing: &Keywords, text: &'t str) -> Option<&'t str> {
        let has = |word: &[Closeness], ids: &[WordId]| best_of(word, ids) != Closeness::Unlike;
        let is_named = |word| thing.names.iter().chain([&thing.kind]).any(|ids| has(word, ids));
        let wanted: Vec<_> = self.words.iter().filter(|word| has(word, &thing.text) && !is_named(word)).collect();
        let mut best = None;
        for line in text.lines() {
            let ids: Vec<WordId> = words_of(line).iter().filter_map(|word| self.vocabulary.id(word)).collect();
            let found = wanted.iter().filter(|word| has(word, &ids)).count();
            if found == wanted.len() {
                return Some(line);
            }
            best = best.filter(|&(most, _)| most >= found).or(Some((found, line)));
        }
        best.map(|(_, line)| line)
    }
}

fn best_of(word: &[Closeness], ids: &[WordId]) -> Closeness {
    ids.iter().map(|&id| word[id]).max().unwrap_or(Closeness::Unlike)
}
