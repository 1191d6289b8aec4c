//! The one place where facts become English. Nothing reads it back.

mod epitaph;
mod event;
mod headline;
mod mentions;
mod phrases;
mod recap;
mod terms;
mod title;

use std::fmt;
use std::ops::Range;

pub use self::mentions::Mention;
pub use self::phrases::so_many;
pub use self::recap::RecapTopic;
use super::campaign::Treasure;
use super::log::Entry;
use super::players_view::Health;
use super::title::Deed;
use crate::{Id, words};

use crate::rules::creature::Creature;
use crate::rules::fact::{Event, Tone};

/// More deaths than this, at one blow, would fill the screen.
const MOST_GRAVE: usize = 8;
/// In a summary, under its heading.
const MOST_LINES: usize = 3;

/// What happened, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The gist, such as "Hit! 3 damage", where there is more to say than one line.
    pub headline: Option<Line>,
    /// One for each event.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub who: Option<Id>,
    pub text: String,
    pub tone: Tone,
    pub weight: Weight,
    /// The sides and faces of the dice, for drawing them. A person who gave only a total leaves no faces.
    pub dice: Option<(u32, Vec<u32>)>,
    /// Parts of the text, in order. Only [`Entry::story_with_mentions`] looks for them.
    pub mentions: Vec<(Range<usize>, Mention)>,
}

/// How much a line matters, for views that have room for only some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A tie-break, or a new round: the turn order shows it anyway.
    Routine,
    /// A roll or a step on the way to the result.
    Working,
    #[default]
    Result,
    /// A death or a mishap, which is told even where there is no room.
    Grave,
}

impl Story {
    pub fn of(events: &[Event]) -> Self {
        Self { headline: headline::of(events), lines: events.iter().map(Line::from).collect() }
    }

    /// The latest `most` results, in order. Deaths and mishaps push the rest out, and only a massacre is cut short.
    pub fn gist(&self, most: usize) -> Vec<&Line> {
        let count = |weight| self.lines.iter().filter(|line| line.weight == weight).count();
        let (mut grave, results) = (count(Weight::Grave).min(most.max(MOST_GRAVE)), count(Weight::Result));
        let mut skipped = results.saturating_sub(most.saturating_sub(grave));
        let is_kept = |line: &&Line| match line.weight {
            Weight::Grave => grave.checked_sub(1).map(|left| grave = left).is_some(),
            Weight::Result => skipped.checked_sub(1).map(|left| skipped = left).is_none(),
            Weight::Working | Weight::Routine => false,
        };
        self.lines.iter().filter(is_kept).collect()
    }

    /// How many results [`Story::gist`] leaves out.
    pub fn untold(&self, most: usize) -> usize {
        self.lines.iter().filter(|line| line.weight >= Weight::Result).count() - self.gist(most).len()
    }
}

impl Entry {
    pub fn story(&self) -> Story {
        Story::of(&self.events)
    }

    /// A few lines to show for a moment, or to read out.
    pub fn summary(&self) -> String {
        let story = self.story();
        let gist = story.gist(MOST_LINES);
        let is_cut = story.untold(MOST_LINES) > 0;
        let heading = match &story.headline {
            Some(headline) => Some(headline.text.clone()),
            None => (gist.is_empty() || is_cut).then(|| self.title.to_string()),
        };
        heading.into_iter().chain(gist.iter().map(|line| line.text.clone())).collect::<Vec<_>>().join("\n")
    }

    /// The summary for a player who did not ask for the step. Their own share leads where there is no room for
    /// everyone's, and a check says what it was.
    pub fn summary_for(&self, reader: Option<Id>) -> String {
        let (mut story, is_check) = (self.story(), matches!(self.title.deed, Deed::Check(_)));
        let heading = match story.headline.take() {
            Some(headline) if is_check => Some(format!("{}: {}", self.title, headline.text)),
            _ if story.untold(MOST_LINES) == 0 => return self.summary(),
            Some(headline) => Some(headline.text),
            None => (self.title.deed != Deed::AtTheTable).then(|| self.title.to_string()),
        };
        let lines = story.lines.extract_if(.., |line| reader.is_some() && line.who == reader).collect();
        let mut own = Story { headline: None, lines };
        for roll in own.lines.iter_mut().filter(|line| is_check && line.weight == Weight::Working) {
            roll.weight = Weight::Result;
        }
        let mut gist = own.gist(MOST_LINES);
        gist.extend(story.gist(MOST_LINES.saturating_sub(gist.len())));
        heading.into_iter().chain(gist.iter().map(|line| line.text.clone())).collect::<Vec<_>>().join("\n")
    }
}

impl Creature {
    /// "3/12 HP", or how it looks where its numbers are unknown.
    pub fn health_in_words(&self) -> String {
        match self.is_unknown() {
            true => Health::of(self, None).to_string(),
            false => format!("{}/{} HP", self.hp, self.max_hp),
        }
    }

    pub fn name_and_health(&self) -> String {
        format!("{} ({})", self.called(), self.health_in_words())
    }
}

/// "Dagger, Rope and 5 GP".
impl fmt::Display for Treasure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gold = (self.gold > 0).then(|| words::gp(self.gold));
        f.write_str(&words::list(&self.items.iter().map(|item| item.title()).chain(gold).collect::<Vec<_>>()))
    }
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dead => f.write_str("Dead"),
            Self::Left(exit) => exit.fmt(f),
            Self::Counted { hp, max_hp, armor } => write!(f, "{hp}/{max_hp} HP, {armor} armor"),
            Self::Looks(look) => look.fmt(f),
        }
    }
}
