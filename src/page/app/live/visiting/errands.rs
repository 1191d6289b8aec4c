//! What a guest asks of the AAID, and what the page does when the answer comes.

use std::rc::Rc;

use d4::Id;
use d4::game::Outcome;
use d4::live::{Guest, Reply, Role, SeatView, Wish, is_for_this_device, leaves_characters_alone};
use d4::rules::refusal::Refusal;
use leptos::prelude::*;

use super::Visiting;
use crate::app::seat::Errand;
use crate::app::sending::Sequel;
use crate::app::{Dialog, Route};
use crate::browser::sound;

const BUZZ: &[u8] = &[200, 100, 200];

/// What is to follow a wish, once it has been handled or its dice have all fallen.
pub(super) struct Awaited {
    wish: u64,
    entry: Option<Id>,
    /// With none, nothing is said either.
    sequel: Option<Sequel>,
}

impl Visiting {
    pub fn wish(self, wish: Wish) {
        self.await_reply(|guest, now| guest.wish(wish, now), Some(Rc::new(|_| false)));
    }

    /// Says whether the wish is on its way.
    pub(super) fn await_reply(
        self,
        wish: impl FnOnce(&mut Guest, u64) -> Result<u64, Refusal>,
        sequel: Option<Sequel>,
    ) -> bool {
        let Some(wished) = self.with_guest(wish) else { return false };
        match wished {
            Ok(wish) => {
                self.app.notices.clear_problem();
                self.with_awaited(|awaited| awaited.push(Awaited { wish, entry: None, sequel }));
            }
            Err(ref refusal) => self.app.notices.problem(refusal),
        }
        wished.is_ok()
    }

    fn with_awaited<R: Default>(self, change: impl FnOnce(&mut Vec<Awaited>) -> R) -> R {
        self.stay.write_value().as_mut().map(|stay| change(&mut stay.awaited)).unwrap_or_default()
    }

    /// Says whether it was the table's business.
    pub(super) fn carry(self, errand: Errand) -> bool {
        let view = self.view();
        let player = view.as_ref().and_then(|view| view.player());
        let is_own_screen = !self.app.is_guest();
        match errand {
            Errand::Answer(..) | Errand::Abandon(_) if is_own_screen => return false,
            Errand::Send(command, typed_in, sequel) => {
                let command = command.to_command();
                if is_for_this_device(&command) || is_own_screen && leaves_characters_alone(&command) {
                    return false;
                }
                if is_own_screen {
                    self.app.notices.problem("This screen is your own game, which waits while you are at a table.");
                    return true;
                }
                self.await_reply(|guest, now| guest.send(command, typed_in, now), typed_in.is_none().then_some(sequel));
                if self.read(|guest| guest.unsent_writing().next().is_some()) == Some(true) {
                    if !self.is_connected() {
                        self.write_on_own_copy();
                    }
                    self.show();
                }
            }
            Errand::Answer(roll, answer) => {
                let after = player.and_then(|player| player.asking.as_ref()).map_or(0, |asking| asking.answers);
                self.await_reply(|guest, now| guest.wish(Wish::Answer { roll, after, answer }, now), None);
            }
            Errand::Abandon(roll) => self.wish(Wish::Abandon(roll)),
            Errand::Undo => {
                player.iter().flat_map(|it| &it.take_back).for_each(|(entry, _)| self.wish(Wish::TakeBack(*entry)))
            }
        }
        true
    }

