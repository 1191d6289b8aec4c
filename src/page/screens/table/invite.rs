//! The code that lets a device in.

use d4::live::Carrier;
use d4::save::qr::Qr;
use leptos::prelude::*;

use super::relay_names;
use crate::app::live::{Pairing, use_live};
use crate::browser::page;
use crate::kit::{Button, Hint, Panel, Show};
use crate::widgets::{CodeReader, LinkToCopy, QrCode};

pub const UNREACHABLE: &str = "Hall Wi-Fi often keeps devices apart. Put both on a phone's hotspot, switch off any VPN, \
    and pair again. Or play over the internet.";

#[component]
pub fn Invite() -> impl IntoView {
    let hosting = use_live().hosting;
    let relays = untrack(|| hosting.read(|host| host.relays().to_vec())).unwrap_or_default();
    let (is_room, names) = (relays.is_empty(), relay_names(&relays));
    let link = Memo::new(move |_| {
        let carrier = match hosting.pairing.get() {
            _ if !is_room => Carrier::Relays(relays.clone()),
            Pairing::Offering(offer, _) => Carrier::Room(offer),
            _ => return None,
        };
        hosting.read(|host| host.invitation(carrier))
    });
    let code = move || {
        let link = link.read().as_ref()?.link(&page::fact("data-address"));
        Some(view! { <CodeOnShow label="Link" text=link /> })
    };
    if !is_room {
        return view! {
            <Panel title="Invite the players" class="stack">
                {code}
                <Hint>
                    {format!(
                        "Each player scans this, or opens the link. Whoever has it can sit down. It goes through {names}.",
                    )}
                </Hint>
            </Panel>
        }
        .into_any();
    }
    let progress = move || match hosting.pairing.get() {
        Pairing::Preparing => view! {
            <Hint>
                "Making a code… Allow the camera if asked: it reads the answers, and helps phones find this device."
            </Hint>
        }
        .into_any(),
        Pairing::Connecting => view! { <Hint attr:aria-busy="true">"Connecting to that device…"</Hint> }.into_any(),
        Pairing::Offering(_, false) => ().into_any(),
        Pairing::Offering(_, true) => view! {
            <p class="banner" role="alert">
                {format!("The two devices could not reach each other. {UNREACHABLE}")}
            </p>
        }
        .into_any(),
        Pairing::Impossible(trouble) => view! {
            <div class="banner" role="alert">
                <p>{trouble.to_string()}</p>
                <Button on_press=move || hosting.offer_again()>"Try again"</Button>
            </div>
        }
        .into_any(),
    };
    view! {
        <Panel title="Pair a device" class="stack">
            {progress}
            <Show when=move || link.read().is_some()>
                <h3>"1. One player scans this"</h3>
                {code}
                <h3>"2. You scan their answer"</h3>
                <CodeReader label="Their answer" verb="Connect" on_code=move |code: String| hosting.accept(&code) />
                <Hint>"A new code then appears for the next player."</Hint>
            </Show>
        </Panel>
    }
    .into_any()
}

/// As a QR code, if it fits one, and as text.
#[component]
pub fn CodeOnShow(label: &'static str, text: String) -> impl IntoView {
    view! {
        <div class="stack share">
            <figure>{Qr::new(&text).map(|code| view! { <QrCode code /> })}</figure>
            <LinkToCopy label link=text />
        </div>
    }
}
