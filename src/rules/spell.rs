//! The thirteen spells as printed, and our reversed forms of eight.

use serde::{Deserialize, Serialize};

use super::check::{Attempt, Check, CheckKind, Checks};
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
    /// The name of the status that it ends.
    ends: &'static str,
}

impl Charm {
    pub(crate) fn status(&self) -> Status {
        Status::new(self.name, self.lasts, self.effects)
    }

    pub(crate) fn ends(&self, status: &Status) -> bool {
        !self.ends.is_empty() && status.condition.map_or(&*status.name, |condition| condition.name()) == self.ends
    }
}

const fn charm(name: &'static str, lasts: Lasts, effects: &'static [Effect], ends: &'static str) -> Work {
    Work::Enchant(Charm { name, lasts, effects, ends })
}

const fn minutes(minutes: u32) -> Lasts {
    Lasts::Seconds(minutes * 60)
}

/// A spell one way around.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub name: &'static str,
    pub effect: &'static str,
    pub(crate) work: Work,
}

const RETORT: Formula = Formula::d4(2, 3);
const WOUNDS: Formula = Formula::d4(1, 1);
const LEVITATING: &str = "Levitating";
const DARK_SEEING: &str = "Dark-Seeing";

/// Lightning Bolt's damage to each of those who touch a conductor.
pub(crate) const CONDUCTED: Work = Work::Damage(Formula::d4(1, 1));

impl Spell {
    pub fn card(self) -> &'static SpellCard {
        &CARDS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.card().name
    }

    pub fn check(self) -> Check {
        Check { attempt: Attempt::Spell, ..Check::new(Stat::Int, self.card().difficulty) }
    }

    /// What the mishap tables call its level: the printed Difficulty.
    pub fn level(self) -> u32 {
        self.card().difficulty as u32
    }

    /// In feet, for a spell that fills an area.
    pub const fn radius(self) -> Option<u32> {
        match self {
            KineticBurst => Some(5),
            Light => Some(15),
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

    pub fn form(self) -> Form {
        let work = match self {
            YourFace => Work::Damage(RETORT),
            Levitate => charm(LEVITATING, minutes(5), &[], ""),
            DarkSeeing => charm(DARK_SEEING, minutes(10), &[], ""),
            KineticBurst => Work::Damage(Formula::d4(1, 2)),
            HealWounds => Work::Heal(WOUNDS),
            DetectMagic => Work::Detect,
            Light => charm("Glowing", minutes(20), &[], ""),
            SpidersWeb => Work::Inflict(Condition::Webbed, Lasts::UntilRemoved),
            Fireball => Work::Damage(Formula::d4(3, 1)),
            Blind => Work::Inflict(Condition::Blinded, Lasts::Turns(3)),
            Daze => Work::Inflict(Condition::Dazed, Lasts::Turns(6)),
            LightningBolt => Work::Damage(Formula::d4(2, 1)),
            Invisibility => Work::Inflict(Condition::Invisible, Lasts::Turns(6)),
        };
        Form { name: self.name(), effect: self.card().effect, work }
    }

    /// Only a mishap casts these. They are our rulings: the rulebook has none.
    pub fn reversed(self) -> Option<Form> {
        const OBVIOUS: &[Effect] = &[Effect::CombatDice(-1), Effect::Modifier(Checks::of(&[CheckKind::Com]), 2)];
        const MURKY: &[Effect] = &[Effect::Difficulty(Checks::of(&[CheckKind::Spot]), 2)];
        let (name, effect, work) = match self {
            YourFace => ("My Face!", "The caster takes the 2d4+3 damage.", Work::DamageToCaster(RETORT)),
            Levitate => (
                "Leaden",
                "Ends Levitate, and halves movement for 5 minutes.",
                charm("Leaden", minutes(5), &[Effect::HalfMovement], LEVITATING),
            ),
            DarkSeeing => (
                "Murky Sight",
                "Ends Dark Seeing; +2 Difficulty to spot for 10 minutes.",
                charm("Murky-Sighted", minutes(10), MURKY, DARK_SEEING),
            ),
            HealWounds => ("Cause Wounds", "1d4+1 damage, straight to HP.", Work::StraightToHp(WOUNDS)),
            Light => (
                "Darkness",
                "Darkens 15 ft around the target for 20 minutes.",
                charm("Shrouded in Darkness", minutes(20), &[], ""),
            ),
            Blind => (
                "Clear Sight",
                "Ends Blinded, and shows the invisible for 3 turns.",
                charm("Clear-Sighted", Lasts::Turns(3), &[Effect::SeesInvisible], Condition::Blinded.name()),
            ),
            Daze => (
                "Focus",
                "Ends Dazed; for 6 turns, −1 Difficulty wherever Dazed gives +1.",
                charm("Focused", Lasts::Turns(6), &[Effect::Difficulty(CONCENTRATION, -1)], Condition::Dazed.name()),
            ),
            Invisibility => (
                "Conspicuous",
                "Ends Invisible; −1 Combat Dice and +2 on the target's Com checks for 6 turns.",
                charm("Conspicuous", Lasts::Turns(6), OBVIOUS, Condition::Invisible.name()),
            ),
            KineticBurst | DetectMagic | SpidersWeb | Fireball | LightningBolt => return None,
        };
        Some(Form { name, effect, work })
    }
}

/// What the caster of Your Face! says back: the threat up to its "you", and then "your face!".
pub fn retort(threat: &str) -> String {
    let is_among = |word: &str, list: &str| {
        let word = word.trim_matches(|letter: char| letter.is_ascii_punctuation());
        list.split(' ').any(|listed| word.eq_ignore_ascii_case(listed))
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