    /// Shows a new view, and whatever it means for this player.
    pub(super) fn take_in(self, reply: Option<(u64, Reply)>) {
        let (app, before) = (self.app, self.view());
        self.show();
        let Some(view) = self.view() else { return };
        let is_asked = view.player().is_some_and(|player| player.asking.is_some());
        if matches!(reply, Some((_, Reply::Waiting(_)))) && !is_asked {
            app.notices.toast("Waiting for someone else's dice, or the AAID's say.");
        }
        let is_own = reply.is_some_and(|(wish, reply)| self.settle(wish, reply)) | self.follow_up(&view);
        let latest = view.log.last().filter(|entry| !entry.undone);
        let told = self.told.try_update_value(|told| std::mem::replace(told, latest.map(|entry| entry.id))).flatten();
        let is_news =
            |id: Id| told != Some(id) && before.as_ref().is_some_and(|it| it.log.iter().all(|old| old.id != id));
        let me = view.player().map(|player| player.who.id);
        match latest.filter(|entry| is_news(entry.id) && !is_own && !entry.events.is_empty()) {
            Some(entry) if entry.is_loose_dice() => app.notices.toast(format!("{}\n{}", entry.title, entry.summary())),
            Some(entry) if app.is_watching_the_fight() => app.notices.announce(entry.summary_for(me)),
            Some(entry) => app.notices.toast(entry.summary_for(me)),
            None => {}
        }
        self.follow_role(before.as_deref(), &view);
        self.keep_character(&view);
    }

    /// Says whether it wrote in the log.
    fn settle(self, wish: u64, reply: Reply) -> bool {
        let entry = match reply {
            Reply::Done { entry, .. } | Reply::Waiting(entry) => Some(entry),
            Reply::Granted => None,
            Reply::Refused(reason) => {
                self.app.notices.problem(reason);
                None
            }
        };
        self.with_awaited(|awaited| {
            awaited.iter_mut().filter(|it| it.wish == wish).for_each(|it| it.entry = entry);
            // A keystroke that gave way to the next is never handled.
            awaited.retain(|it| it.wish > wish || it.entry.is_some() && it.sequel.is_some());
        });
        entry.is_some()
    }

    /// Runs the sequel of each command whose entry has come, and says whether there was one.
    fn follow_up(self, view: &SeatView) -> bool {
        let mut has_come = false;
        for entry in &view.log {
            let take = |all: &mut Vec<Awaited>| all.extract_if(.., |it| it.entry == Some(entry.id)).last()?.sequel;
            if let Some(sequel) = self.with_awaited(take) {
                let subject = view.player().map(|player| player.who.id);
                self.app.conclude(
                    &Outcome { entry: entry.clone(), subject },
                    Some(sequel),
                    self.app.world().game.turn(),
                );
                has_come = true;
            }
        }
        has_come
    }

    /// Opens a new character's sheet or the display, and makes sure that a turn or a question is noticed.
    fn follow_role(self, before: Option<&SeatView>, view: &SeatView) {
        let (app, was) = (self.app, before.and_then(SeatView::player));
        let is_at_the_door = matches!(app.route(), Route::Table(_));
        match &view.role {
            Role::Display if before.map_or(is_at_the_door, |it| it.role != Role::Display) => app.go(Route::Display),
            Role::Choosing(_) if before.is_some_and(|it| !matches!(it.role, Role::Choosing(_))) => {
                app.go(Route::Table(None))
            }
            Role::Playing(player) => {
                if was.is_none_or(|was| was.who.id != player.who.id) && (before.is_some() || is_at_the_door) {
                    app.go(Route::Sheet(player.who.id));
                }
                let is_new_turn = player.is_acting && was.is_none_or(|was| !was.is_acting || was.turn != player.turn);
                if is_new_turn && !app.dialogs().read().is_empty() {
                    app.notices.toast("Your turn!");
                }
                let asked = player.asking.as_ref().filter(|it| was.and_then(|was| was.asking.as_ref()) != Some(it));
                let is_asking = app.dialogs().read().iter().any(|(_, it)| matches!(it, Dialog::Unfinished(_)));
                if let Some(asking) = asked.filter(|_| !is_asking && app.is_guest()) {
                    app.open(Dialog::Unfinished(asking.id));
                }
                let is_called = player.call.is_some() && was.is_none_or(|was| was.call != player.call);
                if is_new_turn || is_called || asked.is_some() && !is_asking {
                    sound::buzz(BUZZ);
                }
            }
            _ => {}
        }
    }
}
