//! The way out of a dialog whose changes are already saved.

use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Look};

#[component]
pub fn DoneButton() -> impl IntoView {
    let app = use_app();
    view! {
        <Button look=Look::Primary on_press=move || app.close()>
            "Done"
        </Button>
    }
}
