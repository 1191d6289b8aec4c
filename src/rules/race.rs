//! Races, which are a free skill with a haircut.

use serde::{Deserialize, Serialize};

use super::skill::Skill;
use super::table::{Table, table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
pub enum Race {
    Human,
    Elf,
    Dwarf,
    Halfling,
}

pub static RACES: Table<Race> = table!("Race", 1, [Race::Human, Race::Elf, Race::Dwarf, Race::Halfling]);

impl Race {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn skill(self) -> Skill {
        match self {
            Self::Human => Skill::Jump,
            Self::Elf => Skill::FirstAid,
            Self::Dwarf => Skill::CombatTraining,
            Self::Halfling => Skill::Hide,
        }
    }
}
