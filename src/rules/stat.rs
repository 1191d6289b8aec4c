//! The six stats.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Str,
    Dex,
    Int,
    Vit,
    Sta,
    Com,
}

impl Stat {
    /// In the order they are rolled.
    pub const ALL: [Self; 6] = [Self::Str, Self::Dex, Self::Int, Self::Vit, Self::Sta, Self::Com];

    pub const fn name(self) -> &'static str {
        ["Strength", "Dexterity", "Intelligence", "Vitality", "Stamina", "Combat"][self as usize]
    }

    pub const fn short(self) -> &'static str {
        ["Str", "Dex", "Int", "Vit", "Sta", "Com"][self as usize]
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
    /// From ratings in the order of [`Stat::ALL`].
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
