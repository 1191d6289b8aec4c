//! The AAID's notes. A session is a real date, which the command carries, since the library reads no clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Recap;
use crate::game::log::Log;
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

pub const MOST_SESSIONS: usize = 5_000;
/// The last day of the year 9999.
const LAST_DATE: i32 = 2_932_896;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionNotes {
    /// In days since the start of 1970.
    pub date: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub text: String,
}

impl SessionNotes {
    pub fn validate(&self) -> Result<(), Refusal> {
        validate_date(self.date)?;
        limits::name(&self.title)?;
        limits::prose(&self.text)
    }
}

pub(super) fn validate_date(date: u32) -> Result<(), Refusal> {
    limits::within("A date, in days since 1970,", date, 0, LAST_DATE)
}

/// Each is for the session of that date. One that is left with no title and no notes is not kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WriteJournal {
    Title(u32, String),
    Notes(u32, String),
}

impl WriteJournal {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        play.title(Deed::WriteJournal);
        let (Self::Title(date, written) | Self::Notes(date, written)) = self;
        let mut notes = play.game.notes_of(*date);
        if matches!(self, Self::Title(..)) { &mut notes.title } else { &mut notes.text }.clone_from(written);
        notes.validate()?;
        let journal = &mut play.game.journal;
        let place = journal.iter().position(|notes| notes.date == *date);
        let kept = (!notes.title.is_empty() || !notes.text.is_empty()).then(|| Arc::new(notes));
        journal.splice(place.map_or(journal.len()..journal.len(), |place| place..place + 1), kept);
        Ok(())
    }
}

/// A session that has notes, or that something happened in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalPage {
    pub date: u32,
    /// From 1.
    pub number: usize,
    pub title: String,
}

impl Game {
    /// Blank, if there are none.
    pub fn notes_of(&self, date: u32) -> SessionNotes {
        let notes = self.journal.iter().find(|notes| notes.date == date);
        notes.map_or(SessionNotes { date, ..SessionNotes::default() }, |notes| SessionNotes::clone(notes))
    }

    /// Oldest first. The dates in `also` count even if they are blank.
    pub fn journal_pages(&self, log: &Log, also: &[u32]) -> Vec<JournalPage> {
        let played = log.entries.iter().filter(|entry| Recap::has_news(entry)).filter_map(|entry| entry.date);
        let dates = log.recaps.iter().map(|recap| recap.date).chain(played).chain(also.iter().copied());
        let mut titles = BTreeMap::new();
        for (date, title) in
            dates.map(|date| (date, "")).chain(self.journal.iter().map(|it| (it.date, it.title.trim())))
        {
            titles.insert(date, title);
        }
        titles
            .into_iter()
            .zip(1..)
            .map(|((date, title), number)| JournalPage { date, number, title: title.into() })
            .collect()
    }
}
