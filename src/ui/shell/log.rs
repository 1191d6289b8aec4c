//! The log, newest first.

use d4::game::log::Entry;

use crate::ui::app;
use crate::ui::kit::{El, el, hint, link, panel, report, screen, tag};

/// The dock stops at the entry that takes it past this many lines.
const DOCKED_LINES: usize = 30;

fn entry(entry: &Entry) -> El {
    let title = el("h3").child(el("span").text(&entry.title)).child(entry.undone.then(|| tag("undone")));
    el("li.entry")
        .key(entry.id.0)
        .class_if(entry.undone, "undone")
        .with([title, report(entry).only_if(!entry.lines.is_empty())])
}

fn latest(most_lines: usize) -> El {
    app::table(|table| {
        let (mut list, mut lines) = (el("ol.log"), 0);
        for one in table.log().entries.iter().rev() {
            list = list.child(entry(one));
            lines += one.lines.len() + 1;
            if lines > most_lines {
                break;
            }
        }
        if lines == 0 { hint("Nothing has happened yet. Every roll will be explained here.") } else { list }
    })
}

pub fn dock() -> El {
    panel("Log").with([latest(DOCKED_LINES), link("log", "The whole log").class("button quiet")])
}

pub fn view(_: &str) -> El {
    screen("Log", El::NONE).child(panel("Latest first").child(latest(usize::MAX)))
}
