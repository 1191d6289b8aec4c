//! The window and its document.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, handler: fn(Event)) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = window().add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// Runs `job` in a task of its own, after at least this long.
pub fn after(milliseconds: i32, job: impl FnOnce() + 'static) {
    fn schedule(milliseconds: i32, job: Box<dyn FnOnce()>) {
        let job = Closure::once_into_js(job);
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(job.unchecked_ref(), milliseconds);
    }
    schedule(milliseconds, Box::new(job));
}

/// Runs `job` once the next frame is on the screen. A timer alone can come due first, and hold that frame up.
pub fn after_paint(job: impl FnOnce() + 'static) {
    fn schedule(job: Box<dyn FnOnce()>) {
        _ = window().request_animation_frame(Closure::once_into_js(move || after(0, job)).unchecked_ref());
    }
    schedule(Box::new(job));
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn focus(element: &Element) {
    _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// Gives any element the focus, without scrolling, unless something else has it by now.
pub fn catch_focus(element: &HtmlElement) {
    if document().body().is_some_and(|body| has_focus(&body)) {
        if element.tab_index() < 0 {
            element.set_tab_index(-1);
        }
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.focus_with_options(&options);
    }
}

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// Whether a key press belongs to a field, and so is no shortcut.
pub fn is_typing() -> bool {
    find("textarea:focus, select:focus, input:focus:not([type=checkbox], [type=radio])").is_some()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// What the start-up scripts have noted on `<html>`, such as `data-offline`.
pub fn fact(attribute: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(attribute)).unwrap_or_default()
}

/// Tells the start-up scripts something.
pub fn signal(event: &str) {
    if let Ok(event) = Event::new(event) {
        _ = window().dispatch_event(&event);
    }
}

/// Lets a request run whose refusal means only that the person or the browser would rather not.
pub fn forget(request: js_sys::Promise) {
    wasm_bindgen_futures::spawn_local(async move { _ = wasm_bindgen_futures::JsFuture::from(request).await });
}

/// Says whether the browser allowed it.
pub fn open_window(address: &str, name: &str) -> bool {
    window()
        .open_with_url_and_target_and_features(address, name, "popup,width=1280,height=720")
        .is_ok_and(|opened| opened.is_some())
}

pub fn set_fact(attribute: &str, value: &str) {
    document().document_element().map(|root| root.set_attribute(attribute, value));
}

/// Whether a link was clicked with a key held down.
pub fn wants_new_tab(click: &Event) -> bool {
    click
        .dyn_ref::<web_sys::MouseEvent>()
        .is_some_and(|click| click.ctrl_key() || click.meta_key() || click.shift_key())
}
