//! The window and its document.

use leptos::prelude::{ReadSignal, RwSignal, Set, document, window};
use leptos::task::spawn_local;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Element, Event, MouseEvent, MutationObserver, MutationObserverInit, MutationRecord, Node, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// Hears an event before any element does, for as long as the calling component lives.
pub fn listen(event: &'static str, handler: impl Fn(Event) + 'static) {
    fn attach(event: &'static str, handler: Box<dyn Fn(Event)>) {
        let options = UseEventListenerOptions::default().capture(true);
        _ = use_event_listener_with_options(window(), leptos::ev::Custom::<Event>::new(event), handler, options);
    }
    attach(event, Box::new(handler));
}

/// Hears of nodes coming and going anywhere inside `root`, and with `text` of changes to their text too.
pub fn observe(root: &Node, text: bool, handler: Box<dyn FnMut(Vec<MutationRecord>, MutationObserver)>) {
    let Ok(observer) = MutationObserver::new(Closure::wrap(handler).into_js_value().unchecked_ref()) else { return };
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(text);
    _ = observer.observe_with_options(root, &options);
}

/// The element that an event happened to, or the nearest around it that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn bring_into_sight(part: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    part.scroll_into_view_with_scroll_into_view_options(&options);
}

/// What the start-up scripts have noted on `<html>`, such as `data-offline`.
pub fn fact(attribute: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(attribute)).unwrap_or_default()
}

/// A [`fact`] that the scripts may change.
pub fn use_fact(attribute: &'static str) -> ReadSignal<String> {
    let now = RwSignal::new(fact(attribute));
    listen("d4-site", move |_| now.set(fact(attribute)));
    now.read_only()
}

pub fn set_fact(attribute: &str, value: &str) {
    document().document_element().map(|root| root.set_attribute(attribute, value));
}

/// Tells the start-up scripts something.
pub fn signal(event: &str) {
    if let Ok(event) = Event::new(event) {
        _ = window().dispatch_event(&event);
    }
}

/// Lets a request run whose refusal means only that the person or the browser would rather not.
pub fn forget(request: js_sys::Promise) {
    spawn_local(async move { _ = JsFuture::from(request).await });
}

/// Says whether the browser allowed it.
pub fn open_window(address: &str, name: &str) -> bool {
    window()
        .open_with_url_and_target_and_features(address, name, "popup,width=1280,height=720")
        .is_ok_and(|opened| opened.is_some())
}

/// Whether a media query holds at this moment.
pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub fn wants_new_tab(click: &MouseEvent) -> bool {
    click.ctrl_key() || click.meta_key() || click.shift_key()
}
