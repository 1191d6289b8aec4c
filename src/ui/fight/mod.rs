//! The initiative tracker, and the parts of a fight that a sheet needs too.

mod attack;
mod combatant;
mod deck;
mod deeds;
mod muster;
mod order;
mod solo;
mod spoils;
mod status_form;
mod statuses;

use std::sync::Arc;

use d4::game::fight::LineUp;
use d4::game::log::Entry;
use d4::game::{Game, Topic, clock};
pub use deck::shortcut;
pub use solo::sheet_panel;
pub use status_form::status_editor;
pub use statuses::{open_status, pick_status, status_list};

use super::kit::*;
use super::{app, monsters};
use crate::browser::page;

state! {
    /// What the last command sent from these screens did.
    LAST: Option<Arc<Entry>> = None;
}

/// Sends a command with no toast, since the working is on show.
#[inline(always)]
fn send(command: impl Topic + 'static) {
    app::send_then(command, |outcome| {
        attack::forget_plan();
        LAST.set(Some(outcome.entry.clone()));
        page::after(0, || _ = page::find(".fight-result").as_ref().map(order::bring_into_sight));
    });
}

/// [`LAST`], until it is undone or something else is done.
fn last_result() -> Option<Arc<Entry>> {
    LAST.get().filter(|last| app::is_latest(last))
}

/// A name that is cut short if it must be, but never loses its number.
fn short_name(name: &str) -> El {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    el("span.fight-short").with([el("span").text(stem), el("span").text(&name[stem.len()..])])
}

pub fn view(rest: &str) -> El {
    let world = app::world();
    let game = &world.game;
    if game.fight.is_none() {
        return peace(game);
    }
    if rest == "end" {
        return spoils::view(game);
    }
    let title = if game.round() > 0 { format!("Round {}", game.round()) } else { "Line up".into() };
    let tools = row([action(Icon::PLUS, "Add", muster::open), link("fight/end", "End fight").class("button")]);
    let heading = el("")
        .with([el("h1").child(title), hint(&format!("{}:{:02}", clock::day_and_time(game.clock), game.clock % 60))]);
    el(".screen fight").with([
        el(".screen-head").with([heading, tools]),
        el(".fight-table").with([deck::view(game), stack([order::view(game), monsters::forecast_panel()])]),
    ])
}

fn peace(game: &Game) -> El {
    let invitation = empty(Icon::SWORD, "Nobody is hitting anybody. That can be arranged.").with([
        button("Sample fight", || send(LineUp::Sample)).class("primary big"),
        hint("Four ready-made heroes, five monsters, no preparation. Or set up your own:"),
        muster::shortcuts(game),
        link("monsters", "Start a saved encounter").class("button quiet"),
    ]);
    screen("Fight", El::NONE).with([spoils::aftermath(game), monsters::way_back(), invitation])
}
