//! The game clock, and letting time pass.

use d4::game::clock::day_and_time;
use d4::game::{DAY_SECONDS, Game, MORNING, PassTime};
use d4::rules::limits::MOST_SECONDS;
use d4::rules::status::{Lasts, ROUND_SECONDS};
use d4::words;
use leptos::prelude::*;

use super::{ResultOf, Terms};
use crate::app::{LastResult, use_app};
use crate::kit::{Button, Fold, Form, Hint, Look, Select, Show, Stepper, picks};

const SKIPS: [(u32, &str); 4] = [(ROUND_SECONDS, "1 turn"), (60, "1 minute"), (600, "10 minutes"), (3600, "1 hour")];
const UNITS: [(u32, &str); 5] =
    [(ROUND_SECONDS, "Turns"), (60, "Minutes"), (3600, "Hours"), (DAY_SECONDS, "Days"), (365 * DAY_SECONDS, "Years")];
const MOST_RUNNING: usize = 6;

#[component]
pub fn Clock() -> impl IntoView {
    let app = use_app();
    let result = app.last_result();
    let until = move |time_of_day| app.world().game.seconds_until(time_of_day);
    let is_fighting = move || app.world().game.round() > 0;
    let skip = move |(seconds, name): (u32, &'static str)| {
        view! { <Button on_press=move || result.send(PassTime(seconds))>{name}</Button> }
    };
    view! {
        <div class="stack">
            <div class="clock-face">
                <p class="headline">{move || day_and_time(app.world().game.clock)}</p>
                <Hint>{move || format!("Midnight, in {}, brings back HP and spells.", words::span(until(0)))}</Hint>
            </div>
            <Show when=is_fighting>
                <p class="banner">"A fight is on, and its rounds move the clock. This passes time on top."</p>
            </Show>
            <div class="clock-skips">
                {SKIPS.map(skip)} <Button look=Look::Primary on_press=move || result.send(PassTime(until(MORNING)))>
                    "Sleep until morning "
                    <small>{move || format!("({})", words::span(until(MORNING)))}</small>
                </Button>
            </div>
            <Fold summary=|| "Some other stretch">
                <OtherStretch result />
            </Fold>
            <div class="clock-news">
                <ResultOf result />
                {move || running(&app.world().game)}
            </div>
        </div>
    }
}

#[component]
fn OtherStretch(result: LastResult) -> impl IntoView {
    let (amount, unit) = (RwSignal::new(5), RwSignal::new(60));
    let pass = move || result.send(PassTime((amount.get() as u32).saturating_mul(unit.get())));
    view! {
        <Form class="fields" on_submit=pass>
            <Stepper label="How many" value=amount range=1..=MOST_SECONDS as i32 on_change=move |to| amount.set(to) />
            <Select label="Of what" options=move || picks(UNITS, unit.get(), move |to| unit.set(to)) />
            <Button>"Let it pass"</Button>
        </Form>
    }
}

/// The first few of the party's statuses that time would wear off.
fn running(game: &Game) -> AnyView {
    let statuses = game.party().into_iter().flat_map(|who| who.statuses.iter().map(move |status| (who, status)));
    let tags: Vec<_> = statuses
        .filter(|(_, status)| status.lasts != Lasts::UntilRemoved)
        .take(MOST_RUNNING)
        .map(|(who, status)| {
            view! { <span class="tag status">{format!("{}: ", who.called())}<Terms text=status.labelled() /></span> }
        })
        .collect();
    match tags.is_empty() {
        true => view! { <Hint>"Nobody in the party has a status counting down."</Hint> }.into_any(),
        false => view! { <div class="tags">{tags}</div> }.into_any(),
    }
}
