//! Rolling an expression, in the tray or in a sentence, and the history that it joins. Undo leaves both alone.

use d4::Id;
use d4::dice::{Roller, Throw, history};
use d4::game::FreeRoll;
use d4::game::log::Entry;
use d4::rules::fact::Fact;
use leptos::prelude::*;

use crate::app::{App, use_app};
use crate::kit::{Button, Look};

/// The preference that holds the history.
const HISTORY: &str = "dice-history";

/// What came of an expression.
#[derive(Clone, PartialEq)]
pub struct LooseRoll {
    /// Its entry in the log.
    pub id: Id,
    pub notation: String,
    /// Never empty.
    pub throws: Vec<Throw>,
    /// How many dice were counted but not kept.
    pub undrawn: u32,
}

impl LooseRoll {
    pub fn of(entry: &Entry) -> Option<Self> {
        let Some(Fact::Threw { notation, throws, undrawn }) = entry.facts().next() else { return None };
        Some(Self { id: entry.id, notation: notation.clone(), throws: throws.clone(), undrawn: *undrawn })
    }

    /// For a roll made where no tray is in sight.
    pub fn told(&self) -> String {
        format!("{}: {}", self.notation, history::tell(&self.throws))
    }
}

/// `then` runs once the dice have fallen, which with real dice is later.
pub fn roll_loose(app: App, text: String, then: impl Fn(&LooseRoll) + 'static) {
    app.send_then(FreeRoll::Dice(text.clone()), move |outcome| {
        let (Some(roll), Ok(notation)) = (LooseRoll::of(&outcome.entry), text.parse()) else { return };
        set_past_rolls(app, &history::remember(&past_rolls(app), &notation, &roll.throws));
        then(&roll);
    });
}

/// To be read with [`history::recall`].
pub fn past_rolls(app: App) -> String {
    app.session(|session| session.notebook().get(HISTORY))
}

pub fn set_past_rolls(app: App, history: &str) {
    app.change_session(|session| session.notebook().set(HISTORY, history));
}

/// Rolls the AAID's dice at each quick tap, unless they are real: then a second tap would answer the question.
#[component]
pub fn RollButton(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let app = use_app();
    let repeats = move || !app.house().real_dice.asks(Roller::Aaid);
    view! { <Button on_press look class children attr:data-repeats=repeats /> }
}
