//! Some equal dice and their rules, which apply in this order: explode, re-roll, keep or drop, count.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Sided(u32),
    /// Minus one, blank or plus one.
    Fudge,
}

impl Shape {
    pub fn sides(self) -> u32 {
        match self {
            Self::Sided(sides) => sides,
            Self::Fudge => 3,
        }
    }

    pub(crate) fn lowest(self) -> i32 {
        if self == Self::Fudge { -1 } else { 1 }
    }

    pub(crate) fn highest(self) -> i32 {
        self.lowest() + self.sides() as i32 - 1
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
pub enum Pick {
    Highest(u32),
    Lowest(u32),
    Without { lowest: u32, highest: u32 },
}

impl Pick {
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
    pub pick: Pick,
    pub success: Option<Test>,
}

impl Pool {
    /// Whether the total is all that matters.
    pub fn is_plain(&self) -> bool {
        self.explode.is_none() && self.reroll.is_none() && self.pick == Pick::ALL && self.success.is_none()
    }

    /// What a kept die adds to the result.
    pub fn score(&self, face: i32) -> i32 {
        self.success.map_or(face, |test| test.holds(face).into())
    }
}
