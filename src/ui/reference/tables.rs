//! The list of tables, and each table with its Roll button.

use std::rc::Rc;
use std::sync::Arc;

use d4::game::FreeRoll;
use d4::game::Setup;
use d4::game::collection::Collect;
use d4::game::log::Entry;
use d4::reference::slug;
use d4::rules::house::{HouseRules, MishapTable};
use d4::rules::listing::{self, Listing};
use d4::rules::own_table::{Draw, OwnTable};
use d4::{Id, words};

use super::rules::back;
use super::{editor, rows};
use crate::ui::kit::*;
use crate::ui::{app, dice, route, share};

/// The bar under a table draws this many throws of the dice. The log has them all.
const MOST_THROWS: usize = 2;

#[derive(Clone, Copy)]
pub enum Which {
    Printed(&'static Listing),
    Own(Id),
}

struct Rolled {
    table: OwnTable,
    draw: Draw,
    entry: Arc<Entry>,
}

state! {
    LAST: Option<Rc<Rolled>> = None;
}

impl Which {
    pub fn path(self) -> String {
        match self {
            Self::Printed(listing) => format!("tables/{}", slug(listing.name)),
            Self::Own(id) => format!("tables/{id}"),
        }
    }

    /// `None` when it has no dice, or has been deleted.
    pub fn table(self) -> Option<OwnTable> {
        match self {
            Self::Printed(listing) => listing.table(),
            Self::Own(id) => app::world().collection.table(id).ok().cloned(),
        }
    }

    fn roll(self) {
        let Some(table) = self.table() else { return };
        app::send_then(FreeRoll::Table(table.clone().into()), move |outcome| {
            let Some(draw) = outcome.entry.draw() else { return };
            rows::turn_to_row(&table, draw.rows[0]);
            LAST.set(Some(Rc::new(Rolled { table: table.clone(), draw, entry: outcome.entry.clone() })));
        });
    }
}

pub fn view(rest: &str) -> El {
    let (name, is_edited) = rest.strip_suffix("/edit").map_or((rest, false), |name| (name, true));
    let which = listing::named(name).map(Which::Printed).or_else(|| name.parse().ok().map(Which::Own));
    match which {
        _ if rest == "new" => editor::view(None),
        Some(which) if is_edited && which.table().is_some() => editor::view(Some(which)),
        Some(which @ Which::Printed(listing)) => {
            let copy = link(&(which.path() + "/edit"), icon(Icon::COPY)).child("Make my own version").class("button");
            page(listing.name, El::NONE, printed(listing)).child(row([copy]).only_if(listing.dice.is_some()))
        }
        Some(Which::Own(id)) => app::world().collection.table(id).map_or_else(|_| index(rest), |table| own(id, table)),
        None => index(rest),
    }
}

/// Shows a printed table over whatever is on the screen.
pub fn open(listing: &'static Listing) {
    dialog::open(listing.name, move || printed(listing));
}

fn page(name: &str, tools: El, table: El) -> El {
    screen(name, row([back("tables", "Tables"), tools])).class("reading").child(table.class("panel"))
}

fn printed(listing: &'static Listing) -> El {
    match listing.table() {
        Some(table) => rollable(Which::Printed(listing), &table, Some(listing)),
        None => stack([rows::grid(listing)]),
    }
}

fn own(id: Id, table: &OwnTable) -> El {
    let (world, which) = (app::world(), Which::Own(id));
    let house = world.game.house;
    let is_mishaps = house.mishap_table == MishapTable::Own(id);
    let mishap_table = if is_mishaps { MishapTable::Posted } else { MishapTable::Own(id) };
    let tools = row([
        icon_button(Icon::EDIT, "Edit", move || route::go(&(which.path() + "/edit"))),
        icon_button(Icon::SHARE, "Share", move || share::open_for_kept(id)),
        icon_button(Icon::DELETE, "Delete", move || {
            route::go("tables");
            app::send(Collect::Discard(id));
        }),
    ]);
    let choose = move || app::send(Setup::HouseRules(HouseRules { mishap_table, ..house }));
    page(&table.name, tools, rollable(which, table, None)).with([
        rows::flaws(&world.collection.flaws_of(table)),
        checkbox("This game's mishap table", is_mishaps, choose),
    ])
}

fn rollable(which: Which, table: &OwnTable, printed: Option<&Listing>) -> El {
    let last = LAST.get().filter(|last| last.table == *table);
    let (marked, serial) = last.as_ref().map_or((&[][..], 0), |last| (&last.draw.rows, last.entry.id.0));
    let (mut result, mut throws) = (hint("Fate is ready when you are."), el(".grow row").attr("aria-hidden", "true"));
    if let Some(last) = &last {
        result = el("p.table-result").attr("tabindex", "0").key(serial).child(rows::row_text(&last.draw.text));
        for (sides, faces) in last.entry.story().lines.iter().filter_map(|told| told.dice.as_ref()).take(MOST_THROWS) {
            throws = throws.child(el("span.dice").with(faces.iter().map(|&face| dice::die(*sides, face))));
        }
    }
    let roll = button(format!("Roll {}", table.dice), move || which.roll()).class("primary big");
    let bar = el(".table-bar").attr("role", "group").label("Result").with([result, throws.key(serial), roll]);
    stack([rows::rolled(table, printed, marked, serial), bar])
}

fn entry(which: Which, name: &str, about: String, is_rolled: bool) -> El {
    let name_link =
        link(&which.path(), el("b").text(name)).class("grow table-name").child(el("span.hint").child(about));
    let roll = is_rolled.then(|| {
        let roll = action(Icon::D4, "Roll", move || {
            route::go(&which.path());
            which.roll();
        });
        roll.label(format!("Roll on {name}"))
    });
    el("li.item").with([name_link, roll.into()])
}

fn index(unknown: &str) -> El {
    let world = app::world();
    let (mut own, mut rolled, mut looked_up) = (Vec::new(), Vec::new(), Vec::new());
    let size = |rows: usize| words::count(rows as u32, "row");
    for (id, table) in world.collection.tables() {
        own.push(entry(Which::Own(id), &table.name, format!("{} · {}", table.dice, size(table.rows.len())), true));
    }
    for listing in listing::all() {
        let (about, list) = match listing.dice {
            Some(dice) => (format!("{dice} · {}", size(listing.rows.len())), &mut rolled),
            None => (size(listing.rows.len()), &mut looked_up),
        };
        list.push(entry(Which::Printed(listing), listing.name, about, listing.dice.is_some()));
    }
    let none =
        hint("None yet. Tap “New table” and paste rows from a spreadsheet, a blog or a PDF.").only_if(own.is_empty());
    let group = |title, entries: Vec<El>| panel(title).child(el("ul.items table-list").with(entries));
    screen("Tables", action(Icon::PLUS, "New table", || route::go("tables/new")).class("primary")).with([
        el("p.banner").child("That table is not on this device. These are.").only_if(!unknown.is_empty()),
        editor::reminder(),
        group("Your tables", own).child(none),
        group("To roll on", rolled),
        group("To look up", looked_up),
    ])
}
