//! Saved data that could not be read, and the one place where it can be thrown away.

use d4::save::Session;
use leptos::prelude::*;

use super::for_good::ForGood;
use crate::app::use_app;
use crate::kit::{Button, Show};
use crate::widgets::{about_scraps, download_scraps};

#[component]
pub fn UnreadableData() -> impl IntoView {
    let app = use_app();
    let trouble = Memo::new(move |_| app.session(about_scraps));
    let download = move || download_scraps(app);
    view! {
        <Show when=move || trouble.read().is_some()>
            <div class="banner" role="alert">
                <p>{move || trouble.get()}</p>
                <div class="row">
                    <Button on_press=download>"Download it"</Button>
                    <ForGood
                        question="Discard the unreadable data?"
                        verb="Discard for good"
                        on_download=download
                        on_confirm=move || app.change_session(Session::discard_scraps)
                    >
                        "Discard it…"
                    </ForGood>
                </div>
            </div>
        </Show>
    }
}
