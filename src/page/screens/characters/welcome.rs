//! What greets someone new.

use leptos::prelude::*;

use crate::app::Route;
use crate::kit::{Glyph, Icon};
use crate::widgets::Link;

/// `index.html` holds the drawing, which it shows before the app has arrived.
#[component]
pub fn Mascot() -> impl IntoView {
    view! {
        <svg class="mascot" viewBox="0 0 120 104" aria-hidden="true">
            <use href="#mascot" />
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
