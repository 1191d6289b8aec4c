//! The notation, by examples that go into the box.

use leptos::prelude::*;

use crate::kit::{Fold, Hint};

const EXAMPLES: &[(&str, &str)] = &[
    ("3d4+2 vs 6", "A d4 check: 6 or less passes"),
    ("6x 2d4 # stats", "Six separate rolls, with a label"),
    ("4d6kh3", "Keep the highest 3; kl keeps the lowest"),
    ("4d6dl1", "Drop the lowest; dh drops the highest"),
    ("3d6!", "Explode: each 6 adds a die"),
    ("1d6r<3", "Re-roll 1s and 2s until they are gone"),
    ("2d6ro1", "Re-roll 1s once"),
    ("6d10>=8", "Count the dice that show 8 or more"),
    ("(1d4+1)*10", "Arithmetic, with brackets"),
    ("3d4/2", "Division rounds down"),
    ("d%", "From 1 to 100"),
    ("d66", "Two d6 as tens and units"),
    ("4dF", "Fudge dice: minus, blank or plus"),
];

#[component]
pub fn Guide(#[prop(into)] on_pick: Callback<(String,)>) -> impl IntoView {
    let example = move |&(text, meaning): &(&'static str, &'static str)| {
        view! {
            <li class="item">
                <button class="past-roll" on:click=move |_| on_pick.run((text.into(),))>
                    <code>{text}</code>
                    " "
                    <span class="hint">{meaning}</span>
                </button>
            </li>
        }
    };
    view! {
        <div class="panel">
            <Fold summary=|| "What can I type?">
                <ul class="items">{EXAMPLES.iter().map(example).collect_view()}</ul>
                <Hint>"Up to 10,000 dice of 1,000,000 sides, 100 repeats and 1,000 characters."</Hint>
            </Fold>
        </div>
    }
}
