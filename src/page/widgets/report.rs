//! What happened: the story first, then the dice, with the working folded away.

use std::sync::Arc;

use d4::game::log::Entry;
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

/// Draws the words of a line.
type Wording = fn(&Line) -> AnyView;

fn plainly(line: &Line) -> AnyView {
    line.text.clone().into_any()
}

#[component]
pub fn Headline(line: Line) -> impl IntoView {
    view! {
        <p class=format!("story-head {}", <&str>::from(line.tone))>
            <b>{line.text}</b>
            <DrawnDice dice=line.dice />
        </p>
    }
}

#[component]
pub fn Lines(lines: Vec<Line>, #[prop(default = plainly)] wording: Wording) -> impl IntoView {
    let line = |line: Line| {
        let words = wording(&line);
        view! {
            <li class=format!("line {}", <&str>::from(line.tone))>
                <span>{words}</span>
                <DrawnDice dice=line.dice />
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
    #[prop(default = plainly)] wording: Wording,
) -> impl IntoView {
    let gist: Vec<Line> = story.gist(most).into_iter().cloned().collect();
    let has_more = story.lines.iter().filter(|line| line.weight > Weight::Routine).count() > gist.len();
    let Story { headline, mut lines } = story;
    lines.drain(..lines.len().saturating_sub(MOST_WORKING));
    let headline = headline.or_else(|| Some(Line { text: title?, ..Line::default() }));
    view! {
        <div class="story">
            {headline.map(|line| view! { <Headline line /> })} <Lines lines=gist wording />
            {has_more
                .then(|| {
                    view! {
                        <Fold summary=|| "Working" class="working">
                            <Lines lines=lines.clone() wording />
                        </Fold>
                    }
                })}
        </div>
    }
}

/// Draws each entry in new elements, so that its dice tumble and its working starts folded.
#[component]
pub fn FreshEntry(
    entry: Memo<Option<Arc<Entry>>>,
    #[prop(into)] draw: Callback<(Arc<Entry>,), AnyView>,
) -> impl IntoView {
    let key = Signal::derive(move || entry.read().as_ref().map(|entry| entry.id));
    view! { <Fresh key>{entry.get().map(|entry| draw.run((entry,)))}</Fresh> }
}

/// The report of a component's own last command, for as long as that stands.
#[component]
pub fn ResultOf(result: LastResult) -> impl IntoView {
    let draw = |entry: Arc<Entry>| {
        view! {
            <div class="outcome">
                <Report story=entry.story() title=entry.title.to_string() />
            </div>
        }
        .into_any()
    };
    view! { <FreshEntry entry=result.entry draw /> }
}
