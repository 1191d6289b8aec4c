//! Fields that are filled in first and acted on afterwards.

use leptos::html;
use leptos::prelude::*;

use crate::browser::page;

/// The browser holds it back while any number in it is missing or out of range.
#[component]
pub fn Form(
    #[prop(into)] on_submit: Callback<()>,
    #[prop(default = "stack")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let form = NodeRef::<html::Form>::new();
    let submit = move |event: &web_sys::Event| {
        event.prevent_default();
        if form.get().is_some_and(|form| form.report_validity()) {
            on_submit.run(());
        }
    };
    // A sandboxed frame may never send `submit`. Enter in a field also clicks the button.
    let press = move |click: leptos::ev::MouseEvent| {
        if !click.default_prevented() && page::closest(&click, "[type=submit]").is_some() {
            submit(&click);
        }
    };
    view! {
        <form node_ref=form class=class on:click=press on:submit=move |event| submit(&event)>
            {children()}
        </form>
    }
}
