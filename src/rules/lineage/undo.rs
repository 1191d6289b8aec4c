//! What undo and redo do to a lineage. The marks go back, so a slip that is undone clashes with nothing. The copy's own
//! count goes on, so one that was shared in between can be told that the change was taken back.

use std::sync::Arc;

use super::{Lineage, Stamp, moved};
use crate::rules::creature::Creature;

impl Creature {
    /// Its lineage, once it has been through the change from `before` to `after`.
    pub(crate) fn lineage_patched(&self, before: &Self, after: &Self) -> Arc<Lineage> {
        let (old, new) = (&*before.lineage, &*after.lineage);
        if std::ptr::eq(old, new) || old.is_blank() && new.is_blank() {
            return self.lineage.clone();
        }
        let mut now = Lineage { origin: after.origin(), ..Lineage::clone(&self.lineage) };
        let own = now.pen.filter(|&pen| old.pen == Some(pen) || new.pen == Some(pen)).map(|pen| pen.writer);
        let count = now.next_count().max(new.next_count());
        (now.forgotten, now.lacks_notes) = (new.forgotten, new.lacks_notes);

        for id in old.writers.iter().chain(&new.writers).map(|writer| writer.id) {
            if Some(id) != own && now.writer(id) == old.writer(id) {
                now.writers.retain(|writer| writer.id != id);
                now.writers.extend(new.writer(id));
            }
        }
        if let Some(id) = own {
            let [from, to] = [old, new].map(|lineage| lineage.writer(id).unwrap_or_default().sums);
            let writer = now.writer_mut(id);
            (writer.count, writer.sums) = (count, moved(writer.sums, from, to));
        }

        now.marks.retain(|mark| old.mark(mark.0) == new.mark(mark.0));
        for &(key, stamp) in new.marks.iter().filter(|mark| old.mark(mark.0) != Some(mark.1)) {
            // What is redone is news again to a copy that saw it undone.
            let is_redone = Some(stamp.writer) == own && stamp > old.stamp(key);
            now.marks.push((key, if is_redone { Stamp { count, ..stamp } } else { stamp }));
        }
        Arc::new(now)
    }
}
