//! Who an encounter is for, and sending them into it.

use d4::Id;
use d4::dice::Fair;
use d4::game::encounter::Encounter;
use d4::game::fight::LineUp;
use d4::game::fight::Side;
use d4::game::forecast::newcomers;
use d4::game::{Game, Roster};
use d4::rules::creature::Creature;
use d4::words;

use super::{forecast, one_shot};
use crate::ui::kit::*;
use crate::ui::{app, route};

const STAND_INS: usize = 4;

state! {
    SITTING_OUT: Vec<Id> = Vec::new();
}

/// The living characters who are taking part.
pub fn ids() -> Vec<Id> {
    let out = SITTING_OUT.get();
    app::world().game.party().iter().map(|who| who.id).filter(|id| !out.contains(id)).collect()
}

/// A game with only the party in it, or with stand-ins while there is no party.
pub fn game() -> Game {
    let (world, ids) = (app::world(), ids());
    match ids.is_empty() {
        true => newcomers(STAND_INS, world.game.house, &mut Fair::seeded(4)),
        false => world.game.with_only(&ids),
    }
}

/// Says who the party is, and lets the AAID change that.
pub fn chooser() -> El {
    let (world, ids) = (app::world(), ids());
    let party = world.game.party();
    if party.is_empty() {
        let roll = button("Roll a party", || app::send(Roster::RollParty(STAND_INS as u32)));
        return el(".banner")
            .with([el("p").child("No characters yet, so four new ones stand in for forecasts."), roll]);
    }
    let summary = match ids.len() {
        0 => "For four stand-ins".into(),
        size => format!("For {}", words::count(size as u32, "character")),
    };
    fold("party", summary.into(), &|| {
        let chip = |who: &&Creature| {
            let (id, playing) = (who.id, ids.contains(&who.id));
            let toggle =
                move || SITTING_OUT.update(|out| if playing { out.push(id) } else { out.retain(|&other| other != id) });
            checkbox(who.called().to_owned(), playing, toggle).class("chip")
        };
        let (out, verb) = if ids.is_empty() {
            (Vec::new(), "Everyone")
        } else {
            (party.iter().map(|who| who.id).collect(), "Nobody")
        };
        row(party.iter().map(chip)).child(button(verb, move || SITTING_OUT.set(out.clone())).class("quiet"))
    })
}

pub fn forecast(encounter: &Encounter) -> El {
    forecast::against(game(), encounter)
}

fn unleash(encounter: &Encounter, surprised: Option<Side>) {
    let name = encounter.name.clone();
    app::send_then(LineUp::Encounter { encounter: encounter.clone(), party: ids(), surprised }, move |_| {
        one_shot::keep_place(&name);
        route::go("fight");
    });
}

/// One tap to the tracker. Into a fight that has begun, the monsters come as reinforcements.
pub fn start_button(encounter: &Encounter) -> El {
    let verb = if app::world().game.fight.is_some() { "Add to the fight" } else { "Start the fight" };
    let (name, empty, encounter) =
        (format!("{verb}: {}", encounter.called()), encounter.groups.is_empty(), encounter.clone());
    let start = move || unleash(&encounter, None);
    action(Icon::SWORD, verb, start).class("primary").label(name).flag("disabled", empty)
}

/// Offered only when the fight would start at once. Otherwise the tracker's line-up asks.
pub fn surprise_button(encounter: &Encounter) -> El {
    let starts = app::world().game.fight.is_none() && !ids().is_empty() && !encounter.groups.is_empty();
    let (name, encounter) = (format!("Start with surprise: {}", encounter.called()), encounter.clone());
    let ask = move || {
        let encounter = encounter.clone();
        dialog::open("Who is surprised?", move || {
            let side = |label: &'static str, side| {
                let encounter = encounter.clone();
                button(label, move || unleash(&encounter, Some(side)))
            };
            let sides = row([side("The foes", Side::Foes), side("The party", Side::Party)]).class("even");
            stack([hint("That side loses its first turn."), sides])
        });
    };
    button("Start with surprise", ask).label(name).only_if(starts)
}

pub fn add_to_fight(who: Creature) {
    app::send(LineUp::Encounter { encounter: who.alone(), party: Vec::new(), surprised: None });
}
