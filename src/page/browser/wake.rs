//! Keeping the screen on, where the browser allows.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::page;

// web-sys still counts these as unstable.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method, catch)]
    fn request(lock: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(sentinel: &Sentinel);
    #[wasm_bindgen(method, getter)]
    fn released(sentinel: &Sentinel) -> bool;
}

/// The browser lets go whenever the page is hidden, and Safari grants the lock only after a tap, so both ask again.
pub fn stay_awake_while(wanted: Memo<bool>) {
    let held = StoredValue::new_local(None::<Sentinel>);
    let hold = move |sentinel: Option<Sentinel>| {
        if let Some(old) = held.try_update_value(|held| std::mem::replace(held, sentinel)).flatten() {
            old.release();
        }
    };
    let renew = move || {
        if !wanted.get_untracked() {
            return hold(None);
        }
        let lock = Reflect::get(&window().navigator(), &"wakeLock".into()).unwrap_or_default();
        if held.with_value(|held| held.as_ref().is_none_or(Sentinel::released))
            && let Ok(request) = lock.unchecked_ref::<WakeLock>().request("screen")
        {
            spawn_local(async move {
                hold(JsFuture::from(request).await.ok().map(JsCast::unchecked_into));
                // The fight may have ended while the browser was making up its mind.
                if wanted.try_get_untracked() != Some(true) {
                    hold(None);
                }
            });
        }
    };
    Effect::watch(move || wanted.track(), move |(), _, _| renew(), true);
    for event in ["visibilitychange", "click"] {
        page::listen(event, move |_| renew());
    }
}
