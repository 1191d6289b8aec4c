//! A table's codes as text: `<kind>.<bytes in base64url>.<CRC-32 in hex>`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::save::link::{self, CHECKSUM};

/// In characters, with whatever words stand around it.
const LONGEST_PASTE: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("That is not a code of this kind. {0}")]
    Foreign(&'static str),
    #[error("This code was cut short or altered on its way here. Ask for it again, and copy all of it.")]
    Altered,
    #[error("This table uses a relay that browsers do not allow. {0}")]
    Relay(#[from] super::BadRelay),
}

pub(super) fn write(kind: &str, bytes: &[u8]) -> String {
    format!("{kind}.{}.{:08x}", URL_SAFE_NO_PAD.encode(bytes), CHECKSUM.checksum(bytes))
}

/// `advice` says where the right kind of code is found.
pub(super) fn read(kind: &str, pasted: &str, advice: &'static str) -> Result<Vec<u8>, BadCode> {
    let text = if pasted.len() > LONGEST_PASTE { String::new() } else { link::unwrapped(pasted) };
    let start = format!("{kind}.");
    let bytes_at = |at: usize| {
        let (body, rest) = text[at + start.len()..].split_once('.')?;
        let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
        (u32::from_str_radix(rest.get(..8)?, 16) == Ok(CHECKSUM.checksum(&bytes))).then_some(bytes)
    };
    let found = text.match_indices(&start).find_map(|(at, _)| bytes_at(at));
    found.ok_or(if text.contains(&start) { BadCode::Altered } else { BadCode::Foreign(advice) })
}
