//! Odds as bars, and the same as a table.

use std::sync::Arc;

use d4::dice::{Bar, Measure, Odds, percent};
use leptos::prelude::*;

use crate::widgets::Expression;

/// The characters of axis labels that fit the narrowest phone.
const AXIS_ROOM: usize = 34;
/// With more bars than this, their chances are left to the table.
const MOST_LABELLED: usize = 7;

#[derive(PartialEq)]
pub struct Series {
    pub name: String,
    pub odds: Arc<Odds>,
}

impl Series {
    pub fn of(expression: &Expression) -> Option<Self> {
        Some(Self { name: expression.text.trim().into(), odds: expression.odds().ok()? })
    }
}

#[derive(PartialEq)]
pub struct Chart {
    /// What is in the box, and then any rival.
    pub series: Vec<Series>,
    pub last_total: Option<i64>,
    measure: Measure,
    /// Each with a chance for each series.
    bars: Vec<(Bar, Vec<f64>)>,
}

impl Chart {
    pub fn new(ours: Series, rival: Option<Series>, measure: Measure, last_total: Option<i64>) -> Self {
        let series: Vec<Series> = [ours].into_iter().chain(rival).collect();
        let odds: Vec<&Odds> = series.iter().map(|series| &*series.odds).collect();
        let with_chances = |bar: Bar| (bar, odds.iter().map(|odds| bar.chance(odds, measure)).collect());
        let bars = Bar::across(&odds).into_iter().map(with_chances).collect();
        Self { series, last_total, measure, bars }
    }

    /// The results that a bar speaks of: "3" or "3 to 5".
    fn results(&self, bar: Bar) -> String {
        let Bar { low, high } = bar.read_as(self.measure);
        if low == high { low.to_string() } else { format!("{low} to {high}") }
    }
}

#[component]
pub fn BarChart(chart: Arc<Chart>) -> impl IntoView {
    let tallest = chart.bars.iter().flat_map(|(_, chances)| chances).copied().fold(0.0, f64::max);
    let widest = chart.bars.iter().flat_map(|(bar, _)| [bar.low, bar.high]).map(|end| end.to_string().len()).max();
    let step = (chart.bars.len() * (widest.unwrap_or(0) + 1)).div_ceil(AXIS_ROOM);
    let is_roomy = chart.bars.len() * chart.series.len() <= MOST_LABELLED;
    let column = |(place, (bar, chances)): (usize, &(Bar, Vec<f64>))| {
        let block = |&chance: &f64| {
            let height = format!("height:{}%", (chance / tallest * 100.0).round() as u32);
            let title = format!("{}: {}", chart.results(*bar), percent(chance));
            view! {
                <i style=height title=title>
                    {is_roomy.then(|| view! { <b>{percent(chance)}</b> })}
                </i>
            }
        };
        let is_last = chart.last_total.is_some_and(|total| (bar.low..=bar.high).contains(&total));
        let label = (place % step == 0).then(|| view! { <small>{bar.read_as(chart.measure).low.to_string()}</small> });
        view! { <span class:last=is_last>{chances.iter().map(block).collect_view()}{label}</span> }
    };
    view! {
        <div class="odds-chart" role="img" aria-label="A bar chart of the table below">
            {(!is_roomy).then(|| view! { <small class="odds-scale">{percent(tallest)}</small> })}
            <div class="odds-bars">{chart.bars.iter().enumerate().map(column).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn ChartTable(chart: Arc<Chart>) -> impl IntoView {
    let heads = [chart.measure.to_string()].into_iter().chain(chart.series.iter().map(|series| series.name.clone()));
    let row = |(bar, chances): &(Bar, Vec<f64>)| {
        view! {
            <tr>
                <th scope="row">{chart.results(*bar)}</th>
                {chances.iter().map(|&chance| view! { <td>{percent(chance)}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="odds-table">
            <thead>
                <tr>{heads.map(|head| view! { <th>{head}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{chart.bars.iter().map(row).collect_view()}</tbody>
        </table>
    }
}
