//! An outing, from its first scene to its last.

use std::sync::Arc;
use std::time::Duration;

use d4::Id;
use d4::map::Square;
use d4::rules::refusal::Refusal;
use d4::solo::{Moment, Outing};
use leptos::prelude::*;

use super::choices::Picks;
use super::ending::Ending;
use super::hero::{Hero, Progress};
use super::telling::{Telling, face, spoken};
use super::{Shown, keep, latest};
use crate::app::use_app;
use crate::browser::{calendar, focus, page};
use crate::kit::{Fresh, Hint, Show, on_shortcut, serial};
use crate::widgets::{MapView, Mark, Token, feel};

/// Nobody has read a new page so soon, so a tap on it is the end of a slow double tap.
const UNREAD: Duration = Duration::from_millis(700);

/// It differs for each page of the story. The turns of a fight are one page.
fn page_of(outing: &Outing) -> (Moment, &'static str) {
    (outing.moment(), outing.beat().title())
}

#[component]
pub fn Playing(outing: Arc<Outing>) -> impl IntoView {
    let (app, outing): (_, Shown) = (use_app(), RwSignal::new(outing));
    // Another tab may have moved it on.
    page::listen("storage", move |_| {
        if let Some(theirs) = latest(app).filter(|theirs| !Arc::ptr_eq(theirs, &outing.read_untracked())) {
            outing.set(theirs);
        }
    });
    let show = move |next: Result<Outing, Refusal>| {
        app.notices.clear();
        if let Ok(next) = next.map_err(|refusal| app.notices.problem(refusal)) {
            feel(app, &next.impacts());
            outing.set(keep(app, next));
        }
    };
    let take = Callback::new(move |place: usize| show(outing.get_untracked().after(place)));
    let tap = move |square: Square| {
        let now = outing.get_untracked();
        let foe = now.game().occupant(square);
        match now.picks().iter().position(|pick| pick.target.is_some() && pick.target == foe) {
            Some(place) => take.run(place),
            None if foe.is_none() => {
                let mut next = Outing::clone(&now);
                show(next.walk(square).map(|()| next));
            }
            None => {}
        }
    };
    on_shortcut(move |key| {
        let place = key.to_digit(10).and_then(|digit| (digit as usize).checked_sub(1));
        place.filter(|&place| place < outing.read_untracked().picks().len()).map(|place| take.run(place)).is_some()
    });

    let turn = Memo::new(move |_| outing.with(|_| Some(Id(serial()))));
    let moment = Memo::new(move |_| outing.read().moment());
    let is_fighting = move || moment.get() == Moment::Fighting;
    // The turn at which the page was new, until it has had time to be read.
    let unread = RwSignal::new(None);
    Effect::new(move |before: Option<(Moment, &str)>| {
        let (outing, turn) = (outing.read(), turn.get());
        let is_a_new_page = before != Some(page_of(&outing));
        if before.is_some() {
            let opening = if outing.has_just_arrived() { outing.beat().opening.clone() } else { Vec::new() };
            app.notices.announce([spoken(outing.told()), opening].concat().join("\n"));
            request_animation_frame(move || carry_the_focus(is_a_new_page));
        }
        if is_a_new_page || outing.moment() != Moment::Fighting {
            unread.set(turn);
            set_timeout(move || _ = unread.try_update(|unread| unread.take_if(|it| Some(*it) == turn)), UNREAD);
        }
        page_of(&outing)
    });

    let ending = move || {
        let outing = outing.read();
        let told = outing.told().to_vec();
        outing.memorial(calendar::today()).map(|memorial| view! { <Ending memorial told /> })
    };
    let tip = Memo::new(move |_| outing.read().tip());
    let lacking = move || {
        let lacking = outing.read().lacking().join(", ");
        (!lacking.is_empty()).then(|| view! { <Hint>{format!("Other ways would need: {lacking}.")}</Hint> })
    };
    view! {
        <div class="solo-page" class:unread=move || unread.get().is_some()>
            <Show
                when=move || !matches!(moment.get(), Moment::Ended(_))
                fallback=move || view! { <Fresh key=turn>{untrack(ending)}</Fresh> }
            >
                <div class="solo" class:fighting=is_fighting>
                    <div class="solo-top">
                        <Progress outing />
                        <Hero outing />
                    </div>
                    <Show when=is_fighting>
                        <Battlefield outing on_pick=tap />
                    </Show>
                    <Fresh key=turn>{outing.with_untracked(|outing| story(outing))}</Fresh>
                    <div class="solo-foot">
                        {move || tip.get().map(|tip| view! { <p class="solo-tip">{tip}</p> })}
                        <Picks outing on_pick=take /> {lacking}
                    </div>
                </div>
            </Show>
        </div>
    }
}

