//! The top of the page: how far the quest has got, and how the hero is bearing up.

use std::sync::Arc;

use d4::Id;
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use d4::solo::Itinerary;
use d4::words;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::{HALL, Shown};
use crate::app::Route;
use crate::browser::page;
use crate::kit::{Fold, Fresh, Look};
use crate::widgets::{Bars, Face, Link, StatusTags};

/// `solo-small.css` has the same figure.
const SHORT_SCREEN: &str = "(max-height: 700px)";

#[component]
pub fn Progress(outing: Shown) -> impl IntoView {
    let place = Memo::new(move |_| (outing.read().itinerary().quest(), outing.read().place()));
    move || {
        let (quest, here) = place.get();
        let pips = (0..Itinerary::LENGTH).map(|place| view! { <i class:done=place <= here></i> }).collect_view();
        view! {
            <div class="solo-head">
                <h1>{quest}</h1>
                <span class="solo-pips" role="img" aria-label=format!("Scene {} of {}", here + 1, Itinerary::LENGTH)>
                    {pips}
                </span>
                <Link to=Route::Solo(HALL.into()) look=Look::Quiet>
                    "Quests"
                </Link>
            </div>
        }
    }
}

#[component]
pub fn Hero(outing: Shown) -> impl IntoView {
    let hero = Memo::new(move |_| outing.read().hero().clone());
    // A picture is slow to draw, and changes far less often than its owner.
    let faces = Memo::new(move |_| {
        let outing = outing.read();
        (outing.hero().id, outing.hero().likeness(), outing.hireling().map(|who| who.likeness()))
    });
    let portraits = move || {
        let (id, of, hireling) = faces.get();
        view! {
            <span class="solo-self" data-who=id.to_string()>
                <Face of />
                {hireling.map(|of| view! { <Face of /> })}
            </span>
        }
    };
    let condition = move || {
        let who = hero.get();
        view! {
            <span class="solo-name">
                <b>{who.called().to_owned()}</b>
                " "
                <small>{words::gp(who.gold)}</small>
                <StatusTags who=who.clone() />
            </span>
            <Bars who />
        }
    };
    // The hero is introduced, if there is room, and then makes way for the story.
    let has_begun = Signal::derive(move || Some(Id(outing.read().has_begun().into())));
    view! {
        <Fresh key=has_begun>
            <Fold
                summary=move || (portraits, condition)
                class="solo-hero"
                open=!outing.read_untracked().has_begun() && !page::matches(SHORT_SCREEN)
            >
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
    let exp = who.next_level_at().map(|next| format!(", {} of {} EXP", words::grouped(who.exp), words::grouped(next)));
    let about = format!("{}{}. {}.", who.billing(), exp.unwrap_or_default(), knows.collect::<Vec<_>>().join(", "));
    view! {
        <p class="solo-stats">{stats}</p>
        <p class="hint">{about} " " {gear}</p>
    }
    .into_any()
}
