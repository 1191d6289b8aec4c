//! A monster's stat block.

use std::sync::Arc;

use d4::rules::bestiary::Danger;
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use d4::words;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::{Face, Terms};
use crate::kit::Numeral;

/// The threat rating as triangles and a word, then the EXP.
#[component]
pub fn Rating(worth: u32) -> impl IntoView {
    let danger = Danger::of(worth);
    view! {
        <span class="monster-rating">
            <i class="monster-pips" style=format!("--pips:{}", danger as u32 + 1)></i>
            {format!("{danger} · {} EXP", words::grouped(worth))}
        </span>
    }
}

/// Everything but the name.
#[component]
pub fn StatBlock(who: Arc<Creature>) -> impl IntoView {
    let monster = who.monster.as_ref()?;
    let (worth, threat) = (monster.worth, monster.threat.to_string());
    let numeral = |(caption, value): (&'static str, i32)| view! { <Numeral caption value=value.to_string() /> };
    let armor = who.armor_hits().full as i32;
    let figures = [("HP", who.max_hp), ("Armor", armor), ("Combat Dice", who.combat_dice), ("Feet", who.movement())];
    let figures = figures.into_iter().map(numeral).collect_view();
    let stats = Stat::iter().map(|stat| numeral((stat.short(), who.stat(stat)))).collect_view();
    let line = |(heading, text): (&'static str, String)| {
        view! {
            <div>
                <dt>{heading}</dt>
                <dd>
                    <Terms text />
                </dd>
            </div>
        }
    };
    let lines = who.stat_lines().into_iter().map(line).collect_view();
    let paragraph = |text: String| {
        (!text.is_empty()).then(|| {
            view! {
                <p class="monster-prose">
                    <Terms text />
                </p>
            }
        })
    };
    let (blurb, notes) = (paragraph(monster.blurb.to_string()), paragraph(who.notes.clone()));
    let threat = (!threat.is_empty()).then(|| view! { <p class="monster-threat">{threat}</p> });
    Some(view! {
        <div class="stack monster-block">
            <div class="monster-intro">
                <Face of=who.likeness() />
                <Rating worth />
                {blurb}
            </div>
            {threat}
            <div class="figures">{figures}</div>
            <div class="figures monster-stats">{stats}</div>
            <dl>{lines}</dl>
            {notes}
        </div>
    })
}
