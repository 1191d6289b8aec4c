//! A phone's end of the table. It sends one wish at a time, again and again, until a view says that it was handled.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::message::{self, Bulletin, Dispatch, Gist, LARGEST_MESSAGE, LARGEST_VIEW, Letter, Unreadable};
use super::permit::is_writing;
use super::seal::{Channel, Key, PrivateKey, Seal};
use super::visit::{Postmark, Visit};
use super::{Address, Invitation, Millis, Rebuff, Reply, SeatView, Wish, stand_in};
use crate::Id;
use crate::game::log::Log;
use crate::game::{Command, Game};
use crate::rules::refusal::Refusal;
use crate::save::{Notebook, json, packing};

const STUB: &str = "seat";
const VISITS: &str = "seat-visits";
const HEARTBEAT: Millis = 5_000;
/// How often an unanswered letter is sent again, and how long before the player is told.
const RETRY: Millis = 1_000;
const PATIENCE: Millis = 4_000;
/// After this long with no word, either end takes the other to be cut off.
pub(super) const SILENCE: Millis = 12_000;
/// After this long, an AAID who has gone home is asked at the pace of a heartbeat.
const LONG_GONE: Millis = 30_000;
const MOST_WISHES: usize = 20;
const MOST_LOGGED: usize = 200;
/// What a letter adds to its wish, with room to spare.
const ENVELOPE: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    Joining,
    Connected,
    CutOff,
    Rebuffed(Rebuff),
}

/// What a message changed.
#[derive(Debug, Default)]
pub struct Tidings {
    pub has_new_view: bool,
    /// To the wish of this number.
    pub reply: Option<(u64, Reply)>,
}

/// What a phone keeps through a reload.
#[derive(Serialize, Deserialize)]
struct Stub {
    invitation: Invitation,
    key: PrivateKey,
    /// How many wishes it has made.
    wished: u64,
    /// Those not yet known to be handled, with their numbers. Only the first is ever on its way.
    wishes: VecDeque<(u64, Wish)>,
}

pub struct Guest {
    stub: Stub,
    notebook: Rc<Notebook>,
    visit: Visit,
    public: Key,
    gate: Seal,
    channel: Channel,
    last_bulletin: Postmark,
    /// The last dispatch, and the bulletin that brought it, unless a later one has been missed.
    has: Option<(Postmark, String)>,
    view: Option<Arc<SeatView>>,
    log: Log,
    rebuff: Option<Rebuff>,
    heard_at: Option<Millis>,
    wrote_at: Millis,
    /// When the oldest letter with no answer was sent.
    unanswered_since: Option<Millis>,
    outbox: Vec<Vec<u8>>,
}

/// The AAID's device drops a longer letter unopened, which would look like being cut off.
fn must_fit_a_letter(wish: &Wish) -> Result<(), Refusal> {
    if json::write(wish).get().len() > LARGEST_MESSAGE - ENVELOPE {
        return Err(Refusal::because("That is too big to send to the table. Shorten the notes."));
    }
    Ok(())
}

fn stored_stub(notebook: &Notebook) -> Option<Stub> {
    json::read(&notebook.get(STUB)).ok()
}

impl Guest {
    /// A device that has been at this table before is the same guest again, and has the same seat.
    pub fn join(notebook: Rc<Notebook>, invitation: Invitation) -> Self {
        let stub = match stored_stub(&notebook).filter(|stub| stub.invitation.host == invitation.host) {
            Some(stub) => Stub { invitation, ..stub },
            None => Stub { invitation, key: PrivateKey::random(), wished: 0, wishes: VecDeque::new() },
        };
        let (public, Invitation { host, secret, .. }) = (stub.key.public(), &stub.invitation);
        let guest = Self {
            visit: Visit::begin(&notebook, VISITS),
            gate: secret.gate(),
            channel: Channel::agree(&stub.key, host, &public, *secret),
            last_bulletin: Postmark::default(),
            has: None,
            view: None,
            log: Log::default(),
            rebuff: None,
            heard_at: None,
            wrote_at: 0,
            unanswered_since: None,
            outbox: Vec::new(),
            public,
            stub,
            notebook,
        };
        guest.store();
        guest
    }

    /// The table that this device was last at, unless that has closed or turned it out.
    pub fn last_invitation(notebook: &Notebook) -> Option<Invitation> {
        Some(stored_stub(notebook)?.invitation)
    }

    fn store(&self) {
        if !self.is_superseded() {
            let is_over = matches!(self.rebuff, Some(Rebuff::Closed | Rebuff::Removed));
            let text = json::write(&self.stub);
            self.notebook.set(STUB, if is_over { "" } else { text.get() });
        }
    }

