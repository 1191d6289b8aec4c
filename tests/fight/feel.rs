//! What floats off a target, what is heard, and what is carved on the stone.

use std::collections::BTreeSet;

use d4::Id;
use d4::game::impact::{Impact, Noise};
use d4::game::players_view::News;
use d4::game::{ByHand, Topic};
use d4::rules::Harm;
use d4::rules::drink::Drink;
use d4::rules::fact::{Cause, Event};
use d4::rules::spell::{Form, Spell};

use crate::arena::*;

fn events(arena: &mut Arena, command: impl Topic, faces: &[u32]) -> Vec<Event> {
    arena.run(command, faces);
    arena.0.log().latest().unwrap().events.clone()
}

fn wound(who: Id, damage: i32) -> ByHand {
    ByHand::Damage(vec![who], damage, Harm::ArmorFirst)
}

#[test]
fn blows_on_one_target_add_up_and_the_players_feel_the_same() {
    let mut arena = four();
    let all = [(CAT, 2), (BOB, 1), (CAT, 3)].map(|(who, damage)| events(&mut arena, wound(who, damage), &[])).concat();
    let hurt = |who, damage| Impact { who, damage, ..Impact::default() };
    assert_eq!(Impact::all_in(&all), [hurt(CAT, 5), hurt(BOB, 1)]);

    let seen: Vec<Event> = all.iter().filter_map(News::of).map(Event::from).collect();
    assert_eq!(Impact::all_in(&seen), Impact::all_in(&all));
}

#[test]
fn a_miss_floats_off_the_target_and_not_the_attacker() {
    let mut arena = four();
    let strike = arena.strike(ANN, CAT, d4::rules::attack::Aim::Damage);
    let missed = events(&mut arena, strike, &[4, 4]);
    assert_eq!(Impact::all_in(&missed), [Impact { who: CAT, was_missed: true, ..Impact::default() }]);
    assert_eq!(Noise::of(&missed), Some(Noise::Miss));
}

#[test]
fn healing_shows_only_what_was_regained() {
    let mut arena = four();
    arena.run(wound(ANN, 2), &[]);
    let healed = events(&mut arena, ByHand::Heal(vec![ANN, BOB], 9), &[]);
    assert_eq!(Impact::all_in(&healed), [Impact { who: ANN, healing: 2, ..Impact::default() }]);
    assert_eq!(Noise::of(&healed), Some(Noise::Healing));
}

#[test]
fn a_death_drowns_out_the_blow_and_a_secret_is_silent() {
    let mut killed = events(&mut four(), kill(CAT), &[]);
    assert_eq!(Noise::of(&killed), Some(Noise::Death));
    killed.iter_mut().for_each(|event| event.secret = true);
    assert_eq!(Noise::of(&killed), None);
}

#[test]
fn each_cause_has_several_epitaphs_that_fit_no_other() {
    let goose = || "Goose".to_owned();
    let causes = [
        Cause::Blow(goose(), Some("Beak".into())),
        Cause::Blow(goose(), None),
        Cause::Spell(None, Form::Printed(Spell::Fireball)),
        Cause::Spell(Some(goose()), Form::Printed(Spell::Fireball)),
        Cause::Spell(Some(goose()), Form::Printed(Spell::YourFace)),
        Cause::Spell(Some(goose()), Form::Conducted),
        Cause::Mishap(None),
        Cause::Mishap(Some(goose())),
        Cause::Poison,
        Cause::Drink(Drink::TrollWhomper),
        Cause::Damage(3),
        Cause::Damage(40),
        Cause::Pencil,
    ];
    let mut carved = BTreeSet::new();
    for cause in causes {
        let lines: BTreeSet<String> = (0..200).map(|id| cause.epitaph(Id(id))).collect();
        assert!(lines.len() > 1 && lines.is_disjoint(&carved), "{cause:?}");
        carved.extend(lines);
    }
    assert!(carved.contains("Survived by Goose.") && carved.contains("Preserved for ever, in Troll-whomper."));
    assert!(carved.iter().all(|line| !line.contains('@')));
}
