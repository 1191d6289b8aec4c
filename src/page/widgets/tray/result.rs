//! The tray's latest roll, with its dice drawn.

use d4::dice::{self, Fate, Shape, Throw};
use d4::words;
use leptos::prelude::*;

use super::Tray;
use crate::kit::{Die, Fresh, Hint, Show};
use crate::widgets::LooseRoll;

/// More dice than this are drawn small.
const MOST_LARGE: usize = 6;

#[component]
pub fn TrayResult(tray: Tray) -> impl IntoView {
    let key = Signal::derive(move || tray.last_roll.read().as_ref().map(|roll| roll.id));
    view! {
        <div class="tray-result" role="status" aria-label="Result">
            <Fresh key>{tray.last_roll.get().map(|roll| view! { <Throws roll /> })}</Fresh>
            <Show when=move || key.read().is_none()>
                <div class="tray-waiting">
                    <Die sides=4 face="?" />
                    <Hint>"Nothing rolled yet."</Hint>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Throws(roll: LooseRoll) -> impl IntoView {
    let LooseRoll { notation, throws, undrawn, .. } = roll;
    let dice: usize = throws.iter().flat_map(|throw| &throw.pools).map(|pool| pool.dice.len()).sum();
    let (is_crowded, are_several) = (dice > MOST_LARGE, throws.len() > 1);
    let undrawn = (undrawn > 0).then(|| format!("And {} more, counted but not drawn.", words::grouped(undrawn)));
    view! {
        <div>
            <p class="tray-rolled">{format!("{notation} ")}</p>
            <div class="tray-outcomes" class:crowded=is_crowded class:several=are_several>
                {throws.into_iter().map(|throw| view! { <OneThrow throw /> }).collect_view()}
            </div>
            {undrawn.map(|undrawn| view! { <Hint>{undrawn}</Hint> })}
        </div>
    }
}

#[component]
fn OneThrow(throw: Throw) -> impl IntoView {
    let verdict = throw.passed.map(|passed| {
        let (class, word) = if passed { ("tray-verdict good", "Passed! ") } else { ("tray-verdict bad", "Failed ") };
        view! { <b class=class>{word}</b> }
    });
    let dice =
        throw.pools.iter().flat_map(|pool| pool.dice.iter().map(|&die| view! { <ThrownDie shape=pool.shape die /> }));
    view! {
        <p class="tray-outcome">
            <b class="tray-total">{format!("{} ", throw.total)}</b>
            {verdict}
            <span class="tray-dice">{dice.collect_view()}</span>
        </p>
    }
}

/// Marked with what became of it.
#[component]
fn ThrownDie(shape: Shape, die: dice::Die) -> impl IntoView {
    let face = match (shape, die.face) {
        (Shape::Fudge, -1) => "−".into(),
        (Shape::Fudge, 0) => String::new(),
        (Shape::Fudge, _) => "+".into(),
        (_, face) => face.to_string(),
    } + if die.exploded { "!" } else { "" };
    let (class, mark) = match die.fate {
        Fate::Added => ("", None),
        Fate::Success => ("counted", None),
        Fate::Miss => ("spent", None),
        Fate::Dropped => ("spent", Some("M4 38L36 4")),
        Fate::Rerolled => ("spent", Some("M37 9a5 5 0 11-1-7l2 2M39 0v5h-5M4 38l9-9")),
    };
    let label = format!("{}{}{}", die.face, if die.exploded { " exploded" } else { "" }, die.fate.remark());
    view! { <Die sides=shape.sides() face label class nostrip:mark=mark /> }
}
