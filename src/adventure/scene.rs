//! A scene, as typed passages.

use std::sync::Arc;

use super::{Foes, Requirement};
use crate::Id;
use crate::game::narration::{Bookmark, Gift};
use crate::map::Map;
use crate::markdown::{Marker, Style};
use crate::rules::check::Check;
use crate::rules::own_table::OwnTable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// Made from its first title, so that a game keeps its place while other scenes are rewritten or moved.
    pub id: Id,
    pub title: String,
    /// How long its heading says that it takes.
    pub minutes: Option<u32>,
    /// The words of brackets that stand in a title, where they do nothing.
    pub idle_brackets: Vec<String>,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    Heading(Phrase),
    /// A paragraph for the AAID alone, as is everything but `ReadAloud`.
    Notes(Phrase),
    ReadAloud(Vec<Phrase>),
    /// A note in a box.
    Aside(Vec<Phrase>),
    List(Vec<Point>),
    /// Its rows of cells, the heads first.
    Table(Vec<Vec<Phrase>>),
    Verbatim(String),
    Map(Map),
    /// Its text, and why that is no map.
    BadMap(String, String),
    Divider,
}

/// An item of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    /// For ticking it off.
    pub mark: Id,
    pub depth: usize,
    pub marker: Marker,
    pub phrase: Phrase,
}

/// A paragraph, a heading or a cell.
pub type Phrase = Vec<Run>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Run {
    Words(String, Style),
    Code(String),
    Cue(Arc<Cue>),
    /// "Pass:" or "Fail:" after a check, by whether it is the pass.
    Stake(bool),
    /// Brackets that mean nothing.
    Stray {
        /// All that is said of them. What a link points to may be a secret.
        words: String,
        /// With their brackets, unless they are to be read aloud.
        shown: String,
        /// What to tell their author.
        flaw: String,
    },
}

/// What a pair of brackets has become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What stands for it among a game's ticks. It is made from the scene and the words.
    pub mark: Id,
    pub words: String,
    pub meaning: Meaning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// With the number of passes that win, if they are counted.
    Check(Check, Option<u32>),
    Foes(Arc<Foes>),
    Gifts(Vec<Gift>),
    /// Any one of them will do.
    Needs(Vec<Requirement>),
    Table(Arc<OwnTable>),
    Scene(Id),
    Dice(String),
    Venue(Venue),
    /// An article of the rules, by its name.
    Rule(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Tavern,
    Shop,
}

impl Meaning {
    pub fn gifts(&self) -> &[Gift] {
        if let Self::Gifts(gifts) = self { gifts } else { &[] }
    }

    /// Whether "Pass:" and "Fail:" may follow it.
    pub(super) fn can_fail(&self) -> bool {
        self.is_a_check()
            || matches!(self, Self::Needs(needs) if needs.iter().any(|need| matches!(need, Requirement::Spell(_))))
    }

    pub const fn is_a_check(&self) -> bool {
        matches!(self, Self::Check(..))
    }
}

/// As it would be said, with no marks.
pub fn spoken(phrase: &[Run]) -> String {
    let words = phrase.iter().map(|run| match run {
        Run::Words(words, _) | Run::Code(words) | Run::Stray { words, .. } => words,
        Run::Cue(cue) => &cue.words,
        Run::Stake(true) => "Pass:",
        Run::Stake(false) => "Fail:",
    });
    words.collect()
}

pub(super) fn add_words(phrase: &mut Phrase, words: &str, style: Style) {
    match phrase.last_mut() {
        _ if words.is_empty() => {}
        Some(Run::Words(before, same)) if *same == style => *before += words,
        _ => phrase.push(Run::Words(words.into(), style)),
    }
}

pub(super) fn cues_in(phrase: &[Run]) -> impl Iterator<Item = &Arc<Cue>> {
    phrase.iter().filter_map(|run| if let Run::Cue(cue) = run { Some(cue) } else { None })
}

impl Passage {
    pub fn phrases(&self) -> Vec<&Phrase> {
        match self {
            Self::Heading(phrase) | Self::Notes(phrase) => vec![phrase],
            Self::ReadAloud(phrases) | Self::Aside(phrases) => phrases.iter().collect(),
            Self::List(points) => points.iter().map(|point| &point.phrase).collect(),
            Self::Table(rows) => rows.iter().flatten().collect(),
            Self::Verbatim(_) | Self::Map(_) | Self::BadMap(..) | Self::Divider => Vec::new(),
        }
    }

    /// The paragraphs that it would put on the players' display.
    pub fn for_players(&self) -> Vec<String> {
        let Self::ReadAloud(phrases) = self else { return Vec::new() };
        phrases.iter().map(|phrase| spoken(phrase)).collect()
    }

    pub fn cues(&self) -> Vec<&Arc<Cue>> {
        self.phrases().into_iter().flat_map(|phrase| cues_in(phrase)).collect()
    }
}

impl Scene {
    pub fn bookmark(&self, adventure: Id) -> Bookmark {
        Bookmark { adventure, scene: self.id, title: self.title.clone() }
    }

    pub fn cues(&self) -> Vec<&Arc<Cue>> {
        self.passages.iter().flat_map(Passage::cues).collect()
    }

    /// The paragraph that a cue stands in.
    pub fn phrase_of(&self, mark: Id) -> Option<&Phrase> {
        self.passages.iter().flat_map(Passage::phrases).find(|phrase| cues_in(phrase).any(|cue| cue.mark == mark))
    }

    /// The mark of the check that a cue hangs on, and whether it comes with a pass.
    pub fn stake_of(&self, mark: Id) -> Option<(Id, bool)> {
        let (mut check, mut passes) = (None, None);
        for run in self.phrase_of(mark)? {
            match run {
                Run::Cue(cue) if cue.mark == mark => break,
                Run::Cue(cue) if cue.meaning.is_a_check() => (check, passes) = (Some(cue.mark), None),
                Run::Stake(stake) => passes = Some(*stake),
                _ => {}
            }
        }
        check.zip(passes)
    }

    /// What a check is called: the bold words that lead up to it, or else its own.
    pub fn name_of<'a>(&'a self, check: &'a Cue) -> &'a str {
        match self
            .phrase_of(check.mark)
            .map(|phrase| (&phrase[..], cues_in(phrase).find(|cue| cue.meaning.is_a_check())))
        {
            Some(([Run::Words(lead, Style { bold: true, .. }), ..], Some(first))) if first.mark == check.mark => {
                lead.trim_end_matches(['.', ':', ' '])
            }
            _ => &check.words,
        }
    }

    /// What its author should be told.
    pub fn flaws(&self) -> Vec<String> {
        let idle = |words| format!("[{words}] does nothing in a title. Put it on a line below.");
        let mut flaws: Vec<String> = self.idle_brackets.iter().map(idle).collect();
        for passage in &self.passages {
            if let Passage::BadMap(_, why) = passage {
                flaws.push(why.clone());
            }
            for run in passage.phrases().into_iter().flatten() {
                if let Run::Stray { flaw, .. } = run {
                    flaws.push(flaw.clone());
                }
            }
        }
        flaws
    }
}
