//! Numbers and single words, dressed up.

use d4::words;
use leptos::prelude::*;

/// A large number over a small caption.
#[component]
pub fn Numeral(
    #[prop(into)] caption: String,
    #[prop(into)] value: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <span class=format!("figure {class}")>
            <b>{value}</b>
            " "
            <small>{caption}</small>
        </span>
    }
}

/// A bar with its numbers.
#[component]
pub fn Meter(
    name: &'static str,
    left: i32,
    full: i32,
    /// `hp` and `armor` colour it.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let share = if full > 0 { i64::from(left.clamp(0, full)) * 100 / i64::from(full) } else { 0 };
    view! {
        <span class=format!("meter {class}")>
            <span class="meter-name">{name}</span>
            <span class="meter-numbers">" "<b>{words::number(left)}</b>{format!("/{full} ")}</span>
            <span class="meter-bar">
                <i style=format!("width:{share}%")></i>
            </span>
        </span>
    }
}

/// A word in a capsule.
#[component]
pub fn Tag(
    #[prop(into)] text: String,
    /// `good`, `bad`, `risky` and `ours` colour it.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    view! { <span class=format!("tag {class}")>{text}</span> }
}
