//! Keeps this tab in step with storage: other tabs' changes come in, and what could not be saved is tried again.

use std::cell::Cell;
use std::rc::Rc;

use d4::save::{PREFIX, Session};
use d4::words;
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

use super::kit::{Shared, notice, state};
use super::{app, later, route};
use crate::browser::storage::{self, Local};
use crate::browser::{calendar, page};

const RETRY_MILLISECONDS: i32 = 2_000;

state! {
    SESSION: Session = Session::open(Rc::new(Local(later::readers)), app::fair_dice(), storage::tab_game().as_deref());
}

thread_local! {
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    page::listen("storage", |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(PREFIX)) {
            wake(event);
        }
    });
    // A sleeping tab hears no storage events.
    for event in ["visibilitychange", "pageshow", "focus", "hashchange", "d4-started"] {
        page::listen(event, wake);
    }
    page::listen("beforeunload", |event| {
        if read(Session::unsaved).is_some() {
            event.prevent_default();
        }
    });
    if later::readers().is_some() {
        later::resume_steps();
    }
    for event in ["pagehide", "visibilitychange"] {
        page::listen(event, |_| {
            _ = (0..6).any(|halvings| storage::set_tab_steps(&read(|session| session.steps_as_text(halvings))))
        });
    }
    catch_up();
    retry();
}

pub fn resume_steps() {
    SESSION.update(|session| session.resume_steps(&storage::tab_steps()));
}

pub fn read<R>(reader: impl FnOnce(&Session) -> R) -> R {
    SESSION.read(reader)
}

/// Does something to the session, and tells of whatever came of it.
pub fn change<R>(change: impl FnOnce(&mut Session) -> R) -> R {
    SESSION.update(|session| session.set_date(calendar::today()));
    let result = SESSION.update(change);
    follow_up();
    result
}

fn follow_up() {
    let lost = SESSION.update(Session::take_lost);
    if !lost.is_empty() {
        let titles = words::list(&lost[..lost.len().min(5)]);
        notice::problem(format!("Another tab changed the same thing first, so this did not happen: {titles}."));
    }
    let (key, creatures) = read(|session| (session.key().to_owned(), session.table().game().creatures.len()));
    storage::set_tab_game(&key);
    // Firefox puts the question to the user, so it waits until there is something to keep.
    if creatures > 0 && !ASKED_TO_PERSIST.replace(true) {
        storage::ask_to_persist();
    }
}

fn wake(_: Event) {
    catch_up();
}

fn catch_up() {
    let path = route::current().0.path;
    let before = app::world();
    change(|session| match session.last_played() {
        Some(key) if path == "display" && key != session.key() => session.switch_to(&key),
        _ if path == "settings" => session.catch_up_on_all(),
        _ => session.catch_up(),
    });
    if path != "display" && !before.game.creatures.is_empty() && before.game.id != app::world().game.id {
        notice::problem(format!("Another tab deleted or replaced {}. Settings can restore it.", before.game.called()));
    }
}

fn retry() {
    if read(|session| session.unsaved().is_some() || session.notebook().is_waiting()) && !storage::is_blocked() {
        catch_up();
    }

    page::after(RETRY_MILLISECONDS, retry);
}
