//! An outing, from its first scene to its last.

use std::sync::Arc;

use d4::Id;
use d4::map::{Map, Square};
use d4::rules::creature::Creature;
use d4::rules::refusal::Refusal;
use d4::rules::stat::Stat;
use d4::solo::{Fate, Manner, Moment, Outing};
use d4::words;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::choices::{Choices, way_for};
use super::ending::Ending;
use super::telling::{Telling, face, spoken};
use super::{HALL, hall, latest};
use crate::app::{Route, use_app};
use crate::browser::{calendar, focus, page};
use crate::kit::{Fold, Fresh, Hint, Look, Show, on_shortcut, serial};
use crate::widgets::{Bars, Link, MapView, Mark, StatusTags, Token, feel};

#[component]
pub fn Playing(outing: Outing) -> impl IntoView {
    let (app, outing) = (use_app(), RwSignal::new(outing));
    // Another tab may have moved it on.
    page::listen("storage", move |_| {
        if hall(app).latest_code() != outing.read_untracked().code() {
            latest(app).inspect(|theirs| outing.set(theirs.clone()));
        }
    });
    let change = move |how: &dyn Fn(&mut Outing) -> Result<(), Refusal>| {
        app.notices.clear();
        let mut next = outing.get_untracked();
        if how(&mut next).map_err(|refusal| app.notices.problem(refusal)).is_ok() {
            hall(app).keep(&next, calendar::today());
            feel(app, next.events());
            outing.set(next);
        }
    };
    let take = Callback::new(move |place: usize| change(&|outing| outing.take(place)));
    let tap = move |square: Square| {
        let foe = outing.read_untracked().game().occupant(square);
        let blow = outing.read_untracked().picks().iter().position(|pick| pick.target.is_some() && pick.target == foe);
        match blow {
            Some(place) => take.run(place),
            None if foe.is_none() => change(&|outing| outing.walk(square)),
            None => {}
        }
    };
    on_shortcut(move |key| {
        let place = key.to_digit(10).and_then(|digit| (digit as usize).checked_sub(1));
        place.filter(|&place| place < outing.read_untracked().picks().len()).map(|place| take.run(place)).is_some()
    });

    let turn = Memo::new(move |_| outing.with(|_| Some(Id(serial()))));
    let is_over = Memo::new(move |_| outing.read().fate().is_some());
    let map = Memo::new(move |_| outing.read().game().board().map(|board| board.map.clone()));
    Effect::new(move |before: Option<(usize, Moment)>| {
        let outing = outing.read();
        let now = (outing.place(), outing.moment());
        if before.is_some() {
            let scene = (outing.moment() == Moment::Choosing && before != Some(now)).then(|| outing.episode());
            app.notices.announce(
                [spoken(outing.told()), scene.map(|it| it.opening.clone()).unwrap_or_default()].concat().join("\n"),
            );
            request_animation_frame(move || carry_the_focus(before != Some(now)));
        }
        now
    });

    let ending = move || {
        let outing = outing.read();
        let told = if outing.fate() == Some(Fate::Victory) { Vec::new() } else { outing.told().to_vec() };
        outing.memorial(calendar::today()).map(|memorial| view! { <Ending memorial told /> })
    };
    let choices = move || {
        let outing = outing.read();
        // In a scene the choice is the player's own, so none is louder than the rest.
        let is_urged = matches!(outing.moment(), Moment::Outcome | Moment::Fighting) || outing.picks().len() == 1;
        let way = |(place, pick)| {
            let look = if place == 0 && is_urged { Look::Primary } else { Look::Plain };
            way_for(
                pick,
                look,
                place > 0 && outing.moment() == Moment::Fighting,
                Callback::new(move |()| take.run(place)),
            )
        };
        let listed = outing.picks().iter().enumerate().filter(|(_, pick)| pick.manner != Manner::Unlisted);
        let (ways, lacking) = (listed.map(way).collect_view(), outing.lacking());
        let lacking = (!lacking.is_empty()).then(|| format!("Other ways would need: {}.", lacking.join(", ")));
        let tip = outing.tip();
        view! {
            <div class="solo-foot">
                {tip.map(|tip| view! { <p class="solo-tip">{tip}</p> })} <Choices>{ways}</Choices>
                {lacking.map(|lacking| view! { <Hint>{lacking}</Hint> })}
            </div>
        }
    };
    view! {
        <Show when=move || !is_over.get() fallback=move || view! { <Fresh key=turn>{untrack(ending)}</Fresh> }>
            <div class="solo" class:fighting=move || outing.read().moment() == Moment::Fighting>
                <div class="solo-top">{move || heading(&outing.read())} <Hero outing /></div>
                <Show when=move || map.read().is_some()>
                    <Battlefield outing map=map.get_untracked() on_pick=tap />
                </Show>
                <Fresh key=turn>{outing.with_untracked(story)} {untrack(choices)}</Fresh>
            </div>
        </Show>
    }
}

