//! `localStorage`, which may be full or blocked.

use d4::save::{PREFIX, Readers, Store, Unsaved};
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::{JsString, Object, Reflect};
use leptos::prelude::window;
use serde_json::value::RawValue;
use wasm_bindgen::JsCast;
use web_sys::Storage;

/// With the way to the library's readers, which are in the second download.
pub struct Local(pub fn() -> Option<&'static Readers>);

/// gloo-storage throws where storage is blocked, so this asks the window itself.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}

pub fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = Object::keys(storage.unchecked_ref::<Object>());
    keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        keys()
    }

    fn readers(&self) -> Option<&'static Readers> {
        self.0()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(&prefixed(key)).ok().flatten()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved> {
        storage().ok_or(Unsaved::Blocked)?.set_item(&prefixed(key), text).map_err(|_| Unsaved::Full)
    }

    fn set_json(&self, key: &str, json: &RawValue) -> Result<(), Unsaved> {
        storage().ok_or(Unsaved::Blocked)?;
        LocalStorage::set(prefixed(key), json).map_err(|_| Unsaved::Full)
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
    for key in keys().iter().map(|key| prefixed(key)) {
        // Measured where it lies, since copying megabytes into the wasm would slow every redraw.
        let text = Reflect::get(&storage, &(&key).into()).ok().and_then(|text| text.dyn_into::<JsString>().ok());
        used += key.len() + text.map_or(0, |text| text.length() as usize);
    }
    used
}

const TAB_GAME: &str = "d4-table:open";

fn tab_remembers() -> bool {
    matches!(window().session_storage(), Ok(Some(_)))
}

/// The key of the game that this tab had open before a reload.
pub fn tab_game() -> Option<String> {
    tab_remembers().then(|| SessionStorage::get(TAB_GAME).ok())?
}

pub fn set_tab_game(key: &str) {
    if tab_remembers() {
        _ = SessionStorage::set(TAB_GAME, key);
    }
}

const TAB_STEPS: &str = "d4-table:steps";

/// The undo steps that this tab had before a reload.
pub fn tab_steps() -> String {
    tab_remembers().then(|| SessionStorage::get(TAB_STEPS).ok()).flatten().unwrap_or_default()
}

/// Says whether they fit.
pub fn set_tab_steps(steps: &str) -> bool {
    !tab_remembers() || SessionStorage::set(TAB_STEPS, steps).is_ok()
}

/// Asks the browser not to clear this site's storage when it wants space. Plain http has no way to ask.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        _ = manager.persist();
    }
}

/// Safari, and every browser on an iPhone, clears a site's storage after seven days without a visit,
/// unless the site is on the home screen.
pub fn is_safari_tab() -> bool {
    let vendor = Reflect::get(&window().navigator(), &"vendor".into()).ok().and_then(|vendor| vendor.as_string());
    vendor.is_some_and(|vendor| vendor.starts_with("Apple"))
        && !super::page::matches_media("(display-mode: standalone)")
}
