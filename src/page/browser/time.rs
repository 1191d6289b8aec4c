//! Waiting, for use in tasks that end with their component.

use std::time::Duration;

use js_sys::{Function, Promise};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::page;

const DRAGGING: &str = "data-dragging";

/// Work in slices waits while something follows a finger, since that needs every frame.
pub fn set_dragging(is_dragging: bool) {
    page::set_fact(DRAGGING, if is_dragging { "yes" } else { "" });
}

async fn until(mut schedule: impl FnMut(&Function)) {
    _ = JsFuture::from(Promise::new(&mut |resume, _| schedule(&resume))).await;
}

pub async fn sleep(time: Duration) {
    until(|resume| _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(resume, time.as_millis() as i32))
        .await;
}

/// Lets the browser handle whatever is waiting. A timer would idle for 4 ms, and a message does not.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    until(|resume| {
        channel.port1().set_onmessage(Some(resume));
        _ = channel.port2().post_message(&0.into());
    })
    .await;
    channel.port1().close();
}

/// Calls `step` until it has an answer, a few milliseconds at a time, so that a tap meanwhile is still painted in time.
pub async fn in_slices<T>(mut step: impl FnMut() -> Option<T>) -> T {
    const SLICE_MILLISECONDS: f64 = 6.0;
    loop {
        next_task().await;
        while !page::fact(DRAGGING).is_empty() {
            sleep(Duration::from_millis(100)).await;
        }
        let end = now() + SLICE_MILLISECONDS;
        while now() < end {
            if let Some(answer) = step() {
                return answer;
            }
        }
    }
}

/// Until the next frame is on the screen. A timer alone can come due first, and hold that frame up.
pub async fn painted() {
    until(|resume| _ = window().request_animation_frame(resume)).await;
    next_task().await;
}

/// Milliseconds, from no moment in particular.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Milliseconds by the calendar, which unlike [`now`] runs on while a phone sleeps.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}
