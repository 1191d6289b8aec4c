//! Reach, ranges, thrown weapons, First Aid and the dark.

use d4::game::board::{OnMap, OutOfReach};
use d4::game::fight::{Act, Strike};
use d4::game::{ByHand, Gear, Handling};
use d4::rules::Harm;
use d4::rules::attack::{Aim, Situation};
use d4::rules::skill::Skill;
use d4::rules::status::{Effect, Lasts, Status};

use crate::arena::{ANN, Arena, BOB, CAT, beast, hero, plain};
use crate::scene::{at, field, scene};

const MISS: &[u32] = &[4, 4];

fn armed(gear: &[&str], map: &str, cat: &str) -> Arena {
    scene(map, vec![(hero(ANN, gear, &[]), "A1"), (beast(CAT, &[]), cat)])
}

fn walk_needed(arena: &Arena, aim: Aim) -> Result<u32, OutOfReach> {
    arena.strike(ANN, CAT, aim).approach(arena.game()).map(|walk| walk.feet)
}

#[test]
fn each_weapon_reaches_as_far_as_printed_and_the_spear_one_square_further() {
    for (weapon, aim, cat, expected) in [
        ("Dagger", Aim::Damage, "B2", Ok(0)),
        ("Dagger", Aim::Damage, "G1", Ok(25)),
        ("Dagger", Aim::Damage, "H1", Err(OutOfReach::TooFar(5))),
        ("Dagger", Aim::Damage, "O1", Err(OutOfReach::TooFar(40))),
        ("Dagger", Aim::Throw, "E1", Ok(0)),
        ("Dagger", Aim::Throw, "F1", Ok(5)),
        ("Spear", Aim::Damage, "C2", Ok(0)),
        ("Spear", Aim::Damage, "D1", Ok(5)),
        ("Spear", Aim::Throw, "F1", Ok(0)),
        ("Short Bow", Aim::Damage, "Q1", Ok(0)),
        ("Short Bow", Aim::Damage, "R1", Ok(5)),
    ] {
        assert_eq!(walk_needed(&armed(&[weapon], &field(20, 2), cat), aim), expected, "{weapon} at {cat}");
    }
}

#[test]
fn one_command_walks_into_reach_and_attacks_and_one_undo_takes_both_back() {
    let mut arena = armed(&["Dagger"], "......", "E1");
    assert!(arena.attack(ANN, CAT, &[1, 1]).starts_with("Ann moves 15 ft.\nAnn attacks Cat"));
    assert_eq!((arena.square(ANN), arena.who(CAT).hp), ("D1".into(), 10));
    arena.0.undo().unwrap().unwrap();
    assert_eq!((arena.square(ANN), arena.game().feet_left(ANN)), ("A1".into(), 25));
}

#[test]
fn an_archer_steps_out_from_behind_a_wall_or_has_no_shot() {
    assert_eq!(walk_needed(&armed(&["Longbow"], ".#....... .........", "I1"), Aim::Damage), Ok(5));
    assert_eq!(walk_needed(&armed(&["Longbow"], ".#...", "E1"), Aim::Damage), Err(OutOfReach::Unseen));
    assert_eq!(walk_needed(&armed(&["Dagger"], ".o.", "C1"), Aim::Damage), Err(OutOfReach::Blocked));
}

#[test]
fn the_aaid_can_overrule_a_range() {
    let mut arena = armed(&["Dagger"], &field(20, 1), "O1");
    let strike = arena.strike(ANN, CAT, Aim::Damage);
    assert_eq!(arena.refused(strike), "That is out of reach: 40 ft too far.");
    arena.run(Strike { situation: Situation { overruled: true, ..strike.situation }, ..strike }, &[1, 1]);
    assert_eq!((arena.square(ANN), arena.who(CAT).hp), ("A1".into(), 10));
}

#[test]
fn a_thrown_weapon_lands_by_its_target_and_must_be_fetched() {
    let mut arena = armed(&["Spear"], &field(9, 2), "F1");
    arena.run(arena.strike(ANN, CAT, Aim::Throw), MISS);
    assert_eq!(
        arena.game().litter().iter().map(|it| (&*it.name, it.square)).collect::<Vec<_>>(),
        [("Spear", at("F1"))]
    );
    arena.pass(1);
    let spear = arena.who(ANN).gear[0].id;
    assert_eq!(arena.refused(Gear(ANN, Handling::Ready(spear))), "Spear is out of reach. Walk over to it first.");
    assert_eq!(arena.run(Act::PickUp(ANN), &[]), "Ann moves 20 ft.\nAnn picks up Spear.");
    assert_eq!(arena.game().litter(), []);
}

#[test]
fn first_aid_takes_a_touch() {
    let cast = vec![(hero(ANN, &[], &[Skill::FirstAid]), "A1"), (plain(BOB), "H1"), (beast(CAT, &[]), "J1")];
    let mut arena = scene(&field(10, 1), cast);
    arena.run(ByHand::Damage(vec![BOB], 6, Harm::ArmorFirst), &[]);
    let aid = Act::FirstAid { by: ANN, patient: Some(BOB) };
    assert_eq!(arena.refused(aid), "That is out of reach: 5 ft too far.");
    arena.run(OnMap::Put(BOB, at("G1")), &[]);
    arena.run(aid, &[1, 1, 4]);
    assert_eq!((arena.square(ANN), arena.who(BOB).hp), ("F1".into(), 9));
}

#[test]
fn whoever_stands_in_the_dark_unlit_counts_as_invisible() {
    // Com 5 passes 10 in 16 on two dice, and 10 in 64 on the three that an Invisible target has. Half of those then miss.
    let (seen, unseen) = (10.0 / 16.0, 10.0 / 64.0 / 2.0);
    let chance = |arena: &Arena| arena.strike(ANN, CAT, Aim::Damage).swing(arena.game()).unwrap().chance();
    let lit_by = |gear: &[&str], cat| chance(&armed(gear, "..:::::", cat));
    assert_eq!([lit_by(&["Longbow"], "B1"), lit_by(&["Longbow"], "D1")], [seen, unseen]);
    assert_eq!([lit_by(&["Longbow", "Torch"], "D1"), lit_by(&["Longbow", "Torch"], "E1")], [seen, unseen]);
    // The candle comes along on the walk into reach.
    assert_eq!(lit_by(&["Dagger", "Candle"], "F1"), seen);

    let mut arena = armed(&["Longbow"], "..:::::", "G1");
    arena.afflict(ANN, Status::new("Dark-Seeing", Lasts::UntilRemoved, &[Effect::SeesInTheDark]));
    assert_eq!(chance(&arena), seen);
}
