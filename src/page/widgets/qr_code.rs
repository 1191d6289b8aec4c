//! A QR code.

use d4::save::qr::Qr;
use leptos::prelude::*;

/// Black on white in either theme, as scanners expect.
#[component]
pub fn QrCode(code: Qr) -> impl IntoView {
    let Qr { size, path, .. } = code;
    view! {
        <svg class="qr" viewBox=format!("0 0 {size} {size}") role="img" aria-label="QR code">
            <path d=path />
        </svg>
    }
}
