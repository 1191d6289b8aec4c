//! Faces. Each is one image, as wide as `--face`, and is only decoration: a name is always beside it.

use d4::Id;
use d4::picture::{Likeness, data_url};
use leptos::prelude::*;

use crate::app::use_app;

/// Chromium takes some 4 ms over each new SVG image, and a lazy one waits until the tap has been painted.
const LAZY: &str = "lazy";

fn image(svg: &str, loading: &'static str) -> AnyView {
    view! { <img class="likeness" alt="" loading=loading src=data_url(svg) /> }.into_any()
}

/// A character's. Unlike [`Face`], it brings no monsters' drawings into its download.
#[component]
pub fn Portrait(of: Likeness) -> impl IntoView {
    image(&of.portrait_svg(), LAZY)
}

/// Any creature's.
#[component]
pub fn Face(of: Likeness) -> impl IntoView {
    image(&of.svg(), LAZY)
}

/// Any creature's, in grey and on a good day, since paper outlasts a wound.
#[component]
pub fn PaperFace(of: Likeness) -> impl IntoView {
    image(&of.rested().grey_svg(), "eager")
}

/// The last word on someone dead, and the plain facts.
#[component]
pub fn Epitaph(id: Id) -> impl IntoView {
    let who = use_app().creature(id);
    move || {
        view! {
            <p class="epitaph">
                <i>{who.read().epitaph()}</i>
                " "
                <small>{who.read().fate()}</small>
            </p>
        }
    }
}
