//! Everyone's QR codes side by side, for players to take their characters home from the AAID's screen.

use std::sync::Arc;

use d4::Id;
use d4::game::Game;
use d4::game::parcel::Parcel;
use d4::save::qr::Qr;
use leptos::prelude::*;

use crate::app::{Dialog, Route, use_app};
use crate::browser::page;
use crate::kit::{Button, EachId, Empty, Glyph, Hint, Look, Screen, Show, gradually};
use crate::widgets::{Link, QrCode};

#[component]
pub fn Codes() -> impl IntoView {
    let party = use_app().ids(Game::party);
    let ids = gradually(party.into());
    let back = || {
        view! {
            <Link to=Route::Characters look=Look::Plain>
                "Back to the party"
            </Link>
        }
    };
    view! {
        <Screen title="Everyone's codes" actions=back>
            <Hint>
                "Each player scans their own. What has happened here joins whatever they have done on their phone."
            </Hint>
            <Show when=move || party.read().is_empty()>
                <Empty icon=Glyph::SHARE text="Nobody is in the party yet." />
            </Show>
            <ul class="codes" aria-label="Codes">
                <EachId ids item=|id| view! { <Code id /> }.into_any() />
            </ul>
        </Screen>
    }
}

#[component]
fn Code(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    move || {
        let who = who.get();
        let parcel = Arc::new(Parcel::of(&[&who]));
        let (heading, about) = match who.player.trim() {
            "" => (who.called().to_owned(), who.billing()),
            player => (player.to_owned(), who.called().to_owned()),
        };
        let code = match Qr::of(&parcel, &page::fact("data-address")) {
            Some(code) => view! { <QrCode code /> }.into_any(),
            None => view! { <Hint>"That is too much for a QR code. Send the link instead."</Hint> }.into_any(),
        };
        let label = format!("Enlarge or send {}", who.called());
        view! {
            <li class="panel">
                <h2>{heading}</h2>
                <Hint>{about}</Hint>
                {code}
                <Button look=Look::Quiet label on_press=move || app.open(Dialog::Share(parcel.clone()))>
                    "Enlarge or send"
                </Button>
            </li>
        }
    }
}
