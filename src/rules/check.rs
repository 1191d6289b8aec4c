//! The one mechanic: roll as many d4 as the Difficulty, and hope for the stat or less.

use std::fmt;

use serde::{Deserialize, Serialize};

use strum::{EnumIter, IntoEnumIterator};

use super::creature::Creature;
use super::fact::Fact;
use super::purpose::Purpose;
use super::skill::Skill;
use super::stat::Stat;
use super::status::Effect;
use super::{Referee, Text};
use crate::dice::{Read, Roll, ways};
use crate::words;

pub const STANDARD_DIFFICULTY: i32 = 2;

/// What Difficulties 1 to 5 are called.
pub const DIFFICULTIES: [&str; 5] = ["Easy", "Standard", "Hard", "Quite hard", "Near-impossible"];

/// What an Invisible creature adds to the total of its Combat checks.
const INVISIBLE_EDGE: i32 = -2;

/// What a check is for, which decides the skills and statuses that touch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckFor {
    Plain,
    /// Whether or not the creature has the skill.
    Skill(Skill),
    Spell,
    /// The body's own doing, which goes on in someone who is out cold: resisting poison, and coming round.
    Recovery,
}

/// A check as the AAID calls for it, before the creature's own modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub stat: Stat,
    pub difficulty: i32,
    /// Added to the total, so a plus is a penalty.
    pub modifier: i32,
    pub attempt: CheckFor,
}

/// A family of checks that a status can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum CheckKind {
    Str,
    Dex,
    Int,
    Vit,
    Sta,
    Com,
    #[strum(to_string = "skill")]
    Skill,
    #[strum(to_string = "casting")]
    Spell,
    #[strum(to_string = "spotting")]
    Spot,
}

impl From<Stat> for CheckKind {
    fn from(stat: Stat) -> Self {
        match stat {
            Stat::Str => Self::Str,
            Stat::Dex => Self::Dex,
            Stat::Int => Self::Int,
            Stat::Vit => Self::Vit,
            Stat::Sta => Self::Sta,
            Stat::Com => Self::Com,
        }
    }
}

/// A set of [`CheckKind`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<CheckKind>", from = "Vec<CheckKind>")]
pub struct Checks(u16);

impl Checks {
    pub const fn of(kinds: &[CheckKind]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u16 | Self::of(rest).0),
        }
    }

    pub const fn has(self, kind: CheckKind) -> bool {
        self.0 & 1 << kind as u16 != 0
    }

    #[must_use]
    pub const fn toggled(self, kind: CheckKind) -> Self {
        Self(self.0 ^ 1 << kind as u16)
    }
}

impl From<Vec<CheckKind>> for Checks {
    fn from(kinds: Vec<CheckKind>) -> Self {
        kinds.into_iter().fold(Self(0), |set, kind| Self(set.0 | 1 << kind as u16))
    }
}

impl From<Checks> for Vec<CheckKind> {
    fn from(set: Checks) -> Self {
        CheckKind::iter().filter(|&kind| set.has(kind)).collect()
    }
}

impl fmt::Display for Checks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = Vec::from(*self).iter().map(CheckKind::to_string).collect();
        f.write_str(&words::list(&names))
    }
}

/// One thing that bears on a check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Factor {
    pub reason: Reason,
    pub shift: Shift,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The modifier that the check was called with.
    Called,
    Situation,
    Skill(Skill),
    Status(Text),
    Invisible,
    Thrown,
    ToDaze,
    ToKnockOut,
    SharedHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shift {
    Difficulty(i32),
    Total(i32),
    Fails,
}

/// A check with every modifier counted. The odds on the button and the roll itself both come from here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The highest total that passes.
    pub needed: i32,
    pub modifier: i32,
    /// It fails without a roll.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub doomed: bool,
    /// Where the modifiers came from. Not collected when nobody will read them.
    pub parts: Option<Vec<Factor>>,
    difficulty: i32,
}

impl Check {
    pub const fn new(stat: Stat, difficulty: i32) -> Self {
        Self { stat, difficulty, modifier: 0, attempt: CheckFor::Plain }
    }

