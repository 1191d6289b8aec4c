//! Rolling an expression, and the history that it joins. Neither is part of the game, so undo leaves them alone.

use std::rc::Rc;

use d4::dice::{BadNotation, Dice, Notation, Roller, Throw, history};

use super::with_dice;
use crate::ui::app;
use crate::ui::kit::{Shared, notice, state};

const HISTORY: &str = "dice-history";

pub struct Rolled {
    pub serial: u64,
    pub notation: Notation,
    /// Never empty.
    pub outcomes: Vec<Throw>,
}

state! {
    pub LATEST: Option<Rc<Rolled>> = None;
}

pub fn past() -> String {
    app::preference(HISTORY)
}

pub fn set_past(history: String) {
    app::set_preference(HISTORY, &history);
}

/// `then` runs once the dice have fallen, which with real dice is later.
pub fn roll(text: &str, then: Rc<dyn Fn(&Rolled)>, refuse: fn(BadNotation)) {
    let text = text.to_owned();
    let job = move |dice: &mut dyn Dice| {
        let notation: Notation = text.parse()?;
        let why = if notation.label().is_empty() { text.trim() } else { notation.label() };
        let outcomes = notation.roll(dice, Roller::Aaid, why)?;
        let serial = LATEST.get().map_or(1, |latest| latest.serial + 1);
        Ok(Rolled { serial, notation, outcomes })
    };
    with_dice(job, move |rolled| match rolled {
        Err(fault) => refuse(fault),
        Ok(rolled) => {
            set_past(history::remember(&past(), &rolled.notation, &rolled.outcomes));
            then(&rolled);
            LATEST.set(Some(Rc::new(rolled)));
        }
    });
}

/// Tells of a roll that was made away from the tray.
pub fn toast(rolled: &Rolled) {
    notice::toast(format!("{}: {}", rolled.notation, history::tell(&rolled.outcomes)));
}
