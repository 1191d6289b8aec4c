//! The thirteen spells as printed.

use serde::{Deserialize, Serialize};

use super::table::{Table, table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spell {
    YourFace,
    Levitate,
    DarkSeeing,
    KineticBurst,
    HealWounds,
    DetectMagic,
    Light,
    SpidersWeb,
    Fireball,
    Blind,
    Daze,
    LightningBolt,
    Invisibility,
}

use Spell::*;

/// Casts a day, of all spells together.
pub const SPELL_LIMIT: u32 = 4;

pub static SPELLS: Table<Spell> = table!(
    "Spells",
    4,
    [
        YourFace,
        Levitate,
        DarkSeeing,
        KineticBurst,
        HealWounds,
        DetectMagic,
        Light,
        SpidersWeb,
        Fireball,
        Blind,
        Daze,
        LightningBolt,
        Invisibility,
    ]
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Caster,
    Touch,
    Feet(u32),
    InSight(u32),
    Radius(u32),
}

impl std::fmt::Display for Range {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Caster => f.write_str("Self"),
            Self::Touch => f.write_str("Touch"),
            Self::Feet(feet) => write!(f, "{feet} ft"),
            Self::InSight(feet) => write!(f, "{feet} ft, line of sight"),
            Self::Radius(feet) => write!(f, "{feet} ft radius"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SpellCard {
    pub name: &'static str,
    pub difficulty: i32,
    pub range: Range,
    pub effect: &'static str,
}

const fn card(name: &'static str, difficulty: i32, range: Range, effect: &'static str) -> SpellCard {
    SpellCard { name, difficulty, range, effect }
}

/// In the order of [`Spell`].
static CARDS: [SpellCard; 13] = [
    card(
        "Your Face!",
        2,
        Range::Feet(25),
        "Hand a threat back to whoever made it, ending in “your face!”, for 2d4+3 damage.",
    ),
    card("Levitate", 3, Range::Caster, "Drift over anything under 3 ft tall for 5 minutes."),
    card("Dark Seeing", 3, Range::Caster, "Darkness stops bothering you for 10 minutes."),
    card("Kinetic Burst", 2, Range::InSight(30), "An object blows up: 1d4+2 damage to everyone within 5 ft of it."),
    card("Heal Wounds", 2, Range::Touch, "Restores 1d4+1 HP, up to the maximum."),
    card("Detect Magic", 2, Range::Radius(50), "Learn whether anyone has cast a spell here in the past five hours."),
    card("Light", 1, Range::InSight(20), "The target glows for 20 minutes, lighting 15 ft around it."),
    card(
        "Spider's Web",
        2,
        Range::Feet(20),
        "Sticks the target in place until the web's 8 HP are cut away. Nobody misses a web.",
    ),
    card("Fireball", 2, Range::Feet(40), "3d4+1 damage to everyone within 25 ft of where it lands. Yes, everyone."),
    card("Blind", 3, Range::InSight(25), "The target is Blinded for 3 turns."),
    card("Daze", 3, Range::InSight(20), "The target is Dazed for 6 turns."),
    card(
        "Lightning Bolt",
        3,
        Range::InSight(30),
        "2d4+1 damage to one target, or 1d4+1 to all who touch the water or metal you zap.",
    ),
    card("Invisibility", 3, Range::Touch, "The target is Invisible for 6 turns."),
];

impl Spell {
    pub fn card(self) -> &'static SpellCard {
        &CARDS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.card().name
    }
}
