//! The spell lists of the old-school caster: names and levels only, as in the Basic/Expert rules unless edited.

use serde::{Deserialize, Serialize};

use super::OldSchool;

/// Some editions go this high, so the lists leave room.
pub const TOP_SPELL_LEVEL: u32 = 9;
/// The most spells at one level of one class.
pub const LONGEST_SPELL_LIST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Cleric,
    MagicUser,
}

/// A list that stands in for the standard one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditedList {
    pub class: Class,
    pub level: u32,
    /// As typed.
    pub names: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedSpell<'a> {
    pub name: &'a str,
    pub reversible: bool,
}

const CLERIC: &[&str] = &[
    "Cure Light Wounds*, Detect Evil, Detect Magic, Light*, Protection from Evil, Purify Food and Water, Remove \
     Fear*, Resist Cold",
    "Bless*, Find Traps, Hold Person, Know Alignment, Resist Fire, Silence 15' Radius, Snake Charm, Speak with \
     Animals",
    "Continual Light*, Cure Disease*, Growth of Animal, Locate Object, Remove Curse*, Striking",
    "Create Water, Cure Serious Wounds*, Neutralize Poison, Protection from Evil 10' Radius, Speak with Plants, \
     Sticks to Snakes",
    "Commune, Create Food, Dispel Evil, Insect Plague, Quest*, Raise Dead*",
];

const MAGIC_USER: &[&str] = &[
    "Charm Person, Detect Magic, Floating Disc, Hold Portal, Light*, Magic Missile, Protection from Evil, Read \
     Languages, Read Magic, Shield, Sleep, Ventriloquism",
    "Continual Light*, Detect Evil, Detect Invisible, ESP, Invisibility, Knock, Levitate, Locate Object, Mirror \
     Image, Phantasmal Force, Web, Wizard Lock",
    "Clairvoyance, Dispel Magic, Fire Ball, Fly, Haste, Hold Person, Infravision, Invisibility 10' Radius, \
     Lightning Bolt, Protection from Evil 10' Radius, Protection from Normal Missiles, Water Breathing",
    "Charm Monster, Confusion, Dimension Door, Growth of Plants, Hallucinatory Terrain, Massmorph, Polymorph \
     Others, Polymorph Self, Remove Curse*, Wall of Fire, Wall of Ice, Wizard Eye",
    "Animate Dead, Cloudkill, Conjure Elemental, Contact Higher Plane, Feeblemind, Hold Monster, Magic Jar, \
     Pass-Wall, Telekinesis, Teleport, Transmute Rock to Mud*, Wall of Stone",
    "Anti-Magic Shell, Control Weather, Death Spell, Disintegrate, Geas*, Invisible Stalker, Lower Water, Move \
     Earth, Part Water, Projected Image, Reincarnation, Stone to Flesh*",
];

impl Class {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cleric => "Cleric",
            Self::MagicUser => "Magic-user",
        }
    }

    fn standard_list(self, level: u32) -> &'static str {
        let lists = if self == Self::Cleric { CLERIC } else { MAGIC_USER };
        lists.get((level as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }
}

/// The names in a typed list, parted by commas, semicolons, tabs or lines.
pub(super) fn names_in(text: &str) -> Vec<&str> {
    text.split([',', ';', '\t', '\n', '\r']).map(str::trim).filter(|name| !name.is_empty()).collect()
}

/// An asterisk at either end of a name marks it reversible.
pub(super) fn spells_in(text: &str) -> Vec<ListedSpell<'_>> {
    let mut spells = Vec::new();
    for typed in names_in(text) {
        let name = typed.trim_matches(['*', ' ']);
        if !name.is_empty() {
            spells.push(ListedSpell { name, reversible: name.len() < typed.len() });
        }
    }
    spells
}

impl OldSchool {
    /// The list as it is shown for editing.
    pub fn list(&self, class: Class, level: u32) -> &str {
        let edited = self.edited.iter().find(|list| (list.class, list.level) == (class, level));
        edited.map_or(class.standard_list(level), |list| &list.names)
    }

    pub fn spells(&self, class: Class, level: u32) -> Vec<ListedSpell<'_>> {
        spells_in(self.list(class, level))
    }
}
