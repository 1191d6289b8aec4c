//! Keeping this device's copy of the character in step with the table's.

use std::rc::Rc;
use std::sync::Arc;

use d4::game::copies::{MergeCharacter, Picks};
use d4::game::{Command, Game};
use d4::live::{self, Connection, Guest, Keeping, SeatView};
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::Visiting;

impl Visiting {
    pub(super) fn is_connected(self) -> bool {
        untrack(|| self.connection()) == Some(Connection::Connected)
    }

    /// While this device is cut off, its own copy is the one that it shows and writes on.
    pub(super) fn follow_connection(self) {
        let is_connected = self.is_connected();
        if std::mem::replace(&mut *self.was_connected.write_value(), is_connected) == is_connected {
            return;
        }
        match untrack(|| self.view()) {
            Some(view) if is_connected => untrack(|| self.keep_character(&view)),
            _ => self.write_on_own_copy(),
        }
        self.show();
    }

    pub(super) fn write_on_own_copy(self) {
        let take = |guest: &mut Guest, _| if guest.is_superseded() { Vec::new() } else { guest.take_back_writing() };
        for (command, typed_in) in self.with_guest(take).unwrap_or_default() {
            if let Err(refusal) = self.app.change_session(|session| session.send(Rc::new(command), typed_in)) {
                self.app.notices.problem(refusal);
            }
        }
    }

    pub(super) fn show_own_copy(self, game: &mut Game, view: &SeatView) {
        let session = self.app.session.read_value();
        if let Some(own) = view.player().and_then(|player| session.table().game().creature(player.who.id).ok())
            && let Ok(shown) = game.creature_mut(own.id)
        {
            shown.clone_from(own);
        }
    }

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
        if self.await_reply(|guest, now| guest.send(command, None, now), Some(Rc::new(|_| false))) {
            self.offered.set_value(Some(own));
            self.rival.set(None);
        }
    }
}
