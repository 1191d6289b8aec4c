//! The broker that a table over the internet goes through.

use leptos::prelude::*;

use crate::app::live::{OWN_RELAYS, chosen_relays};
use crate::app::use_app;
use crate::kit::{Hint, Panel, TextField};

#[component]
pub fn RelayPanel() -> impl IntoView {
    let app = use_app();
    let typed = RwSignal::new(app.notebook().get(OWN_RELAYS));
    let keep = move |text: String| {
        app.change_session(|session| session.notebook().set(OWN_RELAYS, text.trim()));
        typed.set(text);
    };
    let verdict = move || match chosen_relays(app) {
        Ok(relays) => {
            let names: Vec<_> = relays.iter().map(ToString::to_string).collect();
            format!("The next table that you open over the internet will use {}.", d4::words::list(&names))
        }
        Err(bad) => bad.to_string(),
    };
    view! {
        <Panel title="Live table" class="live-relay">
            <TextField label="Relay address" placeholder="Empty for the usual ones" value=typed on_input=keep />
            <Hint attr:aria-live="polite">{verdict}</Hint>
        </Panel>
    }
}
