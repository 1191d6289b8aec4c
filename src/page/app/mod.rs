//! The one context. A component gets it with [`use_app`], reads the game from it, and sends commands through it.

mod dialog;
mod downloads;
pub mod live;
mod route;
mod saving;
mod seat;
mod sending;

use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::dice::Fair;
use d4::game::collection::Collection;
use d4::game::log::Log;
use d4::game::{Game, World};
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::save::{Notebook, Session};
pub use dialog::{Dialog, OnPick};
pub use downloads::{CheckToAsk, Download, Downloads, DrawPart, Later, Part};
use leptos::prelude::*;
pub use route::Route;
pub use seat::LiveEnd;

pub use sending::LastResult;

use crate::browser::{history, page};
use crate::kit::{Back, Notices, Slip, Typing, serial};

#[derive(Clone, Copy)]
pub struct App {
    pub notices: Notices,
    downloads: Downloads,
    session: StoredValue<Session, LocalStorage>,
    /// Anything in the session may have changed.
    saved: Trigger,
    world: RwSignal<Arc<World>>,
    log: RwSignal<Log>,
    house: Memo<HouseRules>,
    collection: Memo<Arc<Collection>>,
    route: RwSignal<Route>,
    /// The top one last.
    dialogs: RwSignal<Vec<(Id, Dialog)>>,
    /// What to do after each unfinished command that this page began.
    sequels: StoredValue<Vec<(Id, sending::Sequel)>, LocalStorage>,
    live_end: RwSignal<Option<LiveEnd>>,
    seat: RwSignal<Option<seat::Seated>, LocalStorage>,
    /// The shell's, for what a later download adds to it.
    owner: StoredValue<Owner>,
    typing: Typing,
    back: Back,
    slip: Slip,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    /// The kit and the downloads must have been provided.
    pub fn provide() -> Self {
        let session = saving::open_session();
        let world = RwSignal::new(session.table().world().clone());
        let app = Self {
            notices: expect_context(),
            downloads: expect_context(),
            saved: Trigger::new(),
            world,
            log: RwSignal::new(session.table().log().clone()),
            house: Memo::new(move |_| world.read().game.house),
            collection: Memo::new(move |_| world.read().collection.clone()),
            session: StoredValue::new_local(session),
            route: RwSignal::new(Route::at(&history::path())),
            dialogs: RwSignal::default(),
            sequels: StoredValue::new_local(Vec::new()),
            live_end: RwSignal::new(LiveEnd::before_reload()),
            seat: RwSignal::new_local(None),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            typing: expect_context(),
            back: expect_context(),
            slip: expect_context(),
        };
        provide_context(app);
        page::listen("popstate", move |_| app.follow_address());
        app.keep_saving();
        app
    }

    /// The game and the homemade things. Whatever reads this runs again after every command; the next five are narrower.
    pub fn world(self) -> Arc<World> {
        self.world.get()
    }

    /// Something about the game, which wakes its readers only when it changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Game) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.world().game))
    }

    /// The ids of some of the creatures, such as [`Game::party`].
    pub fn ids(self, of: fn(&Game) -> Vec<&Creature>) -> Memo<Vec<Id>> {
        self.watch(move |game| of(game).iter().map(|who| who.id).collect())
    }

    /// One creature. If it leaves the game, this keeps it as it last was.
    pub fn creature(self, id: Id) -> Memo<Arc<Creature>> {
        Memo::new(move |last: Option<&Arc<Creature>>| {
            let game = &self.world().game;
            let now = game.place_of(id).ok().map(|place| &game.creatures[place]);
            now.or(last).cloned().unwrap_or_else(|| Arc::new(Creature::blank(id, "")))
        })
    }

    pub fn house(self) -> HouseRules {
        self.house.get()
    }

    pub fn collection(self) -> Arc<Collection> {
        self.collection.get()
    }

    pub fn log<R>(self, read: impl FnOnce(&Log) -> R) -> R {
        self.log.with(read)
    }

    /// Preferences and drafts. Reading them is not reactive: a form loads one into a signal of its own.
    pub fn notebook(self) -> Rc<Notebook> {
        self.session.with_value(|session| session.notebook().clone())
    }

    /// Dice for something that is no command, such as a stack of pregens.
    pub fn fresh_dice(self) -> Fair {
        self.session.write_value().fresh_dice()
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    /// Opens a screen, and closes any dialog.
    pub fn go(self, route: Route) {
        self.show(route, false);
    }

    /// As [`App::go`], from a screen that Back should not return to.
    pub fn move_on(self, route: Route) {
        self.show(route, true);
    }

    fn show(self, route: Route, replace: bool) {
        // A seated player has no use for a roster.
        let own = untrack(|| self.own_character()).filter(|_| route == Route::Characters);
        let route = own.map_or(route, Route::Sheet);
        self.close_all();
        self.back.go(&route.to_string(), replace);
        self.follow_address();
    }

    fn follow_address(self) {
        let route = Route::at(&history::path());
        if *self.route.read_untracked() != route {
            self.close_all();
            self.notices.clear();
            self.route.set(route);
            if self.seat.read_untracked().is_some() {
                self.publish();
            }
        }
    }

    /// Opens the browser's print dialog, as soon as the printouts have been downloaded.
    pub fn print(self) {
        leptos::task::spawn_local(async move {
            if self.downloads.arrival_of(&Part::Paper).await {
                // By then the paper is in the page.
                crate::browser::time::next_task().await;
                _ = window().print();
            } else {
                self.notices.problem("The printouts did not download. Check your connection and try again.");
            }
        });
    }

    /// Opens the players' display in a window of its own.
    pub fn open_display(self) {
        if !page::open_window(&Route::Display.href(), "d4-table-display") {
            self.notices.problem("The browser blocked the second window. Allow pop-ups for this page and try again.");
        }
    }

    pub fn dialogs(self) -> ReadSignal<Vec<(Id, Dialog)>> {
        self.dialogs.read_only()
    }

    /// Opens a dialog over any that are open.
    pub fn open(self, dialog: Dialog) {
        self.notices.clear();
        self.dialogs.write().push((Id(serial()), dialog));
    }

    /// Opens a dialog in the place of the top one, so that closing it leads straight back to the screen.
    pub fn open_instead(self, dialog: Dialog) {
        self.close();
        self.open(dialog);
    }

    /// Closes the top dialog.
    pub fn close(self) {
        if let Some(&(top, _)) = self.dialogs.get_untracked().last() {
            self.close_dialog(top);
        }
    }

    pub fn close_dialog(self, key: Id) {
        let Some(place) = self.dialogs.read_untracked().iter().position(|dialog| dialog.0 == key) else { return };
        let (_, closed) = self.dialogs.write().remove(place);
        if let Dialog::Unfinished(roll) = closed {
            self.set_aside(roll);
        }
    }

    pub fn close_all(self) {
        while !self.dialogs.read_untracked().is_empty() {
            self.close();
        }
    }
}
