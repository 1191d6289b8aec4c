//! Rolling a character and opening their sheet.

use d4::Id;
use d4::game::Roster;
use leptos::prelude::*;

use crate::app::{App, Route, use_app};
use crate::kit::{Button, Look};

pub fn roll_and_open(app: App, command: Roster) {
    app.send_then(command, move |outcome| app.go(Route::Sheet(outcome.subject.unwrap_or_default())));
}

#[component]
pub fn ReplaceButton(dead: Id, #[prop(optional)] look: Look) -> impl IntoView {
    let app = use_app();
    view! {
        <Button look on_press=move || roll_and_open(app, Roster::Replace(dead))>
            "Roll a replacement"
        </Button>
    }
}
