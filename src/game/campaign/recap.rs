//! What a campaign remembers of a session, gathered from the facts in the log.
//!
//! The log is bounded, so an entry that it lets go of is first added to a stored recap for its date. A session's whole
//! recap is that one, and the entries that are still in the log and have not been undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::MOST_SESSIONS;
use crate::game::log::{Entry, Log};
use crate::rules::fact::{Cause, Event, Fact, FightSummary, Handover, Happening};
use crate::rules::limits::{self, add_wealth};
use crate::rules::mishap::Mishap;
use crate::rules::refusal::Refusal;

/// Of each kind, in one session.
const MOST_LINES: usize = 1_000;

/// Creatures are named as they were at the time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recap {
    pub date: u32,
    pub fights: Vec<FightSummary>,
    pub deaths: Vec<(String, Cause)>,
    pub levels: Vec<(String, u32)>,
    /// `None` is a row of the AAID's own table that names no effect.
    pub mishaps: Vec<(String, Option<Mishap>)>,
    pub gold: u32,
    /// Each kind of thing found, and how many.
    pub items: Vec<(String, u32)>,
}

/// Adds up the counts of each name, in the order that they first come.
pub(in crate::game) fn tally(counts: impl IntoIterator<Item = (String, u32)>) -> Vec<(String, u32)> {
    let mut sums = Vec::new();
    counts.into_iter().for_each(|(name, count)| count_in(&mut sums, &name, count));
    sums
}

fn count_in(sums: &mut Vec<(String, u32)>, name: &str, count: u32) {
    match sums.iter_mut().find(|sum| sum.0 == name) {
        Some(sum) => sum.1 = sum.1.saturating_add(count),
        None => list_in(sums, (name.into(), count)),
    }
}

fn list_in<T>(list: &mut Vec<T>, line: T) {
    if list.len() < MOST_LINES {
        list.push(line);
    }
}

/// Writing HP below 0 is an edit.
fn is_news(event: &Event) -> bool {
    event.is_milestone() && event.happening() != Some(&Happening::Died(Cause::Pencil))
}

impl Recap {
    pub(super) fn has_news(entry: &Entry) -> bool {
        !entry.undone && entry.events.iter().any(is_news)
    }

    fn take_in(&mut self, entry: &Entry) {
        for event in entry.events.iter().filter(|event| !entry.undone && is_news(event)) {
            let name = event.who.as_ref().map(|who| who.name.clone()).unwrap_or_default();
            match &event.fact {
                Fact::FightEnded(fight) => list_in(&mut self.fights, FightSummary::clone(fight)),
                Fact::Levelled(level, _) => list_in(&mut self.levels, (name, *level)),
                Fact::Public(Happening::Died(cause)) => list_in(&mut self.deaths, (name, cause.clone())),
                Fact::Public(Happening::Mishap(mishap)) => list_in(&mut self.mishaps, (name, Some(*mishap))),
                Fact::Public(Happening::OwnMishap { effect, .. }) => list_in(&mut self.mishaps, (name, *effect)),
                Fact::Handled(Handover::Pocketed(gold)) => self.gold = add_wealth(self.gold, *gold),
                Fact::Handled(Handover::Looted(item, count)) => count_in(&mut self.items, item, *count),
                _ => {}
            }
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        super::journal::validate_date(self.date)?;
        let lists = [self.fights.len(), self.deaths.len(), self.levels.len(), self.mishaps.len(), self.items.len()];
        lists.into_iter().try_for_each(|lines| limits::at_most("lines for one recap", lines, MOST_LINES))
    }
}

impl Log {
    pub fn recap_of(&self, date: u32) -> Recap {
        let stored = self.recaps.iter().find(|recap| recap.date == date);
        let mut recap = stored.map_or(Recap { date, ..Recap::default() }, |stored| Recap::clone(stored));
        self.entries.iter().filter(|entry| entry.date == Some(date)).for_each(|entry| recap.take_in(entry));
        recap
    }

    /// Keeps what the recap needs of an entry that is leaving the log.
    pub(in crate::game) fn remember(&mut self, entry: &Entry) {
        let Some(date) = entry.date.filter(|_| Recap::has_news(entry)) else { return };
        let place = self.recaps.iter().rposition(|recap| recap.date == date).unwrap_or_else(|| {
            if self.recaps.len() == MOST_SESSIONS {
                self.recaps.remove(0);
            }
            self.recaps.push(Arc::new(Recap { date, ..Recap::default() }));
            self.recaps.len() - 1
        });
        Arc::make_mut(&mut self.recaps[place]).take_in(entry);
    }
}