/// The first choice is the likeliest next. Someone who is walking by keyboard stays on the map.
pub fn carry_the_focus(is_a_new_page: bool) {
    let is_on_the_map =
        document().active_element().is_some_and(|it| it.closest(".map-view").is_ok_and(|map| map.is_some()));
    if let (Ok(Some(first)), false) = (document().query_selector(".solo-choices button"), is_on_the_map)
        && !focus::is_on(&first)
    {
        focus::give(&first);
    }
    if is_a_new_page {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn story(outing: &Outing) -> AnyView {
    let told = outing.told().to_vec();
    let question = match outing.moment() {
        _ if outing.has_just_arrived() => return arrival(outing),
        Moment::Fighting | Moment::Ended(_) => {
            return view! {
                <div class="solo-blows" role="group" aria-label="This round" tabindex="0">
                    <Telling told />
                </div>
            }
            .into_any();
        }
        Moment::Choosing | Moment::Twist => "What else?",
        Moment::Hiring => "Who is coming with you?",
        Moment::AtAFork => "Which way now?",
        Moment::Planning => "What is the plan?",
        Moment::Looting => "You won! What will you keep?",
        Moment::Resting => "There is time for one thing",
        Moment::Leveling => "A new level! What have you learned?",
    };
    view! {
        <div class="panel solo-scene">
            <Telling told />
        </div>
        <h2 class="solo-question">{question}</h2>
    }
    .into_any()
}

/// What led here, and then the scene.
fn arrival(outing: &Outing) -> AnyView {
    let (beat, boss, told) = (outing.beat(), outing.itinerary().boss(), outing.told().to_vec());
    let star = if outing.place() == 0 || outing.moment() == Moment::Twist { &boss.star } else { &beat.star };
    let words = beat.opening.iter().map(|words| view! { <p class="solo-words">{words.clone()}</p> }).collect_view();
    let apology = outing.is_rewound().then(|| {
        let name = outing.hero().called();
        format!(
            "An update has rewritten the quests, so this one starts again. {name} is as they were when they set out."
        )
    });
    view! {
        {apology
            .map(|apology| {
                view! {
                    <p class="banner" role="status">
                        {apology}
                    </p>
                }
            })}
        <Telling told />
        <section class="panel solo-scene">
            <div>{star.as_ref().map(face)} <h2>{beat.title()}</h2> {words}</div>
        </section>
    }
    .into_any()
}

#[component]
fn Battlefield(outing: Shown, #[prop(into)] on_pick: Callback<(Square,)>) -> impl IntoView {
    let map = outing.read_untracked().game().board()?.map.clone();
    let map = Signal::derive(move || outing.read().game().board().map_or(&map, |board| &board.map).clone());
    let tokens = Signal::derive(move || outing.with(|it| Token::all_in(it.game(), it.game().square_of(it.hero().id))));
    // Once the hero is in the thick of it, this is the same from turn to turn.
    let marks = Memo::new(move |_| {
        let outing = outing.read();
        let squares = outing.game().destinations(outing.hero().id).into_iter().map(|(square, _)| square);
        vec![(Mark::Reach, squares.collect::<Vec<_>>())]
    });
    Some(view! { <MapView label="Map" map tokens marks on_pick /> })
}
