//! Handing things to other devices, with no server.

mod display;
mod offer;
mod preview;
mod receiver;

use d4::save::qr::Qr;
pub use display::{open_display, view as display};
pub use offer::{open_for_character, open_for_kept, open_for_party};
pub use preview::view;
pub use receiver::open as open_receiver;

use super::kit::{El, el};
use crate::browser::page;

/// What links begin with. Empty in the single file when no public address was given at build time.
pub fn address() -> String {
    page::fact("data-address")
}

/// Black on white in either theme, as scanners expect.
pub fn qr(code: &Qr) -> El {
    let Qr { size, path, .. } = code;
    el("svg.qr")
        .attr("viewBox", format!("0 0 {size} {size}"))
        .attr("role", "img")
        .label("QR code")
        .child(el("path").attr("d", path.clone()))
}
