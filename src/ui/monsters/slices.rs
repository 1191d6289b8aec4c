//! Long jobs, done a few milliseconds at a time so that the page stays live.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::browser::page;

/// A tap may have to wait this long, and still be painted in time.
const SLICE_MILLISECONDS: f64 = 6.0;

/// Does a little, and says whether more is left.
type Job = Box<dyn FnMut() -> bool>;

thread_local! {
    static JOBS: RefCell<Vec<Job>> = {
        page::listen("message", |_| work());
        RefCell::default()
    };
}

pub fn start(job: Job) {
    JOBS.with_borrow_mut(|jobs| {
        if jobs.is_empty() {
            // Timers would idle for 4 ms between slices, and messages do not.
            _ = window().post_message(&JsValue::NULL, "*");
        }
        jobs.push(job);
    });
}

/// The newest job goes first.
fn work() {
    let Some(mut job) = JOBS.with_borrow_mut(Vec::pop) else { return };
    let until = js_sys::Date::now() + SLICE_MILLISECONDS;
    let mut more = job();
    while more && js_sys::Date::now() < until {
        more = job();
    }
    for job in JOBS.take().into_iter().chain(more.then_some(job)) {
        start(job);
    }
}
