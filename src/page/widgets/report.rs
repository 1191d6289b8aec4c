//! What happened: the story first, then the dice, with the working folded away.

use d4::game::wording::{Line, Story, Weight};
use leptos::prelude::*;

use crate::app::LastResult;
use crate::kit::{Die, Fold, Fresh};

/// More dice than this are left to the words.
const MOST_DRAWN: usize = 8;
/// A horde's whole round would be slow to draw, and too long to read here.
const MOST_WORKING: usize = 60;

#[component]
pub fn DrawnDice(dice: Option<(u32, Vec<u32>)>) -> impl IntoView {
    let (sides, faces) = dice.filter(|(_, faces)| (1..=MOST_DRAWN).contains(&faces.len()))?;
    Some(view! {
        <span class="dice">
            {faces.into_iter().map(|face| view! { <Die sides face=face.to_string() /> }).collect_view()}
        </span>
    })
}

#[component]
pub fn Lines(lines: Vec<Line>) -> impl IntoView {
    let line = |Line { text, tone, dice, .. }| {
        view! {
            <li class=format!("line {}", <&str>::from(tone))>
                <span>{text}</span>
                <DrawnDice dice />
            </li>
        }
    };
    (!lines.is_empty()).then(|| view! { <ol class="report">{lines.into_iter().map(line).collect_view()}</ol> })
}

#[component]
pub fn Report(
    story: Story,
    /// Stands at the top of a story that has no headline.
    #[prop(optional, into)]
    title: Option<String>,
    /// How many lines of results to show before the fold.
    #[prop(default = 4)]
    most: usize,
) -> impl IntoView {
    let gist: Vec<Line> = story.gist(most).into_iter().cloned().collect();
    let has_more = story.lines.iter().filter(|line| line.weight > Weight::Routine).count() > gist.len();
    let Story { headline, mut lines } = story;
    lines.drain(..lines.len().saturating_sub(MOST_WORKING));
    let headline = headline.or_else(|| Some(Line { text: title?, ..Line::default() }));
    view! {
        <div class="story">
            {headline
                .map(|Line { text, tone, dice, .. }| {
                    view! {
                        <p class=format!("story-head {}", <&str>::from(tone))>
                            <b>{text}</b>
                            <DrawnDice dice />
                        </p>
                    }
                })} <Lines lines=gist />
            {has_more
                .then(|| {
                    view! {
                        <Fold summary=|| "Working" class="working">
                            <Lines lines=lines.clone() />
                        </Fold>
                    }
                })}
        </div>
    }
}

/// The report of a component's own last command, for as long as that stands.
#[component]
pub fn ResultOf(result: LastResult) -> impl IntoView {
    let report = move || {
        result.entry.get().map(|entry| {
            view! {
                <div class="outcome">
                    <Report story=entry.story() title=entry.title.to_string() />
                </div>
            }
        })
    };
    view! { <Fresh key=Signal::derive(move || result.entry.read().as_ref().map(|entry| entry.id))>{report()}</Fresh> }
}
