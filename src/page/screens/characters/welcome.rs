//! What greets someone new.

use leptos::prelude::*;

use crate::app::Route;
use crate::kit::{Glyph, Icon};
use crate::widgets::Link;

#[component]
pub fn Mascot() -> impl IntoView {
    view! {
        <svg class="mascot" viewBox="0 0 120 104" aria-hidden="true">
            <path class="shade" d="M60 6l56 78-18 14z" />
            <path class="face" d="M60 6l38 92L6 88z" />
            <path class="white" d="M37 60a8 9 0 1016 0 8 9 0 10-16 0M57 61a7 7 0 1014 0 7 7 0 10-14 0" />
            <path class="ink" d="M47 62v1M62 62v1M40 77q15 9 31 1M40 45l11 2M58 49l9-3" />
        </svg>
    }
}

#[component]
pub fn NextSteps() -> impl IntoView {
    let step = |to, glyph, title: &'static str, text: &'static str| {
        view! {
            <Link to class="panel next-step">
                <Icon glyph />
                <span>
                    <b>{title}</b>
                    " "
                    <small>{text}</small>
                </span>
            </Link>
        }
    };
    view! {
        <div class="next-steps">
            {step(Route::Rules(None), Glyph::BOOK, "Never played?", "The whole game in two minutes.")}
            {step(Route::Fight, Glyph::SWORD, "Running it?", "Try the tracker on a ready-made brawl.")}
            {step(Route::Adventure, Glyph::MAP, "Nothing prepared?", "A two-hour adventure for tonight.")}
        </div>
    }
}
