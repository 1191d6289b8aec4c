//! Statuses are data: a duration and a list of effects. Drinks, spells, mishaps and homemade ones all work this way.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Text;
use super::check::{CheckKind as On, Checks, STANDARD_DIFFICULTY};
use super::fact::StatusLabel;
use crate::dice::Formula;
use crate::words;

/// The length of a round, and so of a turn in a duration.
pub const ROUND_SECONDS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub name: Text,
    /// The rule that it is a case of, for immunities and cures. A special poison is still Poisoned.
    pub condition: Option<Condition>,
    #[serde(default)]
    pub effects: Vec<Effect>,
    pub lasts: Lasts,
    /// It came after the creature had begun to act, so this turn does not count against it.
    pub fresh: bool,
}

/// The time left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Lasts {
    /// Of the creature's own turns. At 0, only a waking check ends it.
    Turns(u32),
    /// On the game clock.
    Seconds(u32),
    UntilRemoved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    /// Dice added to these checks.
    Difficulty(Checks, i32),
    /// Added to the total of these checks.
    Modifier(Checks, i32),
    Fail(Checks),
    CombatDice(i32),
    /// Combat Dice are 0, and there is no Dodge.
    Defenceless,
    /// No movement and no Dodge. A house rule takes the Combat Dice too.
    Held,
    LoseTurn,
    HalfMovement,
    /// No line of sight, and no Dodge.
    Blind,
    Invisible,
    Hidden,
    SeesInvisible,
    /// Spells and potions heal nothing, and midnight half as much.
    NoMagicHealing,
    /// When time is up: Stamina at this Difficulty, or this much straight to HP.
    Poison(i32, Formula),
    /// When time is up it stays until Vitality passes at this Difficulty, tried each turn.
    WakeCheck(i32),
    /// It ends when this many HP have been cut away.
    Web(i32),
    Levitating,
    SeesInTheDark,
    /// For this many feet around.
    Light(u32),
    Darkness(u32),
    /// It is on an object, and this sheet only keeps its time. Each such status has a timer of its own.
    Elsewhere,
}

/// The ten statuses of the rulebook, and two that its spells and skills imply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Poisoned,
    Blinded,
    Dazed,
    KnockedOut,
    Invisible,
    Tipsy,
    Drunk,
    ReallyDrunk,
    VeryDrunk,
    Paralyzed,
    Webbed,
    Hidden,
}

/// The checks that a ringing head gets in the way of.
pub const CONCENTRATION: Checks = Checks::of(&[On::Dex, On::Int, On::Com, On::Skill, On::Spell]);
const EYESIGHT: Checks = Checks::of(&[On::Com, On::Dex, On::Skill, On::Spell]);
const SOBRIETY: Checks = Checks::of(&[On::Dex, On::Int]);
const MUSCLE: Checks = Checks::of(&[On::Str, On::Dex, On::Com]);

impl Condition {
    const fn rule(self) -> (&'static str, Lasts, &'static [Effect]) {
        use Effect::*;
        use Lasts::*;
        const POISON: Effect = Poison(STANDARD_DIFFICULTY, Formula::d4(2, 0));
        match self {
            Self::Poisoned => ("Poisoned", Turns(2), &[POISON]),
            Self::Blinded => ("Blinded", Turns(5), &[Difficulty(EYESIGHT, 2), Defenceless, Blind]),
            Self::Dazed => ("Dazed", Turns(3), &[Difficulty(CONCENTRATION, 1)]),
            Self::KnockedOut => ("Knocked Out", Turns(5), &[LoseTurn, Defenceless, WakeCheck(STANDARD_DIFFICULTY)]),
            Self::Invisible => ("Invisible", Turns(6), &[Invisible]),
            Self::Tipsy => ("Tipsy", Seconds(5 * 60), &[Modifier(SOBRIETY, 2)]),
            Self::Drunk => ("Drunk", Seconds(10 * 60), &[Modifier(SOBRIETY, 2)]),
            Self::ReallyDrunk => ("Really Drunk", Seconds(20 * 60), &[Difficulty(SOBRIETY, 1), Modifier(SOBRIETY, 1)]),
            Self::VeryDrunk => ("Very Drunk", Seconds(40 * 60), &[Difficulty(SOBRIETY, 2), Modifier(SOBRIETY, 2)]),
            Self::Paralyzed => ("Paralyzed", Turns(5), &[LoseTurn, Held, Fail(MUSCLE)]),
            Self::Webbed => ("Webbed", UntilRemoved, &[Held, Web(8)]),
            Self::Hidden => ("Hidden", UntilRemoved, &[Hidden]),
        }
    }

