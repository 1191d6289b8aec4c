//! The first screen: rolling characters, and the roster.

mod roster;

use d4::game::{MOST_AT_ONCE, Roster};
use d4::rules::creation::Calling;

use super::kit::*;
use super::{app, later, sheet};

state! {
    PARTY_SIZE: i32 = 4;
}

pub fn view(rest: &str) -> El {
    match rest {
        "" => home(),
        "new" => later::chosen_creation(),
        id => sheet::view(id.parse().unwrap_or_default()),
    }
}

pub fn roll(calling: Calling) {
    app::send_then(Roster::Roll(calling), sheet::open_new);
}

pub fn replacement() -> El {
    button("Roll a replacement", || roll(Calling::Anyone))
}

fn home() -> El {
    let world = app::world();
    let is_new = world.game.creatures.is_empty();
    let is_fresh = world.game.fight.is_none() && world.game.creatures.iter().all(|who| who.exp == 0);
    let pitch = el("p").child(
        "Characters, dice, fights and spells for the d4 System, a very silly RPG. Free, no account, works offline.",
    );
    let ways = el(".ways").with([
        action(Icon::D4, "Roll a character", || roll(Calling::Anyone)).class("primary big"),
        button("Roll a caster", || roll(Calling::Caster)),
        button("Roll a party", || dialog::open("Roll a party", party)),
        button("Other ways", || dialog::open("Other ways to get a character", other_ways)).class("quiet"),
    ]);
    let welcome = el(".welcome").class_if(is_new, "first").with([
        is_new.then(mascot).into(),
        el("h1").child(if is_new { "Roll low. Die\u{a0}laughing." } else { "Characters" }),
        pitch.only_if(is_new),
        ways,
    ]);
    el(".screen").with([welcome, roster::view(&world.game), is_fresh.then(next_steps).into()])
}

fn mascot() -> El {
    let path = |class, shape| el(class).attr("d", shape);
    el("svg.mascot").attr("viewBox", "0 0 120 104").attr("aria-hidden", "true").with([
        path("path.shade", "M60 6l56 78-18 14z"),
        path("path.face", "M60 6l38 92L6 88z"),
        path("path.white", "M37 60a8 9 0 1016 0 8 9 0 10-16 0M57 61a7 7 0 1014 0 7 7 0 10-14 0"),
        path("path.ink", "M47 62v1M62 62v1M40 77q15 9 31 1M40 45l11 2M58 49l9-3"),
    ])
}

fn next_steps() -> El {
    let step = |path, picture, title: &'static str, text: &'static str| {
        link(path, icon(picture))
            .class("panel next-step")
            .child(el("span").with([el("b").child(title), el("small").child(text)]))
    };
    el(".next-steps").with([
        step("rules", Icon::BOOK, "Never played?", "The whole game in two minutes."),
        step("fight", Icon::SWORD, "Running it?", "Try the tracker on a ready-made brawl."),
        step("adventure", Icon::MAP, "Nothing prepared?", "A two-hour adventure for tonight."),
    ])
}

fn party() -> El {
    let size = PARTY_SIZE.get();
    let roll = move || {
        app::send_then(Roster::RollParty(size as u32), |outcome| {
            dialog::close();
            notice::toast(outcome.entry.title.to_string());
        });
    };
    stack([
        stepper("Party size", size, 1, MOST_AT_ONCE, |size| PARTY_SIZE.set(size)),
        el(".actions").child(button("Roll them", roll).class("primary")),
    ])
}

fn other_ways() -> El {
    stack([
        link("characters/new", "Choose everything yourself").class("button"),
        button("Copy one from paper", later::enter_from_paper),
        button("Paste a link or scan a code", later::open_receiver),
        hint("The rulebook would rather you rolled, and dealt with it."),
    ])
}
