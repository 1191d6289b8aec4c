//! `localStorage`, which may be full or blocked.

use std::sync::OnceLock;

use d4::save::{PREFIX, READERS, Readers, Store, Unsaved};
use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{JsString, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Storage;

pub struct Local;

static ARRIVED: OnceLock<&Readers> = OnceLock::new();

/// The library's readers go in whichever download calls this.
pub fn start_reading() {
    // Otherwise the optimiser sees that only one value is ever stored, and calls them directly from the first download.
    _ = ARRIVED.set(std::hint::black_box(&READERS));
}

/// gloo-storage throws where storage is blocked, so this asks the window itself.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = Object::keys(storage.unchecked_ref::<Object>());
        keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(&prefixed(key)).ok().flatten()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved> {
        storage().ok_or(Unsaved::Blocked)?.set_item(&prefixed(key), text).map_err(|_| Unsaved::Full)
    }

    fn set_json(&self, key: &str, json: &serde_json::value::RawValue) -> Result<(), Unsaved> {
        storage().ok_or(Unsaved::Blocked)?;
        LocalStorage::set(prefixed(key), json).map_err(|_| Unsaved::Full)
    }

    fn readers(&self) -> Option<&'static Readers> {
        ARRIVED.get().copied()
    }

    fn remove(&self, key: &str) {
        storage().map(|storage| storage.remove_item(&prefixed(key)));
    }
}

pub fn is_blocked() -> bool {
    storage().is_none()
}

/// How many characters this app keeps.
pub fn used() -> usize {
    let Some(storage) = storage() else { return 0 };
    let mut used = 0;
    for key in Local.keys().iter().map(|key| prefixed(key)) {
        // Measured where it lies, since copying megabytes into the wasm would slow every redraw.
        let text = Reflect::get(&storage, &(&key).into()).ok().and_then(|text| text.dyn_into::<JsString>().ok());
        used += key.len() + text.map_or(0, |text| text.length() as usize);
    }
    used
}

/// Asks the browser not to clear this site's storage when it wants space. Plain http has no way to ask.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(request) = manager.persist()
    {
        super::page::forget(request);
    }
}

/// Safari, and every browser on an iPhone, clears a site's storage after seven days without a visit,
/// unless the site is on the home screen.
pub fn is_safari_tab() -> bool {
    let vendor = Reflect::get(&window().navigator(), &"vendor".into()).ok().and_then(|vendor| vendor.as_string());
    vendor.is_some_and(|vendor| vendor.starts_with("Apple")) && !super::page::matches("(display-mode: standalone)")
}
