//! The less usual ways to get characters.

use d4::game::{MOST_AT_ONCE, Roster, USUAL_PARTY};
use leptos::prelude::*;

use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, Form, Hint, Look, Stepper};
use crate::widgets::Link;

#[component]
pub fn RollParty() -> impl IntoView {
    let (app, size) = (use_app(), RwSignal::new(USUAL_PARTY as i32));
    let roll = move || {
        app.send_then(Roster::RollParty(size.get() as u32), move |outcome| {
            app.close_all();
            app.notices.toast(outcome.entry.title.to_string());
        })
    };
    view! {
        <Form on_submit=roll>
            <Stepper label="Party size" value=size range=1..=MOST_AT_ONCE on_change=move |to| size.set(to) />
            <div class="actions">
                <Button look=Look::Primary>"Roll them"</Button>
            </div>
        </Form>
    }
}

#[component]
pub fn OtherWays() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="stack">
            <Link to=Route::NewCharacter look=Look::Plain>
                "Choose everything yourself"
            </Link>
            <Button on_press=move || app.open_instead(Dialog::FromPaper)>"Copy one from paper"</Button>
            <Button on_press=move || app.open_instead(Dialog::OpenLink)>"Paste a link or scan a code"</Button>
            <Hint>"The rulebook would rather you rolled, and dealt with it."</Hint>
        </div>
    }
}
