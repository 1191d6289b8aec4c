//! The one interface through which every rule gets its dice.

use std::collections::VecDeque;
use std::fmt::Display;

use rand::distr::{Distribution, Uniform};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::Id;

const FEW_FACES: usize = 6;

pub type Faces = SmallVec<u32, FEW_FACES>;

/// Who would pick the dice up at a real table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roller {
    /// Whoever plays this character.
    Player(Id),
    Aaid,
}

/// How much of a roll the rule has to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Read {
    Total,
    Faces,
}

/// A roll that a rule wants, with enough words to ask a person for it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub count: u32,
    pub sides: u32,
    pub read: Read,
    pub roller: Roller,
    /// Whose roll it is. Empty when it is nobody's.
    pub who: &'a str,
    /// What it decides, such as "Hit Points".
    pub why: &'a dyn Display,
    /// One of a long run, which most tables would leave to the app.
    pub is_routine: bool,
}

impl<'a> Request<'a> {
    /// A total that belongs to no creature.
    pub const fn new(count: u32, sides: u32, why: &'a dyn Display) -> Self {
        Self { count, sides, read: Read::Total, roller: Roller::Aaid, who: "", why, is_routine: false }
    }
}

/// How some dice fell. `faces` is empty when a person gave only the total.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub count: u32,
    pub sides: u32,
    pub total: i32,
    pub faces: Faces,
}

impl Roll {
    pub fn of_faces(sides: u32, faces: Faces) -> Self {
        let total = faces.iter().fold(0i32, |sum, &face| sum.saturating_add_unsigned(face));
        Self { count: faces.len() as u32, sides, total, faces }
    }
}

/// A choice that comes up in the middle of a command, such as who is caught in a blast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: String,
    pub options: Vec<String>,
    /// The answer when there is nobody to ask, as places in `options`.
    pub suggested: Vec<usize>,
    /// Whether any number of options may be ticked, or exactly one.
    pub many: bool,
}

/// A source of rolls and choices. Nothing here can fail, so rules read straight down the page;
/// [`Tape`](super::Tape) explains how real dice still get to interrupt them.
pub trait Dice {
    fn roll(&mut self, request: &Request<'_>) -> Roll;

    /// Randomness that no table would roll for: ids and suggested names.
    fn draw(&mut self) -> u64;

    fn choose(&mut self, question: Question) -> Vec<usize> {
        question.suggested
    }

    /// How many events the command has told so far, so that a pause can show the story up to it.
    fn note_progress(&mut self, _told: usize) {}

    /// Whether the rolls are only stand-ins, until a person answers.
    fn is_waiting(&self) -> bool {
        false
    }
}

/// Unbiased dice. Xoshiro gives the same rolls for a seed on every target and version.
#[derive(Clone, Debug)]
pub struct Fair(Xoshiro256PlusPlus);

impl Fair {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn from_entropy() -> Result<Self, getrandom::Error> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed)?;
        Ok(Self(Xoshiro256PlusPlus::from_seed(seed)))
    }

    /// Independent dice drawn from these.
    pub fn split(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::from_rng(&mut self.0))
    }
}

impl Dice for Fair {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        let Request { count, sides, .. } = *request;
        if sides == 4 && (1..=FEW_FACES as u32).contains(&count) {
            // The forecast rolls millions of these, so they share one draw and never reach the heap.
            let (mut bits, mut total, mut faces) = (self.0.next_u64(), 0, Faces::from([0; FEW_FACES]));
            faces.truncate(count as usize);
            for face in &mut faces {
                *face = (bits & 3) as u32 + 1;
                total += *face as i32;
                bits >>= 2;
            }
            return Roll { count, sides, total, faces };
        }
        let mut faces = std::iter::repeat_n(0, count as usize).collect::<Faces>();
        let mut total = 0;
        if let Ok(die) = Uniform::new_inclusive(1, sides) {
            for face in faces.iter_mut() {
                *face = die.sample(&mut self.0);
                total += u64::from(*face);
            }
        }
        Roll { count, sides, total: total.min(i32::MAX as u64) as i32, faces }
    }

    fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Dice that show the given faces in order, for examples and tests.
#[derive(Clone, Debug)]
pub struct Scripted {
    faces: VecDeque<u32>,
    draws: Fair,
}

impl Scripted {
    pub fn new(faces: &[u32]) -> Self {
        // Ids come from the draws, so no two scripts may share them.
        let draws = Fair::from_entropy().expect("the system has randomness");
        Self { faces: faces.iter().copied().collect(), draws }
    }

    pub fn is_used_up(&self) -> bool {
        self.faces.is_empty()
    }
}

impl Dice for Scripted {
    /// # Panics
    /// When the script has run out, or holds a face that the die does not.
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        let faces = (0..request.count).map(|_| match self.faces.pop_front() {
            Some(face) if (1..=request.sides).contains(&face) => face,
            other => panic!("the script has {other:?} for a d{} ({})", request.sides, request.why),
        });
        Roll::of_faces(request.sides, faces.collect())
    }

    fn draw(&mut self) -> u64 {
        self.draws.draw()
    }
}
