//! The tray's past rolls, kept as lines of text: what came up, a tab, the expression.

use super::{Fate, Notation, Throw};

pub const LONGEST_HISTORY: usize = 30;
/// More dice than this are told by their total alone.
const MOST_TOLD: usize = 12;

/// Such as "13 [6, 1 dropped, 4, 3]", or "7 passed, 9 failed" for repeats.
pub fn tell(throws: &[Throw]) -> String {
    let mut told = String::new();
    for throw in throws {
        told += if told.is_empty() { "" } else { ", " };
        told += &throw.total.to_string();
        told += throw.passed.map_or("", |passed| if passed { " passed" } else { " failed" });
    }
    if let [only] = throws
        && only.pools.iter().map(|pool| pool.dice.len()).sum::<usize>() <= MOST_TOLD
    {
        for pool in only.pools.iter().filter(|pool| !pool.dice.is_empty()) {
            for (place, die) in pool.dice.iter().enumerate() {
                told += if place == 0 { " [" } else { ", " };
                told += &die.face.to_string();
                told += die.fate.remark();
            }
            told += "]";
        }
    }
    told
}

impl Fate {
    /// What follows a face in words.
    pub fn remark(self) -> &'static str {
        match self {
            Self::Added | Self::Miss => "",
            Self::Dropped => " dropped",
            Self::Rerolled => " re-rolled",
            Self::Success => " counts",
        }
    }
}

/// The history with this roll at its head.
pub fn remember(history: &str, notation: &Notation, throws: &[Throw]) -> String {
    let mut longer = format!("{}\t{notation}", tell(throws)).replace('\n', " ");
    for line in history.split('\n').take(LONGEST_HISTORY - 1).filter(|line| !line.is_empty()) {
        longer.push('\n');
        longer += line;
    }
    longer
}

/// What came up and the expression, newest first.
pub fn recall(history: &str) -> impl Iterator<Item = (&str, &str)> {
    history.split('\n').filter_map(|line| line.split_once('\t'))
}
