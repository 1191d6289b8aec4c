//! The thirteen spells as printed, and our reversed forms of eight.

use serde::{Deserialize, Serialize};

use super::check::{Check, CheckFor, CheckKind, Checks};
use super::stat::Stat;
use super::status::{CONCENTRATION, Condition, Effect, Lasts, Status};
use super::table::{Table, table};
use crate::dice::Formula;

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

/// What the caster points a spell at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Nothing: it works on or around the caster.
    Caster,
    OneCreature,
    CreatureOrObject,
    /// A place, and so whoever the AAID says is caught there.
    Crowd,
}

/// What a spell does to those it lands on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Work {
    Damage(Formula),
    DamageToCaster(Formula),
    StraightToHp(Formula),
    Heal(Formula),
    Inflict(Condition, Lasts),
    Enchant(Charm),
    Detect,
}

/// A status that only a spell gives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Charm {
    name: &'static str,
    lasts: Lasts,
    effects: &'static [Effect],
    /// It ends any status with this effect.
    ends: Option<Effect>,
    cures: Option<Condition>,
}

impl Charm {
    pub(crate) fn status(&self) -> Status {
        Status::new(self.name, self.lasts, self.effects)
    }

    pub(crate) fn ends(&self, status: &Status) -> bool {
        self.ends.is_some_and(|effect| status.effects.contains(&effect))
            || self.cures.is_some_and(|condition| status.is(condition))
    }
}

const fn charm(name: &'static str, lasts: Lasts, effects: &'static [Effect]) -> Charm {
    Charm { name, lasts, effects, ends: None, cures: None }
}

const fn minutes(minutes: u32) -> Lasts {
    Lasts::Seconds(minutes * 60)
}

/// A spell one way around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Printed(Spell),
    /// Only a mishap casts these. One that has no reversed form works as printed.
    Reversed(Spell),
    /// Lightning Bolt, into water or metal.
    Conducted,
}

/// A [`Form`]'s name, its effect in words, and its effect.
type Working = (&'static str, &'static str, Work);

const RETORT: Formula = Formula::d4(2, 3);
const WOUNDS: Formula = Formula::d4(1, 1);
const GLOW: u32 = 15;

impl Form {
    fn working(self) -> Working {
        match self {
            Self::Printed(spell) => spell.as_printed(),
            Self::Reversed(spell) => spell.in_reverse().unwrap_or(spell.as_printed()),
            Self::Conducted => (LightningBolt.name(), LightningBolt.card().effect, Work::Damage(Formula::d4(1, 1))),
        }
    }

    pub fn name(self) -> &'static str {
        self.working().0
    }

    pub fn effect(self) -> &'static str {
        self.working().1
    }

    pub(crate) fn work(self) -> Work {
        self.working().2
    }
}

