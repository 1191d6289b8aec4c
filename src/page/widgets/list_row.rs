//! A row of a list of things that can be had or used.

use leptos::prelude::*;

use super::Terms;

/// A name over a line about it, with `children` as its buttons.
#[component]
pub fn ListRow(
    #[prop(into)] name: String,
    /// What follows the name.
    #[prop(optional)]
    aside: String,
    about: String,
    /// What stands under that line.
    #[prop(optional)]
    notes: Option<AnyView>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <li class="item">
            <div class="grow">
                <b>
                    <Terms text=name />
                </b>
                {aside}
                <p class="hint">
                    <Terms text=about />
                </p>
                {notes}
            </div>
            {children.map(|children| children())}
        </li>
    }
}
