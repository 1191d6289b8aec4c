//! The AAID's end of the table.

mod mail;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::allowance::Allowance;
use super::message::{Gist, Rebuff};
use super::seal::{self, Channel, Key, Seal};
use super::seating::{Call, DeviceRole, Seating, remember};
use super::visit::{Postmark, Visit};
use super::{Address, Carrier, Invitation, Millis, RelayAddress};
use crate::Id;
use crate::game::Game;
use crate::game::log::Entry;
use crate::game::narration::Bookmark;
use crate::rules::check::Check;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::save::{Notebook, Session, json};

const SEATING: &str = "table";
const VISITS: &str = "table-visits";

/// What came of a message that was a seat's own.
pub struct Arrival {
    pub from: Address,
    /// Whether it was a wish, which may have changed the game.
    pub is_a_wish: bool,
    pub news: Option<Word>,
}

/// What to tell the AAID.
pub enum Word {
    /// As if they had done it themselves.
    Step(Arc<Entry>),
    Aside(String),
    /// This unfinished command waits for their dice or their choice.
    Question(Id),
}

/// One device at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company {
    pub number: u32,
    pub place: DeviceRole,
    pub is_connected: bool,
}

/// What is known of one device only until a reload.
struct Wire {
    channel: Channel,
    allowance: Allowance,
    last_letter: Postmark,
    heard_at: Option<Millis>,
    sent: Option<LastSent>,
}

struct LastSent {
    stamp: Postmark,
    text: String,
    at: Millis,
}

pub struct Host {
    seating: Seating,
    /// As it was last stored.
    stored: String,
    notebook: Rc<Notebook>,
    visit: Visit,
    public: Key,
    gate: Seal,
    wires: HashMap<Key, Wire>,
    /// For all who have the link and no chair, since each costs a key agreement.
    doorstep: Allowance,
    /// The AAID's last tray roll to have been noticed.
    last_roll: Option<Id>,
    /// The other version that the AAID was last told of, since its device keeps asking.
    named_version: String,
    outbox: Vec<(Address, Vec<u8>)>,
}

impl Host {
    /// Opens a new table for the open game, in place of any other. With no relays, it is in a room.
    pub fn open(session: &Session, relays: Vec<RelayAddress>) -> Self {
        Self::with(session, Seating::new(session.table().game().id, relays))
    }

    /// Takes up the table that was left open, from any tab that has it.
    pub fn reopen(session: &Session) -> Option<Self> {
        Some(Self::with(session, json::read(&session.notebook().get(SEATING)).ok()?))
    }

    pub fn can_reopen(notebook: &Notebook) -> bool {
        !notebook.get(SEATING).is_empty()
    }

    fn with(session: &Session, seating: Seating) -> Self {
        let mut host = Self {
            stored: String::new(),
            notebook: session.notebook().clone(),
            visit: Visit::begin(session.notebook(), VISITS),
            public: seating.key.public(),
            gate: seating.secret.gate(),
            wires: HashMap::new(),
            doorstep: Allowance::default(),
            last_roll: last_tray_roll(session),
            named_version: String::new(),
            outbox: Vec::new(),
            seating,
        };
        host.wires = host.seating.chairs.iter().map(|chair| (chair.key, host.wire_to(&chair.key))).collect();
        host.store();
        host
    }

    fn wire_to(&self, guest: &Key) -> Wire {
        let channel = Channel::agree(&self.seating.key, guest, guest, self.seating.secret);
        Wire { channel, allowance: Allowance::default(), last_letter: Postmark::default(), heard_at: None, sent: None }
    }

    fn store(&mut self) {
        let text = json::write(&self.seating);
        if text.get() != self.stored && !self.is_superseded() {
            self.stored = text.get().into();
            self.notebook.set(SEATING, &self.stored);
        }
    }

    /// Another tab has taken the table over.
    pub fn is_superseded(&self) -> bool {
        self.visit.is_superseded(&self.notebook)
    }

