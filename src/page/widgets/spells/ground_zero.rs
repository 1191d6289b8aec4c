//! Aiming a spell at a square, and seeing whom it would catch.

use d4::Id;
use d4::game::{Cast, Game};
use d4::map::Map;
use leptos::prelude::*;

use super::cast::CastPlan;
use crate::kit::Tag;
use crate::widgets::{MapView, Mark, Token, Trail};

fn is_a_friend(game: &Game, cast: &Cast, who: Id) -> bool {
    game.side_of(who) == game.side_of(cast.who)
}

/// "Catches 3 foes and 1 friend."
pub fn toll(game: &Game, cast: &Cast, caught: &[Id]) -> String {
    let friends = caught.iter().filter(|&&who| who != cast.who && is_a_friend(game, cast, who)).count();
    let foes = caught.iter().filter(|&&who| !is_a_friend(game, cast, who)).count();
    let counted = [(foes, "foe"), (friends, "friend")].into_iter().filter(|&(count, _)| count > 0);
    let mut parts: Vec<String> = counted.map(|(count, noun)| d4::words::count(count as u32, noun)).collect();
    parts.extend(caught.contains(&cast.who).then(|| "the caster".into()));
    format!("Catches {}.", if parts.is_empty() { "nobody".into() } else { d4::words::list(&parts) })
}

#[component]
pub fn GroundZero(plan: CastPlan, map: Map) -> impl IntoView {
    let CastPlan { app, cast, landing, picked } = plan;
    let map = app.watch(move |game| game.board().map_or(&map, |board| &board.map).clone());
    let center = Signal::derive(move || cast.read().at);
    let tokens = app.watch(move |game| {
        let mut tokens = Token::all_in(game, game.square_of(cast.read().who));
        tokens.iter_mut().for_each(|token| token.is_marked = landing.read().caught.contains(&token.id));
        tokens
    });
    let ground = app.watch(Mark::all_in);
    let marks = Signal::derive(move || [ground.get(), vec![(Mark::Blast, landing.get().area)]].concat());
    let trail = Signal::derive(move || plan.with(|game, cast| line_of_fire(game, cast, plan)).unwrap_or_default());
    let names = move || {
        plan.with(|game, cast| {
            let tag = |&id: &Id| {
                let name = game.creature(id).ok()?.called();
                Some(match is_a_friend(game, cast, id) {
                    true if id == cast.who => (format!("{name} (caster)"), "bad"),
                    true => (format!("{name} (friend)"), "bad"),
                    false => (name.to_owned(), ""),
                })
            };
            let mut tags: Vec<_> = landing.read().caught.iter().filter_map(tag).collect();
            tags.sort_by_key(|(_, class)| class.is_empty());
            let item = |(text, class)| {
                view! {
                    <li>
                        <Tag text class />
                    </li>
                }
            };
            tags.into_iter().map(item).collect_view()
        })
    };
    view! {
        <div class="ground-zero">
            <MapView
                label="Aim"
                map
                tokens
                marks
                trail
                follow=Signal::derive(move || center.get().or_else(|| plan.with(|game, cast| game.square_of(cast.who))))
                on_pick=move |square| picked.write().at = Some(square)
            >
                <p>{move || center.get().map_or("Pick a square".into(), |square| format!("Aimed at {square}"))}</p>
            </MapView>
            <ul class="row" aria-label="Caught">
                {names}
            </ul>
        </div>
    }
}

/// The caster's walk into range, and on to the square.
fn line_of_fire(game: &Game, cast: &Cast, plan: CastPlan) -> Option<Trail> {
    let (start, center, approach) = (game.square_of(cast.who)?, cast.at?, plan.landing.get().approach);
    let is_barred = approach.is_err();
    let walk = approach.unwrap_or_default().path;
    let label = format!("{}\u{a0}ft", walk.last().unwrap_or(&start).feet_to(center));
    Some(Trail { squares: [vec![start], walk, vec![center]].concat(), label, is_barred })
}
