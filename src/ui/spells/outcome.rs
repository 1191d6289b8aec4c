//! What came of a cast. It takes the place of the form in the same dialog.

use std::sync::Arc;

use d4::game::log::Entry;
use d4::game::{Topic, Verdict};
use d4::rules::fact::Tone;
use d4::rules::mishap::Mishap;

use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{app, dice};

/// A stray spell rolls for everyone present. Past this many rolls they fold away, so that what happened stays in view.
const MOST_ROLLS_ON_SHOW: usize = 4;

state! {
    SHOWN: Option<Arc<Entry>> = None;
}

pub fn forget() {
    SHOWN.set(None);
}

#[inline(always)]
pub fn send(command: impl Topic + 'static) {
    app::send_then(command, |outcome| {
        SHOWN.set(Some(outcome.entry.clone()));
        page::after(0, || _ = page::find("dialog:has(.cast-outcome)").inspect(|dialog| dialog.set_scroll_top(0)));
    });
}

/// The last cast for as long as it stands, and otherwise the `form`: its body, a reminder and its button. Both fill one frame,
/// so the focus stays on the main button.
pub fn or_form(form: &dyn Fn() -> [El; 3], again: fn()) -> El {
    let (body, buttons) = match SHOWN.get().filter(|entry| app::is_latest(entry)) {
        Some(entry) => {
            let undo = button("Take back", app::undo).key(1);
            (view(&entry), [undo, button("Again", again).key(2), main(button("Done", dialog::close).class("primary"))])
        }
        None => {
            let [body, reminder, go] = form();
            (body, [reminder, El::NONE, main(go)])
        }
    };
    stack([body, el(".actions").with(buttons)])
}

fn main(button: El) -> El {
    button.key(3).class("big grow").flag("autofocus", true)
}

fn view(entry: &Entry) -> El {
    let heading = match Verdict::of(&entry.events) {
        Verdict::Worked => el("h3.cast-verdict good").with([icon(Icon::SPELL), "It works!".into()]),
        Verdict::Fizzled => el("h3.cast-verdict fizzled").child("Fizzle…"),
        Verdict::Mishap { name, text, effect } => mishap(entry, name, text, effect),
    };
    // After a mishap the consequences come first, and the rolls that led to it fold away.
    let lines = entry.story().lines;
    let from = lines.iter().rposition(|told| told.tone == Tone::Mishap).map_or(0, |place| place + 1);
    let story = &lines[from..];
    let crowded = story.iter().filter(|told| told.dice.is_some()).count() > MOST_ROLLS_ON_SHOW;
    el("section.stack cast-outcome").label("Outcome").key(entry.id.0).with([
        heading,
        el("ol.report").with(story.iter().filter(|told| !crowded || told.dice.is_none()).map(line)),
        (crowded || from > 0).then(|| fold("cast rolls", "How the dice fell".into(), &|| report(entry))).into(),
    ])
}

fn mishap(entry: &Entry, name: &str, text: &str, effect: Option<Mishap>) -> El {
    let lines = entry.story().lines;
    let rolls = lines.iter().take_while(|told| told.tone != Tone::Mishap).filter_map(|told| told.dice.as_ref());
    let die = rolls.last().filter(|(_, faces)| faces.len() == 1).map(|(sides, faces)| dice::die(*sides, faces[0]));
    let rule = effect.map(|mishap| dice::remark(mishap.about()));
    el(".mishap-stage").with([
        el("p.mishap-stamp").child("Mishap!"),
        el(".mishap-burst").child(die),
        el("h3").text(name),
        el("p.mishap-flavor").text(text),
        rule.into(),
    ])
}
