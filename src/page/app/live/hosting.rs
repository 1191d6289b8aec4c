//! This device as the AAID's end of a live table.

use std::rc::Rc;

use d4::Id;
use d4::game::Outcome;
use d4::live::{Address, Company, Host, PairingAnswer, RelayAddress, Word};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::relays::{Delivery, Relays};
use super::room::{Pairing, Room};
use crate::app::{App, Dialog, LiveEnd};
use crate::browser::calendar;
use crate::browser::time::wall_clock;

struct OpenTable {
    host: Host,
    relays: Relays,
    room: Option<Rc<Room>>,
}

#[derive(Clone, Copy)]
pub struct Hosting {
    app: App,
    table: StoredValue<Option<OpenTable>, LocalStorage>,
    changed: Trigger,
    pub pairing: RwSignal<Pairing>,
    /// What the last letter did, until the page has shown it.
    unshown: StoredValue<(bool, Option<Word>)>,
}

/// A table in a room has no relays.
fn deliver(mail: Vec<(Address, Vec<u8>)>, relays: &Relays, room: Option<&Room>) {
    for (to, mail) in mail {
        room.inspect(|room| room.send(to, &mail));
        relays.send(to, &mail);
    }
}

impl Hosting {
    pub(super) fn new(app: App) -> Self {
        let (table, unshown) = (StoredValue::new_local(None), StoredValue::default());
        let hosting = Self { app, table, changed: Trigger::new(), pairing: RwSignal::default(), unshown };
        Effect::watch(move || app.saved.track(), move |(), _, _| _ = hosting.change(|_| ()), false);
        hosting
    }

    /// `None` unless a table is open. Whatever reads this runs again several times a second, so put a memo round it.
    pub fn read<R>(self, read: impl FnOnce(&Host) -> R) -> Option<R> {
        self.changed.track();
        self.table.with_value(|table| Some(read(&table.as_ref()?.host)))
    }

    pub fn company(self) -> Vec<Company> {
        self.read(|host| host.company(&self.app.world().game, wall_clock())).unwrap_or_default()
    }

    /// Whether the carrier works, once that is known.
    pub fn is_reachable(self) -> Option<bool> {
        self.changed.track();
        let table = self.table.read_value();
        let OpenTable { relays, room, .. } = table.as_ref()?;
        let is_ready = room.is_some() || relays.is_any_ready();
        (is_ready || relays.are_all_down()).then_some(is_ready)
    }

    /// Does something to the table, and sends each seat whatever has changed.
    pub fn change<R>(self, change: impl FnOnce(&mut Host) -> R) -> Option<R> {
        let result = {
            let mut table = self.table.write_value();
            let host = &mut table.as_mut()?.host;
            let result = change(host);
            self.app.session.with_value(|session| host.update(session, wall_clock()));
            result
        };
        self.flush();
        Some(result)
    }

    /// With no relays, it is in this room.
    pub fn open(self, relays: Vec<RelayAddress>) {
        self.carry(self.app.session.with_value(|session| Host::open(session, relays)), true);
    }

    pub fn reopen(self) {
        match self.app.session.with_value(Host::reopen) {
            Some(host) => self.carry(host, false),
            None => self.app.set_live_end(None),
        }
    }

    fn carry(self, host: Host, is_new: bool) {
        let hear = move |delivery| match delivery {
            Delivery::Ready => _ = self.change(Host::hail),
            Delivery::Mail(mail) => _ = self.receive(&mail).inspect(|_| self.flush()),
        };
        let room = host.relays().is_empty().then(|| Room::open(self, is_new));
        let relays = Relays::new(host.relays(), host.address(), Rc::new(hear));
        self.table.set_value(Some(OpenTable { host, relays, room }));
        self.app.set_live_end(Some(LiveEnd::Host));
        self.tick();
    }

    pub fn close(self) {
        if let Some(OpenTable { host, relays, room }) = self.table.try_update_value(Option::take).flatten() {
            deliver(host.close(), &relays, room.as_deref());
        }
        self.stand_down();
    }

    fn stand_down(self) {
        self.table.set_value(None);
        self.app.set_live_end(None);
        self.changed.notify();
    }

    /// The page is left alone, so that rubbish and heartbeats cost no drawing.
    pub(super) fn receive(self, mail: &[u8]) -> Option<Address> {
        let (mut table, mut session) = (self.table.write_value(), self.app.session.write_value());
        session.set_date(calendar::session_day());
        let arrival = table.as_mut()?.host.receive(mail, &mut session, wall_clock())?;
        self.unshown.set_value((arrival.is_a_wish, arrival.news));
        Some(arrival.from)
    }

    /// The mail goes first, so that no phone waits for this screen to be drawn.
    pub(super) fn flush(self) {
        if let Some(table) = &mut *self.table.write_value() {
            let mail = table.host.take_mail();
            deliver(mail, &table.relays, table.room.as_deref());
        }
        let (has_changed, news) = std::mem::take(&mut *self.unshown.write_value());
        let turn = self.app.world.read_untracked().game.turn();
        if has_changed {
            self.app.publish();
        }
        match news {
            Some(Word::Step(entry)) => self.app.conclude(&Outcome { entry, subject: None }, None, turn),
            Some(Word::Question(roll)) => self.ask(roll),
            Some(Word::Aside(news)) => self.app.notices.toast(news),
            None => {}
        }
        self.changed.notify();
    }

    fn ask(self, roll: Id) {
        let is_this = |(_, dialog): &(Id, Dialog)| matches!(dialog, Dialog::Unfinished(other) if *other == roll);
        if !self.app.dialogs.read_untracked().iter().any(is_this) {
            self.app.open(Dialog::Unfinished(roll));
        }
    }

    fn room(self) -> Option<Rc<Room>> {
        self.table.with_value(|table| table.as_ref()?.room.clone())
    }

    /// Takes a device's answer to the code on show.
    pub fn accept(self, code: &str) {
        let accept = |answer| self.room().map_or(Ok(()), |room| room.accept(answer)).map_err(String::from);
        match PairingAnswer::read(code).map_err(|bad| bad.to_string()).and_then(accept) {
            Ok(()) => self.app.notices.clear_problem(),
            Err(why) => self.app.notices.problem(why),
        }
    }

    /// For when this device has joined another network.
    pub fn offer_again(self) {
        self.room().into_iter().for_each(|room| spawn_local(room.offer(false)));
    }

    pub(super) fn tick(self) {
        match self.table.with_value(|table| Some(table.as_ref()?.host.is_superseded())) {
            Some(true) => {
                self.stand_down();
                self.app.notices.toast("The table is open in another tab now.");
            }
            Some(false) => {
                self.table.read_value().iter().for_each(|table| table.relays.tick());
                self.changed.notify();
            }
            None => {}
        }
    }

    pub(super) fn wake(self) {
        self.table.read_value().iter().for_each(|table| table.relays.wake());
        self.change(Host::hail);
    }
}
