//! The six stats.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

/// In the order they are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Str,
    Dex,
    Int,
    Vit,
    Sta,
    Com,
}

impl Stat {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Str => "Strength",
            Self::Dex => "Dexterity",
            Self::Int => "Intelligence",
            Self::Vit => "Vitality",
            Self::Sta => "Stamina",
            Self::Com => "Combat",
        }
    }

    pub fn short(self) -> &'static str {
        self.into()
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Str => "Lifting, shoving and wrecking.",
            Self::Dex => "Being elsewhere when the bad thing lands.",
            Self::Int => "Knowing things, and casting spells.",
            Self::Vit => "Sets turn order and the HP that midnight brings back.",
            Self::Sta => "Keeping poison and drink down. Each point is 5 ft of movement.",
            Self::Com => "Hitting what you swing at.",
        }
    }
}

/// A creature's ratings as rolled, before Combat Training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub str: i32,
    pub dex: i32,
    pub int: i32,
    pub vit: i32,
    pub sta: i32,
    pub com: i32,
}

impl Stats {
    /// From ratings in the order of [`Stat`].
    pub const fn new([str, dex, int, vit, sta, com]: [i32; 6]) -> Self {
        Self { str, dex, int, vit, sta, com }
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    #[inline]
    fn index(&self, stat: Stat) -> &i32 {
        [&self.str, &self.dex, &self.int, &self.vit, &self.sta, &self.com][stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        [&mut self.str, &mut self.dex, &mut self.int, &mut self.vit, &mut self.sta, &mut self.com][stat as usize]
    }
}