impl Spell {
    pub fn card(self) -> &'static SpellCard {
        &CARDS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.card().name
    }

    pub fn check(self) -> Check {
        Check { attempt: CheckFor::Spell, ..Check::new(Stat::Int, self.card().difficulty) }
    }

    /// What the mishap tables call its level: the printed Difficulty.
    pub fn level(self) -> u32 {
        self.card().difficulty as u32
    }

    /// In feet, for a spell that fills an area.
    pub const fn radius(self) -> Option<u32> {
        match self {
            KineticBurst => Some(5),
            Light => Some(GLOW),
            Fireball => Some(25),
            DetectMagic => Some(50),
            _ => None,
        }
    }

    pub const fn is_helpful(self) -> bool {
        matches!(self, Levitate | DarkSeeing | HealWounds | DetectMagic | Invisibility)
    }

    pub const fn reach(self) -> Reach {
        match self {
            Levitate | DarkSeeing | DetectMagic => Reach::Caster,
            Light | SpidersWeb => Reach::CreatureOrObject,
            Fireball | KineticBurst => Reach::Crowd,
            _ => Reach::OneCreature,
        }
    }

    fn as_printed(self) -> Working {
        let work = match self {
            YourFace => Work::Damage(RETORT),
            Levitate => Work::Enchant(charm("Levitating", minutes(5), &[Effect::Levitating])),
            DarkSeeing => Work::Enchant(charm("Dark-Seeing", minutes(10), &[Effect::SeesInTheDark])),
            KineticBurst => Work::Damage(Formula::d4(1, 2)),
            HealWounds => Work::Heal(WOUNDS),
            DetectMagic => Work::Detect,
            Light => Work::Enchant(charm("Glowing", minutes(20), &[Effect::Light(GLOW)])),
            SpidersWeb => Work::Inflict(Condition::Webbed, Lasts::UntilRemoved),
            Fireball => Work::Damage(Formula::d4(3, 1)),
            Blind => Work::Inflict(Condition::Blinded, Lasts::Turns(3)),
            Daze => Work::Inflict(Condition::Dazed, Lasts::Turns(6)),
            LightningBolt => Work::Damage(Formula::d4(2, 1)),
            Invisibility => Work::Inflict(Condition::Invisible, Lasts::Turns(6)),
        };
        (self.name(), self.card().effect, work)
    }

    pub fn reversed(self) -> Option<Form> {
        self.in_reverse().map(|_| Form::Reversed(self))
    }

    /// These are our rulings: the rulebook has none.
    fn in_reverse(self) -> Option<Working> {
        let ending = |effect, charm| Work::Enchant(Charm { ends: Some(effect), ..charm });
        let curing = |condition, charm| Work::Enchant(Charm { cures: Some(condition), ..charm });
        const OBVIOUS: &[Effect] = &[Effect::CombatDice(-1), Effect::Modifier(Checks::of(&[CheckKind::Com]), 2)];
        const MURKY: &[Effect] = &[Effect::Difficulty(Checks::of(&[CheckKind::Spot]), 2)];
        Some(match self {
            YourFace => ("My Face!", "The caster takes the 2d4+3 damage.", Work::DamageToCaster(RETORT)),
            Levitate => (
                "Leaden",
                "Ends Levitate, and halves movement for 5 minutes.",
                ending(Effect::Levitating, charm("Leaden", minutes(5), &[Effect::HalfMovement])),
            ),
            DarkSeeing => (
                "Murky Sight",
                "Ends Dark Seeing; +2 Difficulty to spot for 10 minutes.",
                ending(Effect::SeesInTheDark, charm("Murky-Sighted", minutes(10), MURKY)),
            ),
            HealWounds => ("Cause Wounds", "1d4+1 damage, straight to HP.", Work::StraightToHp(WOUNDS)),
            Light => (
                "Darkness",
                "Darkens 15 ft around the target for 20 minutes.",
                Work::Enchant(charm("Shrouded in Darkness", minutes(20), &[Effect::Darkness(GLOW)])),
            ),
            Blind => (
                "Clear Sight",
                "Ends Blinded, and shows the invisible for 3 turns.",
                curing(Condition::Blinded, charm("Clear-Sighted", Lasts::Turns(3), &[Effect::SeesInvisible])),
            ),
            Daze => (
                "Focus",
                "Ends Dazed; for 6 turns, −1 Difficulty wherever Dazed gives +1.",
                curing(Condition::Dazed, charm("Focused", Lasts::Turns(6), &[Effect::Difficulty(CONCENTRATION, -1)])),
            ),
            Invisibility => (
                "Conspicuous",
                "Ends Invisible; −1 Combat Dice and +2 on the target's Com checks for 6 turns.",
                curing(Condition::Invisible, charm("Conspicuous", Lasts::Turns(6), OBVIOUS)),
            ),
            KineticBurst | DetectMagic | SpidersWeb | Fireball | LightningBolt => return None,
        })
    }
}

/// What the caster of Your Face! says back: the threat up to its "you", and then "your face!".
pub fn retort(threat: &str) -> String {
    let is_among = |word: &str, list| {
        crate::words::is_among(word.trim_matches(|letter: char| letter.is_ascii_punctuation()), list)
    };
    let bare = threat.trim_matches(|letter: char| letter.is_whitespace() || "\"“”!?.…".contains(letter));
    let words: Vec<&str> = bare.split_whitespace().collect();
    match (1..words.len()).find(|&place| is_among(words[place], "you your ya yer thee thy")) {
        Some(place) => {
            let end = place - usize::from(place > 1 && is_among(words[place - 1], "on"));
            format!("{} your face!", words[..end].join(" "))
        }
        None => format!("{}… your face!", words.join(" ")),
    }
}
