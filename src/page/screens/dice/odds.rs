//! The exact odds of what is in the box, alone or beside a rival.

use std::sync::Arc;

use d4::dice::{Measure, decimal, percent};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::chart::{BarChart, Chart, ChartTable, Series};
use crate::kit::{Choice, Fold, Hint, Panel, Show, picks};
use crate::widgets::{Expression, NotationFault, NotationInput, Tray};

#[component]
pub fn OddsPanel(tray: Tray) -> impl IntoView {
    let (typed, measure) = (RwSignal::new(String::new()), RwSignal::new(Measure::Exactly));
    let (ours, rival) = (tray.expression, Expression::following(typed.into()));
    let chart = Memo::new(move |_| {
        let (ours, last_roll) = (ours.get(), tray.last_roll.read());
        let read = ours.read.as_ref().ok()?;
        let last_roll =
            last_roll.as_ref().filter(|roll| roll.notation.parse().is_ok_and(|last| read.rolls_like(&last)));
        let last_total = last_roll.and_then(|roll| Some(roll.throws.last()?.total));
        Some(Arc::new(Chart::new(Series::of(&ours)?, Series::of(&rival.read()), measure.get(), last_total)))
    });
    let drawn = move |draw: fn(Arc<Chart>) -> AnyView| move || chart.get().map(draw);
    let measures = move || picks(Measure::iter().map(|one| (one, one)), measure.get(), move |to| measure.set(to));
    let why_not = move || match ours.with(|ours| ours.odds().err().filter(|_| ours.read.is_ok())) {
        Some(fault) => fault.to_string(),
        None => "Put any roll in the box to see its exact odds.".into(),
    };
    let rival_fault = move || {
        let expression = rival.get();
        let fault = expression.odds().err().filter(|_| !expression.is_blank())?;
        Some(view! { <NotationFault expression fault /> })
    };
    view! {
        <Panel title="Odds">
            <Show when=move || chart.read().is_some() fallback=move || view! { <Hint>{why_not}</Hint> }>
                {drawn(|chart| {
                    view! {
                        <Figures chart=chart.clone() />
                        <BarChart chart />
                    }
                        .into_any()
                })}
                <Choice label="Chance of rolling" options=measures />
                {drawn(|chart| view! { <Remarks chart /> }.into_any())}
                <Fold summary=|| "As a table">{drawn(|chart| view! { <ChartTable chart /> }.into_any())}</Fold>
            </Show>
            <label class="field">
                <span>"Compare with"</span>
                <NotationInput
                    label="Compare with"
                    placeholder="Another roll"
                    expression=rival
                    on_input=move |text| typed.set(text)
                />
            </label>
            {rival_fault}
        </Panel>
    }
}

#[component]
fn Figures(chart: Arc<Chart>) -> impl IntoView {
    let figure = |name: &'static str, value: String| {
        view! {
            <span class="figure">
                <small>{name}</small>
                <b>{value}</b>
                " "
            </span>
        }
    };
    let end = |end: Option<i64>, endless: &str| end.map_or(endless.into(), |end| end.to_string());
    let has_rival = chart.series.len() > 1;
    let figures = |(Series { name, odds }, class): (&Series, &'static str)| {
        let name = has_rival.then(|| view! { <code class=class>{format!("{name} ")}</code> });
        let all = [
            figure("Mean ", decimal(odds.mean())),
            figure("SD ", decimal(odds.standard_deviation())),
            figure("Range ", format!("{} to {}", end(odds.min(), "−∞"), end(odds.max(), "∞"))),
        ];
        view! { <div>{name}<div class="figures">{all}</div></div> }
    };
    let all = chart.series.iter().zip(["odds-name", "odds-name rival"]).map(figures).collect_view();
    view! { <div class="odds-figures">{all}</div> }
}

/// Where the last roll fell, and who would win.
#[component]
fn Remarks(chart: Arc<Chart>) -> impl IntoView {
    let ours = &chart.series[0];
    let fell = chart.last_total.map(|total| {
        let (lower, higher) = (percent(ours.odds.at_most(total - 1)), percent(ours.odds.at_least(total + 1)));
        view! { <p class="odds-last">{format!("Last roll {total}: {lower} of rolls are lower and {higher} higher.")}</p> }
    });
    let contest = chart.series.get(1).map(|theirs| {
        let (wins, losses) = (percent(ours.odds.beats(&theirs.odds)), percent(theirs.odds.beats(&ours.odds)));
        let words = format!("{} rolls higher {wins} of the time, and {} does {losses}.", ours.name, theirs.name);
        view! { <p>{words}</p> }
    });
    (fell, contest)
}
