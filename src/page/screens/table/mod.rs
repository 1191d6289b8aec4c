//! The live table: opening one, running it, and sitting down at one.

mod bar;
mod company;
mod doorway;
mod invite;
mod lobby;
mod tools;

use d4::live::{Carrier, Invitation, RelayAddress};
use d4::words;
use leptos::prelude::*;

pub use self::bar::TableBar;
use self::company::{CompanyPanel, TableTools};
use self::doorway::Doorway;
use self::invite::Invite;
use self::lobby::Lobby;
pub use self::tools::{AskThePhones, CallForCheck, ReadToTable, SecretRolls};
use crate::app::live::{Live, use_live};
use crate::app::{App, LiveEnd, Route, use_app};
use crate::kit::Screen;

#[component]
pub fn TableScreen(code: Option<String>) -> impl IntoView {
    let (app, live) = (use_app(), use_live());
    if let Some(code) = code {
        // The secret leaves the address bar, and a reload does not answer a used offer again.
        Effect::new(move || {
            untrack(|| {
                app.move_on(Route::Table(None));
                follow_invitation(app, live, &code);
            })
        });
        return ().into_any();
    }
    let end = Memo::new(move |_| app.live_end());
    let body = move || match end.get() {
        None => view! { <Doorway /> }.into_any(),
        Some(LiveEnd::Guest) => view! { <Lobby /> }.into_any(),
        Some(LiveEnd::Host) => view! {
            <div class="live-columns">
                <Invite />
                <div class="screen">
                    <CompanyPanel />
                    <TableTools />
                </div>
            </div>
        }
        .into_any(),
    };
    view! {
        <Screen title="Live table" class="live-table">
            {body}
        </Screen>
    }
    .into_any()
}

fn follow_invitation(app: App, live: Live, pasted: &str) {
    match Invitation::read(pasted) {
        Ok(_) if app.live_end() == Some(LiveEnd::Host) => app
            .notices
            .problem("This tab is running a table. Open the link on another device, or close the table first."),
        Ok(invitation) => {
            app.notices.clear_problem();
            live.visiting.join(invitation);
        }
        Err(bad) => app.notices.problem(bad),
    }
}

fn relay_names(relays: &[RelayAddress]) -> String {
    words::list(&relays.iter().map(|relay| relay.host().to_owned()).collect::<Vec<_>>())
}

/// Whom a guest contacts.
fn by_way_of(carrier: &Carrier) -> String {
    match carrier {
        Carrier::Room(_) => "straight to the AAID's device".into(),
        Carrier::Relays(relays) => format!("sealed, through {}", relay_names(relays)),
    }
}
