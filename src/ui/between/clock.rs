//! The game clock, and letting time pass.

use std::rc::Rc;

use d4::game::clock::{day_and_time, time_of_day};
use d4::game::log::Entry;
use d4::game::{DAY_SECONDS, MORNING, PassTime};
use d4::rules::limits::MOST_SECONDS;
use d4::rules::status::ROUND_SECONDS;
use d4::words;

use super::last_result;
use crate::ui::app;
use crate::ui::kit::*;

const SKIPS: [(&str, u32); 4] = [("1 turn", ROUND_SECONDS), ("1 minute", 60), ("10 minutes", 600), ("1 hour", 3600)];
const UNITS: [(&str, u32); 5] =
    [("Turns", ROUND_SECONDS), ("Minutes", 60), ("Hours", 3600), ("Days", DAY_SECONDS), ("Years", 365 * DAY_SECONDS)];

state! {
    AMOUNT: i32 = 5;
    UNIT: usize = 1;
    PASSED: Option<Rc<Entry>> = None;
}

pub fn clock_button() -> El {
    let clock = app::world().game.clock;
    let day = format!("Day {}", words::grouped(clock / DAY_SECONDS + 1));
    el("button.clock-button")
        .label(format!("{}: pass time", day_and_time(clock)))
        .with([el("small").child(day), el("b").child(time_of_day(clock))])
        .on_tap(open)
}

pub fn open() {
    PASSED.set(None);
    dialog::open("Pass time", view);
}

fn pass(seconds: u32) {
    app::send_then(PassTime(seconds), |outcome| PASSED.set(Some(outcome.entry.clone())));
}

fn view() -> El {
    let game = &app::world().game;
    let (amount, unit) = (AMOUNT.get(), UNIT.get());
    let (night, seconds) = (game.seconds_until(MORNING), (amount as u32).saturating_mul(UNITS[unit].1));
    let other = || {
        el(".fields").with([
            stepper("How many", amount, 1, MOST_SECONDS as i32, |amount| AMOUNT.set(amount)),
            select("Of what", &UNITS.map(|unit| unit.0), unit, |unit| UNIT.set(unit)),
            button("Let it pass", move || pass(seconds)),
        ])
    };
    let midnight = format!("Midnight, in {}, brings back HP and spells.", words::span(game.seconds_until(0)));
    let is_fighting = game.fight.as_ref().is_some_and(|fight| fight.round > 0);
    stack([
        el(".clock-face").with([el("p.headline").child(day_and_time(game.clock)), hint(&midnight)]),
        el("p.banner")
            .child("A fight is on, and its rounds move the clock. This passes time on top.")
            .only_if(is_fighting),
        el(".clock-skips")
            .with(SKIPS.map(|(name, seconds)| button(name, move || pass(seconds))))
            .child(button("Sleep until morning", move || pass(night)).class("primary")),
        fold("other stretch", "Some other stretch".into(), &other),
        el(".clock-news").child(last_result(PASSED.get())),
    ])
}
