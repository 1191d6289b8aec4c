//! What the table editor holds. Typing is a draft in the notebook until it is saved.

use std::time::Duration;

use d4::Id;
use d4::game::collection::{Collect, Homemade};
use d4::reference::slug;
use d4::rules::listing::Listing;
use d4::rules::own_table::Pasted;
use d4::rules::refusal::Refusal;
use d4::save::{Notebook, TableDraft};
use leptos::prelude::*;

use crate::app::{App, Route, use_app};

/// Rows of more bytes than this take long enough to read that the reading waits for a pause in the typing.
const QUICKLY_READ: usize = 5_000;
const PAUSE: Duration = Duration::from_millis(300);

/// What the editor starts from.
#[derive(Clone, Copy)]
pub enum Original {
    Blank,
    Printed(&'static Listing),
    Own(Id),
}

impl Original {
    /// A draft is named for the path of its table.
    fn draft_name(self) -> String {
        let route = match self {
            Self::Blank => Route::NewTable,
            Self::Printed(listing) => Route::PrintedTable(slug(listing.name)),
            Self::Own(id) => Route::OwnTable(id),
        };
        route.to_string()
    }

    pub fn draft_in(self, notebook: &Notebook) -> Option<TableDraft> {
        notebook.table_draft(&self.draft_name())
    }

    pub fn is_saved(self) -> bool {
        matches!(self, Self::Own(_))
    }
}

#[derive(Clone, Copy)]
pub struct Editing {
    app: App,
    original: Original,
    /// The form of the original, as that is now.
    untouched: Memo<TableDraft>,
    /// `None` until something is typed.
    typed: RwSignal<Option<TableDraft>>,
    /// Typing that was discarded, or was left before the table last changed.
    pub put_aside: RwSignal<Option<TableDraft>>,
    /// Inserted text can arrive as an event for each line, so it is stored once, when the burst is over.
    is_in_burst: StoredValue<bool>,
    /// What the form was understood to be, when it was last read.
    pub reading: Memo<Result<Vec<Pasted>, Refusal>>,
    /// Set while there is typing that the reading lacks.
    next_reading: StoredValue<Option<TimeoutHandle>>,
    read_again: Trigger,
}

impl Editing {
    pub fn new(original: Original) -> Self {
        let app = use_app();
        let untouched = Memo::new(move |last: Option<&TableDraft>| {
            let now = match original {
                Original::Blank => None,
                Original::Printed(listing) => listing.own_version().as_ref().map(TableDraft::of),
                Original::Own(id) => app.collection().table(id).ok().map(TableDraft::of),
            };
            now.or(last.cloned()).unwrap_or_default()
        });
        let mut left = original.draft_in(&app.notebook());
        let outdated = left.take_if(|left| original.is_saved() && !left.carries_on(&untouched.read_untracked()));
        let (typed, read_again) = (RwSignal::new(left), Trigger::new());
        let reading = Memo::new(move |_| {
            read_again.track();
            typed.get_untracked().unwrap_or_else(|| untouched.get()).read(!original.is_saved())
        });
        let (put_aside, is_in_burst, next_reading) =
            (RwSignal::new(outdated), StoredValue::new(false), StoredValue::new(None));
        // Tabs share a draft, so each shows what the other types rather than writing over it unseen.
        let stored = Memo::new(move |_| app.session(|session| original.draft_in(session.notebook())));
        let follow = move |draft: &Option<TableDraft>| {
            if !is_in_burst.get_value() && *typed.read_untracked() != *draft {
                typed.set(draft.clone());
                read_again.notify();
            }
        };
        Effect::watch(move || stored.get(), move |draft, _, _| follow(draft), false);
        let editing =
            Self { app, original, untouched, typed, put_aside, is_in_burst, reading, next_reading, read_again };
        // Back can come before the burst's timer.
        on_cleanup(move || editing.end_burst());
        editing
    }

    pub fn field<T>(self, read: impl FnOnce(&TableDraft) -> T) -> T {
        match &*self.typed.read() {
            Some(typed) => read(typed),
            None => read(&self.untouched.read()),
        }
    }

    pub fn is_touched(self) -> bool {
        self.typed.read().is_some()
    }

    pub fn edit(self, change: impl FnOnce(&mut TableDraft)) {
        let mut form = self.field(TableDraft::clone);
        change(&mut form);
        self.set(Some(form));
    }

    fn set(self, form: Option<TableDraft>) {
        self.typed.set(form.filter(|form| *form != *self.untouched.read()));
        if !std::mem::replace(&mut self.is_in_burst.write_value(), true) {
            set_timeout(move || self.end_burst(), Duration::ZERO);
        }
        let wait = if self.field(|form| form.rows.len()) > QUICKLY_READ { PAUSE } else { Duration::ZERO };
        self.next_reading.get_value().inspect(TimeoutHandle::clear);
        self.next_reading.set_value(set_timeout_with_handle(move || self.catch_up(), wait).ok());
    }

    fn end_burst(self) {
        let Some(typed) = self.typed.try_get_untracked() else { return };
        if std::mem::take(&mut *self.is_in_burst.write_value()) {
            self.store(typed.as_ref());
        }
    }

    fn catch_up(self) {
        if self.next_reading.try_update_value(Option::take).flatten().is_some() {
            self.read_again.notify();
        }
    }

    fn store(self, draft: Option<&TableDraft>) {
        self.app.change_session(|session| session.notebook().set_table_draft(&self.original.draft_name(), draft));
    }

    pub fn discard(self) {
        self.put_aside.set(self.typed.get());
        self.set(None);
    }

    pub fn bring_back(self) {
        let form = self.put_aside.write().take();
        self.set(form.map(|form| form.over(&self.untouched.read())));
    }

    /// Saves each table of the form, and opens it, or the list if there are several.
    pub fn save(self) {
        self.catch_up();
        match self.reading.get() {
            Ok(all) => self.save_from(all, 0),
            Err(refusal) => self.app.notices.problem(refusal),
        }
    }

    fn save_from(self, all: Vec<Pasted>, place: usize) {
        let table = Homemade::Table(all[place].table.clone());
        let command =
            if let Original::Own(id) = self.original { Collect::Replace(id, table) } else { Collect::Add(table) };
        self.app.send_then(command, move |outcome| {
            if place + 1 < all.len() {
                return self.save_from(all.clone(), place + 1);
            }
            self.is_in_burst.try_set_value(false);
            self.store(None);
            self.app.move_on(outcome.subject.filter(|_| place == 0).map_or(Route::Tables, Route::OwnTable));
        });
    }
}
