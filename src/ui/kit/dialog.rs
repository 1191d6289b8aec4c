//! Native modal dialogs, which may stack. The browser traps the focus and gives it back.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement};

use super::{El, Icon, Shared, el, icon_button, notice, state};
use crate::browser::page;

#[derive(Clone)]
struct Dialog {
    serial: u64,
    title: String,
    body: Rc<dyn Fn() -> El>,
}

state! {
    OPEN: Vec<Dialog> = Vec::new();
    OPENED: u64 = 0;
}

/// `body` is a view like any other: it should read the game afresh, and capture only ids.
/// The class `wide` on what it returns makes more room, and a child with the class `actions` sticks to the bottom.
#[inline(always)]
pub fn open(title: &str, body: impl Fn() -> El + 'static) {
    #[inline(never)]
    fn push(title: &str, body: Rc<dyn Fn() -> El>) {
        let serial = OPENED.get() + 1;
        OPENED.set(serial);
        notice::clear();
        OPEN.update(|open| open.push(Dialog { serial, title: title.into(), body }));
    }
    push(title, Rc::new(body));
}

/// Closes the top dialog.
pub fn close() {
    let Some(top) = OPEN.update(Vec::pop) else { return };
    notice::clear_problem();
    if let Some(dialog) = page::find(&format!("#dialog-{}", top.serial)) {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
}

pub fn close_all() {
    while is_open() {
        close();
    }
}

pub fn is_open() -> bool {
    OPEN.read(|open| !open.is_empty())
}

pub fn is_on_top(title: &str) -> bool {
    OPEN.read(|open| open.last().is_some_and(|top| top.title == title))
}

pub fn view() -> El {
    let open = OPEN.get();
    let top = open.last().map(|dialog| dialog.serial);
    el(".dialogs").with(open.into_iter().map(|Dialog { serial, title, body }| {
        let head = el(".dialog-head").with([el("h2").text(&title), icon_button(Icon::CLOSE, "Close", close)]);
        // The page behind a modal dialog is neither seen nor read out, so notices come along.
        let notices = (top == Some(serial)).then(notice::view);
        el("dialog")
            .key(serial)
            .attr("id", format!("dialog-{serial}"))
            .label(title)
            .child(el(".dialog-frame").with([head, notices.into(), el(".dialog-body").child(body())]))
            .on_mount(show)
            .on("close", move |_| {
                if OPEN.read(|open| open.last().is_some_and(|top| top.serial == serial)) {
                    close()
                }
            })
            .on("mousedown", close_from_backdrop)
    }))
}

fn show(dialog: &Element) {
    _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
}

fn close_from_backdrop(event: Event) {
    if event.target() == event.current_target() {
        event.prevent_default();
        close();
    }
}