/// The button that was pressed has gone. Someone who is walking by keyboard stays on the map.
pub fn carry_the_focus(is_a_new_page: bool) {
    let is_on_the_map =
        document().active_element().is_some_and(|it| it.closest(".map-view").is_ok_and(|map| map.is_some()));
    if let (Ok(Some(first)), false) = (document().query_selector(".solo-choices button"), is_on_the_map) {
        focus::give(&first);
    }
    if is_a_new_page {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn heading(outing: &Outing) -> AnyView {
    let (itinerary, here) = (outing.itinerary(), outing.place());
    let pips = (0..itinerary.0.len()).map(|place| view! { <i class:done=place <= here></i> }).collect_view();
    view! {
        <div class="solo-head">
            <h1>{itinerary.quest()}</h1>
            <span class="solo-pips" role="img" aria-label=format!("Scene {} of {}", here + 1, itinerary.0.len())>
                {pips}
            </span>
            <Link to=Route::Solo(HALL.into()) look=Look::Quiet>
                "Quests"
            </Link>
        </div>
    }
    .into_any()
}

#[component]
fn Hero(outing: RwSignal<Outing>) -> impl IntoView {
    let hero = Memo::new(move |_| outing.read().hero().clone());
    let hireling = Memo::new(move |_| outing.read().hireling().cloned());
    let summary = move || {
        move || {
            let who = hero.get();
            view! {
                <span class="solo-self" data-who=who.id.to_string()>
                    {face(&who)}
                    {hireling.get().as_ref().map(face)}
                </span>
                <span class="solo-name">
                    <b>{who.called().to_owned()}</b>
                    " "
                    <small>{words::gp(who.gold)}</small>
                    <StatusTags who=who.clone() />
                </span>
                <Bars who />
            }
        }
    };
    // The hero is introduced, and then makes room for the story.
    let has_begun = Signal::derive(move || Some(Id(outing.read().has_begun().into())));
    view! {
        <Fresh key=has_begun>
            <Fold summary class="solo-hero" open=!outing.read_untracked().has_begun()>
                {move || particulars(&hero.read())}
            </Fold>
        </Fresh>
    }
}

fn particulars(who: &Arc<Creature>) -> AnyView {
    let stats =
        Stat::iter().map(|stat| view! { <span>{stat.short()} " " <b>{who.stat(stat)}</b></span> }).collect_view();
    let knows = who.skills.iter().map(|skill| skill.name()).chain(who.spells.iter().map(|spell| spell.name()));
    let gear = who.gear.iter().map(|item| item.title()).collect::<Vec<_>>().join(", ");
    let about = format!("{}. {}.", who.billing(), knows.collect::<Vec<_>>().join(", "));
    view! {
        <p class="solo-stats">{stats}</p>
        <p class="hint">{about} " " {gear}</p>
    }
    .into_any()
}

fn story(outing: &Outing) -> AnyView {
    let (episode, told) = (outing.episode(), outing.told().to_vec());
    let (title, words) = match outing.moment() {
        Moment::Choosing if outing.has_just_arrived() => (episode.title(), episode.opening.clone()),
        Moment::Leveling => {
            ("A new level!", vec!["All this has been an education. What did you get out of it?".into()])
        }
        Moment::Looting => ("You won!", Vec::new()),
        Moment::Choosing | Moment::Outcome => (episode.title(), Vec::new()),
        _ => return view! { <Telling told /> }.into_any(),
    };
    let star = match outing.moment() {
        Moment::Choosing if outing.place() == 0 => outing.itinerary().boss().star.as_ref(),
        Moment::Choosing => episode.star.as_ref(),
        Moment::Leveling => Some(outing.hero()),
        _ => None,
    };
    let star = star.map(face);
    let words = words.into_iter().map(|words| view! { <p class="solo-words">{words}</p> }).collect_view();
    // What is left over from the last scene is small print above this one, and what has happened in it comes after.
    let told = view! { <Telling told /> }.into_any();
    let (before, within) = if outing.has_just_arrived() { (Some(told), None) } else { (None, Some(told)) };
    view! {
        {before}
        <section class="panel solo-scene">
            <div>{star} <h2>{title}</h2> {words}</div>
            {within}
        </section>
    }
    .into_any()
}

#[component]
fn Battlefield(
    outing: RwSignal<Outing>,
    map: Option<Map>,
    #[prop(into)] on_pick: Callback<(Square,)>,
) -> impl IntoView {
    let first = map?;
    let map = Signal::derive(move || outing.read().game().board().map_or(&first, |board| &board.map).clone());
    let tokens = Signal::derive(move || outing.with(|it| Token::all_in(it.game(), it.game().square_of(it.hero().id))));
    let reach = move |outing: &Outing| {
        let squares = outing.game().destinations(outing.hero().id).into_iter().map(|(square, _)| square);
        vec![(Mark::Reach, squares.filter(|_| outing.moment() == Moment::Fighting).collect())]
    };
    let marks = Signal::derive(move || outing.with(reach));
    Some(view! { <MapView label="Map" map tokens marks on_pick /> })
}
