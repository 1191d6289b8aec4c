//! The way in to everything that the first screen and the sheet can do without.
//!
//! A release build moves all that is reachable only from here into a second download, which follows the first at once.
//! Calling one of these functions directly from the shell, the roster or the sheet is harmless, but pulls it forward.

use d4::Id;
use d4::rules::creature::Creature;
use d4::rules::item::ItemId;
use d4::save::{READERS, Readers, Unfinished};

use super::app::Then;
use super::kit::{El, Shared, button, el, hint, notice, state};
use super::shell::site_fact;
use super::{between, dice, fight, monsters, print, reference, saving, settings, share, shell, spells};

state! {
    /// The last thing tapped before the rest arrived.
    WAITING: Option<Box<dyn FnOnce()>> = None;
}

macro_rules! later {
    (
        views { $($view:ident($($seen:ident: $seen_type:ty),*) -> $shown:ty = $draw:path, else $meanwhile:expr;)+ }
        actions { $($action:ident($($given:ident: $given_type:ty),*) = $act:path;)+ }
    ) => {
        struct Rest {
            $($view: fn($($seen_type),*) -> $shown,)+
            $($action: fn($($given_type),*),)+
        }

        static REST: Rest = Rest { $($view: $draw,)+ $($action: $act,)+ };

        $(pub fn $view($($seen: $seen_type),*) -> $shown {
            match rest() {
                Some(rest) => (rest.$view)($($seen),*),
                None => $meanwhile,
            }
        })+

        $(pub fn $action($($given: $given_type),*) {
            match rest() {
                Some(rest) => (rest.$action)($($given),*),
                None => wait(Box::new(move || $action($($given),*))),
            }
        })+
    };
}

later! {
    views {
        dice(path: &str) -> El = dice::view, else coming();
        fight(path: &str) -> El = fight::view, else coming();
        spells(path: &str) -> El = spells::view, else coming();
        monsters(path: &str) -> El = monsters::view, else coming();
        adventure(path: &str) -> El = monsters::adventure, else coming();
        tables(path: &str) -> El = reference::tables, else coming();
        rules(path: &str) -> El = reference::rules, else coming();
        log(path: &str) -> El = shell::log::view, else coming();
        print(path: &str) -> El = print::view, else coming();
        settings(path: &str) -> El = settings::view, else coming();
        shared(path: &str) -> El = share::view, else coming();
        display(path: &str) -> El = share::display, else coming();
        chosen_creation() -> El = between::chosen_creation, else coming();
        fight_panel(who: &Creature) -> El = fight::sheet_panel, else El::NONE;
        spell_panel(who: &Creature) -> El = spells::sheet_panel, else El::NONE;
        status_list(who: &Creature) -> El = fight::status_list, else El::NONE;
        term(name: &str) -> El = reference::term, else el("span").text(name);
        terms(line: &str) -> El = reference::terms, else el("span").text(line);
        prose(text: &str) -> El = dice::prose, else el("span").text(text);
        docked_tray() -> El = dice::dock, else El::NONE;
        paper() -> El = print::paper, else El::NONE;
                readers() -> Option<&'static Readers> = readers_here, else None;
        fight_shortcut(key: &str) -> bool = fight::shortcut, else false;
    }
    actions {
                ask(roll: Box<Unfinished>, then: Then) = dice::ask::ask;
                resume_steps() = saving::resume_steps;
        open_tray() = dice::open_tray;
        open_search() = reference::open_search;
        open_shop(who: Id) = between::open_shop;
        open_tavern(who: Id) = between::open_tavern;
        open_round() = between::open_round;
        open_item(who: Id, item: ItemId) = between::open_item;
        open_finder(who: Id) = between::open_finder;
        open_purse(who: Id) = between::open_purse;
        open_level_up(who: Id) = between::open_level_up;
        open_award(who: Vec<Id>) = between::open_award;
        open_clock() = between::open_clock;
        enter_from_paper() = between::enter_from_paper;
        share_character(who: Id) = share::open_for_character;
        share_party() = share::open_for_party;
        export_backup() = settings::export_backup;
        save_scraps() = settings::save_scraps;
        open_receiver() = share::open_receiver;
        print_page() = print::print_page;
    }
}

fn readers_here() -> Option<&'static Readers> {
    Some(&READERS)
}

#[cfg(not(split))]
fn rest() -> Option<&'static Rest> {
    Some(&REST)
}

/// scripts/split joins this import to the export below, and cuts the program between them.
#[cfg(split)]
#[expect(unsafe_code, reason = "the splitter finds its split point by these two names")]
fn rest() -> Option<&'static Rest> {
    #[link(wasm_import_module = "split")]
    #[expect(improper_ctypes, reason = "both ends are this program")]
    unsafe extern "C" {
        /// Traps until the second download has been linked in.
        #[link_name = "__wasm_split_00rest00_import_00000000000000000000000000000000"]
        safe fn import() -> &'static Rest;
    }
    #[unsafe(export_name = "__wasm_split_00rest00_export_00000000000000000000000000000000")]
    extern "C" fn export() -> &'static Rest {
        &REST
    }
    (site_fact("data-rest") == "ready").then(|| import())
}

const LOST: &str = "Part of d4 Table did not download. Check your connection and try again. Your game is saved.";

fn coming() -> El {
    if site_fact("data-rest") != "failed" {
        return el(".screen").attr("aria-busy", "true").child(hint("Unpacking the rest of the box…"));
    }
    el(".banner").attr("role", "alert").with([el("p").child(LOST), button("Try again", retry)])
}

fn retry() {
    crate::browser::page::signal("d4-retry");
}

fn wait(action: Box<dyn FnOnce()>) {
    WAITING.set(Some(action));
    notice::toast("One moment…");
    retry();
}

/// Does what was tapped while the rest was on its way.
pub fn catch_up() {
    if site_fact("data-rest") == "failed" && WAITING.update(Option::take).is_some() {
        notice::problem(LOST);
    } else if rest().is_some()
        && let Some(action) = WAITING.update(Option::take)
    {
        action();
    }
}
