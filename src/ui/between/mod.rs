//! Everything that happens between fights.

mod chosen;
mod clock;
mod gear;
mod house;
mod item_form;
mod levels;
mod paper;
mod party;
mod shop;
mod tavern;
mod wares;

use std::rc::Rc;
use std::sync::Arc;

pub use chosen::view as chosen_creation;
pub use clock::{clock_button, open as open_clock};
use d4::game::log::Entry;
use d4::rules::item::Item;
use d4::words::gp;
pub use gear::{gear_panel, open as open_gear, open_finder, open_item, open_purse};
pub use house::{house_switch, view as house_rules};
pub use item_form::item_editor;
pub use levels::{level_panel, open as open_level_up};
pub use paper::enter_from_paper;
pub use party::{open_award, party_actions};
pub use shop::open as open_shop;
pub use tavern::{open as open_tavern, open_round};
pub use wares::pick_item;

use super::kit::*;
use super::{app, later};

const MOST_LINES: usize = 30;

pub type OnItem = Rc<dyn Fn(Item)>;

/// What a dialog's last command did, for as long as Undo has not taken it back.
fn last_result(entry: Option<Arc<Entry>>) -> El {
    let shown = |entry: Arc<Entry>| {
        let lines = entry.story().lines;
        let (first, rest) = lines.split_at(entry.events.len().min(MOST_LINES));
        let more = hint(&format!("And {} more.", rest.len())).only_if(!rest.is_empty());
        el(".outcome")
            .key(entry.id.0)
            .attr("tabindex", "0")
            .child(el("").with([el("ol.report").with(first.iter().map(line)), more]))
    };
    entry.filter(|entry| app::is_latest(entry)).map(shown).into()
}

/// A row of a list: a name over a line about it. Its buttons are added as children.
fn listing(name: &str, about: &str, more: El) -> El {
    el("li.item").child(el(".grow").with([
        el("b").child(later::term(name)),
        el("p.hint").child(later::terms(about)).only_if(!about.is_empty()),
        more,
    ]))
}

fn done() -> El {
    el(".actions").child(button("Done", dialog::close).class("primary"))
}
