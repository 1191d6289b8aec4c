//! The words of a paragraph, with their emphasis and their square brackets.

use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, PartialEq, Eq, strum::EnumIs)]
pub enum Span {
    Words(String, Style),
    /// Brackets mean nothing in it.
    Code(String),
    Bracket(Bracket),
    /// What stands in for one: "(picture: A troll)".
    Picture(String),
    /// The end of a line, as it was typed.
    Break,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
}

/// `[target]`, `[words|target]`, `[words](#target)`, or a wiki's `[[target|words]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub words: String,
    /// A wiki's keeps its inner brackets.
    pub target: String,
}

impl Bracket {
    /// What it links to, if it is a wiki's link.
    pub fn wiki_page(&self) -> Option<&str> {
        self.target.strip_prefix('[')?.strip_suffix(']')
    }

    /// The kind of callout that it would begin: "note" for `[!note]` and `[!note|wide]`.
    pub fn callout(&self) -> Option<&str> {
        self.words.strip_prefix('!')
    }
}

/// Without any marks.
pub fn words_of(spans: &[Span]) -> String {
    let words = spans.iter().map(|span| match span {
        Span::Words(words, _) | Span::Code(words) | Span::Picture(words) | Span::Bracket(Bracket { words, .. }) => {
            words
        }
        Span::Break => " ",
    });
    words.collect()
}

fn picture(name: &str) -> Span {
    Span::Picture(if name.is_empty() { "(picture)".into() } else { format!("(picture: {name})") })
}

#[derive(Default)]
pub(super) struct SpanWriter {
    spans: Vec<Span>,
    /// How deep in each kind of emphasis it is.
    pub bold: usize,
    pub italic: usize,
    /// The place among the spans of a bracket that is still open.
    bracket: Option<usize>,
    /// The place of the first span of an open link, and its address.
    link: Option<(usize, String)>,
    /// The place of the first span of each open picture's name.
    pictures: Vec<usize>,
    /// Whether the last span takes no more words.
    is_sealed: bool,
    /// A wiki link has had the first of its two closing brackets.
    owes_a_bracket: bool,
}

impl SpanWriter {
    pub fn add(&mut self, span: Span) {
        (self.is_sealed, self.owes_a_bracket) = (false, false);
        self.spans.push(span);
    }

    pub fn write(&mut self, mut text: &str) {
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'[' | b']')) {
            self.add_words(&text[..at]);
            match self.bracket {
                _ if self.link.is_some() || !self.pictures.is_empty() => self.add_words(&text[at..=at]),
                _ if text[at..].starts_with('[') => {
                    (self.bracket, self.is_sealed) = (Some(self.spans.len()), true);
                    self.add_words("[");
                }
                Some(start) => self.close_bracket(start),
                None if std::mem::take(&mut self.owes_a_bracket) => {}
                None => self.add_words("]"),
            }
            text = &text[at + 1..];
        }
        self.add_words(text);
    }

    fn add_words(&mut self, words: &str) {
        let style = Style { bold: self.bold > 0, italic: self.italic > 0 };
        match self.spans.last_mut() {
            _ if words.is_empty() => {}
            Some(Span::Words(before, same)) if *same == style && !self.is_sealed => *before += words,
            _ => self.add(Span::Words(words.into(), style)),
        }
    }

    /// Takes a sign off the end of what has been written, if it is there.
    fn take_back(&mut self, sign: char) -> bool {
        let Some(Span::Words(words, _)) = self.spans.last_mut() else { return false };
        let is_there = words.ends_with(sign);
        if is_there {
            words.pop();
        }
        if words.is_empty() {
            self.spans.pop();
        }
        is_there
    }

    fn close_bracket(&mut self, start: usize) {
        self.bracket = None;
        let written = words_of(&self.spans[start..]);
        let inside = written[1..].trim();
        if inside.is_empty() {
            return self.add_words("]");
        }
        self.spans.truncate(start);
        let is_wiki = self.take_back('[');
        let (first, second) = inside.split_once('|').unwrap_or((inside, inside));
        let (words, target) = if is_wiki { (second, first) } else { (first, second) };
        if is_wiki && self.take_back('!') {
            self.add(picture(target));
        } else {
            let words = words.trim().trim_start_matches('#').into();
            let target = if is_wiki { format!("[{}]", target.trim()) } else { target.trim().into() };
            self.add(Span::Bracket(Bracket { words, target }));
        }
        self.owes_a_bracket = is_wiki;
    }

    pub fn open_link(&mut self, address: &str) {
        (self.link, self.bracket, self.is_sealed) = (Some((self.spans.len(), address.into())), None, true);
    }

    /// A link to elsewhere leaves only its words.
    pub fn close_link(&mut self) {
        let Some((start, address)) = self.link.take() else { return };
        let is_a_heading = address.starts_with('#');
        if !is_a_heading && address.contains(['.', '/', ':', '@']) || start == self.spans.len() {
            return;
        }
        let words = words_of(&self.spans.split_off(start));
        let target = if is_a_heading { percent_decode_str(&address).decode_utf8_lossy().into() } else { words.clone() };
        self.add(Span::Bracket(Bracket { words, target }));
        // "[2d4 GP](each)" was never meant as a link.
        if !is_a_heading && !address.is_empty() {
            self.add_words(&format!(" ({address})"));
        }
    }

    pub fn open_picture(&mut self) {
        self.pictures.push(self.spans.len());
        (self.bracket, self.is_sealed) = (None, true);
    }

    pub fn close_picture(&mut self) {
        let Some(start) = self.pictures.pop() else { return };
        let name = words_of(&self.spans.split_off(start));
        self.add(picture(&name));
    }

    pub fn finish(&mut self) -> Vec<Span> {
        std::mem::take(self).spans
    }
}
