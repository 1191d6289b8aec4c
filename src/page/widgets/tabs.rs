//! Links between screens that belong together.

use leptos::prelude::*;

use super::Link;
use crate::app::{Route, use_app};

#[component]
pub fn Tabs(label: &'static str, tabs: Vec<(Route, &'static str)>) -> impl IntoView {
    let here = use_app().route();
    let tab = |(to, name): (Route, &'static str)| {
        let current = (to == here).then_some("page");
        view! {
            <Link to attr:aria-current=current>
                {name}
            </Link>
        }
    };
    let tabs = tabs.into_iter().map(tab).collect_view();
    view! {
        <nav class="tabs" aria-label=label>
            {tabs}
        </nav>
    }
}
