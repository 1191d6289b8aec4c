//! The bestiary, and encounters.

use d4::Id;
use d4::dice::Fair;

use d4::game::collection::{Collect, Homemade};
use d4::game::encounter::Encounter;
use d4::game::fight::{LineUp, Side};
use d4::game::{Game, Roster, Tabletop};
use d4::rules::attack::{Attack, Situation};
use d4::rules::bestiary;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;

fn monster(name: &str) -> Creature {
    bestiary::named(name).expect(name)
}

fn found_by(search: &str) -> Vec<String> {
    bestiary::all().into_iter().filter(|who| who.answers_to(search)).map(|who| who.name).collect()
}

fn encounter(groups: &[(&Creature, u32)]) -> Encounter {
    let mut encounter = Encounter::default();
    groups.iter().for_each(|&(who, count)| encounter.add(who, count));
    encounter
}

fn table() -> (Tabletop, Fair) {
    (Tabletop::new(Game::new(Id(1), "Test")), Fair::seeded(1))
}

#[test]
fn every_monster_is_complete_legal_and_rated() {
    let all = bestiary::all();
    assert!(all.len() >= 30);
    for who in &all {
        assert_eq!(who.validate(), Ok(()), "{}", who.name);
        assert_eq!(bestiary::get(who.id).as_ref(), Some(who), "{} shares an id", who.name);
        let block = who.monster.as_ref().unwrap();
        assert!(!block.blurb.is_empty() && !block.threat.is_empty() && !block.parts.is_empty(), "{}", who.name);
        assert!(who.ready_gear().any(|item| item.weapon().is_some()), "{} is unarmed", who.name);
        assert!(block.worth > 0, "{} needs scripts/calibrate", who.name);
    }
}

#[test]
fn a_perfect_dodger_has_something_to_fear() {
    let mut dodger = Creature::blank(Id(1), "Eel");
    (dodger.stats.dex, dodger.skills) = (8, vec![Skill::Dodge]);
    let chance = |name| {
        Attack::default().swing(&monster(name), &dodger, Situation::default(), &HouseRules::default()).unwrap().chance()
    };
    assert_eq!(chance("Orc"), 0.0);
    // Com 4, with 2 off the roll for being Invisible: 2d4 of 6 or less.
    assert_eq!(chance("Previous Tenant"), 13.0 / 16.0);
}

#[test]
fn search_finds_monsters_by_what_they_do_however_it_is_typed() {
    assert_eq!(found_by("poison"), ["Passive-Aggressive Adder", "Spider of Concern", "Nearsighted Gorgon"]);
    assert_eq!(found_by("  FLIES,  fireball "), ["Dragon"]);
    assert_eq!(found_by("lunch bound chickens"), ["Lunch-Bound Chicken"]);
    assert!(found_by("paralyzed").contains(&"Gelatinous Tetrahedron".into()));
    assert!(found_by("sees the invisible").contains(&"Goose".into()));
    assert!(found_by("balrog").is_empty());
}

#[test]
fn an_encounter_follows_changes_to_a_homemade_monster_and_outlives_it() {
    let (mut table, mut dice) = table();
    let keep = |who: Creature| Homemade::Monster(Box::new(who));
    let id = table.run(&Collect::Add(keep(monster("Goose").variant())), &mut dice).unwrap().subject.unwrap();
    let mut gander = table.world().collection.monster(id).unwrap();
    let pond = Homemade::Encounter(encounter(&[(&gander, 2), (&monster("Goose"), 1)]));
    let pond = table.run(&Collect::Add(pond), &mut dice).unwrap().subject.unwrap();

    gander.name = "Gander".into();
    table.run(&Collect::Change(id, keep(gander)), &mut dice).unwrap();
    table.run(&Collect::Discard(id), &mut dice).unwrap();
    let Some(Homemade::Encounter(pond)) = table.world().collection.get(pond) else { panic!("the pond is gone") };
    assert_eq!(pond.summary(), "2 × Gander, 1 × Goose");
}

#[test]
fn an_encounter_of_too_many_or_unknown_monsters_is_refused() {
    let (goblin, orc) = (monster("Goblin"), monster("Orc"));
    assert_eq!(encounter(&[(&goblin, 60), (&orc, 40)]).validate(), Ok(()));
    let crowd = encounter(&[(&goblin, 60), (&orc, 41)]).validate().unwrap_err();
    assert_eq!(crowd.to_string(), "That is too many monsters for one encounter: the limit is 100.");
    let mut unknown = goblin.alone();
    unknown.groups[0].monster = Id(7);
    assert!(unknown.validate().is_err());
}

#[test]
fn a_suggestion_keeps_the_name_that_the_aaid_typed() {
    let suggested = Encounter { name: "Words with the Orc".into(), ..monster("Orc").alone() };
    let mut typed = Encounter { name: "Brunch with the Baron".into(), ..monster("Goose").alone() };
    let mut untouched = Encounter { name: "Brunch with the Goose".into(), ..typed.clone() };
    typed.recast(&suggested);
    untouched.recast(&suggested);
    assert_eq!((&*typed.name, typed.summary()), ("Brunch with the Baron", "1 × Orc".into()));
    assert_eq!(untouched, suggested);
}

#[test]
fn an_encounter_starts_a_fight_in_one_step_and_a_second_reinforces_it() {
    let (mut table, mut dice) = table();
    table.run(&Roster::RollParty(4), &mut dice).unwrap();
    let party = table.game().party()[..3].iter().map(|who| who.id).collect();
    let goblins = LineUp::Encounter { encounter: encounter(&[(&monster("Goblin"), 2)]), party, surprised: None };
    let sides = |game: &Game| {
        [Side::Party, Side::Foes].map(|side| game.order().iter().filter(|seat| seat.side == side).count())
    };

    table.run(&goblins, &mut dice).unwrap();
    assert_eq!((table.game().round(), sides(table.game())), (1, [3, 2]));
    table.run(&goblins, &mut dice).unwrap();
    assert_eq!(sides(table.game()), [3, 4]);
    table.undo();
    table.undo();
    assert!(table.game().fight.is_none());
}

/// Saved encounters and printed links hold these ids, and an id is made from the name.
#[test]
fn every_monster_ever_released_keeps_its_id() {
    let pinned = include_str!("../fixtures/bestiary-ids.csv");
    for (id, name) in pinned.lines().map(|line| line.split_once(',').unwrap()) {
        assert!(bestiary::get(id.parse().unwrap()).is_some(), "saved encounters would lose {name}");
    }
    for monster in bestiary::all() {
        assert!(pinned.contains(&monster.id.to_string()), "add {},{} to the list", monster.id, monster.name);
    }
}

#[test]
fn a_rehearsal_seats_the_party_among_the_monsters_by_vitality() {
    let (planned, mut game) = (encounter(&[(&monster("Goblin"), 2)]), Game::new(Id(1), "Paper"));
    let names =
        |game: &Game| Vec::from_iter(game.order().iter().map(|seat| game.creature(seat.id).unwrap().name.clone()));
    assert_eq!(names(&planned.rehearsal(&game)), ["Goblin 1", "Goblin 2"]);

    // A Goblin has Vitality 5.
    for (id, name, vit) in [(2, "Slow", 2), (3, "Quick", 8)] {
        let mut who = Creature::blank(Id(id), name);
        who.stats.vit = vit;
        game.creatures.push(who.into());
    }
    assert_eq!(names(&planned.rehearsal(&game)), ["Quick", "Goblin 1", "Goblin 2", "Slow"]);
}
