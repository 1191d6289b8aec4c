//! What is wrong with a table that can still be rolled.

use leptos::prelude::*;

#[component]
pub fn Flaws(flaws: Vec<String>) -> impl IntoView {
    (!flaws.is_empty()).then(|| {
        view! {
            <div class="banner table-flaws">
                <b>"To fix in this table"</b>
                <ul aria-label="Warnings">{flaws.into_iter().map(|flaw| view! { <li>{flaw}</li> }).collect_view()}</ul>
            </div>
        }
    })
}
