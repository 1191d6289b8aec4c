//! The log, newest first.

use d4::Id;
use d4::game::log::Entry;
use d4::rules::creature::Creature;
use d4::save::transcript;

use crate::browser::files;
use crate::ui::app;
use crate::ui::kit::*;

/// A list stops at the entry that takes it past this many lines.
const DOCKED_LINES: usize = 30;
const PAGE_LINES: usize = 60;

state! {
    ABOUT: Option<Id> = None;
    PAGES: usize = 1;
}

fn entry(entry: &Entry) -> El {
    let title = el("h3").child(el("span").text(&entry.title.to_string())).child(entry.undone.then(|| tag("undone")));
    el("li.entry")
        .key(entry.id.0)
        .class_if(entry.undone, "undone")
        .with([title, report(entry).only_if(!entry.events.is_empty())])
}

/// The list, and whether there are earlier entries.
fn latest(most_lines: usize, about: Option<Id>) -> (El, bool) {
    app::table(|table| {
        let (mut list, mut lines) = (el("ol.log"), 0);
        for one in table.log().entries.iter().rev().filter(|one| about.is_none_or(|who| one.concerns(who))) {
            if lines > most_lines {
                return (list, true);
            }
            list = list.child(entry(one));
            lines += one.events.len() + 1;
        }
        (if lines == 0 { hint("Nothing has happened yet. Every roll will be explained here.") } else { list }, false)
    })
}

pub fn dock() -> El {
    panel("Log").with([latest(DOCKED_LINES, None).0, link("log", "More of the log").class("button quiet")])
}

pub fn view(_: &str) -> El {
    let world = app::world();
    let creatures = &world.game.creatures;
    let chosen = ABOUT.get().and_then(|who| world.game.place_of(who).ok());
    let about = chosen.map(|place| creatures[place].id);
    let mut names = vec!["Everyone"];
    names.extend(creatures.iter().map(|who| who.called()));
    let filter = select("Show", &names, chosen.map_or(0, |place| place + 1), |place| {
        ABOUT.set(app::world().game.creatures.get(place.wrapping_sub(1)).map(|who| who.id));
        PAGES.set(1);
    });
    let (list, more) = latest(PAGES.get() * PAGE_LINES, about);
    let earlier = button("Show earlier", || PAGES.update(|pages| *pages += 1)).only_if(more);
    screen("Log", action(Icon::DOWNLOAD, "Save as text", move || save(about))).child(
        panel("Latest first").with([
            filter,
            list,
            earlier,
            hint("Older play is cut down to its fights, deaths, levels and mishaps.")
                .only_if(!more && app::table(|table| table.log().is_abridged())),
        ]),
    )
}

fn save(about: Option<Id>) {
    app::table(|table| {
        let game = table.game();
        let name = about.and_then(|who| game.creature(who).ok()).map_or(game.called(), Creature::called);
        files::download(&format!("{name} log"), "txt", &transcript(game, table.log(), about));
    });
}
