//! Screens, panels and small print. For rows and stacks there are the classes `row` and `stack`.

use leptos::prelude::*;

use super::{Glyph, Icon};

/// A whole screen, under its heading.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    /// What stands beside the heading.
    #[prop(optional, into)]
    actions: ViewFnOnce,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("screen {class}")>
            <div class="screen-head">
                <h1>{title}</h1>
                {actions.run()}
            </div>
            {children()}
        </div>
    }
}

/// A titled box, which is also a named region.
#[component]
pub fn Panel(#[prop(into)] title: String, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class=format!("panel {class}") aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            {children()}
        </section>
    }
}

#[component]
pub fn Hint(children: Children) -> impl IntoView {
    view! { <p class="hint">{children()}</p> }
}

/// Says what to do when there is nothing to show.
#[component]
pub fn Empty(icon: Glyph, #[prop(into)] text: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="empty">
            <Icon glyph=icon />
            <p>{text}</p>
            {children.map(|children| children())}
        </div>
    }
}
