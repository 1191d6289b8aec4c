//! An outing as text, for storage and for links: `<seed>-<luck>-<moves>-<seal>/<the hero, as in a link>`.

use super::{Outing, Ticket};
use crate::map::Square;
use crate::save::link::{self, BadLink};

/// Far more than any outing takes.
const MOST_MOVES: usize = 2_000;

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

impl Outing {
    pub fn code(&self) -> String {
        let Ticket { seed, luck, packed, .. } = self.ticket();
        format!("{seed:x}-{luck:x}-{}-{:x}/{packed}", self.moves, self.seal())
    }

    /// Plays its moves again. If they no longer lead to the same place, as when the scenes have been rewritten since,
    /// it is back at its start.
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let (head, packed) = code.split_once('/').ok_or(BadLink::Cut)?;
        let [seed, luck, moves, seal] = head.splitn(5, '-').collect::<Vec<_>>()[..] else {
            return Err(BadLink::Altered);
        };
        let hex = |digits| u64::from_str_radix(digits, 16).map_err(|_| BadLink::Altered);
        let (seed, luck, seal) = (hex(seed)?, hex(luck)?, hex(seal)?);
        let parcel = link::decode_characters(packed)?.ok_or(BadLink::Foreign)?;
        let ticket = Ticket { luck, ..Ticket::new(seed, parcel.characters.first().ok_or(BadLink::Foreign)?)? };
        let start = Self::begin(ticket).map_err(|refusal| BadLink::Impossible(refusal.to_string()))?;
        Ok(start.clone().replayed(moves).filter(|replayed| replayed.seal() == seal).unwrap_or(start))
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
