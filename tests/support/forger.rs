//! The seals, made again from docs/live-protocol.md alone, for sending what the app itself never would.
#![allow(dead_code, reason = "the tests and the fuzzer each use their own part")]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use d4::live::Invitation;
use hkdf::Hkdf;
use sha2::Sha256;
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

type Key = [u8; 32];

fn derive(secret: &[u8], salt: &[u8], purpose: &[u8]) -> Key {
    let mut key = [0; 32];
    Hkdf::<Sha256>::new(Some(salt), secret).expand(purpose, &mut key).unwrap();
    key
}

fn seal(key: Key, plain: &[u8]) -> Vec<u8> {
    [&[7; 24], &XChaCha20Poly1305::new(&key.into()).encrypt(&[7; 24].into(), plain).unwrap()[..]].concat()
}

fn open(key: Key, sealed: &[u8]) -> Option<Vec<u8>> {
    let (nonce, rest) = sealed.split_first_chunk::<24>()?;
    XChaCha20Poly1305::new(&key.into()).decrypt(&(*nonce).into(), rest).ok()
}

/// Someone who has a table's link, and a key pair of their own.
pub struct Forger {
    private: Key,
    host: Key,
    secret: Vec<u8>,
    pub ticket: String,
}

impl Forger {
    pub fn new(invitation: &Invitation, seed: u8) -> Self {
        let bytes = URL_SAFE_NO_PAD.decode(invitation.code().split('.').nth(1).unwrap()).unwrap();
        let ticket = format!("{:016x}", u64::from_le_bytes(bytes[48..56].try_into().unwrap()));
        Self { private: [seed; 32], host: bytes[..32].try_into().unwrap(), secret: bytes[32..48].into(), ticket }
    }

    /// A table of their own, in a room, and the invitation to it.
    pub fn hosting() -> (Self, Invitation) {
        let (private, secret) = ([9; 32], vec![3; 16]);
        let host = x25519(private, X25519_BASEPOINT_BYTES);
        let bytes = [&host[..], &secret, &[0; 8], &[1], &miniz_oxide::deflate::compress_to_vec(b"", 1)].concat();
        let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes);
        let invitation = Invitation::read(&format!("table1.{}.{checksum:08x}", URL_SAFE_NO_PAD.encode(bytes)));
        (Self { private, host, secret, ticket: String::new() }, invitation.unwrap())
    }

    pub fn public(&self) -> Key {
        x25519(self.private, X25519_BASEPOINT_BYTES)
    }

    fn gate(&self) -> Key {
        derive(&self.secret, &[], b"d4 gate")
    }

    fn key(&self, other: Key, way: &str, guest: Key) -> Key {
        derive(&x25519(self.private, other), &self.secret, &[way.as_bytes(), &guest].concat())
    }

    /// Whose letter it says that it is, which anyone with the link can read.
    pub fn sender_of(&self, letter: &[u8]) -> Key {
        open(self.gate(), letter).unwrap()[..32].try_into().unwrap()
    }

    pub fn letter(&self, plain: &[u8]) -> Vec<u8> {
        self.letter_as(self.public(), plain)
    }

    pub fn letter_as(&self, guest: Key, plain: &[u8]) -> Vec<u8> {
        seal(self.gate(), &[&guest[..], &seal(self.key(self.host, "d4 up", guest), plain)].concat())
    }

    /// It opens only if the forger really is that guest's host.
    pub fn bulletin_to(&self, guest: Key, plain: &[u8]) -> Vec<u8> {
        seal(self.key(guest, "d4 down", guest), plain)
    }

    pub fn read(&self, bulletin: &[u8]) -> Option<Vec<u8>> {
        open(self.key(self.host, "d4 down", self.public()), bulletin)
    }
}
