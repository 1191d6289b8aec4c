//! A seat at someone else's table. On the screens of play, the game on show is then theirs, and commands go to them.

use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::dice::Answer;
use d4::game::log::Log;
use d4::game::{Game, Topic};
use d4::live::SeatView;
use d4::save::{Asking, Unfinished};
use leptos::prelude::*;

use super::sending::Sequel;
use super::{App, Route};
use crate::browser::{history, tab};

/// Which end of a live table this tab is.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
pub enum LiveEnd {
    Host,
    Guest,
}

pub(super) enum Errand {
    /// With the field that it was typed in.
    Send(Rc<dyn Topic>, Option<Id>, Sequel),
    Answer(Id, Option<Answer>),
    Abandon(Id),
    Undo,
}

#[derive(Clone)]
pub(super) struct Seated {
    pub view: Arc<SeatView>,
    /// What stands in for the AAID's.
    pub game: Game,
    pub log: Log,
    /// Takes an errand to the AAID, unless it is this device's own business. It is handed in, so that the first download
    /// holds none of the protocol.
    pub courier: Rc<dyn Fn(Errand) -> bool>,
}

impl LiveEnd {
    /// The display's window starts with a copy of its opener's memory, and must not take the table from it.
    pub(super) fn before_reload() -> Option<Self> {
        let end = tab::get(tab::LIVE_END)?.parse().ok()?;
        (end == Self::Guest || Route::at(&history::path()) != Route::Display).then_some(end)
    }
}

impl App {
    pub fn live_end(self) -> Option<LiveEnd> {
        self.live_end.get()
    }

    pub(super) fn set_live_end(self, end: Option<LiveEnd>) {
        tab::set(tab::LIVE_END, end.map_or("", Into::into));
        self.live_end.set(end);
    }

    /// Reads the seat, if this screen shows its game. Settings, print and the AAID's tools stay this device's own.
    pub(super) fn with_seat<R>(self, read: impl FnOnce(&Seated) -> R) -> Option<R> {
        let seat = self.seat.read();
        let seat = seat.as_ref()?;
        let is_at_the_table = match *self.route.read() {
            Route::Sheet(id) => seat.view.player().is_some_and(|player| player.who.id == id),
            Route::Fight | Route::Dice | Route::Spells | Route::Log | Route::Display => true,
            Route::Table(_) | Route::Rules(_) => true,
            _ => false,
        };
        is_at_the_table.then(|| read(seat))
    }

    /// What the AAID shows this device, on a screen of the table.
    pub fn seat(self) -> Option<Arc<SeatView>> {
        self.with_seat(|seat| seat.view.clone())
    }

    /// Whether the game on show is someone else's, so that the AAID's controls have no place. A screen reads it once.
    pub fn is_guest(self) -> bool {
        untrack(|| self.with_seat(|_| ())).is_some()
    }

    /// Whom this device plays at the table, whatever the screen.
    pub fn own_character(self) -> Option<Id> {
        Some(self.seat.read().as_ref()?.view.player()?.who.id)
    }

    /// Says whether the table has dealt with the errand.
    pub(super) fn send_to_table(self, errand: impl FnOnce() -> Errand) -> bool {
        let courier = self.seat.read_untracked().as_ref().map(|seat| seat.courier.clone());
        courier.is_some_and(|courier| untrack(|| courier(errand())))
    }

    /// What an unfinished command is asking of this device.
    pub fn asking(self, roll: Id) -> Option<Asking> {
        let own =
            || self.session(|session| session.unfinished().iter().find(|it| it.id == roll).map(Unfinished::asking));
        self.with_seat(|seat| seat.view.player()?.asking.clone().filter(|it| it.id == roll)).unwrap_or_else(own)
    }

    /// The title of what Undo would take back.
    pub fn next_undo(self) -> Option<String> {
        let at_table =
            self.seat.read().as_ref().map(|seat| Some(seat.view.player()?.take_back.as_ref()?.1.to_string()));
        at_table.unwrap_or_else(|| self.session(|session| session.next_undo()))
    }

    /// The entry of the last step that this device could take back.
    pub fn last_step(self) -> Option<Id> {
        let at_table = self.with_seat(|seat| Some(seat.view.player()?.take_back.as_ref()?.0));
        at_table.unwrap_or_else(|| self.session(|session| Some(session.table().next_undo()?.entry)))
    }

    pub fn next_redo(self) -> Option<String> {
        let own = || self.session(|session| Some(session.table().next_redo()?.title.to_string()));
        self.seat.read().is_none().then(own).flatten()
    }
}
