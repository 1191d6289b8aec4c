//! The initiative tracker.

mod adding;
mod board;
mod combatant;
mod deck;
mod order;
mod peace;
mod seated;

use d4::game::clock::day_and_time;
use leptos::prelude::*;

use self::adding::AddToFight;
pub use self::board::FightBoard;
use self::deck::Deck;
use self::order::TurnOrder;
use self::peace::Peace;
use self::seated::SeatedFight;
use crate::app::{Later, Part, Route, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Show};
use crate::widgets::{AttackPlan, ForecastPanel, Link, Matchup, SceneBesideFight};

#[component]
pub fn InitiativeTracker() -> impl IntoView {
    match use_app().is_guest() {
        true => view! { <SeatedFight /> }.into_any(),
        false => view! { <AaidsTracker /> }.into_any(),
    }
}

#[component]
fn AaidsTracker() -> impl IntoView {
    let has_fight = use_app().watch(|game| game.fight.is_some());
    // It is drawn out here, so that it stays open when its first monster begins the fight.
    let (is_adding, show_adding) = signal(false);
    let on_add = Callback::new(move |()| show_adding.set(true));
    view! {
        {move || match has_fight.get() {
            true => view! { <Fight on_add /> }.into_any(),
            false => view! { <Peace on_add /> }.into_any(),
        }}
        <Show when=move || is_adding.get()>
            <AddToFight on_close=move || show_adding.set(false) />
        </Show>
    }
}

#[component]
fn Fight(on_add: Callback<()>) -> impl IntoView {
    let app = use_app();
    let (round, clock) = (app.watch(|game| game.round()), app.watch(|game| game.clock));
    let is_mapped = app.watch(|game| game.board().is_some());
    // The deck chooses the attack, and a tap on either a target or a token makes it.
    let strike = Callback::new(move |strike| app.send_quietly(strike));
    provide_context(AttackPlan::new(app, app.watch(|game| game.turn()).into(), strike).taking_reports());
    view! {
        <div class="screen fight" class:mapped=is_mapped>
            <div class="screen-head">
                <div>
                    <h1>{move || if round.get() > 0 { format!("Round {}", round.get()) } else { "Line up".into() }}</h1>
                    <Hint>{move || format!("{}:{:02}", day_and_time(clock.get()), clock.get() % 60)}</Hint>
                </div>
                <div class="row">
                    <Button icon=Glyph::PLUS on_press=on_add>
                        "Add"
                    </Button>
                    <Link to=Route::Spoils look=Look::Plain>
                        "End fight"
                    </Link>
                </div>
            </div>
            <div class="fight-table">
                <div class="fight-stage">
                    <Show when=move || is_mapped.get()>
                        <div class="fight-board">
                            <Later part=Part::Board />
                        </div>
                    </Show>
                    <Deck on_add />
                </div>
                <div class="stack">
                    <SceneBesideFight />
                    <TurnOrder />
                    <ForecastPanel matchup=app.watch(|game| Matchup::InTracker(game.clone())) />
                </div>
            </div>
        </div>
    }
}
