//! Telling people what just happened, or what went wrong. Both are read out by screen readers.

use super::{El, Icon, Shared, el, icon_button, state};
use crate::browser::page;

const TOAST_MILLISECONDS: i32 = 4_000;

#[derive(Clone, Default)]
struct News {
    serial: u64,
    text: String,
    seen: bool,
}

state! {
    PROBLEM: String = String::new();
    NEWS: News = News::default();
}

/// Stays until it is dismissed or something else is done.
pub fn problem(text: impl Into<String>) {
    PROBLEM.set(text.into());
}

pub fn clear_problem() {
    if PROBLEM.read(|problem| !problem.is_empty()) {
        PROBLEM.set(String::new());
    }
}

pub fn clear() {
    clear_problem();
    NEWS.update(|news| news.text.clear());
}

/// Shows a few words for a moment.
pub fn toast(text: impl Into<String>) {
    tell(text.into(), true);
}

/// Reads out something that the screen already shows.
pub fn announce(text: impl Into<String>) {
    tell(text.into(), false);
}

fn tell(text: String, seen: bool) {
    let serial = NEWS.read(|news| news.serial) + 1;
    NEWS.set(News { serial, text, seen });
    page::after(TOAST_MILLISECONDS, move || {
        if NEWS.read(|news| news.serial == serial) {
            NEWS.update(|news| news.text.clear());
        }
    });
}

pub fn view() -> El {
    let (problem, news) = (PROBLEM.get(), NEWS.get());
    let alert = el(".problem")
        .attr("role", "alert")
        .with([el("p").text(&problem), icon_button(Icon::CLOSE, "Dismiss", clear_problem)]);
    let toast = el(if news.seen { "p.toast" } else { "p.unseen" }).key(news.serial).text(&news.text);
    el(".notices").with([
        alert.only_if(!problem.is_empty()),
        el("").attr("aria-live", "polite").child(toast.only_if(!news.text.is_empty())),
    ])
}