    /// Another tab has taken the seat over.
    pub fn is_superseded(&self) -> bool {
        self.visit.is_superseded(&self.notebook)
    }

    pub fn invitation(&self) -> &Invitation {
        &self.stub.invitation
    }

    pub fn address(&self) -> Address {
        self.channel.guest_address
    }

    pub fn view(&self) -> Option<&Arc<SeatView>> {
        self.view.as_ref()
    }

    /// What this seat has seen happen.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// What the player has written on their sheet that the AAID may not have yet.
    pub fn unsent_writing(&self) -> impl Iterator<Item = &Command> {
        self.stub.wishes.iter().filter_map(|(_, wish)| wish.writing())
    }

    /// Takes that writing back, each with its field. It says what a value is, and not what it was, so sent late it
    /// could wipe out the AAID's changes. Once cut off, a phone writes on its own copy, which is merged later.
    pub fn take_back_writing(&mut self) -> Vec<(Command, Option<Id>)> {
        let taken = self.stub.wishes.iter().filter_map(|(_, wish)| match wish {
            Wish::Send { typed_in, .. } => Some((wish.writing()?.clone(), typed_in.map(|field| Id(field.into())))),
            _ => None,
        });
        let taken: Vec<_> = taken.collect();
        if !taken.is_empty() {
            self.stub.wishes.retain(|(_, wish)| wish.writing().is_none());
            self.store();
        }
        taken
    }

    pub fn is_waiting(&self) -> bool {
        !self.stub.wishes.is_empty()
    }

    /// The game to show. Writing appears at once, so that a field never jumps back under the cursor.
    pub fn game(&self) -> Option<Game> {
        let write = |game: Game, command| stand_in::rehearse(game.clone(), command).unwrap_or(game);
        Some(self.unsent_writing().fold(self.view.as_ref()?.stand_in(), write))
    }

    pub fn connection(&self, now: Millis) -> Connection {
        let is_ignored = self.unanswered_since.is_some_and(|since| now.abs_diff(since) > PATIENCE);
        match (&self.rebuff, self.heard_at) {
            (Some(rebuff), _) => Connection::Rebuffed(rebuff.clone()),
            (None, Some(heard)) if is_ignored || now.abs_diff(heard) > SILENCE => Connection::CutOff,
            (None, Some(_)) if self.view.is_some() => Connection::Connected,
            _ => Connection::Joining,
        }
    }

    /// Wishes for a command in the turn that is on show.
    pub fn send(&mut self, command: Command, typed_in: Option<Id>, now: Millis) -> Result<u64, Refusal> {
        let typed_in = typed_in.filter(|_| is_writing(&command)).map(|field| field.0 as u32);
        if let Some(game) = self.game().filter(|_| is_writing(&command)) {
            stand_in::rehearse(game, &command)?;
        }
        let turn = self.view.as_ref().and_then(|view| view.player()).map(|player| player.turn).unwrap_or_default();
        let wish = Wish::Send { command: Box::new(command), turn, typed_in };
        must_fit_a_letter(&wish)?;
        // A keystroke that has not left yet gives way to the next.
        if let Some((_, Wish::Send { typed_in: last @ Some(_), .. })) = self.stub.wishes.iter().skip(1).next_back()
            && *last == typed_in
        {
            self.stub.wishes.pop_back();
        }
        self.queue(wish, now)
    }

    /// Gives the number that its reply will have. While the phone is cut off, it takes only writing, to be taken back.
    pub fn wish(&mut self, wish: Wish, now: Millis) -> Result<u64, Refusal> {
        must_fit_a_letter(&wish)?;
        self.queue(wish, now)
    }

    fn queue(&mut self, wish: Wish, now: Millis) -> Result<u64, Refusal> {
        match self.connection(now) {
            _ if wish.writing().is_some() && self.stub.wishes.len() < MOST_WISHES => {}
            Connection::Rebuffed(rebuff) => return Err(Refusal::because(rebuff.to_string())),
            Connection::Joining | Connection::CutOff => {
                return Err(Refusal::because("This device is cut off from the table, so that did not happen."));
            }
            // On a slow link, people tap again.
            _ if self.stub.wishes.iter().any(|(_, waiting)| *waiting == wish) => {
                return Err(Refusal::because("That is on its way already."));
            }
            _ if self.stub.wishes.len() == MOST_WISHES => {
                return Err(Refusal::because("The table has not caught up yet, so that did not happen."));
            }
            _ => {}
        }
        self.stub.wished += 1;
        self.stub.wishes.push_back((self.stub.wished, wish));
        self.store();
        if self.stub.wishes.len() == 1 && self.connection(now) == Connection::Connected {
            self.knock(now);
        }
        Ok(self.stub.wished)
    }

