//! The code that the AAID shows, and the one that a phone shows back to pair in a room.

use serde::{Deserialize, Serialize};

use super::code::{self, BadCode};
use super::seal::{Key, TableSecret};
use super::{Address, RelayAddress};
use crate::Id;
use crate::save::packing;

const INVITATION: &str = "table1";
const ANSWER: &str = "answer1";
/// What browsers' offers and the usual relays' addresses are made of. A code of this kind is never read with another.
const DICTIONARY: &[u8] = include_bytes!("code-1.dictionary");
/// In bytes. A browser with many network cards makes an offer of two or three thousand.
const LONGEST_WAY_IN: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Carrier {
    /// WebRTC, with the AAID's offer to one device.
    Room(String),
    /// MQTT, through all of these at once.
    Relays(Vec<RelayAddress>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub(super) host: Key,
    pub(super) secret: TableSecret,
    /// It lets a new device in, and changes when one is removed.
    pub(super) ticket: Id,
    pub carrier: Carrier,
}

fn unpacked(packed: &[u8]) -> Result<String, BadCode> {
    packing::inflate_after(DICTIONARY, packed, LONGEST_WAY_IN).map_err(|_| BadCode::Altered)
}

impl Invitation {
    pub fn host_address(&self) -> Address {
        self.secret.address_of(&self.host)
    }

    pub fn code(&self) -> String {
        let (is_room, way_in) = match &self.carrier {
            Carrier::Room(offer) => (true, offer.clone()),
            Carrier::Relays(relays) => (false, RelayAddress::write_all(relays)),
        };
        let way_in = packing::deflate_after(DICTIONARY, way_in.as_bytes());
        let parts: [&[u8]; _] = [&self.host, &self.secret.0, &self.ticket.0.to_le_bytes(), &[is_room.into()], &way_in];
        code::write(INVITATION, &parts.concat())
    }

    /// A link to the app at `address`, or with no address a code to paste. Browsers send nothing after the `#` anywhere.
    pub fn link(&self, address: &str) -> String {
        [address, if address.is_empty() { "" } else { "#/table/" }, &self.code()].concat()
    }

    pub fn read(pasted: &str) -> Result<Self, BadCode> {
        let bytes = code::read(INVITATION, pasted, "Use the one on the AAID's Table screen.")?;
        let (&host, rest) = bytes.split_first_chunk().ok_or(BadCode::Altered)?;
        let (&secret, rest) = rest.split_first_chunk().ok_or(BadCode::Altered)?;
        let (&ticket, rest) = rest.split_first_chunk().ok_or(BadCode::Altered)?;
        let carrier = match rest.split_first().ok_or(BadCode::Altered)? {
            (0, relays) => Carrier::Relays(RelayAddress::read_all(&unpacked(relays)?)?),
            (_, offer) => Carrier::Room(unpacked(offer)?),
        };
        Ok(Self { host, secret: TableSecret(secret), ticket: Id(u64::from_le_bytes(ticket)), carrier })
    }
}

/// A phone's WebRTC answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairingAnswer {
    offer: Id,
    pub description: String,
}

impl PairingAnswer {
    pub fn new(offer: &str, description: String) -> Self {
        Self { offer: Id::named(offer), description }
    }

    /// An offer serves one device, so a second phone that scanned it must scan the next.
    pub fn is_to(&self, offer: &str) -> bool {
        self.offer == Id::named(offer)
    }

    pub fn code(&self) -> String {
        let description = packing::deflate_after(DICTIONARY, self.description.as_bytes());
        code::write(ANSWER, &[&self.offer.0.to_le_bytes(), &description[..]].concat())
    }

    pub fn read(pasted: &str) -> Result<Self, BadCode> {
        let bytes = code::read(ANSWER, pasted, "Use the answer that the player's device shows after scanning yours.")?;
        let (&offer, description) = bytes.split_first_chunk().ok_or(BadCode::Altered)?;
        Ok(Self { offer: Id(u64::from_le_bytes(offer)), description: unpacked(description)? })
    }
}
