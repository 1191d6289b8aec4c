//! The chances of a cast, before its roll.

use d4::dice::percent;
use d4::game::Prospect;
use d4::words;
use leptos::prelude::*;

use crate::kit::{Die, Hint, Numeral};
use crate::widgets::Terms;

pub(super) fn attempts(made: u32) -> String {
    format!("{} today", words::count(made, "unmemorized attempt"))
}

/// The faces of a d6, with those that bring a mishap marked.
#[component]
pub fn LuckFaces(risk: u32) -> impl IntoView {
    let die = |face: u32| {
        let class = if face <= risk { "cursed" } else { "" };
        view! { <Die sides=6 face=face.to_string() class /> }
    };
    view! {
        <span class="luck-faces" role="img" aria-label=format!("Mishap on {risk} or less")>
            {(1..=6).map(die).collect_view()}
        </span>
    }
}

#[component]
pub fn Chances(
    prospect: Prospect,
    /// How many unmemorized attempts have been made today.
    earlier: u32,
) -> impl IntoView {
    let [success, fizzle, mishap] = prospect.chances();
    let failures = [("fizzle", fizzle), ("mishap", mishap)].into_iter().filter(|(_, chance)| *chance > 0.0);
    let ends: Vec<_> = [("success", success)].into_iter().chain(failures).collect();
    let figure =
        |&(name, chance): &(&'static str, f64)| view! { <Numeral caption=name value=percent(chance) class=name /> };
    let share = |&(name, chance): &(&'static str, f64)| {
        view! { <i class=name style=format!("flex:{}", (chance * 1000.0) as u32)></i> }
    };
    let luck = prospect.risk.map(|risk| {
        view! {
            <div class="row">
                <LuckFaces risk />
                <Hint>{attempts(earlier)}</Hint>
            </div>
        }
    });
    let check = prospect.check.map(|terms| {
        view! {
            <Hint>
                <Terms text=format!("Int check: {terms}") />
            </Hint>
        }
    });
    view! {
        <section class="luck" aria-label="Chances">
            <div class="figures">{ends.iter().map(figure).collect_view()}</div>
            <div class="luck-bar">{ends.iter().map(share).collect_view()}</div>
            {luck}
            {check}
        </section>
    }
}
