//! Real dice and mid-command choices, without a state machine in any rule.

use serde::{Deserialize, Serialize};

use super::{Dice, Faces, Fair, Question, Read, Request, Roll, Roller};

/// Whose rolls are made on the table and typed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RealDice {
    #[default]
    Nobody,
    Characters,
    Everyone,
}

/// What a person said when asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Total(i32),
    Faces(Faces),
    RollForMe,
    /// The app makes this roll and every later one of the command.
    RollTheRest,
    Choice(Vec<usize>),
}

/// What a command is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    Roll { count: u32, sides: u32, read: Read, who: String, why: String },
    Choice(Question),
}

/// Every roll and choice of one command so far. The app's own rolls repeat because each playback
/// starts from the same dice.
///
/// Run the command on a copy against [`Tape::play`]. If the playback ends with a [`Need`], throw
/// the copy away, ask, [`Tape::record`] the answer and run it again.
#[derive(Clone, Debug)]
pub struct Tape {
    dice: Fair,
    real: RealDice,
    answers: Vec<Answer>,
}

impl Tape {
    pub fn new(dice: Fair, real: RealDice) -> Self {
        Self { dice, real, answers: Vec::new() }
    }

    pub fn record(&mut self, answer: Answer) {
        self.answers.push(answer);
    }

    /// Whether nothing has been answered yet.
    pub fn is_blank(&self) -> bool {
        self.answers.is_empty()
    }

    /// Takes back the last answer.
    pub fn rewind(&mut self) {
        self.answers.pop();
    }

    pub fn play(&self) -> Playback<'_> {
        Playback {
            tape: self,
            dice: self.dice.clone(),
            real: self.real,
            answers: self.answers.iter(),
            need: None,
            told: 0,
        }
    }
}

/// One run through a [`Tape`]. Past the first unanswered need it rolls for itself.
#[derive(Debug)]
pub struct Playback<'a> {
    tape: &'a Tape,
    dice: Fair,
    real: RealDice,
    answers: std::slice::Iter<'a, Answer>,
    need: Option<Need>,
    told: usize,
}

impl<'a> Playback<'a> {
    pub fn tape(&self) -> &'a Tape {
        self.tape
    }

    /// The first thing that the tape could not answer, and how many lines were told before it.
    pub fn into_need(self) -> Option<(Need, usize)> {
        Some((self.need?, self.told))
    }

    fn is_real(&self, request: &Request<'_>) -> bool {
        let asked = match self.real {
            RealDice::Nobody => false,
            RealDice::Characters => request.roller == Roller::Player,
            RealDice::Everyone => true,
        };
        asked && request.count > 0 && self.need.is_none()
    }
}

/// The roll that a person's answer stands for, if the dice could have shown it.
fn believe(answer: &Answer, request: &Request<'_>) -> Option<Roll> {
    let Request { count, sides, read, .. } = *request;
    match answer {
        Answer::Faces(faces) => {
            let possible = faces.len() == count as usize && faces.iter().all(|face| (1..=sides).contains(face));
            possible.then(|| Roll::of_faces(sides, faces.clone()))
        }
        &Answer::Total(total) if count == 1 => believe(&Answer::Faces(Faces::from_elem(total as u32, 1)), request),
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
            match self.answers.next() {
                Some(Answer::RollForMe) => {}
                Some(Answer::RollTheRest) => self.real = RealDice::Nobody,
                answer => {
                    if let Some(roll) = answer.and_then(|answer| believe(answer, request)) {
                        return roll;
                    }
                    let Request { count, sides, read, who, why, .. } = *request;
                    self.need = Some(Need::Roll { count, sides, read, who: who.into(), why: why.into() });
                }
            }
        }
        self.dice.roll(request)
    }

    fn draw(&mut self) -> u64 {
        self.dice.draw()
    }

    fn choose(&mut self, question: Question) -> Vec<usize> {
        if self.need.is_none() {
            match self.answers.next() {
                Some(Answer::Choice(picks))
                    if picks.iter().all(|&pick| pick < question.options.len())
                        && (question.many || picks.len() == 1) =>
                {
                    return picks.clone();
                }
                _ => self.need = Some(Need::Choice(question.clone())),
            }
        }
        question.suggested
    }

    fn note_progress(&mut self, told: usize) {
        if self.need.is_none() {
            self.told = told;
        }
    }
}
