//! Our own maps, and which suits a fight.

use strum::{EnumIter, IntoEnumIterator};

use super::{Gait, LONGEST_SIDE, Landscape, Map};
use crate::dice::{Dice, Fair};

/// With fewer open squares than this for each combatant, a map is too crowded to move on.
const ELBOW_ROOM: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, strum::Display)]
pub enum StockMap {
    Tavern,
    Bridge,
    Cave,
    Crypt,
    Clearing,
    Farmyard,
    Sewer,
    Office,
    Tower,
    Lair,
}

impl StockMap {
    pub fn map(self) -> Map {
        let text = match self {
            Self::Tavern => include_str!("stock/tavern.txt"),
            Self::Bridge => include_str!("stock/bridge.txt"),
            Self::Cave => include_str!("stock/cave.txt"),
            Self::Crypt => include_str!("stock/crypt.txt"),
            Self::Clearing => include_str!("stock/clearing.txt"),
            Self::Farmyard => include_str!("stock/farmyard.txt"),
            Self::Sewer => include_str!("stock/sewer.txt"),
            Self::Office => include_str!("stock/office.txt"),
            Self::Tower => include_str!("stock/tower.txt"),
            Self::Lair => include_str!("stock/lair.txt"),
        };
        text.parse().expect("the tests read every stock map")
    }

    /// The kinds of monster in the bestiary that are at home here.
    pub const fn residents(self) -> &'static [&'static str] {
        match self {
            Self::Tavern => &["Goblin", "Mime", "Unconvincing Mimic", "Extremely Mature Cheese"],
            Self::Bridge => &["Toll Troll", "Apologetic Bandit", "Knight Who Peaked Early", "Heckling Harpy"],
            Self::Cave => &["Orc", "Spider of Concern", "Vegetarian Vampire Bat", "Fungus Who Wants to Chat"],
            Self::Crypt => &["Skeleton", "Morning Zombie", "Previous Tenant", "Semi-Retired Lich"],
            Self::Clearing => &["Goblin Archer", "Bearowl", "Werepoodle", "Passive-Aggressive Adder"],
            Self::Farmyard => &["Lunch-Bound Chicken", "Goose", "Ambitious Turnip"],
            Self::Sewer => &["Regular-Sized Rat", "Gelatinous Tetrahedron"],
            Self::Office => &["Goblin Intern", "Goblin Middle Manager", "Auditor", "Unlicensed Dentist"],
            Self::Tower => &["Hedge Wizard", "Apprentice Pyromancer"],
            Self::Lair => &["Dragon", "Hydra by Committee", "Nearsighted Gorgon", "Lost Minotaur"],
        }
    }
}

impl Map {
    /// The stock map where most of the foes are at home, or open country for a crowd. `kinds` has an entry for each
    /// foe, `heads` counts both sides, and `seed` settles a tie.
    pub fn fitting(kinds: &[&str], heads: usize, seed: u64) -> Self {
        let mut dice = Fair::seeded(seed);
        let at_home = |stock: StockMap| kinds.iter().filter(|kind| stock.residents().contains(kind)).count();
        let best = StockMap::iter().max_by_key(|&stock| (at_home(stock), dice.draw())).map(StockMap::map);
        let room = |map: &Self| map.squares().filter(|&square| Gait::default().enters(map.at(square))).count();
        best.filter(|map| room(map) >= heads * ELBOW_ROOM).unwrap_or_else(|| {
            let side = (heads * ELBOW_ROOM * 2).isqrt().min(LONGEST_SIDE.into());
            Landscape::Wilds.generate(side as u8, side as u8, seed)
        })
    }
}