    pub const fn name(self) -> &'static str {
        self.rule().0
    }

    /// The status with its default duration and effects.
    pub fn status(self) -> Status {
        let (name, lasts, effects) = self.rule();
        Status { condition: Some(self), ..Status::new(name, lasts, effects) }
    }

    pub(crate) const fn is_from_drink(self) -> bool {
        matches!(self, Self::Tipsy | Self::Drunk | Self::ReallyDrunk | Self::VeryDrunk)
    }
}

impl Status {
    pub fn new(name: &'static str, lasts: Lasts, effects: &[Effect]) -> Self {
        Self { name: name.into(), condition: None, effects: effects.to_vec(), lasts, fresh: false }
    }

    #[must_use]
    pub fn lasting(self, lasts: Lasts) -> Self {
        Self { lasts, ..self }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.condition == Some(condition)
    }

    /// The HP left in the web, if this is one.
    pub fn web(&self) -> Option<i32> {
        self.effects.iter().find_map(|effect| if let Effect::Web(hp) = *effect { Some(hp) } else { None })
    }

    /// Whether it leaves a creature unable to so much as think. The Paralyzed are awake, and fail only what the rule lists.
    pub fn is_senseless(&self) -> bool {
        self.effects.contains(&Effect::LoseTurn) && !self.effects.contains(&Effect::Held)
    }

    pub fn time_left(&self) -> String {
        StatusLabel::from(self).time_left()
    }

    pub fn labelled(&self) -> String {
        StatusLabel::from(self).to_string()
    }

    /// What it does, in a sentence for each effect.
    pub fn about(&self) -> String {
        self.effects.iter().map(Effect::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl StatusLabel {
    /// "3 turns", "5 min", "web 8 HP", or nothing when it has no end.
    pub fn time_left(&self) -> String {
        self.web.map_or_else(|| self.lasts.to_string(), |hp| format!("web {hp} HP"))
    }
}

/// "Dazed (3 turns)", or the bare name when it has no end.
impl fmt::Display for StatusLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = self.time_left();
        if left.is_empty() { f.write_str(&self.name) } else { write!(f, "{} ({left})", self.name) }
    }
}

impl fmt::Display for Lasts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Turns(0) => f.write_str("coming round"),
            Self::Turns(turns) => f.write_str(&words::count(turns, "turn")),
            Self::Seconds(seconds) => f.write_str(&words::span(seconds)),
            Self::UntilRemoved => Ok(()),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Difficulty(on, by) => return write!(f, "{} Difficulty on {on} checks.", words::signed(by)),
            Self::Modifier(on, by) => return write!(f, "{} to the total of {on} checks.", words::signed(by)),
            Self::Fail(on) => return write!(f, "Fails {on} checks."),
            Self::CombatDice(by) => return write!(f, "{} Combat Dice.", words::signed(by)),
            Self::Poison(difficulty, damage) => {
                return write!(f, "When time is up, pass Sta at Difficulty {difficulty} or lose {damage} HP.");
            }
            Self::WakeCheck(difficulty) => {
                return write!(f, "When time is up, tries Vit at Difficulty {difficulty} each turn to come round.");
            }
            Self::Web(hp) => return write!(f, "Lasts until the web's {hp} HP are cut away."),
            Self::Light(feet) => return write!(f, "Lights {feet} ft around."),
            Self::Darkness(feet) => return write!(f, "Darkens {feet} ft around."),
            Self::Levitating => "Floats over anything under 3 ft tall.",
            Self::SeesInTheDark => "Sees in the dark.",
            Self::Elsewhere => "It is on an object, and is only timed here.",
            Self::Defenceless => "Combat Dice are 0.",
            Self::Held => "Cannot move or Dodge.",
            Self::LoseTurn => "Loses every turn.",
            Self::HalfMovement => "Moves at half speed.",
            Self::Blind => "Cannot Dodge or aim a line-of-sight spell.",
            Self::Invisible => "−2 to the total of Com checks, +1 Combat Dice, and half of all hits miss anyway.",
            Self::Hidden => "Unseen until spotted, or until they attack or cast.",
            Self::SeesInvisible => "Sees the invisible.",
            Self::NoMagicHealing => "Spells and potions heal nothing, and midnight half as much.",
        })
    }
}
