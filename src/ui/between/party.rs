//! What the whole party does at once, and awards of EXP.

use d4::Id;
use d4::game::{Advance, Award};
use d4::rules::check::{Check, STANDARD_DIFFICULTY};
use d4::rules::stat::Stat;
use web_sys::Event;

use crate::ui::kit::*;
use crate::ui::{app, later, sheet};

state! {
    DIGITS: String = String::new();
    BY_LEVEL: bool = false;
    LEFT_OUT: Vec<Id> = Vec::new();
}

fn party() -> Vec<Id> {
    app::world().game.party().iter().map(|who| who.id).collect()
}

pub fn party_actions() -> El {
    el(".party-actions").attr("role", "group").label("The whole party").with([
        action(Icon::D4, "Group check", || {
            sheet::check::open_for_many(party(), Check::new(Stat::Str, STANDARD_DIFFICULTY))
        }),
        action(Icon::MUG, "Buy a round", later::open_round),
        action(Icon::PLUS, "Award EXP", || later::open_award(party())),
    ])
}

pub fn open_award(who: Vec<Id>) {
    DIGITS.set(String::new());
    BY_LEVEL.set(false);
    LEFT_OUT.set(Vec::new());
    dialog::open("Award EXP", move || award(&who));
}

fn award(offered: &[Id]) -> El {
    let (by_level, left_out) = (BY_LEVEL.get(), LEFT_OUT.get());
    let mut who = offered.to_vec();
    who.retain(|id| !left_out.contains(id));
    let chip = |&id: &Id| {
        let is_in = !left_out.contains(&id);
        let toggle = move || LEFT_OUT.update(|out| if is_in { out.push(id) } else { out.retain(|&other| other != id) });
        app::with_creature(id, &|who| checkbox(who.called().to_owned(), is_in, toggle).class("chip"))
    };
    let whom = fold("awarded", format!("To each of {}", who.len()).into(), &|| row(offered.iter().map(chip)));
    let give = move |event: Event| {
        event.prevent_default();
        let Ok(amount) = DIGITS.get().replace([',', ' '], "").parse() else {
            return notice::problem("Tap in a whole number of EXP first.");
        };
        let award = if by_level { Award::ByLevel(amount) } else { Award::Flat(amount) };
        app::send_then(Advance::AwardExp(who.clone(), award), |outcome| {
            dialog::close();
            app::toast(&outcome.entry);
        });
    };
    el("form.stack").on("submit", give).with([
        keypad("EXP", &DIGITS.get(), |digits| DIGITS.set(digits)),
        checkbox("Divide by level, as for a monster", by_level, move || BY_LEVEL.set(!by_level)),
        whom.only_if(offered.len() > 1),
        el(".actions").child(el("button.button primary").child("Award it")),
    ])
}
