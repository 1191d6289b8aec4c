//! Asking for the dice on the table, or for a choice in the middle of a command.

use std::rc::Rc;

use d4::dice::{Answer, Need};
use d4::game::log::Line;

/// `story` is what the command has told so far.
pub fn ask(need: Need, _story: Vec<Line>, answer: Rc<dyn Fn(Answer)>) {
    answer(match need {
        Need::Roll { .. } => Answer::RollTheRest,
        Need::Choice(question) => Answer::Choice(question.suggested),
    });
}

/// The command needs nothing more.
pub fn finish() {}
