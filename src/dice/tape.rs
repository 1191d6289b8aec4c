//! Real dice and mid-command choices, without a state machine in any rule.

use serde::{Deserialize, Serialize};

use super::{Dice, Faces, Fair, Question, Read, Request, Roll, Roller, Wanted};
use crate::Id;

/// Whose rolls are made on the table and typed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RealDice {
    #[default]
    Nobody,
    Characters,
    Everyone,
}

impl RealDice {
    /// Whether a person is asked for this roller's dice.
    pub fn asks(self, roller: Roller) -> bool {
        match self {
            Self::Nobody => false,
            Self::Characters => roller != Roller::Aaid,
            Self::Everyone => true,
        }
    }
}

/// What a person said when asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Total(i32),
    Faces(Faces),
    RollForMe,
    /// The app makes this roll and every later one of the command.
    RollTheRest,
    Choice(Vec<usize>),
}

/// What a command is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Roll(AskedRoll),
    Choice(Question),
}

/// A [`Request`] that has gone to a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AskedRoll {
    pub wanted: Wanted,
    pub roller: Roller,
    pub who: String,
    pub why: String,
    pub is_routine: bool,
}

/// Every roll and choice of one command so far. The app's own rolls repeat because each playback
/// starts from the same dice.
///
/// Run the command on a copy against [`Tape::play`]. If the playback ends in a [`Pause`], throw
/// the copy away, ask, [`Tape::record`] the answer and run it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tape {
    seed: Id,
    real: RealDice,
    answers: Vec<Answer>,
}

impl Tape {
    pub fn new(dice: &mut dyn Dice, real: RealDice) -> Self {
        Self { seed: Id::fresh(dice), real, answers: Vec::new() }
    }

    pub fn record(&mut self, answer: Answer) {
        self.answers.push(answer);
    }

    /// How many answers it holds.
    pub fn answers(&self) -> usize {
        self.answers.len()
    }

    /// Forgets answers that no longer fit, because the game has changed since they were given.
    pub fn cut_at(&mut self, pause: &Pause) {
        self.answers.truncate(pause.answered);
    }

    /// Takes back the last answer.
    pub fn rewind(&mut self) {
        self.answers.pop();
    }

    pub fn play(&self) -> Playback<'_> {
        Playback {
            dice: Fair::seeded(self.seed.0),
            real: self.real,
            answers: self.answers.iter(),
            pause: None,
            told: 0,
            answered: 0,
        }
    }
}

/// One run through a [`Tape`]. Past the first unanswered need it rolls for itself.
#[derive(Debug)]
pub struct Playback<'a> {
    dice: Fair,
    real: RealDice,
    answers: std::slice::Iter<'a, Answer>,
    pause: Option<Pause>,
    told: usize,
    answered: usize,
}

/// The first thing that a tape could not answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    pub need: Need,
    /// How many events were told before it.
    pub told: usize,
    answered: usize,
}

impl<'a> Playback<'a> {
    pub fn into_pause(self) -> Option<Pause> {
        self.pause
    }

    fn next_answer(&mut self) -> Option<&'a Answer> {
        self.answered += 1;
        self.answers.next()
    }

    fn ask(&mut self, need: Need) {
        self.pause = Some(Pause { need, told: self.told, answered: self.answered - 1 });
    }

    fn is_real(&self, request: &Request<'_>) -> bool {
        self.real.asks(request.roller) && request.count > 0 && self.pause.is_none()
    }
}

/// The roll that a person's answer stands for, if the dice could have shown it.
fn roll_from_answer(answer: &Answer, request: &Request<'_>) -> Option<Roll> {
    let Request { count, sides, read, .. } = *request;
    match answer {
        Answer::Faces(faces) => {
            let possible = faces.len() == count as usize && faces.iter().all(|face| (1..=sides).contains(face));
            possible.then(|| Roll::of_faces(sides, faces.clone()))
        }
        &Answer::Total(total) if count == 1 => roll_from_answer(&Answer::Faces(Faces::from([total as u32])), request),
        &Answer::Total(total) if read == Read::Total => {
            let possible = (i64::from(count)..=i64::from(count) * i64::from(sides)).contains(&i64::from(total));
            possible.then(|| Roll { count, sides, total, faces: Faces::new() })
        }
        _ => None,
    }
}

impl Dice for Playback<'_> {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        if self.is_real(request) {
            match self.next_answer() {
                Some(Answer::RollForMe) => {}
                Some(Answer::RollTheRest) => self.real = RealDice::Nobody,
                answer => {
                    if let Some(roll) = answer.and_then(|answer| roll_from_answer(answer, request)) {
                        return roll;
                    }
                    let Request { count, sides, read, roller, who, why, is_routine } = *request;
                    let (wanted, who, why) = (Wanted { count, sides, read }, who.into(), why.to_string());
                    self.ask(Need::Roll(AskedRoll { wanted, roller, who, why, is_routine }));
                }
            }
        }
        self.dice.roll(request)
    }

    fn draw(&mut self) -> u64 {
        self.dice.draw()
    }

    fn choose(&mut self, question: Question) -> Vec<usize> {
        if self.pause.is_none() {
            match self.next_answer() {
                Some(Answer::Choice(picks))
                    if picks.iter().all(|&pick| pick < question.options.len())
                        && (question.many || picks.len() == 1) =>
                {
                    return picks.clone();
                }
                _ => self.ask(Need::Choice(question.clone())),
            }
        }
        question.suggested
    }

    fn note_progress(&mut self, told: usize) {
        self.told = told;
    }

    fn is_waiting(&self) -> bool {
        self.pause.is_some()
    }
}
