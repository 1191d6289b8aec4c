//! Single keys that do something on a screen.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Modals;
use crate::browser::{focus, page};

/// Offers `handler` each plain key, in lower case, for as long as the calling component lives. It says whether the key
/// meant anything. A held key counts once, and keys belong to a field or a dialog while there is one.
pub fn on_shortcut(handler: impl Fn(char) -> bool + 'static) {
    let modals = expect_context::<Modals>();
    page::listen("keydown", move |event| {
        // Autofill sends a `keydown` that is no keyboard event.
        let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_plain = !(press.ctrl_key() || press.meta_key() || press.alt_key() || press.repeat());
        if let Ok(key) = press.key().parse::<char>()
            && is_plain
            && !focus::is_in_field()
            && untrack(|| !modals.is_any_open() && handler(key.to_ascii_lowercase()))
        {
            press.prevent_default();
        }
    });
}
