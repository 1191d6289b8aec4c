//! A parcel as the end of a link: `<version>.<packed JSON in base64url>.<CRC-32 in hex>`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{VERSION, json, packing, version_1};
use crate::game::parcel::Parcel;
use crate::rules::creature::Creature;

/// The route that opens a link.
const ROUTE: &str = "#/s/";
/// In characters.
pub const LONGEST_LINK: usize = 500_000;
/// In bytes, once unpacked.
pub(super) const LARGEST_PARCEL: usize = 5_000_000;
/// A mail filter wraps a link in one of its own, and forwarding does it again.
const MOST_WRAPPINGS: usize = 3;
pub(crate) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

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

/// A link to the app at `address`, or with no address a code to paste.
pub fn to(address: &str, parcel: &Parcel) -> Result<String, BadLink> {
    let json = json::write(parcel);
    let packed = packing::deflate(json.get().as_bytes());
    let code = format!("{VERSION}.{}.{:08x}", URL_SAFE_NO_PAD.encode(&packed), CHECKSUM.checksum(&packed));
    if code.len() > LONGEST_LINK || json.get().len() > LARGEST_PARCEL {
        return Err(BadLink::TooBig);
    }
    Ok([address, if address.is_empty() { "" } else { ROUTE }, &code].concat())
}

/// Undoes what mail and chat do to a link: percent-encoding, line breaks, and the marks of a quotation.
pub fn unwrapped(pasted: &str) -> String {
    let mut text = pasted.to_owned();
    for _ in 0..MOST_WRAPPINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into();
    }
    text.retain(|letter| !letter.is_whitespace() && !matches!(letter, '>' | '+' | '\u{ad}' | '\u{200b}'));
    text
}

/// Opens a link, or the code at its end, whatever words stand around it.
pub fn decode(pasted: &str) -> Result<Parcel, BadLink> {
    let parcel: Parcel = json::read(&unpacked(pasted)?).map_err(BadLink::Impossible)?;
    parcel.validate().map_err(|refusal| BadLink::Impossible(refusal.to_string()))?;
    Ok(parcel)
}

/// As [`decode`], but gives `None` for a link with homemade things. So a first visit can open a character without
/// downloading the readers of tables, dice and adventures.
pub fn decode_characters(pasted: &str) -> Result<Option<Parcel>, BadLink> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Characters {
        characters: Vec<Creature>,
        homemade: Vec<IgnoredAny>,
        without_notes: bool,
    }

    let Characters { characters, homemade, without_notes } =
        json::read(&unpacked(pasted)?).map_err(BadLink::Impossible)?;
    if !homemade.is_empty() {
        return Ok(None);
    }
    let parcel = Parcel { characters, homemade: Vec::new(), without_notes };
    parcel.validate_characters().map_err(|refusal| BadLink::Impossible(refusal.to_string()))?;
    Ok(Some(parcel))
}

/// A link's JSON, in the present version.
fn unpacked(pasted: &str) -> Result<String, BadLink> {
    // This leaves room for the address, line breaks and percent signs.
    if pasted.len() > 3 * LONGEST_LINK {
        return Err(BadLink::TooBig);
    }
    let text = unwrapped(pasted);
    let mut starts = (0..text.len()).filter(|&at| matches!(text.as_bytes()[at..], [b'1'..=b'9', b'.', ..]));
    // With no sound code anywhere, the trouble lies where one ought to be.
    let expected = || {
        text.rsplit_once("/s/")
            .map_or(text.trim_start_matches(|letter: char| !letter.is_alphanumeric()), |(_, code)| code)
    };
    let (version, packed) =
        starts.find_map(|at| unsealed(&text[at..]).ok()).map_or_else(|| unsealed(expected()), Ok)?;

    if version == 1 {
        let mut parcel = json::read(&packing::expand_phrases(&packed)?).map_err(BadLink::Impossible)?;
        version_1::upgrade(&mut parcel);
        Ok(json::write(&parcel).get().into())
    } else {
        packing::inflate(&packed)
    }
}

/// The version and the packed bytes of the code that `text` begins with.
fn unsealed(text: &str) -> Result<(u32, Vec<u8>), BadLink> {
    let mut parts = text.splitn(3, '.');
    let (version, body, checksum) = (parts.next().and_then(|version| version.parse().ok()), parts.next(), parts.next());
    let (version, body, checksum) = match (version, body, checksum.and_then(|end| end.get(..8))) {
        (Some(1..), Some(body), _) if body.len() >= LONGEST_LINK => return Err(BadLink::TooBig),
        (Some(version @ 1..=VERSION), Some(body), Some(checksum)) => (version, body, checksum),
        (Some(1..=VERSION), ..) => return Err(BadLink::Cut),
        (Some(1..), _, Some(_)) => return Err(BadLink::Newer),
        _ => return Err(BadLink::Foreign),
    };
    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| BadLink::Altered)?;
    if u32::from_str_radix(checksum, 16) == Ok(CHECKSUM.checksum(&packed)) && !packed.is_empty() {
        Ok((version, packed))
    } else {
        Err(BadLink::Altered)
    }
}
