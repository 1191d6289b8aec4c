//! The bar along the top, and the navigation: a bottom bar on a phone, a side rail on anything wider.

use super::{is_display, site_fact};

use crate::browser::page;
use crate::ui::kit::{El, Icon, button, dialog, el, icon, icon_button, link};
use crate::ui::route::{self, Listed, SCREENS, Screen};
use crate::ui::{app, between, later, saving};

pub fn top() -> El {
    if is_display() {
        return El::NONE;
    }
    let offline = match &*site_fact("data-offline") {
        "ready" => "Ready offline",
        "saving" => "Saving for offline…",
        _ => "Not saved for offline use",
    };

    let step = |picture, name: &str, entry: Option<String>, go: fn()| {
        let title = format!("{name}: {}", entry.as_deref().unwrap_or("no steps"));
        icon_button(picture, name, go).attr("title", title).flag("aria-disabled", entry.is_none())
    };
    let (undo, redo) = saving::read(|session| {
        let next_redo = session.table().next_redo().map(|step| step.title.to_string());
        (step(Icon::UNDO, "Undo", session.next_undo(), app::undo), step(Icon::REDO, "Redo", next_redo, app::redo))
    });
    let words = el("span.brand-words").with([el("b").child("d4 Table"), el("small").child(offline)]);
    el("header.top").with([
        button("Skip the menus", route::focus_screen).class("skip"),
        el(".brand").with([icon(Icon::D4), words]),
        between::clock_button(),
        icon_button(Icon::SEARCH, "Search", later::open_search),
        icon_button(Icon::D4, "Dice tray", later::open_tray).class("tray-button"),
        undo,
        redo,
    ])
}

fn destination(screen: &'static Screen) -> El {
    let here = route::current().0.path == screen.path;
    let link = link(screen.path, icon(screen.icon)).class("destination").child(screen.name).on("click", move |event| {
        // Waiting for `hashchange` would cost a frame.
        if !page::wants_new_tab(&event) {
            event.prevent_default();
            route::go(screen.path);
        }
    });
    if here { link.attr("aria-current", "page") } else { link }
}

fn listed(place: Listed) -> impl Iterator<Item = El> {
    SCREENS.iter().filter(move |screen| screen.listed == place).map(destination)
}

pub fn navigation() -> El {
    if is_display() {
        return El::NONE;
    }
    let more = el("button.destination more")
        .class_if(route::current().0.listed == Listed::UnderMore, "here")
        .with([icon(Icon::MORE), "More".into()])
        .on_tap(|| dialog::open("More", || el(".more-list").with(listed(Listed::UnderMore))));
    el("nav.nav")
        .label("Screens")
        .with(listed(Listed::Always))
        .with(listed(Listed::UnderMore).map(|link| link.class("rare")))
        .child(more)
}
