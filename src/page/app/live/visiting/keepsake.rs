//! Keeping this device's copy of the character in step with the table's.

use std::sync::Arc;

use d4::game::Command;
use d4::game::copies::{MergeCharacter, Picks};
use d4::live::{self, Keeping, SeatView};
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::Visiting;

impl Visiting {
    pub(super) fn keep_character(self, view: &SeatView) {
        // Nothing on a screen of the table shows this copy, so the page need not be told.
        let keeping = live::keep_character(&mut self.app.session.write_value(), view);
        if !self.app.is_guest() {
            self.app.publish();
        }
        let is_new = |own: &Arc<Creature>| self.offered.read_value().as_ref() != Some(own);
        let rival = match keeping {
            Keeping::Ahead(own) if is_new(&own) => return self.merge(own, Picks::default()),
            Keeping::Clashing(own) if is_new(&own) => Some(own),
            _ => None,
        };
        if *self.rival.read_untracked() != rival {
            self.rival.set(rival);
        }
    }

    /// Sends this device's copy to be merged into the table's.
    pub fn merge(self, own: Arc<Creature>, picks: Picks) {
        let command = Command::MergeCharacter(MergeCharacter { theirs: Box::new(Creature::clone(&own)), picks });
        if self.await_reply(|guest, now| guest.send(command, None, now), Some(std::rc::Rc::new(|_| false))) {
            self.offered.set_value(Some(own));
            self.rival.set(None);
        }
    }
}
