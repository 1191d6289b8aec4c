//! The game clock, and letting time pass.

use std::sync::Arc;

use d4::game::clock::{day, day_and_time, time_of_day};
use d4::game::log::Entry;
use d4::game::{DAY_SECONDS, Game, MORNING, PassTime};
use d4::rules::limits::MOST_SECONDS;
use d4::rules::status::{Lasts, ROUND_SECONDS};
use d4::words;

use super::last_result;
use crate::ui::kit::*;
use crate::ui::{app, later};

const SKIPS: [(&str, u32); 4] = [("1 turn", ROUND_SECONDS), ("1 minute", 60), ("10 minutes", 600), ("1 hour", 3600)];
const UNITS: [(&str, u32); 5] =
    [("Turns", ROUND_SECONDS), ("Minutes", 60), ("Hours", 3600), ("Days", DAY_SECONDS), ("Years", 365 * DAY_SECONDS)];

const MOST_RUNNING: usize = 6;

state! {
    AMOUNT: i32 = 5;
    UNIT: usize = 1;
    PASSED: Option<Arc<Entry>> = None;
}

pub fn clock_button() -> El {
    let clock = app::world().game.clock;
    let day = day(clock);
    el("button.clock-button")
        .label(format!("{}: pass time", day_and_time(clock)))
        .with([el("small").child(day), el("b").child(time_of_day(clock))])
        .on_tap(later::open_clock)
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

    stack([
        el(".clock-face").with([el("p.headline").child(day_and_time(game.clock)), hint(&midnight)]),
        el("p.banner")
            .child("A fight is on, and its rounds move the clock. This passes time on top.")
            .only_if(game.round() > 0),
        el(".clock-skips").with(SKIPS.map(|(name, seconds)| button(name, move || pass(seconds)))).child(
            button("Sleep until morning", move || pass(night))
                .class("primary")
                .label("Sleep until morning")
                .child(el("small").child(format!("({})", words::span(night)))),
        ),
        fold("other stretch", "Some other stretch".into(), &other),
        el(".clock-news").with([last_result(PASSED.get()), running(game)]),
    ])
}

/// The first few of the party's statuses that time would wear off.
fn running(game: &Game) -> El {
    let mut tags = Vec::new();
    for who in game.party() {
        for status in &who.statuses {
            if status.lasts != Lasts::UntilRemoved && tags.len() < MOST_RUNNING {
                tags.push(el("span.tag").child(format!("{}: ", who.called())).child(later::terms(&status.labelled())));
            }
        }
    }
    if tags.is_empty() { hint("Nobody in the party has a status counting down.") } else { el(".tags").with(tags) }
}
