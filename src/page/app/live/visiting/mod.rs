//! This device as a guest at someone else's table: its carrier, and joining and leaving.

mod errands;
mod keepsake;

use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::live::{Carrier, Connection, Guest, Invitation, PairingAnswer, SeatView};
use d4::rules::creature::Creature;
use leptos::prelude::*;
use leptos::task::spawn_local;

use self::errands::Awaited;
use super::relays::{Delivery, Relays};
use crate::app::seat::Seated;
use crate::app::{App, LiveEnd};
use crate::browser::peer::{Peer, PeerTrouble};
use crate::browser::pipe::PipeEvent;
use crate::browser::time::{self, wall_clock};

struct Stay {
    guest: Guest,
    relays: Relays,
    peer: Option<Rc<Peer>>,
    awaited: Vec<Awaited>,
}

#[derive(Clone, Copy)]
pub struct Visiting {
    app: App,
    stay: StoredValue<Option<Stay>, LocalStorage>,
    changed: Trigger,
    /// In a room, the code for the AAID to scan, until they have.
    pub answer: RwSignal<Option<Result<String, PeerTrouble>>>,
    /// This device's copy of the character, while it and the table's have both changed the same thing.
    pub rival: RwSignal<Option<Arc<Creature>>>,
    /// The copy last sent to be merged.
    offered: StoredValue<Option<Arc<Creature>>>,
    /// The latest entry to have been told.
    told: StoredValue<Option<Id>>,
    was_connected: StoredValue<bool>,
}

impl Visiting {
    pub(super) fn new(app: App) -> Self {
        let (answer, rival, offered, told, was_connected) = Default::default();
        Self {
            app,
            stay: StoredValue::new_local(None),
            changed: Trigger::new(),
            answer,
            rival,
            offered,
            told,
            was_connected,
        }
    }

    /// `None` away from any table. Whatever reads this runs again several times a second, so put a memo round it.
    pub fn read<R>(self, read: impl FnOnce(&Guest) -> R) -> Option<R> {
        self.changed.track();
        self.stay.with_value(|stay| Some(read(&stay.as_ref()?.guest)))
    }

    pub fn connection(self) -> Option<Connection> {
        self.read(|guest| guest.connection(wall_clock()))
    }

    /// Whether the trouble is this side of the relays.
    pub fn are_relays_down(self) -> bool {
        self.changed.track();
        self.stay.with_value(|stay| stay.as_ref().is_some_and(|stay| stay.relays.are_all_down()))
    }

    /// In a room, a connection does not outlive a reload at either end.
    pub fn needs_pairing(self) -> bool {
        let is_in_a_room = |stay: &Stay| matches!(stay.guest.invitation().carrier, Carrier::Room(_));
        self.stay.with_value(|stay| stay.as_ref().is_some_and(|stay| is_in_a_room(stay) && stay.peer.is_none()))
    }

    /// Whatever the screen.
    pub fn view(self) -> Option<Arc<SeatView>> {
        Some(self.app.seat.read().as_ref()?.view.clone())
    }

    pub fn join(self, invitation: Invitation) {
        self.rejoin(invitation.clone());
        let Carrier::Room(offer) = invitation.carrier else { return };
        spawn_local(async move {
            let hear = move |event| match event {
                PipeEvent::Opened => {
                    self.answer.set(None);
                    self.hear(Delivery::Ready);
                }
                PipeEvent::Bytes(mail) => self.hear(Delivery::Mail(mail)),
                PipeEvent::Closed => self.stay.write_value().iter_mut().for_each(|stay| stay.peer = None),
            };
            let answer = async {
                let peer = Rc::new(Peer::new(Box::new(hear))?);
                self.stay.write_value().iter_mut().for_each(|stay| stay.peer = Some(peer.clone()));
                Ok(PairingAnswer::new(&offer, peer.answer(&offer).await?).code())
            };
            self.answer.set(Some(answer.await));
        });
    }

    /// In a room the old connection is gone, so the table's screen asks for a new code.
    pub fn rejoin(self, invitation: Invitation) {
        let addresses = if let Carrier::Relays(relays) = &invitation.carrier { relays.clone() } else { Vec::new() };
        self.write_on_own_copy();
        let guest = Guest::join(self.app.notebook(), invitation);
        let relays = Relays::new(&addresses, guest.address(), Rc::new(move |delivery| self.hear(delivery)));
        self.stay.set_value(Some(Stay { guest, relays, peer: None, awaited: Vec::new() }));
        self.app.set_live_end(Some(LiveEnd::Guest));
        self.write_on_own_copy();
        self.start_afresh();
        // The screen says whom it will contact before it does.
        spawn_local(async move {
            time::painted().await;
            self.tick();
        });
    }

    /// The character stays on this device, with whatever had been written on the sheet and not yet sent.
    pub fn leave(self) {
        self.write_on_own_copy();
        let Some(Stay { guest, .. }) = self.stay.try_update_value(Option::take).flatten() else { return };
        self.app.set_live_end(None);
        self.start_afresh();
        guest.step_away();
    }

    fn start_afresh(self) {
        self.answer.set(None);
        self.rival.set(None);
        self.offered.set_value(None);
        self.told.set_value(None);
        self.show();
    }

    /// Does something with the guest, and sends whatever it has to.
    fn with_guest<R>(self, act: impl FnOnce(&mut Guest, u64) -> R) -> Option<R> {
        let result = {
            let mut stay = self.stay.write_value();
            let Stay { guest, relays, peer, .. } = stay.as_mut()?;
            let result = act(guest, wall_clock());
            for mail in guest.take_mail() {
                peer.iter().for_each(|peer| peer.pipe.send(&mail));
                relays.send(guest.invitation().host_address(), &mail);
            }
            result
        };
        self.changed.notify();
        Some(result)
    }

    fn hear(self, delivery: Delivery) {
        let Delivery::Mail(mail) = delivery else { return self.with_guest(Guest::knock).unwrap_or(()) };
        let tidings = self.with_guest(|guest, now| guest.receive(&mail, now)).flatten();
        if let Some(tidings) = tidings.filter(|tidings| tidings.has_new_view) {
            untrack(|| self.take_in(tidings.reply));
        }
        self.follow_connection();
    }

    /// Puts the table's game on the screen, or with none this device's own.
    fn show(self) {
        let seated = self.stay.with_value(|stay| {
            let guest = &stay.as_ref()?.guest;
            let courier = Rc::new(move |errand| self.carry(errand));
            let mut game = guest.game()?;
            if guest.connection(wall_clock()) != Connection::Connected {
                self.show_own_copy(&mut game, guest.view()?);
            }
            Some(Seated { view: guest.view()?.clone(), game, log: guest.log().clone(), courier })
        });
        self.app.seat.set(seated);
        self.app.publish();
        self.changed.notify();
    }

    pub(super) fn tick(self) {
        self.stay.read_value().iter().for_each(|stay| stay.relays.tick());
        let tick = |guest: &mut Guest, now| {
            guest.tick(now);
            guest.is_superseded()
        };
        if self.with_guest(tick) == Some(true) {
            self.leave();
            self.app.notices.problem("Your seat at the table has moved to another tab.");
        }
        self.follow_connection();
    }

    pub(super) fn wake(self) {
        self.stay.read_value().iter().for_each(|stay| stay.relays.wake());
        self.with_guest(Guest::knock);
    }
}
