//! A tally of fights, as numbers and bars.

use std::ops::Range;

use d4::dice::percent;
use d4::game::forecast::{Outlook, Tally};
use d4::words;
use leptos::prelude::*;

use crate::kit::{Numeral, Tag};

/// The rest of a large party are folded away.
pub const NAMES_SHOWN: usize = 12;

/// A sample cannot show that anything is certain, or impossible.
fn chance(share: f64) -> String {
    percent(share.clamp(0.0001, 0.9999))
}

fn width(share: f64) -> String {
    format!("width:{}%", (share * 100.0).round() as u32)
}

#[component]
pub fn OutlookTag(outlook: Outlook) -> impl IntoView {
    let class = if matches!(outlook, Outlook::Easy | Outlook::Fair) { "good" } else { "bad" };
    view! { <Tag text=outlook.to_string() class /> }
}

#[component]
pub fn ForecastFigures(tally: Tally, is_under_way: bool) -> impl IntoView {
    let [won, lost, drawn, funerals] =
        [tally.won, tally.lost(), tally.stalemates, tally.funerals].map(|count| tally.share(count));
    let outlook = tally.outlook();
    let stalemate = (tally.stalemates > 0).then(|| view! { <Numeral caption="Nobody can win" value=chance(drawn) /> });
    let risks = risks(&tally, "Chance of dying", 0..NAMES_SHOWN);
    let lengths = (tally.stalemates < tally.fights).then(|| view! { <Lengths tally is_under_way /> });
    view! {
        <div class="figures">
            <Numeral caption="Party wins" value=chance(won) class="forecast-wins" />
            <Numeral caption="Party loses" value=chance(lost) />
            {stalemate}
            <Numeral caption="Someone dies" value=chance(funerals) />
        </div>
        <div class="forecast-bar">
            <i class="won" style=width(won)></i>
            <i class="drawn" style=width(drawn)></i>
        </div>
        <p>
            <OutlookTag outlook />
            " "
            {outlook.about()}
        </p>
        <div class="forecast-columns">
            <div>
                <h3>"Chance of dying"</h3>
                {risks}
            </div>
            {lengths}
        </div>
    }
}

/// The chance of dying, for those at these places in the party.
pub fn risks(tally: &Tally, label: &'static str, places: Range<usize>) -> AnyView {
    let risk = |(name, died): &(String, u32)| {
        let (name, share) = (name.clone(), tally.share(*died));
        view! {
            <li>
                <span>{name}</span>
                <span class="forecast-bar">
                    <i class="lost" style=width(share)></i>
                </span>
                " "
                <b>{chance(share)}</b>
            </li>
        }
    };
    let rows = tally.deaths.iter().take(places.end).skip(places.start).map(risk).collect_view();
    view! {
        <ul class="forecast-deaths" aria-label=label>
            {rows}
        </ul>
    }
    .into_any()
}

/// How many rounds the decided fights took.
#[component]
fn Lengths(tally: Tally, is_under_way: bool) -> impl IntoView {
    let [short, usual, long, longest] = [10, 50, 90, 99].map(|percent| tally.rounds(percent));
    let lengths = &tally.lengths[..longest.max(5) as usize];
    let tallest = lengths.iter().fold(1, |most, &fights| fights.max(most));
    let column = |(fights, rounds): (&u32, u32)| {
        let (class, style) = ((rounds == usual).then_some("usual"), format!("height:{}%", fights * 100 / tallest));
        view! { <i class=class style=style></i> }
    };
    let columns = lengths.iter().zip(1..).map(column).collect_view();
    let heading = format!("About {}{}", words::count(usual, "round"), if is_under_way { " to go" } else { "" });
    let minutes = format!("Roughly {} at the table", words::count(tally.minutes(), "minute"));
    let label = format!("Fights by length. Four fights in five take {short} to {long} rounds.");
    view! {
        <div>
            <h3>{heading}</h3>
            <p class="hint">{minutes}</p>
            <div class="forecast-chart" role="img" aria-label=label>
                {columns}
            </div>
            <div class="forecast-axis hint" aria-hidden="true">
                <span>"1"</span>
                <span>{format!("usually {short}–{long}")}</span>
                <span>{lengths.len().to_string()}</span>
            </div>
        </div>
    }
}
