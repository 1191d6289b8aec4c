//! Choosing which characters, monsters, spells or encounter to print.

use std::rc::Rc;
use std::sync::Arc;

use d4::game::adventure::SCENES;
use d4::game::collection::Homemade;
use d4::game::encounter::Encounter;
use d4::rules::creature::Creature;
use d4::rules::spell::{SPELLS, Spell};

use super::{Page, line_up};
use crate::ui::app;
use crate::ui::kit::*;

state! {
    /// The keys of whatever has been ticked or unticked by hand.
    FLIPPED: Vec<u64> = Vec::new();
    ENCOUNTER: usize = 0;
}

/// Something that can be ticked.
struct Pick {
    key: u64,
    name: String,
    at_first: bool,
}

fn is_ticked(key: u64, at_first: bool) -> bool {
    at_first != FLIPPED.read(|flipped| flipped.contains(&key))
}

fn tick(key: u64, at_first: bool, ticked: bool) {
    FLIPPED.update(|flipped| {
        flipped.retain(|&other| other != key);
        flipped.extend((ticked != at_first).then_some(key));
    });
}

fn picker(noun: &str, picks: Vec<Pick>) -> El {
    let picks = Rc::new(picks);
    let count = picks.iter().filter(|pick| is_ticked(pick.key, pick.at_first)).count();
    let chip = |&Pick { key, ref name, at_first }: &Pick| {
        let ticked = is_ticked(key, at_first);
        checkbox(name.clone(), ticked, move || tick(key, at_first, !ticked)).class("chip")
    };
    let all = |label: &'static str, ticked| {
        let picks = picks.clone();
        button(label, move || picks.iter().for_each(|pick| tick(pick.key, pick.at_first, ticked)))
    };
    let body = || row([all("All", true), all("None", false)]).with(picks.iter().map(chip));
    fold(noun, format!("Choose {noun}: {count} of {}", picks.len()).into(), &body).only_if(!picks.is_empty())
}

pub fn creature_picker(noun: &str, creatures: &[Arc<Creature>]) -> El {
    picker(
        noun,
        creatures
            .iter()
            .map(|who| Pick { key: who.id.0, name: who.called().into(), at_first: !who.is_dead() })
            .collect(),
    )
}

/// The dead are left out until they are asked for.
pub fn ticked(mut creatures: Vec<Arc<Creature>>) -> Vec<Arc<Creature>> {
    creatures.retain(|who| is_ticked(who.id.0, !who.is_dead()));
    creatures
}

pub fn characters() -> Vec<Arc<Creature>> {
    let mut all = app::world().game.creatures.clone();
    all.retain(|who| who.is_character());
    all
}

pub fn living() -> Vec<Arc<Creature>> {
    let mut all = characters();
    all.retain(|who| !who.is_dead());
    all
}

pub fn monsters() -> Vec<Arc<Creature>> {
    app::world().collection.monsters().into_iter().map(Arc::new).collect()
}

pub fn spell_picker() -> El {
    picker(
        "spells",
        SPELLS
            .results()
            .map(|spell| Pick { key: key_of(spell.name()), name: spell.name().into(), at_first: true })
            .collect(),
    )
}

pub fn spells() -> Vec<Spell> {
    SPELLS.results().filter(|spell| is_ticked(key_of(spell.name()), true)).collect()
}

/// The fight in the tracker as `None`, then the AAID's encounters, then the one-shot's. And the place of the chosen one.
fn encounters() -> (Vec<Option<Encounter>>, usize) {
    let (world, mut all) = (app::world(), Vec::new());
    if !world.game.order().is_empty() {
        all.push(None);
    }
    for kept in &world.collection.kept {
        if let Homemade::Encounter(encounter) = &kept.thing {
            all.push(Some(encounter.clone()));
        }
    }
    for battle in SCENES.iter().filter_map(|scene| scene.battle.as_ref()) {
        all.push(Some(battle.encounter(world.game.party().len())));
    }
    let chosen = ENCOUNTER.get().min(all.len() - 1);
    (all, chosen)
}

pub fn encounter_picker() -> El {
    let (all, chosen) = encounters();
    let names: Vec<&str> =
        all.iter().map(|one| one.as_ref().map_or("The fight in the tracker", Encounter::called)).collect();
    select("Encounter", &names, chosen, |place| ENCOUNTER.set(place))
}

pub fn encounter() -> Vec<Page> {
    let (mut all, chosen) = encounters();
    all.swap_remove(chosen).map_or_else(line_up::fight, line_up::planned)
}
