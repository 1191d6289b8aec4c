//! The forecast. It starts again whenever its fight changes, once that change has been painted, and in mid-fight only
//! once it is in sight.

mod figures;

use d4::dice::percent;
use d4::game::forecast::{FIGHTS, Forecast, PACE, PACE_ON_A_MAP, STALEMATE_ROUNDS, Tally};
use d4::game::{Game, MAP_TACTICS, SPELL_TACTIC, TACTICS};
use d4::map::Map;
use d4::rules::creature::Creature;
use d4::rules::refusal::Refusal;
use d4::words;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use leptos_use_element_visibility::use_element_visibility;

pub use self::figures::OutlookTag;
use self::figures::{ForecastFigures, NAMES_SHOWN, risks};
use crate::browser::time;
use crate::kit::{Fold, Hint, Panel, Show};

/// A crowd's forecast takes a while, and shows what it has this often.
const PROGRESS_MILLISECONDS: f64 = 700.0;
/// A fight on a map takes a few times as long to play, so it gives a first estimate this soon.
const FIRST_MILLISECONDS: f64 = 30.0;
const WORKING: &str = "Playing it out…";

#[derive(Clone, PartialEq)]
pub enum Matchup {
    /// The game's fight, from where it stands.
    InTracker(Game),
    /// A game with only the party in it, so many of each monster, and any map that they start on.
    Planned(Game, Vec<(Creature, u32)>, Option<Map>),
}

impl Matchup {
    fn forecast(&self) -> Result<Forecast, Refusal> {
        match self {
            Self::InTracker(game) => Forecast::of(game),
            Self::Planned(party, monsters, None) => Forecast::against(party, monsters),
            Self::Planned(party, monsters, Some(map)) => Forecast::against(party, monsters)?.on(map, None),
        }
    }

    fn has_a_map(&self) -> bool {
        match self {
            Self::InTracker(game) => game.board().is_some(),
            Self::Planned(.., map) => map.is_some(),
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
    let body = NodeRef::<html::Div>::new();
    let is_in_sight = use_element_visibility(body);
    // In mid-fight every tap changes it, and each forecast takes a phone seconds.
    let wanted = Memo::new(move |last: Option<&Option<Matchup>>| {
        let has_begun = |now: &Matchup| last.is_some_and(|last| last.as_ref() == Some(now));
        Some(matchup.get()).filter(|now| is_in_sight.get() || !now.is_under_way() || has_begun(now))
    });
    Effect::new(move || {
        freshness.set(Freshness::Stale);
        let Some(matchup) = wanted.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            time::painted().await;
            let first = if matchup.has_a_map() { FIRST_MILLISECONDS } else { PROGRESS_MILLISECONDS };
            match matchup.forecast() {
                Ok(forecast) => play_out(forecast, first, |tally, is_complete| show(Ok(tally), is_complete)).await,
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
            <div node_ref=body class="stack" class:stale=move || freshness.get() == Freshness::Stale>
                {figures}
                <Show when=has_others>
                    <Fold summary=|| "Everyone else's chance of dying">{others}</Fold>
                </Show>
                <Hint>{small_print}</Hint>
            </div>
            <Fold summary=|| "How they fight">
                <Hint>{move || method(matchup.read().has_a_map())}</Hint>
            </Fold>
        </Panel>
    }
}

/// `show` is given the tally after `wait` milliseconds and then from time to time, and whether it is the last.
async fn play_out(mut forecast: Forecast, mut wait: f64, show: impl Fn(Tally, bool)) {
    let mut has_more = true;
    while has_more {
        let due = time::now() + std::mem::replace(&mut wait, PROGRESS_MILLISECONDS);
        let is_due = |tally: &Tally| tally.fights > 0 && time::now() > due;
        has_more = time::in_slices(|| Some(forecast.work()).filter(|&more| !more || is_due(forecast.tally()))).await;
        show(forecast.tally().clone(), !has_more);
    }
}

fn method(has_a_map: bool) -> String {
    let (tactics, [monster, character]) = match has_a_map {
        true => (format!("They are played on its map. {MAP_TACTICS}"), PACE_ON_A_MAP),
        false => (format!("{TACTICS} {SPELL_TACTIC} Everyone is in reach until the fight has a map."), PACE),
    };
    format!(
        "Up to {} copies of this fight are played by the real rules, with dice of their own. {tactics} Nobody has a \
         clever idea. After {STALEMATE_ROUNDS} rounds it is a stalemate. The minutes are our guess: {character} seconds \
         for a character's turn, and {monster} for a monster's.",
        words::grouped(FIGHTS),
    )
}
