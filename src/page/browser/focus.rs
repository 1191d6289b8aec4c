//! Where the keyboard is.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, HtmlTextAreaElement};

use super::page;

/// Gives any element the focus, without scrolling.
pub fn give(element: &Element) {
    let element: &HtmlElement = element.unchecked_ref();
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

pub fn is_on(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

fn field() -> Option<Element> {
    let typed_in = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";
    document().active_element().filter(|element| element.matches(typed_in).unwrap_or(false))
}

/// Whether a key press belongs to a field, and so is no shortcut.
pub fn is_in_field() -> bool {
    field().is_some()
}

/// Has a number that is still being typed taken as finished. The browser does not when the page or a dialog closes.
pub fn finish_number() {
    if let (Some(field), Ok(change)) =
        (field().filter(|field| field.matches("[type=number]").unwrap_or(false)), Event::new("change"))
    {
        _ = field.dispatch_event(&change);
    }
}

/// Leaves a field's cursor at the end of what was selected.
pub fn deselect(field: &Element) {
    let field: &HtmlTextAreaElement = field.unchecked_ref();
    _ = field.selection_end().and_then(|end| field.set_selection_start(end));
}

/// Puts text where a field's cursor was left, and deletes nothing.
pub fn type_into(field: &Element, text: &str) {
    deselect(field);
    type_over(field, text);
}

/// Puts text in place of what is selected, as if it had been typed.
pub fn type_over(field: &Element, text: &str) {
    let field: &HtmlTextAreaElement = field.unchecked_ref();
    if let (Ok(Some(start)), Ok(Some(end)), Ok(input)) =
        (field.selection_start(), field.selection_end(), Event::new("input"))
    {
        _ = field.set_range_text_with_start_and_end_and_mode(text, start, end, "end");
        _ = field.dispatch_event(&input);
    }
}

/// What a field holds before its cursor.
pub fn text_before_cursor(field: &Element) -> String {
    let field: &HtmlTextAreaElement = field.unchecked_ref();
    let end = field.selection_start().ok().flatten().unwrap_or(0) as usize;
    char::decode_utf16(field.value().encode_utf16().take(end)).flatten().collect()
}

/// When the element with the focus leaves the page, the nearest one around it takes over, so that nobody using a
/// keyboard is sent back to the top.
pub fn keep_in(root: &Element) {
    let trail = Rc::new(RefCell::new(Vec::new()));
    let noted = trail.clone();
    page::listen("focusin", move |_| {
        *noted.borrow_mut() =
            std::iter::successors(document().active_element(), |element| element.parent_element()).collect()
    });
    page::observe(
        root,
        false,
        Box::new(move |_, _| {
            let is_lost = trail.borrow().first().is_some_and(|element| !element.is_connected());
            if is_lost && let Some(heir) = trail.take().into_iter().find(|element| element.is_connected()) {
                give(&heir);
            }
        }),
    );
}
