//! The way out of a dialog whose changes are already saved.

use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Look};

/// `children` are any other buttons.
#[component]
pub fn DoneFooter(
    /// With none, it closes the app's top dialog.
    #[prop(optional, into)]
    on_done: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="actions">
            <Button look=Look::Primary on_press=move || on_done.map_or_else(|| app.close(), |on_done| on_done.run(()))>
                "Done"
            </Button>
            {children.map(|children| children())}
        </div>
    }
}
