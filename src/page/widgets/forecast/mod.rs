//! The forecast. It starts again whenever its fight changes, once that change has been painted.

mod figures;

use d4::dice::percent;
use d4::game::forecast::{FIGHTS, Forecast, STALEMATE_ROUNDS, Tally};
use d4::game::{Game, SPELL_TACTIC, TACTICS};
use d4::rules::creature::Creature;
use d4::rules::refusal::Refusal;
use d4::words;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use self::figures::{ForecastFigures, NAMES_SHOWN, risks};
use crate::browser::time;
use crate::kit::{Fold, Hint, Panel, Show};

/// A crowd's forecast takes a while, and shows what it has this often.
const PROGRESS_MILLISECONDS: f64 = 700.0;
const WORKING: &str = "Playing it out…";

#[derive(Clone, PartialEq)]
pub enum Matchup {
    /// The game's fight, from where it stands.
    InTracker(Game),
    /// A game with only the party in it, and so many of each monster.
    Planned(Game, Vec<(Creature, u32)>),
}

impl Matchup {
    fn forecast(&self) -> Result<Forecast, Refusal> {
        match self {
            Self::InTracker(game) => Forecast::of(game),
            Self::Planned(party, monsters) => Forecast::against(party, monsters),
        }
    }

    fn is_under_way(&self) -> bool {
        matches!(self, Self::InTracker(game) if game.round() > 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    /// Whatever is on show is about an earlier fight. It stays up, dimmed, so that the page does not jump.
    Stale,
    Partial,
    Complete,
}

#[component]
pub fn ForecastPanel(matchup: Memo<Matchup>) -> impl IntoView {
    let (answer, freshness) = (RwSignal::new(Err(String::new())), RwSignal::new(Freshness::Stale));
    let show = move |tally: Result<Tally, String>, is_complete| {
        answer.set(tally);
        freshness.set(if is_complete { Freshness::Complete } else { Freshness::Partial });
    };
    Effect::new(move || {
        let matchup = matchup.get();
        freshness.set(Freshness::Stale);
        spawn_local_scoped_with_cancellation(async move {
            time::painted().await;
            match matchup.forecast() {
                Ok(forecast) => play_out(forecast, |tally, is_complete| show(Ok(tally), is_complete)).await,
                Err(refusal) => show(Err(refusal.to_string()), true),
            }
        });
    });

    let figures = move || {
        let (tally, is_under_way) = (answer.get().ok()?, matchup.read_untracked().is_under_way());
        Some(view! { <ForecastFigures tally is_under_way /> })
    };
    let has_others = move || answer.read().as_ref().is_ok_and(|tally| tally.deaths.len() > NAMES_SHOWN);
    let others = move || Some(risks(answer.read().as_ref().ok()?, "Everyone else", NAMES_SHOWN..usize::MAX));
    let small_print = move || match (freshness.get(), &*answer.read()) {
        (Freshness::Stale, _) => WORKING.into(),
        (_, Err(reason)) => reason.clone(),
        (freshness, Ok(tally)) => {
            let so_far = if freshness == Freshness::Partial { " so far" } else { "" };
            format!("{} fights{so_far}. Margin of error ±{}.", words::grouped(tally.fights), percent(tally.margin()))
        }
    };
    let is_busy = move || (freshness.get() != Freshness::Complete).then_some("true");
    view! {
        <Panel title="Forecast" class="forecast" attr:aria-busy=is_busy>
            <div class="stack" class:stale=move || freshness.get() == Freshness::Stale>
                {figures}
                <Show when=has_others>
                    <Fold summary=|| "Everyone else's chance of dying">{others}</Fold>
                </Show>
                <Hint>{small_print}</Hint>
            </div>
            <Fold summary=|| "How they fight">
                <Hint>{method()}</Hint>
            </Fold>
        </Panel>
    }
}

/// `show` is given the tally from time to time, and whether it is the last.
async fn play_out(mut forecast: Forecast, show: impl Fn(Tally, bool)) {
    let mut has_more = true;
    while has_more {
        let due = time::now() + PROGRESS_MILLISECONDS;
        has_more = time::in_slices(|| Some(forecast.work()).filter(|&more| !more || time::now() > due)).await;
        show(forecast.tally().clone(), !has_more);
    }
}

fn method() -> String {
    format!(
        "Up to {} copies of this fight are played by the real rules, with dice of their own. {TACTICS} {SPELL_TACTIC} \
         There is no map, so everyone is in reach, and nobody runs or has a clever idea. After {STALEMATE_ROUNDS} \
         rounds it is a stalemate.",
        words::grouped(FIGHTS),
    )
}
