//! What a tray holds. The tab remembers it, so the tray on the Dice screen, in its dialog and in the dock are one.

use std::sync::Arc;

use d4::Id;
use d4::dice::Notation;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Expression;
use crate::app::{App, use_app};
use crate::browser::tab;
use crate::widgets::{LooseRoll, roll_loose};

const TAB_KEY: &str = "tray";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Writing,
    Rolled,
    Refused,
}

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    text: String,
    /// A modifier set by tapping, which the d4 keys add too.
    carried: i32,
    /// Its entry in the log.
    last_roll: Option<Id>,
    /// The text has been rolled, or refused, since it was written.
    is_tried: bool,
}

#[derive(Clone, Copy)]
pub struct Tray {
    app: App,
    contents: RwSignal<Contents>,
    /// What is in the box.
    pub expression: Memo<Arc<Expression>>,
    pub last_roll: Memo<Option<LooseRoll>>,
}

pub fn use_tray() -> Tray {
    let app = use_app();
    let remembered = tab::get(TAB_KEY).and_then(|text| serde_json::from_str(&text).ok());
    let contents = RwSignal::<Contents>::new(remembered.unwrap_or_default());
    Effect::new(move || _ = serde_json::to_string(&*contents.read()).map(|text| tab::set(TAB_KEY, &text)));
    let last_roll = Memo::new(move |_| {
        let id = contents.read().last_roll?;
        app.log(|log| LooseRoll::of(log.entries.iter().rfind(|entry| entry.id == id)?))
    });
    Tray {
        app,
        contents,
        last_roll,
        expression: Expression::following(Signal::derive(move || contents.read().text.clone())),
    }
}

impl Tray {
    /// `None` unless the box holds a sound expression.
    pub(super) fn notation(self) -> Option<Notation> {
        self.expression.read().read.clone().ok()
    }

    pub(super) fn stage(self) -> Stage {
        match (self.contents.read().is_tried, self.expression.read().read.is_ok()) {
            (false, _) => Stage::Writing,
            (true, true) => Stage::Rolled,
            (true, false) => Stage::Refused,
        }
    }

    pub(super) fn carried(self) -> i32 {
        self.contents.read().carried
    }

    pub(super) fn write(self, text: String, carried: i32) {
        self.contents.update(|old| *old = Contents { text, carried, last_roll: old.last_roll, is_tried: false });
    }

    /// Puts something in the box that owes nothing to what was there.
    pub fn replace(self, text: String) {
        self.write(text, 0);
    }

    pub(super) fn roll(self) {
        // The result is a status, which is read out already.
        self.roll_then(move |_| self.app.notices.clear());
    }

    pub fn roll_then(self, then: impl Fn(&LooseRoll) + 'static) {
        let expression = self.expression.get_untracked();
        if expression.read.is_err() {
            return self.contents.write().is_tried = true;
        }
        roll_loose(self.app, expression.text.clone(), move |roll| {
            self.contents.try_update(|contents| (contents.last_roll, contents.is_tried) = (Some(roll.id), true));
            then(roll);
        });
    }
}
