//! Who last changed each detail of a character, and whose changes this copy has seen: a dotted version vector.
//! It travels inside the character, so any two copies can be [merged](crate::game::copies) with nothing else to go on.

mod detail;
mod join;
mod text;
mod undo;

use std::sync::Arc;

pub use detail::DetailKey;
pub(crate) use detail::{Detail, Details, Facet, Spot};
use serde::{Deserialize, Serialize};

use super::creature::Creature;
use super::figure::Figure;
use crate::Id;

/// These two keep a long-lived character within a QR code. What is forgotten is asked about.
const MOST_WRITERS: usize = 12;
const MOST_REMOVALS: usize = 4;
/// The figures whose changes add up, so that a merge can offer both sides' changes.
pub(crate) const SUMMED: [Figure; 3] = [Figure::Hp, Figure::Exp, Figure::Gold];

/// Blank until the character first changes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Lineage {
    /// A fingerprint of the sheet before its first change, or 0. It is the writer of every detail that has no mark.
    origin: i32,
    /// Writers have been dropped whose counts went up to this.
    pub(crate) forgotten: i32,
    /// The notes were left out of a QR code, so they do not follow from every change that this copy has seen.
    pub(crate) lacks_notes: bool,
    pen: Option<Pen>,
    writers: Vec<Writer>,
    marks: Vec<(DetailKey, Stamp)>,
}

/// Two sheets that read the same are equal, however each came to.
impl PartialEq for Lineage {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Lineage {}

/// One change. It is later than all that its writer had seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    pub count: i32,
    pub writer: i32,
}

/// One copy of the character, for as long as it stayed in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Writer {
    id: i32,
    /// This copy has seen all of its changes up to here.
    count: i32,
    /// What those did to each of [`SUMMED`].
    sums: [i32; 3],
}

/// The writer that this copy is, while it stays in this home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pen {
    home: i32,
    writer: i32,
}

/// Where a change is being made.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occasion {
    /// No other copy of the game has the same, not even a backup of it.
    pub home: Id,
    /// Random, for naming a new writer.
    pub entry: Id,
}

/// Never 0, and of seven digits at most.
fn short(number: u64) -> i32 {
    (number % 9_999_991) as i32 + 1
}

impl Lineage {
    pub fn is_blank(&self) -> bool {
        self.origin == 0
    }

    fn writer(&self, id: i32) -> Option<Writer> {
        self.writers.iter().find(|writer| writer.id == id).copied()
    }

    fn writer_mut(&mut self, id: i32) -> &mut Writer {
        match self.writers.iter().position(|writer| writer.id == id) {
            Some(place) => &mut self.writers[place],
            None => self.writers.push_mut(Writer { id, ..Writer::default() }),
        }
    }

    pub(crate) fn mark(&self, key: DetailKey) -> Option<Stamp> {
        self.marks.iter().find(|mark| mark.0 == key).map(|mark| mark.1)
    }

    /// The last change to a detail. A facet with no mark is as old as its item.
    pub(crate) fn stamp(&self, key: DetailKey) -> Stamp {
        self.mark(key).or(self.mark(key.whole())).unwrap_or(Stamp { count: 0, writer: self.origin })
    }

    fn next_count(&self) -> i32 {
        self.writers.iter().fold(0, |latest, writer| latest.max(writer.count)).saturating_add(1)
    }

    /// Records one change to these details, which adds `sums` to the summed figures.
    pub(crate) fn write(&mut self, occasion: Occasion, keys: &[DetailKey], sums: [i32; 3]) {
        let (home, count) = (short(occasion.home.0), self.next_count());
        // A writer that went on from an older copy of itself would claim to have seen changes that it has not.
        let fresh = Pen { home, writer: short((occasion.entry.0 ^ occasion.home.0).wrapping_add(count as u64)) };
        let pen = *self.pen.insert(self.pen.filter(|pen| pen.home == home).unwrap_or(fresh));
        let writer = self.writer_mut(pen.writer);
        (writer.count, writer.sums) = (count, moved(writer.sums, [0; 3], sums));
        for &key in keys {
            self.marks.retain(|mark| !key.covers(mark.0));
            self.marks.push((key, Stamp { count, writer: pen.writer }));
        }
    }

    /// Drops the oldest removals and idle writers. A copy that has seen a thing and lacks it is known to have removed it,
    /// so a removal's mark matters only if that is undone.
    fn forget(&mut self, present: &Details) {
        let removals = self.marks.iter().filter(|mark| present.get(mark.0).is_none());
        let mut counts: Vec<i32> = removals.map(|mark| mark.1.count).collect();
        while counts.len() > MOST_REMOVALS {
            let oldest = counts.iter().fold(i32::MAX, |oldest, &count| oldest.min(count));
            counts.retain(|&count| count > oldest);
            self.marks.retain(|mark| mark.1.count > oldest || present.get(mark.0).is_some());
        }
        let is_idle = |writer: &&Writer| {
            self.pen.is_some_and(|pen| pen.writer != writer.id) && self.marks.iter().all(|it| it.1.writer != writer.id)
        };
        for _ in MOST_WRITERS..self.writers.len() {
            let Some(&oldest) = self.writers.iter().filter(is_idle).min_by_key(|writer| writer.count) else { break };
            self.forgotten = self.forgotten.max(oldest.count);
            self.writers.retain(|writer| writer.id != oldest.id);
        }
    }
}

/// `sums`, changed by as much as `to` differs from `from`.
fn moved(sums: [i32; 3], from: [i32; 3], to: [i32; 3]) -> [i32; 3] {
    std::array::from_fn(|place| sums[place].wrapping_add(to[place]).wrapping_sub(from[place]))
}

impl Creature {
    pub(crate) fn summed(&self) -> [i32; 3] {
        SUMMED.map(|figure| figure.of(self))
    }

    /// Two copies with no lineage, such as those from older saves, have the same origin only if they are alike.
    fn origin(&self) -> i32 {
        if self.lineage.is_blank() { short(Details::of(self).fingerprint()) } else { self.lineage.origin }
    }

    /// Its lineage, with the origin fixed so that the sheet may change.
    pub(crate) fn lineage_mut(&mut self) -> &mut Lineage {
        let origin = self.origin();
        let lineage = Arc::make_mut(&mut self.lineage);
        lineage.origin = origin;
        lineage
    }

    /// Stamps whatever a command has changed, unless it put another copy in the place of `before`.
    pub(crate) fn stamp_changes(&mut self, before: &Self, occasion: Occasion) {
        if !self.is_character() || !Arc::ptr_eq(&self.lineage, &before.lineage) {
            return;
        }
        let details = Details::of(self);
        let changed = Details::of(before).changes_to(&details);
        if !changed.is_empty() {
            let sums = moved([0; 3], before.summed(), self.summed());
            let lineage = Arc::make_mut(&mut self.lineage);
            lineage.origin = before.origin();
            lineage.write(occasion, &changed, sums);
            lineage.forget(&details);
        }
    }

    /// For a copy that is leaving its game or arriving in one: its next change is by a new writer.
    pub(crate) fn put_pen_down(&mut self) {
        if self.lineage.pen.is_some() {
            Arc::make_mut(&mut self.lineage).pen = None;
        }
    }
}
