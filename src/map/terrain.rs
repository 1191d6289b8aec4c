//! What a square can hold, and the character that stands for it.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    #[default]
    Floor,
    Wall,
    ShutDoor,
    OpenDoor,
    /// A table, a fence or a chasm. It stops walkers, but not sight, Levitate or flight.
    Obstacle,
    /// Shallow enough to wade, and it conducts Lightning Bolt.
    Water,
    /// Unlit floor.
    Dark,
    /// Floor where the party starts.
    PartyStart,
    /// Floor where the foes start.
    FoesStart,
}

impl Terrain {
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::ShutDoor => '+',
            Self::OpenDoor => '/',
            Self::Obstacle => 'o',
            Self::Water => '~',
            Self::Dark => ':',
            Self::PartyStart => 'P',
            Self::FoesStart => 'F',
        }
    }

    /// Letters count in either case.
    pub fn of_symbol(symbol: char) -> Option<Self> {
        Self::iter().find(|terrain| terrain.symbol().eq_ignore_ascii_case(&symbol))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::ShutDoor => "shut door",
            Self::OpenDoor => "open door",
            Self::Obstacle => "low obstacle",
            Self::Water => "water",
            Self::Dark => "darkness",
            Self::PartyStart => "party's start",
            Self::FoesStart => "foes' start",
        }
    }

    /// Whether it stops movement, sight and blasts.
    #[inline(always)]
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::ShutDoor)
    }

    pub const fn is_door(self) -> bool {
        matches!(self, Self::ShutDoor | Self::OpenDoor)
    }
}
