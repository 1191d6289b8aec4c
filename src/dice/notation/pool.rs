//! Some equal dice and their rules, which apply in this order: explode, re-roll, keep or drop, count.

use std::ops::Range;

use crate::dice::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Sided(u32),
    /// Minus one, blank or plus one.
    Fudge,
    /// The d66: two d6, read as the digits of 11 to 66.
    TensAndUnits,
}

impl Shape {
    /// How many different faces it has.
    pub fn sides(self) -> u32 {
        match self {
            Self::Sided(sides) => sides,
            Self::Fudge => 3,
            Self::TensAndUnits => 36,
        }
    }

    /// What its `side`, counted from 1, shows.
    pub(crate) fn face(self, side: u32) -> i32 {
        let side = side as i32;
        match self {
            Self::Sided(_) => side,
            Self::Fudge => side - 2,
            Self::TensAndUnits => 11 + (side - 1) / 6 * 10 + (side - 1) % 6,
        }
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = i32> {
        (1..=self.sides()).map(move |side| self.face(side))
    }

    pub(crate) fn lowest(self) -> i32 {
        self.face(1)
    }

    pub(crate) fn highest(self) -> i32 {
        self.face(self.sides())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    AtMost,
    AtLeast,
    Not,
    Below,
    Above,
    Equal,
}

impl Relation {
    /// Longer signs come first, so that the first match is the right one.
    pub const ALL: [Self; 6] = [Self::AtMost, Self::AtLeast, Self::Not, Self::Below, Self::Above, Self::Equal];

    pub fn sign(self) -> &'static str {
        ["<=", ">=", "<>", "<", ">", "="][self as usize]
    }
}

/// A test of one face, such as `>=8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub relation: Relation,
    pub number: i64,
}

impl Test {
    pub fn equal(face: i32) -> Self {
        Self { relation: Relation::Equal, number: face.into() }
    }

    pub fn holds(self, face: i32) -> bool {
        let face = i64::from(face);
        match self.relation {
            Relation::AtMost => face <= self.number,
            Relation::AtLeast => face >= self.number,
            Relation::Not => face != self.number,
            Relation::Below => face < self.number,
            Relation::Above => face > self.number,
            Relation::Equal => face == self.number,
        }
    }

    pub fn always_holds(self, shape: Shape) -> bool {
        if shape == Shape::TensAndUnits {
            return shape.faces().all(|face| self.holds(face));
        }
        // A run of faces may be a million long, and these three settle it.
        let nearest = self.number.clamp(shape.lowest().into(), shape.highest().into()) as i32;
        self.holds(shape.lowest()) && self.holds(shape.highest()) && self.holds(nearest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reroll {
    pub on: Test,
    pub once: bool,
}

/// Which dice count, by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptDice {
    Highest(u32),
    Lowest(u32),
    Without { lowest: u32, highest: u32 },
}

impl KeptDice {
    pub const ALL: Self = Self::Without { lowest: 0, highest: 0 };

    /// The ranks that count among `dice` dice, the lowest die being rank 0.
    pub fn ranks(self, dice: usize) -> Range<usize> {
        let up_to = |count: u32| dice.min(count as usize);
        match self {
            Self::Highest(count) => dice - up_to(count)..dice,
            Self::Lowest(count) => 0..up_to(count),
            Self::Without { lowest, highest } => up_to(lowest)..dice - up_to(highest),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub count: u32,
    pub shape: Shape,
    pub explode: Option<Test>,
    pub reroll: Option<Reroll>,
    pub pick: KeptDice,
    pub success: Option<Test>,
}

impl Pool {
    pub fn plain(count: u32, shape: Shape) -> Self {
        Self { count, shape, explode: None, reroll: None, pick: KeptDice::ALL, success: None }
    }

    /// Its pick once these dice are dropped too.
    pub fn dropping(&self, more_low: u32, more_high: u32) -> Result<KeptDice, Problem> {
        match self.pick {
            KeptDice::Without { lowest, highest } if lowest.min(more_low) == 0 && highest.min(more_high) == 0 => {
                let (lowest, highest) = (lowest + more_low, highest + more_high);
                match lowest.saturating_add(highest) <= self.count {
                    true => Ok(KeptDice::Without { lowest, highest }),
                    false => Err(Problem::DropsTooMany),
                }
            }
            _ => Err(Problem::Twice),
        }
    }

    /// Whether the total is all that matters.
    pub fn is_plain(&self) -> bool {
        self.explode.is_none() && self.reroll.is_none() && self.pick == KeptDice::ALL && self.success.is_none()
    }

    /// What a kept die adds to the result.
    pub fn score(&self, face: i32) -> i32 {
        self.success.map_or(face, |test| test.holds(face).into())
    }
}
