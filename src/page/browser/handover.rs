//! The clipboard and the system's share sheet. Plain http has neither.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

fn offers(facility: &str) -> bool {
    Reflect::has(&window().navigator(), &facility.into()).unwrap_or(false)
}

/// Says whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    offers("clipboard") && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn can_share() -> bool {
    offers("share")
}

pub fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    super::page::forget(window().navigator().share_with_data(&data));
}
