//! A double tap or a held key acts once.
//!
//! What a tap does often slides something else under the finger. So for a moment a small shield covers the spot, and
//! takes the second tap. A control marked `data-repeats`, such as a digit, is left uncovered. Anything else that acts
//! on a tap is marked `data-once`.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use crate::browser::{focus, page};

const DOUBLE_TAP: Duration = Duration::from_millis(300);
const ACTS_ONCE: &str = "button, a, summary, [role=button], .check, .option, dialog, [data-once]";

/// Where the last tap was, while a second would be part of it.
#[derive(Clone, Copy)]
pub(super) struct TapGuard(RwSignal<Option<(i32, i32)>>);

fn acts_once(event: &web_sys::Event) -> bool {
    page::closest(event, ACTS_ONCE).is_some_and(|control| {
        // A tap inside a dialog's frame is not one on its backdrop.
        let is_inside = control.tag_name() == "DIALOG" && event.target().as_ref() != Some(&control);
        !is_inside && !control.has_attribute("data-repeats")
    })
}

impl TapGuard {
    pub fn new() -> Self {
        let (spot, timer) = (RwSignal::new(None), StoredValue::new(None::<TimeoutHandle>));
        page::listen("click", move |event| {
            // Safari leaves the cursor in a field when a button is tapped.
            if page::closest(&event, "button, a").is_some() {
                focus::finish_number();
            }
            // A click made by a key has no place, and counts no taps.
            let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0 && acts_once(click))
            else {
                return;
            };
            spot.set(Some((click.client_x(), click.client_y())));
            timer.get_value().inspect(TimeoutHandle::clear);
            timer.set_value(set_timeout_with_handle(move || spot.set(None), DOUBLE_TAP).ok());
        });
        page::listen("keydown", |event| {
            let is_held_enter =
                event.dyn_ref::<KeyboardEvent>().is_some_and(|press| press.repeat() && press.key() == "Enter");
            if is_held_enter && page::closest(&event, "textarea, [data-repeats]").is_none() {
                event.prevent_default();
            }
        });
        Self(spot)
    }
}

/// The page has one, and so has each dialog, since a dialog lies over everything in the page.
#[component]
pub fn TapShield() -> impl IntoView {
    let TapGuard(spot) = expect_context();
    let place = move || spot.get().map_or("display:none".into(), |(x, y)| format!("left:{x}px;top:{y}px"));
    view! { <div class="tap-shield" style=place on:mousedown=|press| press.prevent_default()></div> }
}
