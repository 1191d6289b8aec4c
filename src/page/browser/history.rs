//! The part of the address after `#/`, which works under any path on any static host, and the entries behind Back.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The state of an entry that stands for something open on top of a screen, such as a dialog.
const LAYER: &str = "layer";
/// The state of the entry that such a one was laid on.
const BENEATH: &str = "beneath";

pub fn path() -> String {
    let hash = window().location().hash().unwrap_or_default();
    // Mail and chat may have encoded the slashes.
    let hash = hash.replace("%2F", "/").replace("%2f", "/");
    hash.trim_start_matches(['#', '/']).into()
}

pub fn push(path: &str) {
    _ = window().history().map(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&format!("#/{path}"))));
}

pub fn replace(path: &str) {
    _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#/{path}"))));
}

/// Adds an entry at the same address, for Back to take away.
pub fn push_layer() {
    let Ok(history) = window().history() else { return };
    _ = history.replace_state(&BENEATH.into(), "");
    _ = history.push_state(&LAYER.into(), "");
}

pub fn is_on_layer() -> bool {
    has_state(LAYER)
}

pub fn is_beneath_layer() -> bool {
    has_state(BENEATH)
}

fn has_state(wanted: &str) -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == wanted)
}

pub fn back() {
    _ = window().history().map(|history| history.back());
}