    /// "Strength", or the skill's name.
    pub const fn name(&self) -> &'static str {
        match self.attempt {
            CheckFor::Skill(skill) => skill.name(),
            CheckFor::Spell => "Casting",
            CheckFor::Plain | CheckFor::Recovery => self.stat.name(),
        }
    }

    /// How the log heads it, when it is made for its own sake.
    pub const fn purpose(&self) -> Purpose {
        match self.attempt {
            CheckFor::Skill(skill) => Purpose::Skill(skill),
            CheckFor::Spell => Purpose::Skill(Skill::MagicCasting),
            CheckFor::Plain | CheckFor::Recovery => Purpose::Stat(self.stat),
        }
    }

    pub const fn of_recovery(stat: Stat, difficulty: i32) -> Self {
        Self { attempt: CheckFor::Recovery, ..Self::new(stat, difficulty) }
    }

    /// The chance for a bare rating, with no skills or statuses.
    pub fn chance_for(&self, rating: i32) -> f64 {
        self.bare(rating, None).chance()
    }

    pub fn terms(&self, who: &Creature) -> Terms {
        self.terms_facing(who, None, Some(Vec::new()))
    }

    /// Rolls it and says whether it passed.
    pub fn roll(&self, referee: &mut Referee<'_>, who: &Creature, purpose: &Purpose) -> bool {
        self.terms_facing(who, None, referee.parts()).roll(referee, who, purpose)
    }

    fn bare(&self, needed: i32, parts: Option<Vec<Factor>>) -> Terms {
        let mut terms = Terms { needed, modifier: 0, doomed: false, parts, difficulty: self.difficulty };
        terms.add(|| Reason::Called, Shift::Total(self.modifier));
        terms
    }

    /// Being Invisible is no help against a `foe` that sees through it.
    pub(crate) fn terms_facing(&self, who: &Creature, foe: Option<&Creature>, parts: Option<Vec<Factor>>) -> Terms {
        let mut terms = self.bare(who.stat(self.stat), parts);
        if let CheckFor::Skill(skill) = self.attempt
            && skill.eases()
            && who.has(skill)
        {
            terms.add(|| Reason::Skill(skill), Shift::Difficulty(-1));
        }
        if who.statuses.is_empty() {
            return terms;
        }
        for status in who.statuses_in_force() {
            let reason = || Reason::Status(status.name.clone());
            if status.is_senseless() && self.attempt != CheckFor::Recovery {
                terms.add(reason, Shift::Fails);
            }
            for effect in &status.effects {
                match *effect {
                    Effect::Difficulty(on, by) if self.is_among(on) => terms.add(reason, Shift::Difficulty(by)),
                    Effect::Modifier(on, by) if self.is_among(on) => terms.add(reason, Shift::Total(by)),
                    Effect::Fail(on) if self.is_among(on) => terms.add(reason, Shift::Fails),
                    _ => {}
                }
            }
        }
        if self.stat == Stat::Com && who.is_invisible_to(foe) {
            terms.add(|| Reason::Invisible, Shift::Total(INVISIBLE_EDGE));
        }
        terms
    }

    fn is_among(&self, set: Checks) -> bool {
        set.has(self.stat.into())
            || match self.attempt {
                CheckFor::Plain | CheckFor::Recovery => false,
                CheckFor::Skill(skill) => set.has(CheckKind::Skill) || skill == Skill::Spot && set.has(CheckKind::Spot),
                CheckFor::Spell => set.has(CheckKind::Spell),
            }
    }
}

impl Terms {
    /// A table has no more dice than this, whatever is heaped on a check.
    const MOST_DICE: i32 = 200;

    pub fn add(&mut self, reason: impl FnOnce() -> Reason, shift: Shift) {
        match shift {
            Shift::Difficulty(0) | Shift::Total(0) => return,
            Shift::Difficulty(by) => self.difficulty += by,
            Shift::Total(by) => self.modifier += by,
            Shift::Fails => self.doomed = true,
        }
        if let Some(parts) = &mut self.parts {
            parts.push(Factor { reason: reason(), shift });
        }
    }

    /// How many d4 are rolled.
    pub fn dice(&self) -> u32 {
        self.difficulty.clamp(0, Self::MOST_DICE) as u32
    }

    pub fn passes(&self, rolled: i32) -> bool {
        !self.doomed && rolled + self.modifier <= self.needed
    }

    pub fn is_possible(&self) -> bool {
        self.passes(self.dice() as i32)
    }

    /// Exact for any check of up to 26 dice, since every d4 halves twice.
    pub fn chance(&self) -> f64 {
        let ways = ways(self.dice(), 4);
        let passing = ways.iter().zip(self.dice() as i32..).filter(|&(_, total)| self.passes(total));
        passing.fold(0.0, |sum, (ways, _)| sum + ways) / ways.iter().sum::<f64>()
    }

    /// Rolls it and says whether it passed.
    pub fn roll(&self, referee: &mut Referee<'_>, who: &Creature, purpose: &Purpose) -> bool {
        self.passes(self.roll_dice(referee, who, purpose, Read::Total).total)
    }

    pub(super) fn roll_dice(&self, referee: &mut Referee<'_>, who: &Creature, purpose: &Purpose, read: Read) -> Roll {
        let roll = referee.throw(who, if self.doomed { 0 } else { self.dice() }, 4, read, purpose);
        referee.tell(who, || Fact::Checked(purpose.clone(), self.clone(), roll.clone()));
        roll
    }
}
