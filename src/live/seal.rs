//! Keys and sealing: X25519 to agree on a key for each phone, HKDF-SHA-256 to derive it, and XChaCha20-Poly1305.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use x25519_dalek::{PublicKey, StaticSecret};

use crate::Id;

pub type Key = [u8; 32];
const NONCE_BYTES: usize = 24;

/// Keys come from the system, and never from the game's dice, whose rolls anyone can see.
pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("every browser with wasm has crypto");
    bytes
}

pub fn random_id() -> Id {
    Id(u64::from_le_bytes(random()))
}

fn derive<const BYTES: usize>(secret: &[u8], salt: &[u8], purpose: &[&[u8]]) -> [u8; BYTES] {
    let mut derived = [0; BYTES];
    Hkdf::<Sha256>::new(Some(salt), secret).expand_multi_info(purpose, &mut derived).expect("it is short");
    derived
}

/// One device's half of a key pair, which never leaves it.
#[derive(Clone, Serialize, Deserialize)]
pub struct PrivateKey(Key);

impl PrivateKey {
    pub fn random() -> Self {
        Self(random())
    }

    pub fn public(&self) -> Key {
        PublicKey::from(&StaticSecret::from(self.0)).to_bytes()
    }
}

/// What everyone with the table's link knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSecret(pub [u8; 16]);

impl TableSecret {
    /// The outer seal on what goes to the AAID. It hides who is writing, and turns strangers away cheaply.
    pub fn gate(self) -> Seal {
        Seal::new(derive(&self.0, &[], &[b"d4 gate"]))
    }

    pub fn address_of(self, key: &Key) -> Address {
        Address(u128::from_le_bytes(derive(&self.0, &[], &[b"d4 address", key])))
    }
}

/// Where one device at one table gets its mail. It tells a broker nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(u128);

impl Address {
    pub fn topic(self) -> String {
        format!("d4table/{:032x}", self.0)
    }
}

pub struct Seal(XChaCha20Poly1305);

impl Seal {
    fn new(key: Key) -> Self {
        Self(XChaCha20Poly1305::new(&key.into()))
    }

    /// The nonce is random, which is safe at this length, so no counter has to outlive a crash.
    pub fn close(&self, plain: &[u8]) -> Vec<u8> {
        let nonce = random::<NONCE_BYTES>();
        [&nonce[..], &self.0.encrypt(&nonce.into(), plain).expect("it is far below the cipher's limit")].concat()
    }

    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, rest) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        self.0.decrypt(&XNonce::from(*nonce), rest).ok()
    }
}

/// The seals that the AAID shares with one phone and nobody else. Each way has its own, so nothing can be sent back.
pub struct Channel {
    pub to_host: Seal,
    pub to_guest: Seal,
    pub guest_address: Address,
}

impl Channel {
    /// `guest` is the phone's public key, at either end.
    pub fn agree(mine: &PrivateKey, theirs: &Key, guest: &Key, table: TableSecret) -> Self {
        let shared = StaticSecret::from(mine.0).diffie_hellman(&PublicKey::from(*theirs));
        let seal = |way: &[u8]| Seal::new(derive(shared.as_bytes(), &table.0, &[way, guest]));
        Self { to_host: seal(b"d4 up"), to_guest: seal(b"d4 down"), guest_address: table.address_of(guest) }
    }
}
