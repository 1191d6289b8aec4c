//! A stack of fresh characters, which stay outside the game until they are added.

use std::rc::Rc;

use d4::game::{MOST_AT_ONCE, Roster};
use d4::rules::creature::Creature;
use d4::rules::pregens;
use d4::words;

use crate::ui::app;
use crate::ui::kit::*;

state! {
    COUNT: i32 = 6;
    WITH_CASTERS: bool = false;
    CASTER_EVERY: i32 = 3;
    ROLLED: Vec<Rc<Creature>> = Vec::new();
}

/// Those who have joined the game are printed as they now stand.
pub fn rolled() -> Vec<Rc<Creature>> {
    let (world, mut rolled) = (app::world(), ROLLED.get());
    for who in &mut rolled {
        if let Ok(place) = world.game.place_of(who.id) {
            *who = world.game.creatures[place].clone();
        }
    }
    rolled
}

fn outsiders() -> Vec<Rc<Creature>> {
    let (world, mut rolled) = (app::world(), ROLLED.get());
    rolled.retain(|who| world.game.place_of(who.id).is_err());
    rolled
}

fn roll(event: web_sys::Event) {
    event.prevent_default();
    let every = WITH_CASTERS.get().then(|| CASTER_EVERY.get() as u32);
    let rolled = pregens::roll(&mut app::fair_dice(), COUNT.get() as u32, every);
    notice::announce(format!("Rolled {}.", words::count(rolled.len() as u32, "pregen")));
    ROLLED.set(rolled.into_iter().map(Rc::new).collect());
}

fn add() {
    let outsiders: Vec<Creature> = outsiders().iter().map(|who| Creature::clone(who)).collect();
    if !outsiders.is_empty() {
        app::send(Roster::Add(outsiders));
    }
}

pub fn controls() -> El {
    let (is_first, are_in) = (ROLLED.read(Vec::is_empty), outsiders().is_empty());
    let every = stepper("One caster in every", CASTER_EVERY.get(), 1, MOST_AT_ONCE, |every| CASTER_EVERY.set(every));
    let add =
        button(if are_in { "They are in the game" } else { "Add them to the game" }, add).flag("aria-disabled", are_in);
    el("form.stack").on("submit", roll).with([
        stepper("Number of pregens", COUNT.get(), 1, MOST_AT_ONCE, |count| COUNT.set(count)),
        checkbox("Make some of them casters", WITH_CASTERS.get(), || WITH_CASTERS.set(!WITH_CASTERS.get())),
        every.only_if(WITH_CASTERS.get()),
        el(".row even")
            .with([el("button.button").class_if(is_first, "primary").child("Roll pregens"), add.only_if(!is_first)]),
        hint("Until you add them, they live only on paper and in their QR codes.").only_if(!are_in),
    ])
}
