//! Two lineages side by side: which has seen what, and what they know together.

use super::{DetailKey, Details, Lineage, Stamp, Writer, moved};

impl Lineage {
    pub(crate) fn has_seen(&self, stamp: Stamp) -> bool {
        stamp == Stamp { count: 0, writer: self.origin } || self.count_of(stamp.writer) >= Some(stamp.count)
    }

    pub(crate) fn count_of(&self, writer: i32) -> Option<i32> {
        self.writer(writer).map(|writer| writer.count)
    }

    /// Whether this `change` of ours took an item off the sheet, as renaming does, while `other` was changing or
    /// parting with that same item. `present` is our sheet.
    pub(crate) fn replaced_a_disputed_item(&self, change: Stamp, present: &Details, other: &Self) -> bool {
        let is_disputed =
            |item: DetailKey| other.marks.iter().any(|&(key, stamp)| item.covers(key) && !self.has_seen(stamp));
        self.marks.iter().any(|&(key, stamp)| {
            stamp == change && key.is_of_an_item() && present.get(key).is_none() && is_disputed(key)
        })
    }

    /// Has seen all that either has, and has no marks but those of ours that `is_kept`.
    pub(crate) fn joined(&self, theirs: &Self, is_kept: &dyn Fn(DetailKey) -> bool) -> Self {
        let mut joined = self.clone();
        joined.marks.retain(|mark| is_kept(mark.0));
        joined.forgotten = self.forgotten.max(theirs.forgotten);
        for &writer in theirs.writers.iter().filter(|writer| self.count_of(writer.id) < Some(writer.count)) {
            *joined.writer_mut(writer.id) = writer;
        }
        if self.origin != theirs.origin {
            // Their next change follows from their origin, and is taken without a question if ours is the same.
            if self.writer(theirs.origin).is_none() {
                joined.origin = theirs.origin;
            }
            joined.writer_mut(self.origin);
            joined.writer_mut(theirs.origin);
        }
        joined
    }

    /// A thing's own mark must be set before its facets'.
    pub(crate) fn set_stamp(&mut self, key: DetailKey, stamp: Stamp) {
        if self.stamp(key) != stamp {
            self.marks.push((key, stamp));
        }
    }

    /// What the changes that `other` has not seen did to the summed figures, leaving out any writer that it may have
    /// forgotten.
    pub(crate) fn sums_beyond(&self, other: &Self) -> [i32; 3] {
        let add = |sums, writer: &Writer| match other.writer(writer.id) {
            Some(known) if known.count < writer.count => moved(sums, known.sums, writer.sums),
            None if writer.count > other.forgotten => moved(sums, [0; 3], writer.sums),
            _ => sums,
        };
        self.writers.iter().fold([0; 3], add)
    }
}
