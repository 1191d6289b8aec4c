//! Sending a command, which may stop for real dice or for a choice. What has been rolled by then is stored, and stands
//! until it is answered or taken back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Session, json};
use crate::Id;
use crate::dice::{Answer, Need, Tape};
use crate::game::title::Title;
use crate::game::{Command, Outcome, Topic, Verdict};
use crate::rules::fact::Event;
use crate::rules::refusal::Refusal;

/// Past this many, the oldest is let go.
const MOST_UNFINISHED: usize = 24;
/// How much of the story so far is kept to show beside the question.
const MOST_EVENTS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sent {
    Done(Outcome),
    /// This command needs an answer, or one that must come first does.
    Waiting(Box<Unfinished>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub id: Id,
    pub title: Title,
    pub need: Need,
    pub so_far: Vec<Event>,
    /// As JSON, so that only whatever answers it has to know every command.
    command: String,
    tape: Tape,
    /// The round and the turn that it began in.
    moment: (u32, Option<Id>),
    /// How many entries the log had had by then.
    logged: u32,
}

/// As much of an unfinished command as whoever answers it needs. It has neither the command nor the dice to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asking {
    pub id: Id,
    pub title: Title,
    pub need: Need,
    pub so_far: Vec<Event>,
    /// How many it has had.
    pub answers: usize,
    /// Dice have fallen, and they are this person's to take back.
    pub may_take_back: bool,
}

impl Unfinished {
    pub fn asking(&self) -> Asking {
        let Self { id, title, need, so_far, .. } = self.clone();
        Asking { id, title, need, so_far, answers: self.tape.answers(), may_take_back: self.has_begun() }
    }

    pub fn has_answers(&self) -> bool {
        self.tape.answers() > 0
    }

    /// Whether any die has fallen. If none has, there is nothing to keep.
    pub fn has_begun(&self) -> bool {
        self.has_answers() || self.so_far.iter().any(Event::is_a_roll)
    }

    /// Nobody may walk away from a mishap by doing something else.
    pub fn holds_up_play(&self) -> bool {
        self.so_far.iter().any(|event| matches!(Verdict::told_by(event), Some(Verdict::Mishap { .. })))
    }
}

impl Session {
    /// Runs a command and saves. Sending an unfinished one again in the same turn takes it up where it was left.
    /// Keystrokes in a row that are `typed_in` the same field are one step.
    ///
    /// # Errors
    /// The reason that nothing changed.
    pub fn send(&mut self, command: Rc<dyn Topic>, typed_in: Option<Id>) -> Result<Sent, Refusal> {
        self.catch_up();
        let rolls = self.unfinished();
        if let Some(roll) = rolls.iter().find(|roll| roll.holds_up_play()) {
            return Ok(Sent::Waiting(Box::new(roll.clone())));
        }
        let is_this_one = |roll: &&Unfinished| {
            roll.moment == self.moment() && self.as_text(&*command).is_ok_and(|command| command == roll.command)
        };
        // It is run again, because what it asks for may have changed since.
        let left = rolls.iter().find(is_this_one).and_then(|roll| self.abandon(roll.id));
        let tape = match left.filter(Unfinished::has_begun) {
            Some(roll) => roll.tape,
            None => Tape::new(&mut self.dice, self.table.game().house.real_dice),
        };
        self.play(command, tape, typed_in)
    }

    /// The open game's commands that are waiting for an answer, oldest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let text = self.notebook.get(&self.unfinished_key());
        self.store.readers().and_then(|readers| (readers.unfinished)(&text).ok()).unwrap_or_default()
    }

    pub(crate) fn is_held_up(&self) -> bool {
        self.unfinished().iter().any(Unfinished::holds_up_play)
    }

    /// Those that belong to this turn, or that nobody may walk away from.
    pub(crate) fn current_rolls(&self) -> Vec<Asking> {
        let is_current = |roll: &&Unfinished| roll.moment == self.moment() || roll.holds_up_play();
        self.unfinished().iter().filter(is_current).map(Unfinished::asking).collect()
    }

    /// The latest of them in which a die has fallen, unless this tab has taken a step since.
    pub(crate) fn unfinished_since_last_step(&self) -> Option<Unfinished> {
        let (roll, log) = (self.unfinished().into_iter().rfind(Unfinished::has_begun)?, self.table.log());
        let mut since = log.entries.iter().rev().take(log.written.saturating_sub(roll.logged) as usize);
        self.table.next_undo().is_none_or(|step| since.all(|entry| entry.id != step.entry)).then_some(roll)
    }

    /// `None` takes the last answer back.
    pub fn answer(&mut self, roll: Id, answer: Option<Answer>) -> Result<Sent, Refusal> {
        self.catch_up();
        let Unfinished { command, mut tape, .. } = self.abandon(roll).ok_or(Refusal::Gone("roll"))?;
        match answer {
            Some(answer) => tape.record(answer),
            None => tape.rewind(),
        }
        self.play(Rc::new(json::read::<Command>(&command).map_err(Refusal::because)?), tape, None)
    }

    /// Takes back an unfinished command, dice and all.
    pub fn abandon(&mut self, roll: Id) -> Option<Unfinished> {
        let mut rolls = self.unfinished();
        let abandoned = rolls.remove(rolls.iter().position(|other| other.id == roll)?);
        self.keep_unfinished(&rolls);
        Some(abandoned)
    }

    fn play(&mut self, command: Rc<dyn Topic>, mut tape: Tape, typed_in: Option<Id>) -> Result<Sent, Refusal> {
        let mut dice = tape.play();
        let trial = self.table.try_typing(&*command, typed_in, &mut dice)?;
        let Some(pause) = dice.into_pause() else { return Ok(Sent::Done(self.commit(trial, command, tape, typed_in))) };
        tape.cut_at(&pause);
        let told = &trial.entry.events[..pause.told];
        let roll = Unfinished {
            id: trial.entry.id,
            so_far: told
                .iter()
                .enumerate()
                .filter(|(place, event)| place + MOST_EVENTS >= told.len() || event.is_milestone())
                .map(|(_, event)| event.clone())
                .collect(),
            title: trial.entry.title,
            need: pause.need,
            command: self.as_text(&*command)?,
            tape,
            moment: self.moment(),
            logged: self.table.log().written,
        };
        let mut rolls = self.unfinished();
        rolls.push(roll.clone());
        self.keep_unfinished(&rolls[rolls.len().saturating_sub(MOST_UNFINISHED)..]);
        Ok(Sent::Waiting(Box::new(roll)))
    }

    fn as_text(&self, command: &dyn Topic) -> Result<String, Refusal> {
        Ok((self.readers()?.command_as_text)(&command.to_command()).get().into())
    }

    fn moment(&self) -> (u32, Option<Id>) {
        (self.table.game().round(), self.table.game().turn())
    }

    fn unfinished_key(&self) -> String {
        format!("unfinished:{}", self.key())
    }

    fn keep_unfinished(&self, rolls: &[Unfinished]) {
        let text =
            self.store.readers().filter(|_| !rolls.is_empty()).map(|readers| (readers.unfinished_as_text)(rolls));
        self.notebook.set(&self.unfinished_key(), text.as_deref().map_or("", RawValue::get));
    }
}
