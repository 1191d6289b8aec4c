//! Keeping the screen on, where the browser allows.

use std::cell::RefCell;

use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys still counts these as unstable.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method, catch)]
    fn request(lock: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(sentinel: &Sentinel);
}

thread_local! {
    static WANTED: RefCell<(bool, Option<Sentinel>)> = const { RefCell::new((false, None)) };
}

pub fn stay_awake(wanted: bool) {
    if WANTED.with_borrow_mut(|state| std::mem::replace(&mut state.0, wanted)) != wanted {
        renew();
    }
}

/// Call this when the page is shown again: the browser lets go whenever it is hidden.
pub fn renew() {
    hold(None);
    let lock = Reflect::get(&window().navigator(), &"wakeLock".into()).unwrap_or_default();
    if WANTED.with_borrow(|state| state.0)
        && let Ok(request) = lock.unchecked_ref::<WakeLock>().request("screen")
    {
        spawn_local(async move { hold(JsFuture::from(request).await.ok().map(JsCast::unchecked_into)) });
    }
}

fn hold(sentinel: Option<Sentinel>) {
    // The fight may have ended while the browser was making up its mind.
    let spare = WANTED.with_borrow_mut(|(wanted, held)| {
        if *wanted || sentinel.is_none() { std::mem::replace(held, sentinel) } else { sentinel }
    });
    spare.inspect(Sentinel::release);
}