    /// Empty in a room.
    pub fn relays(&self) -> &[RelayAddress] {
        &self.seating.relays
    }

    pub fn address(&self) -> Address {
        self.seating.secret.address_of(&self.public)
    }

    pub fn invitation(&self, carrier: Carrier) -> Invitation {
        Invitation { host: self.public, secret: self.seating.secret, ticket: self.seating.ticket, carrier }
    }

    /// Whether this is the game that the table was opened for. No other is shown or played.
    pub fn is_for(&self, game: &Game) -> bool {
        self.seating.game == game.id
    }

    pub fn company(&self, game: &Game, now: Millis) -> Vec<Company> {
        let company = self.seating.chairs.iter().map(|chair| Company {
            number: chair.number,
            place: chair.place_in(game),
            is_connected: self.wires[&chair.key].is_connected(now),
        });
        company.collect()
    }

    fn chair_of(&self, device: u32) -> Option<usize> {
        self.seating.chairs.iter().position(|chair| chair.number == device)
    }

    /// Hands a character over, or makes a device the display.
    pub fn seat(&mut self, device: u32, place: DeviceRole) {
        self.chair_of(device).into_iter().for_each(|chair| self.seating.seat(chair, place));
    }

    /// The link changes too, or they could come straight back as someone new.
    pub fn remove(&mut self, device: u32) {
        if let Some(chair) = self.chair_of(device) {
            self.post(chair, Gist::Rebuff(Rebuff::Removed), &[]);
            self.wires.remove(&self.seating.chairs.remove(chair).key);
            self.seating.ticket = seal::random_id();
        }
    }

    pub fn is_locked(&self) -> bool {
        self.seating.is_locked
    }

    /// No new device gets in while it is locked.
    pub fn lock(&mut self, is_locked: bool) {
        self.seating.is_locked = is_locked;
    }

    /// Gives the last mail to send.
    pub fn close(mut self) -> Vec<(Address, Vec<u8>)> {
        (0..self.seating.chairs.len()).for_each(|chair| self.post(chair, Gist::Rebuff(Rebuff::Closed), &[]));
        self.notebook.set(SEATING, "");
        self.outbox
    }

    pub fn call(&self) -> Option<&Call> {
        self.seating.call.as_ref()
    }

    /// Asks these characters' phones for a check, in place of any other. With nobody, it asks no more.
    pub fn call_for(&mut self, who: Vec<Id>, check: Check, cue: Option<(Bookmark, Id)>) {
        self.seating.call = (!who.is_empty()).then(|| Call { id: seal::random_id(), check, who, cue });
    }

    pub fn message(&self) -> &str {
        &self.seating.message
    }

    /// Shows words on every phone and display, until they are replaced. No words take them down.
    pub fn read_aloud(&mut self, message: &str) -> Result<(), Refusal> {
        limits::prose(message)?;
        self.seating.message = message.trim().into();
        Ok(())
    }

    pub fn rolls_in_secret(&self) -> bool {
        self.seating.rolls_in_secret
    }

    pub fn set_rolls_in_secret(&mut self, in_secret: bool) {
        self.seating.rolls_in_secret = in_secret;
    }

    /// Whether a roll is shown is settled as it falls, so that turning secrecy off shows none of the earlier ones.
    fn notice_tray_roll(&mut self, session: &Session) {
        let latest = last_tray_roll(session);
        if let Some(roll) = latest.filter(|_| std::mem::replace(&mut self.last_roll, latest) != latest)
            && self.seating.open_rolls.iter().all(|(open, _)| *open != roll)
            && !self.seating.rolls_in_secret
        {
            remember(&mut self.seating.open_rolls, (roll, None));
        }
    }
}

fn last_tray_roll(session: &Session) -> Option<Id> {
    session.table().log().entries.iter().rfind(|entry| entry.is_loose_dice()).map(|entry| entry.id)
}
