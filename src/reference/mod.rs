//! The rules in words, and a search over everything.
//!
//! The prose is in `rules.md` and `docs/rulings.md`. Skills, statuses, spells and items are described from the
//! data that the rules use, so the two cannot drift apart.

mod entries;
mod features;
mod markup;
mod query;
pub mod search;
mod vocabulary;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

pub use markup::{Piece, pieces, plain};

use crate::rules::house::HouseRule;
use crate::rules::listing::{self, Listing};
use crate::words::folded;
use strum::IntoEnumIterator;

const RULES: &str = include_str!("rules.md");
const RULINGS: &str = include_str!("../../docs/rulings.md");

/// One rule, skill, status, spell or item.
#[derive(Default)]
pub struct Article {
    pub name: &'static str,
    pub chapter: &'static str,
    /// Other names that lead here.
    pub also: Vec<&'static str>,
    /// To be read with [`pieces`]. One that starts "1. " is a step in a list.
    pub paragraphs: Vec<String>,
    pub tables: Vec<&'static Listing>,
    pub rulings: Vec<Ruling>,
}

impl Article {
    /// The paragraphs that are no steps.
    pub fn prose(&self) -> impl Iterator<Item = &str> {
        self.paragraphs.iter().map(String::as_str).filter(|text| step(text).is_none())
    }

    /// The steps of its list, without their numbers.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.paragraphs.iter().filter_map(|text| step(text))
    }
}

fn step(paragraph: &str) -> Option<&str> {
    paragraph.strip_prefix(|first: char| first.is_ascii_digit())?.strip_prefix(". ")
}

/// Our answer where the source texts give none.
pub struct Ruling {
    pub topic: &'static str,
    pub text: &'static str,
    pub why: &'static str,
}

impl Ruling {
    /// The house rule that switches it, if one does.
    pub fn setting(&self) -> Option<HouseRule> {
        setting(self.topic)
    }
}

fn setting(name: &str) -> Option<HouseRule> {
    HouseRule::iter().find(|rule| rule.name() == name)
}

#[derive(Default)]
pub struct Book {
    pub chapters: Vec<&'static str>,
    pub articles: Vec<Article>,
    /// Every name, folded, with the place of its article.
    index: HashMap<String, usize>,
}

pub fn book() -> &'static Book {
    static BOOK: LazyLock<Book> = LazyLock::new(Book::read);
    &BOOK
}

/// A name as it stands in an address: "spiders-web".
pub fn slug(name: &str) -> String {
    folded(name).replace(' ', "-")
}

impl Book {
    /// The article with this name or slug, whatever its case and accents.
    pub fn article(&self, name: &str) -> Option<&Article> {
        let name = folded(name);
        let name = name.strip_prefix("flask of ").unwrap_or(&name);
        self.index.get(name).map(|&place| &self.articles[place])
    }

    /// Where a list names skills, statuses, spells or items: each is the capitalized end of a phrase.
    pub fn names_in(&self, line: &str) -> Vec<Range<usize>> {
        let (mut found, mut start) = (Vec::new(), 0);
        for phrase in line.split([',', '(', ')', ':', '.']) {
            // Both joining words are of one length.
            let words = phrase.split(" and ").flat_map(|part| part.split(" for "));
            let mut at = start;
            for part in words {
                let name = part.trim_start_matches(|letter: char| !letter.is_ascii_uppercase());
                let name = name.strip_prefix("Never ").unwrap_or(name);
                let begins = at + part.len() - name.len();
                if self.article(name).is_some_and(|article| article.chapter.starts_with("Every")) {
                    found.push(begins..begins + name.trim_end().len());
                }
                at += part.len() + " and ".len();
            }
            start += phrase.len() + 1;
        }
        found
    }

    pub fn chapter(&self, name: &str) -> Vec<&Article> {
        self.articles.iter().filter(|article| article.chapter == name).collect()
    }

    fn read() -> Self {
        let mut book = Self::default();
        book.read_rules();
        entries::add_to(&mut book);
        book.read_rulings();
        for (place, article) in book.articles.iter().enumerate() {
            // A proper name wins over another article's other name.
            book.index.insert(folded(article.name), place);
            for other in &article.also {
                book.index.entry(folded(other)).or_insert(place);
            }
        }
        book
    }

    fn read_rules(&mut self) {
        for line in RULES.lines() {
            match (line.split_once(' '), self.articles.last_mut()) {
                (Some(("#", chapter)), _) => self.chapters.push(chapter),
                (Some(("##", name)), _) => {
                    let chapter = self.chapters[self.chapters.len() - 1];
                    self.articles.push(Article { name, chapter, ..Article::default() });
                }
                (Some(("also:", names)), Some(article)) => article.also.extend(names.split(',').map(str::trim)),
                (Some(("table:", name)), Some(article)) => article.tables.extend(listing::named(name)),
                (Some(_), Some(article)) => article.paragraphs.push(line.into()),
                _ => {}
            }
        }
    }

    fn read_rulings(&mut self) {
        let mut place = None;
        for line in RULINGS.lines() {
            if let Some(name) = line.strip_prefix("## ") {
                place = self.articles.iter().position(|article| article.name == name);
            } else if let Some(place) = place
                && let Some((topic, rest)) = line.strip_prefix("- **").and_then(|line| line.split_once(".** "))
                && let Some((text, why)) = rest.split_once(" *Why:* ")
            {
                self.articles[place].rulings.push(Ruling { topic, text, why });
            }
        }
    }
}
