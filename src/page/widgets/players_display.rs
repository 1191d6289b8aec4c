//! The game on a television. It is drawn from the players' view alone, and has no controls.

use d4::Id;
use d4::game::PlayersView;
use d4::game::clock::day_and_time;
use d4::game::impact::Impact;
use d4::game::players_view::Seat;
use d4::game::wording::Story;
use d4::picture::Likeness;
use d4::rules::fact::{Event, Happening};
use d4::rules::side::Side;
use leptos::html;
use leptos::prelude::*;

use super::{Face, Headline, Lines, MapPicture, Mark, ReadAloud, Token, feel_news};
use crate::browser::page;
use crate::kit::{Fresh, Tag, serial};

const MOST_LINES: usize = 4;
/// Fewer seats than this do not make them any larger.
const FEWEST_SEATS: usize = 7;
/// Who keeps watch while nothing is happening.
const SENTRY: &str = "Goose";

#[component]
pub fn PlayersDisplay(#[prop(into)] view: Signal<PlayersView>) -> impl IntoView {
    let order = NodeRef::<html::Ol>::new();
    feel_news(view);
    // In a crowd the list scrolls, and follows whoever is acting.
    Effect::new(move || {
        view.track();
        request_animation_frame(move || {
            _ = order
                .try_get_untracked()
                .flatten()
                .and_then(|order| order.query_selector("[aria-current]").ok()?)
                .inspect(page::bring_into_sight)
        });
    });
    let news = Memo::new(move |_| view.read().news.clone());
    let edition = Signal::derive(move || news.with(|_| Some(Id(serial()))));
    view! {
        <div class="display">
            {move || view! { <ReadAloud paragraphs=view.read().read_aloud.clone() /> }}
            <div class="display-now" aria-live="polite">
                {move || now(&view.read())}
                <Fresh key=edition>{story(&view.read_untracked())}</Fresh>
            </div> {move || board(&view.read())}
            <ol
                node_ref=order
                class="display-order"
                aria-label="Turn order"
                tabindex="0"
                style=move || format!("--seats:{}", view.read().seats.len().max(FEWEST_SEATS))
            >
                {move || view.read().seats.iter().map(seat).collect_view()}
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
    let seat = |wanted: fn(&Seat) -> bool| seen.seats.iter().find(|seat| wanted(seat) && !seen.seems_decided());
    let (acting, next) = (seat(|seat| seat.is_acting), seat(|seat| seat.is_next));
    let (caption, heading) = match seen.round {
        0 if seen.seats.is_empty() => (day_and_time(seen.clock), "All is quiet. Suspiciously."),
        0 => (day_and_time(seen.clock), "Trouble is brewing"),
        round if seen.seems_decided() => (format!("Round {round}"), "The dust settles"),
        round => (format!("Round {round}"), acting.map_or("The AAID is thinking…", |seat| &seat.name)),
    };
    let sentry = seen.seats.is_empty().then(|| Likeness::monster(Id::named(SENTRY)));
    let star = if seen.round == 0 { seat(|seat| seat.side == Side::Foes) } else { acting };
    let (face, heading) = (star.map(|seat| seat.likeness).or(sentry), heading.to_owned());
    view! {
        <div class="display-actor" class:foe=star.is_some_and(|seat| seat.side == Side::Foes)>
            {face.map(|of| view! { <Face of /> })}
            <div>
                <p class="billing">{caption}</p>
                <h1>{heading}</h1>
                {next.map(|seat| view! { <p class="display-next">"Next: "<b>{seat.name.clone()}</b></p> })}
            </div>
        </div>
    }
    .into_any()
}

fn story(seen: &PlayersView) -> AnyView {
    let events: Vec<Event> = seen.news.iter().cloned().map(Event::from).collect();
    let story = Story::of(&events);
    let gist = story.gist(MOST_LINES);
    // A lone check has nothing to tell but its roll.
    let lines = if gist.is_empty() {
        story.lines.iter().take(MOST_LINES).cloned().collect()
    } else {
        gist.into_iter().cloned().collect()
    };
    let untold = story.untold(MOST_LINES);
    let death = events.iter().rev().find_map(|event| match event.happening()? {
        Happening::Died(cause) => Some((event.who.as_ref()?, cause)),
        _ => None,
    });
    let victim = death.map(|(who, _)| who.id).or_else(|| Some(Impact::all_in(&events).last()?.who));
    let face = seen.seats.iter().find(|seat| Some(seat.id) == victim).map(|seat| view! { <Face of=seat.likeness /> });
    let epitaph = death.map(|(who, cause)| {
        view! {
            <p class="display-epitaph">
                <small>{format!("Here lies {}. ", who.name)}</small>
                {cause.epitaph(who.id)}
            </p>
        }
    });
    let headline = story.headline.map(|line| view! { <Headline line /> });
    view! {
        <section class="display-news" class:unseen=events.is_empty() aria-label="What happened">
            {face}
            <div class="story">
                {headline} <Lines lines />
                {(untold > 0).then(|| view! { <p class="hint">{format!("And {untold} more.")}</p> })}
            </div>
            {epitaph}
        </section>
    }
    .into_any()
}

fn seat(seat: &Seat) -> AnyView {
    let (left, full) = seat.health.bar().unwrap_or((0, 1));
    view! {
        <li
            class:foe=seat.side == Side::Foes
            class:out=!seat.health.is_standing()
            class:low=left * 2 <= full
            style=format!("--left:{}%", left * 100 / full.max(1))
            data-who=seat.id.to_string()
            aria-current=seat.is_acting.then_some("true")
        >
            <Face of=seat.likeness />
            <b>{seat.name.clone()}</b>
            " "
            {seat.statuses.iter().map(|status| view! { <Tag text=status.to_string() /> }).collect_view()}
            <span class="display-health">{seat.health.to_string()}</span>
        </li>
    }
    .into_any()
}
