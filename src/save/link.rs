//! A parcel as the end of a link: `1.<packed JSON in base64url>.<CRC-32 in hex>`.
//!
//! Packing swaps each phrase of `link-1.phrases` for one byte. A fresh character is too short for a general compressor
//! to help, and comes to a tenth of its size this way. The phrases are part of the format: paper outlives releases.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::game::parcel::Parcel;

/// The route that opens a link.
const ROUTE: &str = "#/s/";
/// In characters.
pub const LONGEST_LINK: usize = 500_000;
/// In bytes, once unpacked.
const LARGEST_PARCEL: usize = 5_000_000;

const VERSION: u32 = 1;
const PHRASES: &str = include_str!("link-1.phrases");
const FIRST_PHRASE: u8 = 0x80;
/// Stands before and after a run of bytes that are not ASCII. JSON never holds it.
const ESCAPE: u8 = 0;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error("That is not a d4 Table link or code.")]
    Foreign,
    #[error("This link is cut short. Ask for it again, and copy all of it.")]
    Cut,
    #[error("This link was altered on its way here. Ask for it again.")]
    Altered,
    #[error("This link comes from a newer d4 Table. Go online and update, then open it again.")]
    Newer,
    #[error("That is too big for a link: the limit is 500,000 characters, or 5 MB unpacked. Send a file instead.")]
    TooBig,
    #[error("This link holds something that cannot be played. {0}")]
    Impossible(String),
}

fn encode(parcel: &Parcel) -> Result<String, BadLink> {
    let json = super::json::write(parcel);
    let packed = pack(json.as_bytes());
    let code = format!("{VERSION}.{}.{:08x}", URL_SAFE_NO_PAD.encode(&packed), CHECKSUM.checksum(&packed));
    if code.len() > LONGEST_LINK || json.len() > LARGEST_PARCEL { Err(BadLink::TooBig) } else { Ok(code) }
}

/// A link to the app at `address`, or with no address a code to paste.
pub fn to(address: &str, parcel: &Parcel) -> Result<String, BadLink> {
    Ok([address, if address.is_empty() { "" } else { ROUTE }, &encode(parcel)?].concat())
}

/// The code in a pasted link, which mail may have wrapped and a sentence may surround.
pub fn code_in(pasted: &str) -> String {
    let joined: String = pasted.split_whitespace().collect();
    let code = joined.rsplit_once("/s/").map_or(&*joined, |(_, code)| code);
    code.trim_start_matches(['"', '\'', '<', '(', '`', '“']).into()
}

/// Opens a link, or the code at its end.
pub fn decode(pasted: &str) -> Result<Parcel, BadLink> {
    // Twice the limit leaves room for the address and for line breaks.
    let code = if pasted.len() > 2 * LONGEST_LINK { return Err(BadLink::TooBig) } else { code_in(pasted) };
    let (version, rest) = code.split_once('.').unwrap_or((&code, ""));
    match version.parse::<u32>() {
        _ if code.len() > LONGEST_LINK => return Err(BadLink::TooBig),
        Ok(VERSION) => {}
        Ok(2..) if rest.contains('.') => return Err(BadLink::Newer),
        _ => return Err(BadLink::Foreign),
    }
    let (body, checksum) =
        rest.split_once('.').and_then(|(body, end)| Some((body, end.get(..8)?))).ok_or(BadLink::Cut)?;
    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| BadLink::Altered)?;
    if u32::from_str_radix(checksum, 16) != Ok(CHECKSUM.checksum(&packed)) {
        return Err(BadLink::Altered);
    }
    let parcel: Parcel = super::json::read(&unpack(&packed)?).map_err(BadLink::Impossible)?;
    parcel.validate().map_err(|refusal| BadLink::Impossible(refusal.to_string()))?;
    Ok(parcel)
}

fn phrases() -> Vec<&'static [u8]> {
    PHRASES.lines().map(str::as_bytes).collect()
}

fn pack(mut json: &[u8]) -> Vec<u8> {
    let phrases = phrases();
    let mut packed = Vec::new();
    while let Some(&first) = json.first() {
        let (mut byte, mut taken) = (first, 1);
        for (place, phrase) in phrases.iter().enumerate() {
            if phrase[0] == first && phrase.len() > taken && json.starts_with(phrase) {
                (byte, taken) = (FIRST_PHRASE + place as u8, phrase.len());
            }
        }
        if first.is_ascii() {
            packed.push(byte);
        } else {
            taken = json.iter().take_while(|byte| !byte.is_ascii()).count();
            packed.extend([&[ESCAPE], &json[..taken], &[ESCAPE]].concat());
        }
        json = &json[taken..];
    }
    packed
}

fn unpack(packed: &[u8]) -> Result<String, BadLink> {
    let phrases = phrases();
    let (mut json, mut escaped) = (Vec::new(), false);
    for &byte in packed {
        match byte.checked_sub(FIRST_PHRASE) {
            _ if byte == ESCAPE => escaped = !escaped,
            Some(place) if !escaped => json.extend_from_slice(phrases.get(usize::from(place)).ok_or(BadLink::Altered)?),
            _ => json.push(byte),
        }
        if json.len() > LARGEST_PARCEL {
            return Err(BadLink::TooBig);
        }
    }
    String::from_utf8(json).map_err(|_| BadLink::Altered)
}
