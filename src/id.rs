//! Names for things that must stay themselves across tabs, files and links.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

/// Random, so that ids made on different devices do not collide. Written as hex because JSON numbers lose digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is up to 16 hex digits")]
pub struct BadId;

impl Id {
    pub fn fresh(dice: &mut dyn Dice) -> Self {
        Self(dice.draw())
    }

    /// The same for the same name, for ever: its FNV-1a hash.
    pub fn named(name: &str) -> Self {
        Self(
            name.bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    /// A number below `count`, the same on every device. Each `topic` gets a choice of its own.
    pub fn pick(self, topic: &str, count: usize) -> usize {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (self.0 ^ Self::named(topic).0).wrapping_mul(MIXER);
        ((mixed ^ mixed >> 32).wrapping_mul(MIXER) >> 40) as usize % count.max(1)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| BadId)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = BadId;

    fn try_from(text: String) -> Result<Self, BadId> {
        text.parse()
    }
}
