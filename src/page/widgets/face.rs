//! Faces. Each is one image, as wide as `--face`, and is only decoration: a name is always beside it.

use d4::Id;
use d4::picture::{Likeness, data_url};
use leptos::prelude::*;

use crate::app::use_app;

fn image(svg: &str) -> AnyView {
    view! { <img class="likeness" alt="" src=data_url(svg) /> }.into_any()
}

/// A character's. Unlike [`Face`], it is small enough for the first download.
#[component]
pub fn Portrait(of: Likeness) -> impl IntoView {
    image(&of.portrait_svg())
}

/// Any creature's.
#[component]
pub fn Face(of: Likeness) -> impl IntoView {
    image(&of.svg())
}

/// Any creature's, in grey and on a good day, since paper outlasts a wound.
#[component]
pub fn PaperFace(of: Likeness) -> impl IntoView {
    image(&of.rested().grey_svg())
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
