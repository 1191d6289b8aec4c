//! What the last move brought about.

use std::sync::Arc;

use d4::game::wording::{Line, so_many};
use d4::rules::creature::Creature;
use d4::solo::Told;
use leptos::prelude::*;

use crate::kit::{Fold, Tag};
use crate::widgets::{DrawnDice, Face, Lines};

/// Of a fight that was played out, all but so many lines are folded away.
const MOST_LINES: usize = 7;

pub fn face(who: &Arc<Creature>) -> AnyView {
    view! { <Face of=who.likeness() /> }.into_any()
}

fn card(who: &Arc<Creature>, name: String, about: String, shout: Option<String>) -> AnyView {
    view! {
        <div class="solo-card">
            {face(who)} <div>
                <b>{name}</b>
                <p>{about}</p>
                {shout.map(|shout| view! { <p class="solo-shout">{shout}</p> })}
            </div>
        </div>
    }
    .into_any()
}

fn gains(gold: u32, exp: u32) -> Vec<String> {
    [(gold, "GP"), (exp, "EXP")]
        .iter()
        .filter(|gain| gain.0 > 0)
        .map(|(amount, unit)| format!("+{amount} {unit}"))
        .collect()
}

fn draw(told: &Told) -> AnyView {
    match told.clone() {
        Told::Words(words) => view! { <p class="solo-words">{words}</p> }.into_any(),
        Told::Lines(lines) => view! { <Lines lines /> }.into_any(),
        Told::Verdict(Line { text, tone, dice, .. }, working) => view! {
            <p class=format!("solo-verdict {}", <&str>::from(tone))>
                <DrawnDice dice />
                <b>{text}</b>
                <small>{working}</small>
            </p>
        }
        .into_any(),
        Told::Haul(gold, exp) => {
            let tags = gains(gold, exp).into_iter().map(|text| view! { <Tag text class="good" /> }).collect_view();
            view! { <p class="tags">{tags}</p> }.into_any()
        }
        Told::Friend(who, about) => card(&who, format!("{} joins you", who.called()), about, None),
        Told::Foes(who, count) => {
            let block = who.monster.clone().unwrap_or_default();
            card(&who, so_many(who.called(), count), block.blurb.into(), Some(block.threat.into()))
        }
    }
}

#[component]
pub fn Telling(told: Vec<Told>) -> impl IntoView {
    let each_line = |told| match told {
        Told::Lines(lines) => lines.into_iter().map(|line| Told::Lines(vec![line])).collect(),
        other => vec![other],
    };
    let mut earlier: Vec<Told> = told.into_iter().flat_map(each_line).collect();
    let latest = earlier.split_off(if earlier.len() > MOST_LINES + 2 { earlier.len() - MOST_LINES } else { 0 });
    let draw_all = |told: &[Told]| told.iter().map(draw).collect_view();
    let earlier = (!earlier.is_empty()).then(|| {
        view! {
            <Fold summary=|| "Before that" class="working">
                <div class="solo-told">{draw_all(&earlier)}</div>
            </Fold>
        }
    });
    (!latest.is_empty()).then(|| view! { <div class="solo-told">{earlier} {draw_all(&latest)}</div> })
}

/// For a screen reader.
pub fn spoken(told: &[Told]) -> Vec<String> {
    let words = |told: &Told| match told {
        Told::Words(words) | Told::Friend(_, words) => vec![words.clone()],
        Told::Lines(lines) => lines.iter().map(|line| line.text.clone()).collect(),
        &Told::Haul(gold, exp) => gains(gold, exp),
        Told::Verdict(verdict, _) => vec![verdict.text.clone()],
        Told::Foes(who, count) => vec![so_many(who.called(), *count)],
    };
    let mut all: Vec<String> = told.iter().flat_map(words).collect();
    all.split_off(all.len().saturating_sub(MOST_LINES))
}
