//! The letters that reach the AAID, and the bulletins that go out.

use super::{Arrival, Host, LastSent, Wire, Word};
use crate::live::grant::Grant;
use crate::live::guest::SILENCE;
use crate::live::message::{self, APP_VERSION, Bulletin, Dispatch, Gist, LARGEST_MESSAGE, Letter, Rebuff, Unreadable};
use crate::live::projection::Projector;
use crate::live::seal::Key;
use crate::live::seating::{Chair, DeviceRole, MOST_DEVICES};
use crate::live::{Address, Millis, Wish};
use crate::save::{Session, json, packing};

/// A letter that crosses a bulletin on its way is no sign that the bulletin was lost.
const IN_FLIGHT: Millis = 800;

impl Wire {
    pub(super) fn is_connected(&self, now: Millis) -> bool {
        self.heard_at.is_some_and(|heard| now.abs_diff(heard) < SILENCE)
    }
}

impl Host {
    /// Takes in anything at all. What is not a fresh letter from someone with the link is dropped.
    pub fn receive(&mut self, sealed: &[u8], session: &mut Session, now: Millis) -> Option<Arrival> {
        let outer = self.gate.open(Some(sealed).filter(|sealed| sealed.len() <= LARGEST_MESSAGE)?)?;
        let (key, inner) = outer.split_first_chunk::<32>()?;
        if self.is_superseded() {
            return None;
        }
        let Some(chair) = self.seating.chairs.iter().position(|chair| chair.key == *key) else {
            return self.meet(key, inner, session, now);
        };
        let wire = self.wires.get_mut(key)?;
        // Anyone with the link can name a seat's key, so the seat is charged only once its own seal has opened.
        let plain = wire.channel.to_host.open(inner)?;
        let (from, read) = (wire.channel.guest_address, message::read::<Letter>(&plain));
        let is_stale =
            |letter: &Letter| letter.stamp <= wire.last_letter || letter.stamp.0 < self.seating.chairs[chair].visit;
        if read.as_ref().is_ok_and(|(letter, _)| is_stale(letter)) || !wire.allowance.spend(now) {
            return None;
        }
        match read {
            Ok((letter, _)) => Some(self.answer(chair, letter, session, now)),
            Err(Unreadable::Version(version)) => {
                self.post(chair, Gist::Still(None), &[]);
                Some(self.name_version(from, version))
            }
            Err(Unreadable::Nonsense) => None,
        }
    }

    /// A device with no chair gets one, or the reason why not.
    fn meet(&mut self, key: &Key, inner: &[u8], session: &mut Session, now: Millis) -> Option<Arrival> {
        let wire = self.doorstep.spend(now).then(|| self.wire_to(key))?;
        let (from, plain) = (wire.channel.guest_address, wire.channel.to_host.open(inner)?);
        let letter = match message::read::<Letter>(&plain) {
            Ok((letter, _)) => letter,
            Err(Unreadable::Version(version)) => {
                self.post_by(&wire, 0, Gist::Still(None), &[]);
                return Some(self.name_version(from, version));
            }
            Err(Unreadable::Nonsense) => return None,
        };
        let rebuff = match () {
            () if letter.ticket != self.seating.ticket => Rebuff::OldLink,
            () if self.seating.is_locked => Rebuff::Locked,
            () if !self.make_room(now) => Rebuff::Full,
            () => {
                self.seating.arrivals += 1;
                self.seating.chairs.push(Chair { key: *key, number: self.seating.arrivals, ..Chair::default() });
                self.wires.insert(*key, wire);
                return Some(self.answer(self.seating.chairs.len() - 1, letter, session, now));
            }
        };
        self.post_by(&wire, letter.stamp.0, Gist::Rebuff(rebuff), &[]);
        Some(Arrival::quiet(from))
    }

    fn name_version(&mut self, from: Address, version: String) -> Arrival {
        let news = format!("A device with d4 Table {version} cannot join this one's {APP_VERSION}. Update the older.");
        let is_new = std::mem::replace(&mut self.named_version, version) != self.named_version;
        Arrival { news: is_new.then_some(Word::Aside(news)), ..Arrival::quiet(from) }
    }

    /// At a full table, a device that only looked in and has gone gives up its chair.
    fn make_room(&mut self, now: Millis) -> bool {
        let chairs = &mut self.seating.chairs;
        let has_gone = |chair: &Chair| {
            chair.handled.is_none() && chair.place == DeviceRole::Choosing && !self.wires[&chair.key].is_connected(now)
        };
        if let Some(gone) = chairs.iter().position(has_gone).filter(|_| chairs.len() == MOST_DEVICES) {
            self.wires.remove(&chairs.remove(gone).key);
        }
        chairs.len() < MOST_DEVICES
    }

