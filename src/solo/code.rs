//! An outing as text, for storage and for links: `<seed>-<luck>-<moves>-<seal>-<checksum>/<the hero, as in a link>`.

use super::{Outing, Ticket};
use crate::map::Square;
use crate::save::link::{self, BadLink, CHECKSUM};

/// Far more than any outing takes.
const MOST_MOVES: usize = 2_000;
pub(super) const LARGEST_SEAL: u64 = 0xff_ffff;

/// A choice is a small letter, and a walk is two capitals.
pub(super) fn choice_as_text(place: usize) -> char {
    char::from(b'a' + place as u8)
}

pub(super) fn walk_as_text(to: Square) -> [char; 2] {
    [to.column, to.row].map(|place| char::from(b'A' + place))
}

/// Of a code, without the cost of opening it.
pub(super) fn seed_of(code: &str) -> Option<u64> {
    u64::from_str_radix(code.split('-').next()?, 16).ok()
}

/// The code in a link to an outing, or in what a copy with no address gives instead.
pub fn code_in(pasted: &str) -> Option<String> {
    let text = link::unwrapped(pasted);
    let (_, code) = text.rsplit_once("solo/")?;
    seed_of(code).map(|_| code.into())
}

/// Its ticket, its moves and their seal.
fn read(code: &str) -> Result<(Ticket, &str, u64), BadLink> {
    let (head, packed) = code.split_once('/').ok_or(BadLink::Cut)?;
    let hex = |digits| u64::from_str_radix(digits, 16).map_err(|_| BadLink::Altered);
    let checked = head.rsplit_once('-').map_or(0, |(rest, _)| CHECKSUM.checksum(rest.as_bytes()));
    let (seed, luck, moves, seal) = match head.splitn(6, '-').collect::<Vec<_>>()[..] {
        [seed, luck, moves, seal, checksum] if hex(checksum)? == u64::from(checked) => (seed, luck, moves, seal),
        // The first codes had no checksum.
        [seed, luck, moves, seal] if hex(seal)? <= LARGEST_SEAL => (seed, luck, moves, seal),
        _ => return Err(BadLink::Altered),
    };
    let parcel = link::decode_characters(packed)?.ok_or(BadLink::Foreign)?;
    let ticket = Ticket::new(hex(seed)?, parcel.characters.first().ok_or(BadLink::Foreign)?)?;
    Ok((ticket.with_luck(hex(luck)?), moves, hex(seal)?))
}

impl Ticket {
    /// Of an outing, without the cost of playing it again.
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        read(code).map(|(ticket, ..)| ticket)
    }
}

impl Outing {
    pub fn code(&self) -> String {
        let Ticket { seed, luck, packed, .. } = self.ticket();
        let head = format!("{seed:x}-{luck:x}-{}-{:x}", self.moves, self.seal());
        format!("{head}-{:08x}/{packed}", CHECKSUM.checksum(head.as_bytes()))
    }

    /// Plays its moves again. If they no longer lead to the same place, as when the scenes have been rewritten since,
    /// it [is rewound](Outing::is_rewound).
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let (ticket, moves, seal) = read(code)?;
        let mut start = Self::begin(ticket).map_err(|refusal| BadLink::Impossible(refusal.to_string()))?;
        let replayed = start.clone().replayed(moves).filter(|replayed| replayed.seal() == seal);
        start.is_rewound = !moves.is_empty();
        Ok(replayed.unwrap_or(start))
    }

    fn replayed(mut self, moves: &str) -> Option<Self> {
        let mut letters = Some(moves).filter(|moves| moves.len() <= MOST_MOVES)?.bytes();
        while let Some(letter) = letters.next() {
            match letter {
                b'a'..=b'z' => self.take(usize::from(letter - b'a')).ok()?,
                _ => self.walk(Square::new(letter.checked_sub(b'A')?, letters.next()?.checked_sub(b'A')?)).ok()?,
            }
        }
        Some(self)
    }
}
