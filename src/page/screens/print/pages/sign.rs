//! A sign for the table, which gets the app on to players' phones.

use d4::save::qr::Qr;
use leptos::prelude::*;

use super::parts::*;
use crate::widgets::QrCode;

/// Whether only this computer can open the app's address.
pub fn is_private_address() -> bool {
    ["http://localhost", "http://127.", "http://[::1]"].iter().any(|start| address().starts_with(start))
}

#[component]
pub fn TableSign() -> impl IntoView {
    // Browsers keep no offline copy of a page from plain http.
    let (order, reason) = match address().starts_with("http:") && !is_private_address() {
        true => {
            ("Join this table's network, then scan.", "Keep the page open while you play. No app store, no account.")
        }
        false => (
            "Open it once while you have signal.",
            "Wait for “Ready offline”. After that it needs no network, no app store and no account.",
        ),
    };
    view! {
        <div class="print-page print-sign">
            <Triangle number=Some(4) />
            <h2>"Play the d4 System here"</h2>
            <p>"A character takes one tap, and may last nearly as long."</p>
            {Qr::new(&address()).map(|code| view! { <QrCode code /> })}
            <p>{address()}</p>
            <h3>{order}</h3>
            <p>{reason}</p>
            <Reminder />
            <Credit />
        </div>
    }
}
