//! The part of the address after `#/`, which works under any path on any static host.

use leptos::prelude::window;

pub fn path() -> String {
    let hash = window().location().hash().unwrap_or_default();
    let hash = if hash.starts_with("#%") { d4::save::link::unwrapped(&hash) } else { hash };
    hash.trim_start_matches(['#', '/']).into()
}

pub fn set_path(path: &str) {
    _ = window().location().set_hash(&format!("/{path}"));
}
