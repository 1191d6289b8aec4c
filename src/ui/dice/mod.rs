//! The dice tray.

pub mod ask;
mod expression;
mod guide;
mod lists;
mod odds;
mod pad;
mod prose;
mod result;
mod rolls;
mod shapes;

pub use prose::{prose, remark};
pub use shapes::die;

use d4::dice::RealDice;
use d4::game::Setup;
use d4::rules::house::HouseRule;

use self::expression::{STAGE, Stage};
use super::kit::*;
use super::{app, between, route};
use crate::browser::page;

pub fn view(_rest: &str) -> El {
    screen("Dice", El::NONE).child(el(".dice-screen").with([
        el("section.panel tray").label("Tray").child(tray()),
        odds::view(),
        lists::history(),
        stack([panel("Your own dice").child(real_dice_switch()), guide::view()]),
    ]))
}

fn tray() -> El {
    let again = if STAGE.get() == Stage::Rolled { "Roll again" } else { "Roll" };
    let clear = icon_button(Icon::ERASE, "Empty the box", || expression::replace(String::new()));
    stack([
        result::view(),
        pad::d4_keys(),
        expression::view(clear),
        pad::view(button(again, expression::roll).class("primary big")),
        lists::favourites(),
    ])
}

/// Beside every screen of a laptop, where the log needs room too.
pub fn dock() -> El {
    let more = || stack([pad::view(El::NONE), lists::favourites(), odds_link()]);
    el("section.panel tray compact").label("Tray").with([
        result::view(),
        pad::d4_keys(),
        expression::view(button("Roll", expression::roll).class("primary")),
        fold("tray", "More dice, checks and favourites".into(), &more),
    ])
}

pub fn open_tray() {
    if route::current().0.path == "dice" {
        page::find(".tray-d4 button").as_ref().map(page::focus);
    } else {
        dialog::open("Dice tray", || tray().class("tray").child(odds_link()));
    }
}

fn odds_link() -> El {
    link("dice", "Odds, history and real dice").class("button quiet")
}

/// Whose rolls the game asks for.
fn real_dice_switch() -> El {
    let house = app::world().game.house;
    let switch = between::house_switch(HouseRule::RealDice, house, |house| app::send(Setup::HouseRules(house)));
    let meaning = match house.real_dice {
        RealDice::Nobody => "The app rolls. Love your own dice? Roll them, and it does the rest.",
        RealDice::Characters => "You roll for the characters. The app rolls for monsters, tables and the tray.",
        RealDice::Everyone => "The app asks for every roll, and says what it is for.",
    };
    el(".field").with([switch, hint(meaning)])
}
