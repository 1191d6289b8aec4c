//! Experience and levels.

use super::creature::Creature;

/// The total EXP at which each level is reached, from level 1.
pub const THRESHOLDS: [u32; 10] = [0, 1_000, 3_000, 5_000, 8_000, 11_000, 15_000, 19_000, 24_000, 29_000];

pub const TOP_LEVEL: u32 = THRESHOLDS.len() as u32;

impl Creature {
    /// Levels that the EXP has earned and the player has yet to take.
    pub fn levels_owed(&self) -> u32 {
        let earned = THRESHOLDS.iter().filter(|&&threshold| threshold <= self.exp).count() as u32;
        earned.saturating_sub(self.level)
    }

    /// The EXP that the next level needs, if there is one.
    pub fn next_level_at(&self) -> Option<u32> {
        THRESHOLDS.get(self.level as usize).copied()
    }
}
