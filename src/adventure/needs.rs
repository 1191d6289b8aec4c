//! What a way through a scene calls for: `[with Rope or Levitate]`.

use std::fmt;

use super::names::KnownNames;
use crate::rules::creature::Creature;
use crate::rules::race::{RACES, Race};
use crate::rules::skill::{SKILLS, Skill};
use crate::rules::spell::{SPELLS, Spell};
use crate::words::folded;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// Any item with these words in its name, so that a hook's rope is a rope too.
    Item(String),
    Spell(Spell),
    Skill(Skill),
    Race(Race),
}

/// Whether a folded name has these folded words in it, whole.
pub(super) fn has_words(name: &str, words: &str) -> bool {
    format!(" {name} ").contains(&format!(" {words} "))
}

impl Requirement {
    pub(super) fn called(name: &str, names: &KnownNames) -> Option<Self> {
        let wanted = folded(name);
        let is_it = |other: &str| folded(other) == wanted;
        (SPELLS.results().find(|spell| is_it(spell.name())).map(Self::Spell))
            .or_else(|| SKILLS.results().find(|skill| is_it(skill.name())).map(Self::Skill))
            .or_else(|| RACES.results().find(|race| is_it(race.name())).map(Self::Race))
            .or_else(|| names.has_an_item_with(&wanted).then(|| Self::Item(name.into())))
    }

    pub fn is_met_by(&self, who: &Creature) -> bool {
        match *self {
            Self::Item(ref words) => {
                let words = folded(words);
                who.gear.iter().any(|item| has_words(&folded(&item.name), &words))
            }
            Self::Spell(spell) => who.has(Skill::MagicCasting) && who.has_memorized(spell),
            Self::Skill(skill) => who.has(skill),
            Self::Race(race) => who.race == Some(race),
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Item(words) => words,
            Self::Spell(spell) => spell.name(),
            Self::Skill(skill) => skill.name(),
            Self::Race(race) => race.name(),
        })
    }
}
