//! The one mechanic: roll as many d4 as the Difficulty, and hope for the stat or less.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Scene;
use super::creature::Creature;
use super::event::Fact;
use super::skill::Skill;
use super::stat::Stat;
use super::status::Effect;
use crate::dice::{Read, Roll, ways};
use crate::words;

pub const STANDARD_DIFFICULTY: i32 = 2;

/// What Difficulties 1 to 5 are called.
pub const DIFFICULTIES: [&str; 5] = ["Easy", "Standard", "Hard", "Quite hard", "Near-impossible"];

/// What an Invisible creature adds to the total of its Combat checks.
const INVISIBLE_EDGE: i32 = -2;

/// What a check is for, which decides the skills and statuses that touch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Plain,
    /// Whether or not the creature has the skill.
    Skill(Skill),
    Spell,
}

/// A check as the AAID calls for it, before the creature's own modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub stat: Stat,
    pub difficulty: i32,
    /// Added to the total, so a plus is a penalty.
    pub modifier: i32,
    pub attempt: Attempt,
}

/// A family of checks that a status can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckKind {
    Str,
    Dex,
    Int,
    Vit,
    Sta,
    Com,
    Skill,
    Spell,
    Spot,
}

impl CheckKind {
    /// The stats come first, in the order of [`Stat::ALL`].
    pub const ALL: [Self; 9] =
        [Self::Str, Self::Dex, Self::Int, Self::Vit, Self::Sta, Self::Com, Self::Skill, Self::Spell, Self::Spot];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Spell => "casting",
            Self::Spot => "spotting",
            stat => Stat::ALL[stat as usize].short(),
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
        CheckKind::ALL.into_iter().filter(|&kind| set.has(kind)).collect()
    }
}

impl fmt::Display for Checks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = Vec::from(*self).iter().map(|kind| kind.name().into()).collect();
        f.write_str(&words::list(&names))
    }
}

/// One thing that bears on a check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub source: String,
    pub shift: Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Difficulty(i32),
    Total(i32),
    Fails,
}

/// A check with every modifier counted. The odds on the button and the roll itself both come from here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The highest total that passes.
    pub needed: i32,
    pub modifier: i32,
    /// It fails without a roll.
    pub doomed: bool,
    /// Where the modifiers came from. Not collected when nobody will read them.
    pub parts: Option<Vec<Part>>,
    difficulty: i32,
}

impl Check {
    pub const fn new(stat: Stat, difficulty: i32) -> Self {
        Self { stat, difficulty, modifier: 0, attempt: Attempt::Plain }
    }

    /// "Strength", or the skill's name.
    pub const fn name(&self) -> &'static str {
        match self.attempt {
            Attempt::Skill(skill) => skill.name(),
            Attempt::Spell => "Casting",
            Attempt::Plain => self.stat.name(),
        }
    }

    /// The chance for a bare rating, with no skills or statuses.
    pub fn chance_for(&self, rating: i32) -> f64 {
        self.bare(rating, None).chance()
    }

    pub fn terms(&self, who: &Creature) -> Terms {
        self.terms_facing(who, None, Some(Vec::new()))
    }

    /// Rolls it and says whether it passed.
    pub fn roll(&self, scene: &mut Scene<'_>, who: &Creature, why: &str) -> bool {
        self.terms_facing(who, None, scene.parts()).roll(scene, who, why)
    }

    fn bare(&self, needed: i32, parts: Option<Vec<Part>>) -> Terms {
        let mut terms = Terms { needed, modifier: 0, doomed: false, parts, difficulty: self.difficulty };
        terms.add("", Shift::Total(self.modifier));
        terms
    }

    /// Being Invisible is no help against a `foe` that sees through it.
    pub(crate) fn terms_facing(&self, who: &Creature, foe: Option<&Creature>, parts: Option<Vec<Part>>) -> Terms {
        let mut terms = self.bare(who.stat(self.stat), parts);
        if let Attempt::Skill(skill) = self.attempt
            && skill.eases()
            && who.has(skill)
        {
            terms.add(skill.name(), Shift::Difficulty(-1));
        }
        if who.statuses.is_empty() {
            return terms;
        }
        for status in who.statuses_in_force() {
            for effect in &status.effects {
                match *effect {
                    Effect::Difficulty(on, by) if self.is_among(on) => terms.add(&status.name, Shift::Difficulty(by)),
                    Effect::Modifier(on, by) if self.is_among(on) => terms.add(&status.name, Shift::Total(by)),
                    Effect::Fail(on) if self.is_among(on) => terms.add(&status.name, Shift::Fails),
                    _ => {}
                }
            }
        }
        if self.stat == Stat::Com && who.is_invisible_to(foe) {
            terms.add("Invisible", Shift::Total(INVISIBLE_EDGE));
        }
        terms
    }

    fn is_among(&self, set: Checks) -> bool {
        set.has(CheckKind::ALL[self.stat as usize])
            || match self.attempt {
                Attempt::Plain => false,
                Attempt::Skill(skill) => set.has(CheckKind::Skill) || skill == Skill::Spot && set.has(CheckKind::Spot),
                Attempt::Spell => set.has(CheckKind::Spell),
            }
    }
}

impl Terms {
    /// A table has no more dice than this, whatever is heaped on a check.
    const MOST_DICE: i32 = 200;

    pub fn add(&mut self, source: &str, shift: Shift) {
        match shift {
            Shift::Difficulty(0) | Shift::Total(0) => return,
            Shift::Difficulty(by) => self.difficulty += by,
            Shift::Total(by) => self.modifier += by,
            Shift::Fails => self.doomed = true,
        }
        if let Some(parts) = &mut self.parts {
            parts.push(Part { source: source.into(), shift });
        }
    }

    /// What is added to the total, as " +2 Tipsy", and what else bears on it, as " (−1 Difficulty Jump)".
    pub fn explained(&self) -> (String, String) {
        let (mut added, mut reasons) = (String::new(), Vec::new());
        for part in self.parts.iter().flatten() {
            match part.shift {
                Shift::Total(_) => added += &format!(" {part}"),
                _ => reasons.push(part.to_string()),
            }
        }
        (added, if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join(", ")) })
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
    pub fn roll(&self, scene: &mut Scene<'_>, who: &Creature, why: &str) -> bool {
        self.passes(self.roll_dice(scene, who, why, Read::Total).total)
    }

    pub(super) fn roll_dice(&self, scene: &mut Scene<'_>, who: &Creature, why: &str, read: Read) -> Roll {
        let roll = scene.throw(who, if self.doomed { 0 } else { self.dice() }, 4, read, why);
        scene.tell(who, || Fact::Checked { what: why.into(), terms: self.clone(), roll: roll.clone() });
        roll
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = &self.source;
        match self.shift {
            Shift::Difficulty(by) => write!(f, "{} Difficulty {source}", words::signed(by)),
            Shift::Total(by) if source.is_empty() => f.write_str(&words::signed(by)),
            Shift::Total(by) => write!(f, "{} {source}", words::signed(by)),
            Shift::Fails => write!(f, "cannot pass while {source}"),
        }
    }
}
