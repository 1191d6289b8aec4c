//! A stack of fresh characters, which stay outside the game until they are added.

use std::cell::RefCell;
use std::sync::Arc;

use d4::dice::Fair;
use d4::game::{MOST_AT_ONCE, Roster};
use d4::rules::creature::Creature;
use d4::rules::pregens;
use d4::{Id, words};

use crate::ui::app;
use crate::ui::kit::*;

/// Drafts. The last holds a seed and the options that it was rolled with, which give the same stack again.
const COUNT: &str = "pregen count";
const WITH_CASTERS: &str = "pregen casters";
const CASTER_EVERY: &str = "pregen caster every";
const RECIPE: &str = "pregens";

thread_local! {
    /// The last recipe followed, and what came of it.
    static STACK: RefCell<(String, Vec<Arc<Creature>>)> = RefCell::default();
}

fn number(text: &str) -> Option<i32> {
    text.parse::<i64>().ok().filter(|number| (1..=MOST_AT_ONCE.into()).contains(number)).map(|number| number as i32)
}

fn count() -> i32 {
    number(&app::draft(COUNT)).unwrap_or(6)
}

fn caster_every() -> Option<i32> {
    (!app::draft(WITH_CASTERS).is_empty()).then(|| number(&app::draft(CASTER_EVERY)).unwrap_or(3))
}

fn follow(recipe: &str) -> Option<Vec<Arc<Creature>>> {
    let mut words = recipe.split(' ');
    let (Id(seed), count, every) = (words.next()?.parse().ok()?, number(words.next()?)?, number(words.next()?));
    let rolled = pregens::roll(&mut Fair::seeded(seed), count as u32, every.map(|every| every as u32));
    Some(rolled.into_iter().map(Arc::new).collect())
}

fn as_rolled() -> Vec<Arc<Creature>> {
    let recipe = app::draft(RECIPE);
    STACK.with_borrow_mut(|(followed, stack)| {
        if *followed != recipe {
            *stack = follow(&recipe).unwrap_or_default();
            *followed = recipe;
        }
        stack.clone()
    })
}

/// Those who have joined the game are printed as they now stand.
pub fn rolled() -> Vec<Arc<Creature>> {
    let (world, mut rolled) = (app::world(), as_rolled());
    for who in &mut rolled {
        if let Ok(place) = world.game.place_of(who.id) {
            *who = world.game.creatures[place].clone();
        }
    }
    rolled
}

fn outsiders() -> Vec<Arc<Creature>> {
    let (world, mut rolled) = (app::world(), as_rolled());
    rolled.retain(|who| world.game.place_of(who.id).is_err());
    rolled
}

fn roll(event: web_sys::Event) {
    event.prevent_default();
    let (seed, count) = (Id::fresh(&mut app::fair_dice()), count());
    app::set_draft(RECIPE, &format!("{seed} {count} {}", caster_every().unwrap_or(0)));
    notice::announce(format!("Rolled {}.", words::count(count as u32, "pregen")));
}

fn add() {
    let outsiders: Vec<Creature> = outsiders().iter().map(|who| Creature::clone(who)).collect();
    if !outsiders.is_empty() {
        app::send(Roster::Add(outsiders));
    }
}

pub fn controls() -> El {
    let (is_first, are_in) = (as_rolled().is_empty(), outsiders().is_empty());
    let option = |label, key, value| {
        stepper(label, value, 1, MOST_AT_ONCE, move |value| app::set_draft(key, &value.to_string()))
    };
    let every = caster_every();
    let add =
        button(if are_in { "They are in the game" } else { "Add them to the game" }, add).flag("aria-disabled", are_in);
    el("form.stack").on("submit", roll).with([
        option("Number of pregens", COUNT, count()),
        checkbox("Make some of them casters", every.is_some(), move || {
            app::set_draft(WITH_CASTERS, if every.is_some() { "" } else { "yes" })
        }),
        every.map(|every| option("One caster in every", CASTER_EVERY, every)).into(),
        el(".row even")
            .with([el("button.button").class_if(is_first, "primary").child("Roll pregens"), add.only_if(!is_first)]),
        hint("They wait here, outside the game, until you add them or roll again.").only_if(!are_in),
    ])
}