    fn answer(&mut self, chair: usize, letter: Letter, session: &mut Session, now: Millis) -> Arrival {
        let key = self.seating.chairs[chair].key;
        self.seating.chairs[chair].visit = letter.stamp.0;
        let wire = self.wires.get_mut(&key).expect("each chair has one");
        // It was sent nothing while it was quiet.
        let has_been_listening = wire.is_connected(now);
        (wire.last_letter, wire.heard_at) = (letter.stamp, Some(now));
        let is_lost = |sent: &mut LastSent| {
            letter.has != Some(sent.stamp) && (letter.has.is_none() || now.abs_diff(sent.at) > IN_FLIGHT)
        };
        wire.sent.take_if(is_lost);
        let (mut arrival, is_in_step) =
            (Arrival::quiet(wire.channel.guest_address), wire.sent.is_some() && has_been_listening);

        let handled = self.seating.chairs[chair].handled.as_ref().map_or(0, |(number, _)| *number);
        // Writing is not refused while a mishap holds up play. It is left unanswered, so the phone sends it again.
        let must_wait = |wish: &Wish| wish.can_wait() && session.is_held_up();
        let wish = letter.wish.filter(|(number, wish)| *number > handled && !must_wait(wish));
        if wish.is_some() {
            session.catch_up();
        }
        let posted = self.outbox.len();
        match wish {
            _ if !self.is_for(session.table().game()) => self.post(chair, Gist::Rebuff(Rebuff::OtherGame), &[]),
            Some((number, wish)) => {
                self.seating.follow_turn(session.table().game());
                self.notice_tray_roll(session);
                let mut grant = Grant { seating: &mut self.seating, session, chair, news: None };
                let reply = grant.carry_out(wish);
                (arrival.is_a_wish, arrival.news) = (true, grant.news);
                self.seating.chairs[chair].handled = Some((number, reply));
                self.update(session, now);
            }
            None if is_in_step => {}
            None => self.update(session, now),
        }
        if self.outbox[posted..].iter().all(|(to, _)| *to != arrival.from) {
            self.beat(chair);
        }
        self.store();
        arrival
    }

    /// Posts each seat its view, if that has changed. Call it after any change to the game or the table.
    pub fn update(&mut self, session: &Session, now: Millis) {
        if self.is_superseded() {
            return;
        }
        if self.is_for(session.table().game()) {
            self.seating.follow_turn(session.table().game());
            self.notice_tray_roll(session);
            let projector = Projector::new(session, &self.seating);
            let dispatch =
                |chair: &Chair| Dispatch { view: projector.for_chair(chair), handled: chair.handled.clone() };
            // One that has gone quiet asks when it wakes.
            let listening =
                self.seating.chairs.iter().enumerate().filter(|(_, it)| self.wires[&it.key].is_connected(now));
            let texts: Vec<_> = listening.map(|(place, chair)| (place, json::write(&dispatch(chair)))).collect();
            texts.into_iter().for_each(|(chair, text)| self.post_view(chair, text.get(), now));
        }
        self.store();
    }

    fn post_view(&mut self, chair: usize, text: &str, at: Millis) {
        let key = self.seating.chairs[chair].key;
        let last = self.wires[&key].sent.as_ref();
        if last.is_some_and(|last| last.text == text) {
            return;
        }
        let packed = packing::deflate_quickly(last.map_or(&[], |last| last.text.as_bytes()), text.as_bytes());
        self.post(chair, Gist::After(last.map(|last| last.stamp)), &packed);
        let sent = LastSent { stamp: self.visit.last_stamp(), text: text.into(), at };
        self.wires.entry(key).and_modify(|wire| wire.sent = Some(sent));
    }

    fn beat(&mut self, chair: usize) {
        let sent = self.wires[&self.seating.chairs[chair].key].sent.as_ref();
        self.post(chair, Gist::Still(sent.map(|sent| sent.stamp)), &[]);
    }

    /// Lets every phone know that the AAID can be reached again, so that none waits for its next try.
    pub fn hail(&mut self) {
        (0..self.seating.chairs.len()).for_each(|chair| self.beat(chair));
    }

    pub(super) fn post(&mut self, chair: usize, gist: Gist, tail: &[u8]) {
        let Chair { key, visit, .. } = self.seating.chairs[chair];
        let bulletin = Bulletin { stamp: self.visit.stamp(), visit, gist };
        self.outbox.push(self.wires[&key].envelope(&bulletin, tail));
    }

    /// To a device with no chair.
    fn post_by(&mut self, wire: &Wire, visit: u32, gist: Gist, tail: &[u8]) {
        let bulletin = Bulletin { stamp: self.visit.stamp(), visit, gist };
        self.outbox.push(wire.envelope(&bulletin, tail));
    }

    /// What is to be sent, each with where to.
    pub fn take_mail(&mut self) -> Vec<(Address, Vec<u8>)> {
        std::mem::take(&mut self.outbox)
    }
}

impl Wire {
    fn envelope(&self, bulletin: &Bulletin, tail: &[u8]) -> (Address, Vec<u8>) {
        (self.channel.guest_address, self.channel.to_guest.close(&message::write(bulletin, tail)))
    }
}

impl Arrival {
    fn quiet(from: Address) -> Self {
        Self { from, is_a_wish: false, news: None }
    }
}