    /// Forgets what has not been handled, to play on alone. It stays this table's guest.
    pub fn step_away(mut self) {
        self.stub.wishes.clear();
        self.store();
    }

    /// Writes to the AAID at once: for when the carrier comes back, or the phone is looked at.
    pub fn knock(&mut self, now: Millis) {
        if self.is_superseded() || self.rebuff.as_ref().is_some_and(Rebuff::is_final) {
            return;
        }
        let letter = Letter {
            stamp: self.visit.stamp(),
            ticket: self.stub.invitation.ticket,
            has: self.has.as_ref().map(|(stamp, _)| *stamp),
            wish: self.stub.wishes.front().cloned(),
        };
        let inner = self.channel.to_host.close(&message::write(&letter, &[]));
        self.outbox.push(self.gate.close(&[&self.public, &inner[..]].concat()));
        self.wrote_at = now;
        self.unanswered_since.get_or_insert(now);
    }

    /// Call it a few times a second.
    pub fn tick(&mut self, now: Millis) {
        let is_hopeful = self.unanswered_since.map_or(self.is_waiting(), |since| now.abs_diff(since) < LONG_GONE);
        if now.abs_diff(self.wrote_at) >= if is_hopeful { RETRY } else { HEARTBEAT } {
            self.knock(now);
        }
    }

    /// Takes in anything at all. What is not a fresh bulletin from the AAID to this device is dropped.
    pub fn receive(&mut self, sealed: &[u8], now: Millis) -> Option<Tidings> {
        let plain = self.channel.to_guest.open(Some(sealed).filter(|sealed| sealed.len() <= LARGEST_MESSAGE)?)?;
        let (Bulletin { stamp, visit, gist }, packed) = match message::read(&plain) {
            Ok(read) => read,
            Err(Unreadable::Version(version)) => {
                (self.rebuff, self.unanswered_since) = (Some(Rebuff::Version(version)), None);
                return Some(Tidings::default());
            }
            Err(Unreadable::Nonsense) => return None,
        };
        if stamp <= self.last_bulletin || visit != self.visit.number() {
            return None;
        }
        (self.last_bulletin, self.heard_at, self.unanswered_since) = (stamp, Some(now), None);
        let has = self.has.as_ref().map(|(stamp, _)| *stamp);
        self.rebuff = None;
        match gist {
            Gist::Rebuff(rebuff) => {
                self.rebuff = Some(rebuff);
                self.store();
            }
            Gist::Still(last) if last.is_some() && last == has => {}
            Gist::After(last) if last.is_none() || last == has => {
                let known = self.has.as_ref().filter(|_| last.is_some()).map_or("", |(_, text)| text);
                let text = packing::inflate_after(known.as_bytes(), packed, LARGEST_VIEW).ok()?;
                let dispatch = json::read(&text).ok().filter(|it: &Dispatch| it.view.is_sound())?;
                self.has = Some((stamp, text));
                return Some(self.take_in(dispatch, now));
            }
            Gist::Still(_) | Gist::After(_) => {
                self.has = None;
                self.knock(now);
            }
        }
        Some(Tidings::default())
    }

    fn take_in(&mut self, Dispatch { view, handled }: Dispatch, now: Millis) -> Tidings {
        let entries = &mut self.log.entries;
        self.log.written += view.log.iter().filter(|new| entries.iter().all(|old| old.id != new.id)).count() as u32;
        // The view's entries are the latest, so any that the phone has from the first of them on are out of date.
        let is_in_view = |id: Id| view.log.iter().any(|entry| entry.id == id);
        entries.truncate(entries.iter().position(|entry| is_in_view(entry.id)).unwrap_or(entries.len()));
        entries.extend(view.log.iter().cloned());
        entries.drain(..entries.len().saturating_sub(MOST_LOGGED));
        self.view = Some(Arc::new(view));

        let reply = handled.filter(|(number, _)| self.stub.wishes.pop_front_if(|first| first.0 == *number).is_some());
        if reply.is_some() {
            self.store();
            if self.is_waiting() {
                self.knock(now);
            }
        }
        Tidings { has_new_view: true, reply }
    }

    /// What is to be sent to [`Invitation::host_address`].
    pub fn take_mail(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }
}
