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

use crate::markdown::{self, Block, Span, Spans, Style, words_of};
use crate::rules::house::HouseRule;
use crate::rules::listing::{self, Listing};
use crate::words::folded;
use strum::IntoEnumIterator;

/// Articles borrow their names from it.
static RULES: LazyLock<Vec<(usize, Block)>> = LazyLock::new(|| markdown::read(include_str!("rules.md")));
const RULINGS: &str = include_str!("../../docs/rulings.md");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
pub enum ArticleKind {
    #[default]
    Rule,
    Skill,
    Status,
    Spell,
    Mishap,
    Item,
}

/// One rule, skill, status, spell or item.
#[derive(Default)]
pub struct Article {
    pub kind: ArticleKind,
    pub name: &'static str,
    pub chapter: &'static str,
    /// Other names that lead here.
    pub also: Vec<&'static str>,
    /// These and the steps are to be read with [`pieces`].
    pub paragraphs: Vec<Spans>,
    /// The items of its numbered list.
    pub steps: Vec<Spans>,
    pub tables: Vec<&'static Listing>,
    pub rulings: Vec<Ruling>,
}

impl Article {
    /// The paragraphs, and then the steps.
    pub fn text(&self) -> impl Iterator<Item = &Spans> {
        self.paragraphs.iter().chain(&self.steps)
    }

    /// Each line of `rules.md` is a paragraph, unless it gives the article other names or a table.
    fn add_lines(&mut self, lines: &'static [Span]) {
        for line in lines.split(|span| *span == Span::Break).filter(|line| !line.is_empty()) {
            match only_words(line).and_then(|line| line.split_once(": ")) {
                Some(("also", names)) => self.also.extend(names.split(',').map(str::trim)),
                Some(("table", name)) => self.tables.extend(listing::named(name)),
                _ => self.paragraphs.push(line.into()),
            }
        }
    }
}

fn only_words(spans: &[Span]) -> Option<&str> {
    if let [Span::Words(words, _)] = spans { Some(words) } else { None }
}

/// Our answer where the source texts give none.
pub struct Ruling {
    pub topic: String,
    pub text: String,
    pub why: String,
}

impl Ruling {
    /// Its topic is bold, and its reason follows an italic "Why:".
    fn read(item: &[Span]) -> Option<Self> {
        let [Span::Words(topic, Style { bold: true, .. }), rest @ ..] = item else { return None };
        let why = rest
            .iter()
            .position(|span| matches!(span, Span::Words(words, style) if style.italic && words == "Why:"))?;
        let [text, why] = [&rest[..why], &rest[why + 1..]].map(|spans| words_of(spans).trim().into());
        Some(Self { topic: topic.trim_end_matches('.').into(), text, why })
    }

    /// The house rule that switches it, if one does.
    pub fn setting(&self) -> Option<HouseRule> {
        setting(&self.topic)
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

    /// Where a list or a sentence names skills, statuses, spells or items: each is the capitalized end of a phrase.
    /// It only picks the words to link. It goes by words because people write blurbs, notes and tables' rows too.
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
                if self.article(name).is_some_and(|article| article.kind != ArticleKind::Rule) {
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
        for (_, block) in RULES.iter() {
            match (block, self.articles.last_mut()) {
                (Block::Heading(1, chapter), _) => self.chapters.extend(only_words(chapter)),
                (Block::Heading(_, name), _) => {
                    let (name, chapter) =
                        (only_words(name).unwrap_or_default(), self.chapters[self.chapters.len() - 1]);
                    self.articles.push(Article { name, chapter, ..Article::default() });
                }
                (Block::Paragraph(lines), Some(article)) => article.add_lines(lines),
                (Block::List(items), Some(article)) => {
                    for lines in items.iter().map(|item| &item.spans) {
                        let (step, after) =
                            lines.split_at(lines.iter().take_while(|span| **span != Span::Break).count());
                        article.steps.push(step.into());
                        article.add_lines(after);
                    }
                }
                _ => {}
            }
        }
    }

    fn read_rulings(&mut self) {
        let mut place = None;
        for (_, block) in markdown::read(RULINGS) {
            match (block, place) {
                (Block::Heading(_, name), _) => {
                    place = self.articles.iter().position(|article| Some(article.name) == only_words(&name));
                }
                (Block::List(items), Some(place)) => {
                    self.articles[place].rulings.extend(items.iter().filter_map(|item| Ruling::read(&item.spans)));
                }
                _ => {}
            }
        }
    }
}
