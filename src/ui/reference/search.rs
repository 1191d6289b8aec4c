//! Search, from any screen.

use std::cell::OnceCell;
use std::rc::Rc;

use d4::reference::search::{AppScreen, Destination, Findable, Index};
use d4::words;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::{explain, tables};
use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{app, dice, monsters, route, sheet};

const SUGGESTED: [&str; 6] = ["How to play", "Checks", "Attacks", "Statuses", "Casting", "Levels"];

state! {
    TYPED: String = String::new();
}

pub fn open() {
    TYPED.set(String::new());
    // Made after the box has been painted, and usually before the first letter.
    let index = Rc::new(OnceCell::new());
    let early = index.clone();
    page::after_paint(move || _ = early.get_or_init(|| Index::of(&app::world())));
    dialog::open("Search", move || {
        let typed = TYPED.get();
        let field = input("input", &typed, |text| TYPED.set(text))
            .label("Search")
            .attr("type", "search")
            .attr("placeholder", "A rule, spell, item, monster, name…")
            .attr("autocapitalize", "off")
            .flag("autofocus", true);
        let found = if typed.trim().is_empty() {
            row(SUGGESTED.map(|name| button(name, move || explain(name))))
        } else {
            results(index.get_or_init(|| Index::of(&app::world())), &typed)
        };
        el(".stack search").with([field, found]).on("keydown", steer)
    });
}

fn results(index: &Index, typed: &str) -> El {
    let hits = index.find(typed);
    let count = match hits.len() {
        0 => "Nothing by that name. Try fewer letters, or ask the AAID to make something up.".into(),
        d4::reference::search::MOST_HITS => "The best matches. Keep typing to narrow them down.".into(),
        count => words::count(count as u32, "result"),
    };
    let list = el("ul.items").label("Results").with(hits.into_iter().map(|(entry, line)| hit(entry, line)));
    el("").with([hint(&count).attr("role", "status"), list])
}

fn hit(entry: &Findable, line: String) -> El {
    let (destination, name) = (entry.destination, entry.name.clone());
    let text = if let Destination::Homemade = destination { entry.text.clone() } else { String::new() };
    let button =
        el("button.search-hit").with([el("b").text(&name), " ".into(), tag(entry.kind), el("span.hint").child(line)]);
    el("li.item").child(button.on_tap(move || match destination {
        Destination::Article(article) => explain(article.name),
        Destination::Printed(listing) => tables::open(listing),
        Destination::OwnTable(id) => route::go(&format!("tables/{id}")),
        Destination::Monster(id) | Destination::Encounter(id) => route::go(&monsters::path(id)),
        Destination::Character(id) => route::go(&sheet::path(id)),
        Destination::Screen(screen) => route::go(path(screen)),
        Destination::Homemade => {
            let text = text.clone();
            dialog::open(&name, move || el("p").child(dice::prose(&text)));
        }
    }))
}

fn path(screen: AppScreen) -> &'static str {
    match screen {
        AppScreen::Characters => "characters",
        AppScreen::Dice => "dice",
        AppScreen::Fight => "fight",
        AppScreen::Spells => "spells",
        AppScreen::Monsters => "monsters",
        AppScreen::Adventures => "adventure",
        AppScreen::Tables => "tables",
        AppScreen::Rules => "rules",
        AppScreen::Log => "log",
        AppScreen::Print => "print",
        AppScreen::Settings => "settings",
    }
}

/// Enter opens the best match, and the arrows walk down the list.
fn steer(event: web_sys::Event) {
    let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
    let (key, is_typing) = (press.key(), page::is_typing());
    let next = match &*key {
        "Enter" | "ArrowDown" if is_typing => page::find(".search-hit"),
        "ArrowDown" => page::find(".search li:focus-within + li button"),
        "ArrowUp" => page::find(".search li:has(+ li:focus-within) button").or(page::find(".search input")),
        // A search box would only empty itself.
        "Escape" => {
            event.prevent_default();
            return dialog::close();
        }
        _ => None,
    };
    if let Some(next) = next {
        event.prevent_default();
        if key == "Enter" { next.unchecked_ref::<HtmlElement>().click() } else { page::focus(&next) }
    }
}
