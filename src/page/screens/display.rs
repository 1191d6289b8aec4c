//! The players' display: a second window for a TV or a turned laptop. It is drawn from the players' view alone, and has no controls.

use d4::game::PlayersView;
use d4::game::clock::day_and_time;
use d4::game::players_view::Seat;
use d4::game::wording::Story;
use d4::rules::side::Side;
use leptos::html;
use leptos::prelude::*;

use crate::app::use_app;
use crate::browser::page;
use crate::kit::Tag;
use crate::widgets::{DrawnDice, Lines, MapPicture, Mark, ReadAloud, Token};

const MOST_LINES: usize = 4;
/// Fewer seats than this do not make them any larger.
const FEWEST_SEATS: usize = 7;

#[component]
pub fn Display() -> impl IntoView {
    let app = use_app();
    let seen = Memo::new(move |_| app.log(|log| PlayersView::of(&app.world().game, log)));
    let order = NodeRef::<html::Ol>::new();
    // In a crowd the list scrolls, and follows whoever is acting.
    Effect::new(move || {
        seen.track();
        request_animation_frame(move || {
            _ = order
                .try_get_untracked()
                .flatten()
                .and_then(|order| order.query_selector("[aria-current]").ok()?)
                .inspect(page::bring_into_sight)
        });
    });
    view! {
        <div class="display">
            {move || view! { <ReadAloud paragraphs=seen.read().read_aloud.clone() /> }}
            <div class="display-now" aria-live="polite">
                {move || now(&seen.read())}
            </div> {move || board(&seen.read())}
            <ol
                node_ref=order
                class="display-order"
                aria-label="Turn order"
                tabindex="0"
                style=move || format!("--seats:{}", seen.read().seats.len().max(FEWEST_SEATS))
            >
                {move || seen.read().seats.iter().map(seat).collect_view()}
            </ol>
        </div>
    }
}

fn board(seen: &PlayersView) -> Option<AnyView> {
    let (board, tokens) = (seen.board.as_ref()?, Token::seen_by_players(seen));
    let picture = view! {
        <section class="display-map" aria-label="Map">
            <MapPicture map=board.map.clone() tokens marks=Mark::seen_by_players(board) />
        </section>
    };
    Some(picture.into_any())
}

fn now(seen: &PlayersView) -> AnyView {
    let named = |wanted: fn(&Seat) -> bool| seen.seats.iter().find(|seat| wanted(seat)).map(|seat| seat.name.clone());
    let (caption, heading) = match seen.round {
        0 if seen.seats.is_empty() => (day_and_time(seen.clock), "All is quiet. Suspiciously.".into()),
        0 => (day_and_time(seen.clock), "Trouble is brewing".into()),
        round if seen.seems_decided() => (format!("Round {round}"), "The dust settles".into()),
        round => (format!("Round {round}"), named(|seat| seat.is_acting).unwrap_or("The AAID is thinking…".into())),
    };
    let story = Story::of_news(&seen.news);
    let gist = story.gist(MOST_LINES);
    // A lone check has nothing to tell but its roll.
    let lines = if gist.is_empty() {
        story.lines.iter().take(MOST_LINES).cloned().collect()
    } else {
        gist.into_iter().cloned().collect()
    };
    let (untold, next) = (story.untold(MOST_LINES), named(|seat| seat.is_next).filter(|_| !seen.seems_decided()));
    view! {
        <p class="billing">{caption}</p>
        <h1>{heading}</h1>
        {next.map(|name| view! { <p class="display-next">"Next: "<b>{name}</b></p> })}
        <section class="story" aria-label="What happened">
            {story
                .headline
                .map(|line| {
                    view! {
                        <p class=format!("story-head {}", <&str>::from(line.tone))>
                            <b>{line.text}</b>
                            <DrawnDice dice=line.dice />
                        </p>
                    }
                })}
            <Lines lines />
            {(untold > 0).then(|| view! { <p class="hint">{format!("And {untold} more.")}</p> })}
        </section>
    }
    .into_any()
}

fn seat(seat: &Seat) -> AnyView {
    view! {
        <li
            class:foe=seat.side == Side::Foes
            class:out=!seat.health.is_standing()
            aria-current=seat.is_acting.then_some("true")
        >
            <b>{seat.name.clone()}</b>
            " "
            {seat.statuses.iter().map(|status| view! { <Tag text=status.to_string() /> }).collect_view()}
            <span class="display-health">{seat.health.to_string()}</span>
        </li>
    }
    .into_any()
}
