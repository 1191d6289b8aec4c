//! Keeps this tab in step with storage: other tabs' changes come in, and what could not be saved is tried again.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use d4::dice::Fair;
use d4::game::World;
use d4::save::{PREFIX, Session, Unsaved};
use d4::words;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::seat::Seated;
use super::{App, Route};
use crate::browser::{calendar, focus, page, storage, tab};

const RETRY: Duration = Duration::from_secs(2);
const BLOCKED: &str = "This browser has blocked storage, so nothing is being saved.";
const FULL: &str = "Storage is full, so your latest changes are not saved.";

/// Unless the device has saved nothing, the readers must have arrived.
pub(super) fn open_session() -> Session {
    let dice = Fair::from_entropy().expect("every browser with wasm has crypto");
    Session::open(Rc::new(storage::Local), dice, tab::get(tab::GAME).as_deref())
}

impl App {
    /// Takes up what needs the readers: the undo steps from before a reload, and what other tabs have written.
    pub fn start_reading(self) {
        storage::start_reading();
        self.change_session(|session| {
            if session.table().next_undo().is_none() {
                session.resume_steps(&tab::get(tab::UNDO_STEPS).unwrap_or_default());
            }
            session.catch_up();
        });
    }
    /// For what only the session knows, such as the other games. Whatever reads this runs again after any change.
    pub fn session<R>(self, read: impl FnOnce(&Session) -> R) -> R {
        self.saved.track();
        self.session.with_value(read)
    }

    /// Does something to the session that is no command, such as switching games, and shows whatever came of it.
    pub fn change_session<R>(self, change: impl FnOnce(&mut Session) -> R) -> R {
        self.session.write_value().set_date(calendar::session_day());
        let result = change(&mut self.session.write_value());
        self.publish();
        result
    }

    pub(super) fn publish(self) {
        let lost = self.session.write_value().take_lost();
        if !lost.is_empty() {
            let titles = words::list(&lost[..lost.len().min(5)]);
            self.notices
                .problem(format!("Another tab changed the same thing first, so this did not happen: {titles}."));
        }
        let session = self.session.read_value();
        let is_full = session.unsaved() == Some(Unsaved::Full) || session.notebook().is_waiting();
        self.notices.set_warning(if storage::is_blocked() { Some(BLOCKED) } else { is_full.then_some(FULL) });
        let table = session.table();
        tab::set(tab::GAME, session.key());
        let collection = table.world().collection.clone();
        let at_table = |seat: &Seated| (Arc::new(World { game: seat.game.clone(), collection }), seat.log.clone());
        let (world, log) =
            untrack(|| self.with_seat(at_table)).unwrap_or_else(|| (table.world().clone(), table.log().clone()));
        self.world.maybe_update(|shown| !Arc::ptr_eq(&std::mem::replace(shown, world.clone()), &world));
        self.log.maybe_update(|shown| std::mem::replace(shown, log) != *shown);
        self.saved.notify();
    }

    pub(super) fn keep_saving(self) {
        page::listen("storage", move |event| {
            if event.unchecked_ref::<StorageEvent>().key().is_none_or(|key| key.starts_with(PREFIX)) {
                self.catch_up();
            }
        });
        // A sleeping tab hears no storage events, and a hidden one may never wake.
        for event in ["visibilitychange", "pageshow", "pagehide"] {
            page::listen(event, move |event| match document().hidden() || event.type_() == "pagehide" {
                true => self.prepare_to_close(),
                false => self.catch_up(),
            });
        }
        page::listen("beforeunload", move |event| {
            focus::finish_number();
            if self.is_behind() {
                event.prevent_default();
            }
        });
        set_interval(
            move || {
                if self.is_behind() && !storage::is_blocked() {
                    self.catch_up()
                }
            },
            RETRY,
        );
        Effect::watch(move || self.route.track(), move |(), _, _| self.catch_up(), true);

        // Firefox puts the question to the user, so it waits until there is something to keep.
        let has_creatures = self.watch(|game| !game.creatures.is_empty());
        Effect::new(move || {
            if has_creatures.get() {
                storage::ask_to_persist();
            }
        });
    }

    fn is_behind(self) -> bool {
        self.session.with_value(|session| session.unsaved().is_some() || session.notebook().is_waiting())
    }

    fn catch_up(self) {
        let (route, before) = (self.route.get_untracked(), self.world.get_untracked());
        self.change_session(|session| match (&route, session.last_played()) {
            (Route::Display, Some(key)) if key != session.key() => session.switch_to(&key),
            (Route::Settings | Route::Shared(_), _) => session.catch_up_on_all(),
            _ => session.catch_up(),
        });
        if route != Route::Display
            && !before.game.creatures.is_empty()
            && before.game.id != self.world.read_untracked().game.id
        {
            self.notices
                .problem(format!("Another tab deleted or replaced {}. Settings can restore it.", before.game.called()));
        }
    }

    /// The undo steps are written only now, so that no tap pays for them.
    fn prepare_to_close(self) {
        focus::finish_number();
        self.session
            .with_value(|session| (0..=5).any(|halvings| tab::set(tab::UNDO_STEPS, &session.steps_as_text(halvings))));
    }
}
