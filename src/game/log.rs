//! What has happened so far. It stands outside what undo takes back, so it can show what was undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::campaign::Recap;
use super::title::Title;
use crate::Id;
use crate::rules::fact::{Event, Fact, Handover, Happening};
use crate::rules::spell::Spell;

/// Entries are whole while they add up to this many lines, titles included.
pub const LONGEST_LOG: usize = 1_000;
/// Older ones keep only their milestones, up to this many.
pub const MOST_MILESTONES: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Oldest first, so the abridged ones come first.
    pub entries: Vec<Arc<Entry>>,
    /// What is left of the entries that have been let go: one for each real date.
    pub recaps: Vec<Arc<Recap>>,
    /// How many entries there have ever been.
    pub written: u32,
}

/// What one command did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    pub title: Title,
    /// The game clock when it began.
    pub clock: u32,
    /// The real date, in days since the start of 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
    /// It is old, and only its milestones are left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abridged: bool,
}

impl Event {
    /// Whether a campaign would remember it: a whole fight, treasure, or a character's death, level or mishap.
    pub fn is_milestone(&self) -> bool {
        let is_of_character = self.who.as_ref().is_some_and(|who| !who.is_monster);
        match self.fact {
            Fact::FightEnded(_) => true,
            Fact::Handled(Handover::Pocketed(_) | Handover::Looted(..)) => is_of_character || self.who.is_none(),
            Fact::Levelled(..)
            | Fact::Public(Happening::Died(_) | Happening::Mishap(_) | Happening::OwnMishap { .. }) => is_of_character,
            _ => false,
        }
    }
}

impl Entry {
    pub fn concerns(&self, who: Id) -> bool {
        self.events.iter().any(|event| event.is_about(who))
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.events.iter().map(|event| &event.fact)
    }

    /// Its share of the log. A handful of dice from the tray takes the room of a line.
    fn lines(&self) -> usize {
        let lines = |fact: &Fact| match fact {
            Fact::Threw { notation, throws, .. } => {
                let dice: usize = throws.iter().flat_map(|throw| &throw.pools).map(|pool| pool.dice.len() + 2).sum();
                1 + (dice + throws.len() + notation.len() / 6) / 12
            }
            _ => 1,
        };
        1 + self.facts().map(lines).sum::<usize>()
    }

    /// Cuts the middle out of one so long that it would push all the rest out. Milestones stay.
    fn shorten(&mut self) {
        const EACH_END: usize = LONGEST_LOG / 8;
        let tail = self.events.split_off(self.events.len() - EACH_END);
        let middle = self.events.split_off(EACH_END);
        let kept: Vec<Event> = middle.iter().filter(|event| event.is_milestone()).take(EACH_END).cloned().collect();
        self.events.push(Event::new(None, None, Fact::Omitted(middle.len() - kept.len())));
        self.events.extend(kept.into_iter().chain(tail));
    }

    fn abridged(&self) -> Option<Self> {
        let events: Vec<Event> = self.events.iter().filter(|event| event.is_milestone()).cloned().collect();
        (!self.undone && !events.is_empty()).then(|| Self {
            events,
            abridged: true,
            title: self.title.clone(),
            ..*self
        })
    }
}

impl Log {
    /// Whether older entries have been cut down or let go.
    pub fn is_abridged(&self) -> bool {
        self.written as usize > self.entries.iter().filter(|entry| !entry.abridged).count()
    }

    /// The latest entry that has not been undone. Loose dice do not count, since a result may call for them.
    pub fn latest(&self) -> Option<&Arc<Entry>> {
        self.entries.iter().rfind(|entry| !entry.undone && !entry.is_loose_dice())
    }

    /// The spell that they last tried to cast.
    pub fn last_spell_of(&self, who: Id) -> Option<Spell> {
        let standing = self.entries.iter().filter(|entry| !entry.undone);
        standing.flat_map(|entry| &entry.events).rev().find_map(|event| match (event.happening()?, &event.who) {
            (&Happening::Casts(spell), Some(caster)) if caster.id == who => Some(spell),
            _ => None,
        })
    }

    /// Gives the id of the latest entry that went into a stored recap to make room, if any did.
    pub(super) fn add(&mut self, mut entry: Arc<Entry>) -> Option<Id> {
        if entry.events.len() > LONGEST_LOG / 4 + 1 {
            Arc::make_mut(&mut entry).shorten();
        }
        self.entries.push(entry);
        self.written = self.written.saturating_add(1);

        let mut old = self.entries.iter().take_while(|entry| entry.abridged).count();
        let mut lines: usize = self.entries[old..].iter().map(|entry| entry.lines()).sum();
        while lines > LONGEST_LOG {
            let oldest = self.entries.remove(old);
            lines -= oldest.lines();
            if let Some(abridged) = oldest.abridged() {
                self.entries.insert(old, Arc::new(abridged));
                old += 1;
            }
        }
        let mut milestones: usize = self.entries[..old].iter().map(|entry| entry.events.len()).sum();
        let mut let_go = None;
        while milestones > MOST_MILESTONES {
            let oldest = self.entries.remove(0);
            milestones -= oldest.events.len();
            self.remember(&oldest);
            let_go = Some(oldest.id);
        }
        let_go
    }

    pub(super) fn forget(&mut self, id: Id) {
        if let Some(place) = self.entries.iter().rposition(|entry| entry.id == id) {
            self.entries.remove(place);
            self.written = self.written.saturating_sub(1);
        }
    }

    pub(crate) fn mark(&mut self, id: Id, undone: bool) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) {
            Arc::make_mut(entry).undone = undone;
        }
    }

    /// What was told of a creature before it became a secret is a secret too.
    pub(super) fn conceal(&mut self, who: Id) {
        for entry in self.entries.iter_mut().filter(|entry| entry.concerns(who)) {
            Arc::make_mut(entry).events.iter_mut().for_each(|event| event.secret |= event.is_about(who));
        }
    }
}
