//! Rolling an expression, and the history that it joins. Undo leaves both alone.

use std::rc::Rc;

use d4::dice::{BadNotation, Notation, Throw, history};
use d4::game::FreeRoll;
use d4::rules::fact::Fact;

use crate::ui::app;
use crate::ui::kit::{Shared, notice, state};

const HISTORY: &str = "dice-history";

pub struct Rolled {
    pub serial: u64,
    pub notation: Notation,
    /// Never empty.
    pub outcomes: Vec<Throw>,
    pub undrawn: u32,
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
    let notation: Notation = match text.parse() {
        Ok(notation) => notation,
        Err(fault) => return refuse(fault),
    };
    app::send_then(FreeRoll::Dice(text.into()), move |outcome| {
        let Some(Fact::Threw { throws, undrawn, .. }) = outcome.entry.facts().next() else { return };
        let serial = LATEST.get().map_or(1, |latest| latest.serial + 1);
        let rolled = Rolled { serial, notation: notation.clone(), outcomes: throws.clone(), undrawn: *undrawn };
        set_past(history::remember(&past(), &rolled.notation, &rolled.outcomes));
        then(&rolled);
        LATEST.set(Some(Rc::new(rolled)));
    });
}

/// Tells of a roll that was made away from the tray.
pub fn toast(rolled: &Rolled) {
    notice::toast(format!("{}: {}", rolled.notation, history::tell(&rolled.outcomes)));
}
