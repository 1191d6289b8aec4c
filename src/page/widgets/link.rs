//! A link to a screen.

use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::browser::page;
use crate::kit::{Glyph, Icon, Look};

#[component]
pub fn Link(
    to: Route,
    /// Makes it look like a button.
    #[prop(optional)]
    look: Option<Look>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let (app, href) = (use_app(), to.href());
    let follow = move |click| {
        if !page::wants_new_tab(&click) {
            click.prevent_default();
            app.go(to.clone());
        }
    };
    view! {
        <a href=href class=look.map_or(class.into(), |look| look.classes(class)) on:click=follow>
            {children()}
        </a>
    }
}

/// Leads up to the list that a screen belongs to.
#[component]
pub fn BackLink(to: Route, name: &'static str) -> impl IntoView {
    view! {
        <Link to look=Look::Plain>
            <Icon glyph=Glyph::BACK />
            {name}
        </Link>
    }
}
