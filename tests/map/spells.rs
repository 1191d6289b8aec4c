//! Spells aimed on a map.

use d4::Id;
use d4::game::board::{OnMap, OutOfReach};
use d4::game::{Cast, PassTime};
use d4::rules::skill::Skill;
use d4::rules::spell::SPELLS;
use d4::rules::spell::Spell::{self, *};
use d4::rules::status::{Condition, Effect, Lasts, Status};

use crate::arena::{ANN, Arena, BOB, CAT, DOG, beast, hero, plain};
use crate::scene::{at, field, scene};

/// Ann, who knows every spell, then Bob, Cat and Dog.
fn coven(map: &str, [ann, bob, cat, dog]: [&str; 4]) -> Arena {
    let mut caster = hero(ANN, &[], &[Skill::MagicCasting]);
    caster.spells = SPELLS.results().collect();
    scene(map, vec![(caster, ann), (plain(BOB), bob), (beast(CAT, &[]), cat), (beast(DOG, &[]), dog)])
}

fn aimed(spell: Spell, square: &str) -> Cast {
    Cast { at: Some(at(square)), ..Cast::new(ANN, spell, &[]) }
}

fn caught(arena: &Arena, cast: &Cast) -> Vec<Id> {
    cast.landing(arena.game()).caught.to_vec()
}

fn hp(arena: &Arena) -> [i32; 4] {
    [ANN, BOB, CAT, DOG].map(|id| arena.who(id).hp)
}

#[test]
fn a_fireball_catches_everyone_within_25_ft_whom_no_wall_shields() {
    let mut arena = coven("............. .......###... .............", ["A1", "D1", "K1", "I3"]);
    assert_eq!(caught(&arena, &aimed(Fireball, "I1")), [BOB, CAT]);
    assert_eq!(caught(&arena, &aimed(Fireball, "F1")), [ANN, BOB, CAT]);
    // Whoever was ticked by hand counts for nothing once there is a square.
    arena.run(Cast { targets: vec![DOG].into(), ..aimed(Fireball, "I1") }, &[1, 1, 2, 2, 2]);
    assert_eq!(hp(&arena), [12, 5, 5, 12]);
}

#[test]
fn a_caster_walks_into_range_and_no_further() {
    let mut arena = coven(&field(20, 2), ["A1", "A2", "K1", "M1"]);
    assert_eq!(arena.refused(aimed(KineticBurst, "M1")), "That is out of reach: 5 ft too far.");
    assert!(arena.run(aimed(KineticBurst, "J1"), &[1, 1, 1]).starts_with("Ann moves 15 ft."));
    assert_eq!(hp(&arena), [12, 12, 9, 12]);
}

#[test]
fn a_blast_cannot_be_aimed_at_or_through_a_wall_unless_the_aaid_says_so() {
    let mut arena = coven("..#....", ["A1", "B1", "E1", "G1"]);
    assert_eq!(arena.refused(aimed(Fireball, "C1")), "C1 is a wall.");
    assert_eq!(arena.refused(aimed(Fireball, "F1")), "That is out of reach: no line of sight.");
    arena.run(Cast { overruled: true, ..aimed(Fireball, "F1") }, &[1, 1, 1, 1, 1]);
    assert_eq!(hp(&arena), [12, 12, 8, 8]);
}

#[test]
fn only_a_retort_carries_round_a_wall_and_touch_takes_a_neighbour() {
    let arena = coven("..#...... ..#......", ["A1", "I1", "D1", "G1"]);
    let reach = |spell, whom| Cast::new(ANN, spell, &[whom]).landing(arena.game()).approach.map(|walk| walk.feet);
    assert_eq!([reach(YourFace, CAT), reach(Daze, CAT)], [Ok(0), Err(OutOfReach::Unseen)]);
    assert_eq!([reach(HealWounds, ANN), reach(HealWounds, BOB)], [Ok(0), Err(OutOfReach::TooFar(10))]);
}

#[test]
fn a_web_sticks_to_the_first_in_its_way() {
    let mut arena = coven(&field(6, 2), ["A1", "C1", "E1", "F2"]);
    assert!(arena.run(Cast::new(ANN, SpidersWeb, &[CAT]), &[1, 1]).contains("Bob is in the way."));
    assert_eq!([BOB, CAT].map(|id| arena.who(id).is(Condition::Webbed)), [true, false]);
}

#[test]
fn lightning_runs_through_one_pool_and_misses_whoever_floats() {
    let mut arena = coven("..~~~~.~", ["A1", "C1", "F1", "H1"]);
    let bolt = |square| Cast { conducted: true, ..aimed(LightningBolt, square) };
    assert_eq!(arena.refused(bolt("B1")), "There is no water at B1.");
    assert_eq!(caught(&arena, &bolt("D1")), [BOB, CAT]);
    arena.afflict(BOB, Status::new("Levitating", Lasts::UntilRemoved, &[Effect::Levitating]));
    arena.run(bolt("D1"), &[1, 1, 1, 3]);
    assert_eq!(hp(&arena), [12, 12, 8, 12]);
}

#[test]
fn light_on_a_square_lights_15_ft_for_20_minutes() {
    let mut arena = coven("::::::::::", ["A1", "B1", "I1", "J1"]);
    arena.run(aimed(Light, "E1"), &[1]);
    assert_eq!(arena.game().gloom().squares().collect::<Vec<_>>(), ["A1", "I1", "J1"].map(at));
    arena.run(PassTime(20 * 60), &[]);
    assert!(arena.game().is_unlit(at("E1")));
}

#[test]
fn detect_magic_feels_only_what_was_cast_within_50_ft() {
    let sensed_from = |square| {
        let mut arena = coven(&field(14, 2), ["A1", "A2", "B2", "C2"]);
        arena.run(Cast::new(ANN, Levitate, &[]), &[1, 1, 1]);
        arena.run(OnMap::Put(ANN, at(square)), &[]);
        arena.run(Cast::new(ANN, DetectMagic, &[]), &[1, 1])
    };
    assert!(
        sensed_from("K1").split_once("senses magic within 50 ft.").is_some_and(|(_, found)| found.contains("Levitate"))
    );
    assert!(sensed_from("L1").ends_with("senses nothing within 50 ft."));
}

#[test]
fn a_stray_blast_lands_on_the_caster_and_the_map_says_who_else() {
    let mut arena = scene(
        &field(12, 1),
        vec![
            (hero(ANN, &[], &[Skill::MagicCasting]), "A1"),
            (plain(BOB), "F1"),
            (beast(CAT, &[]), "G1"),
            (beast(DOG, &[]), "L1"),
        ],
    );
    // The d6 brings a mishap, and row 3 is a stray spell.
    arena.run(Cast { push_luck: true, ..aimed(Fireball, "I1") }, &[1, 3, 1, 1, 1]);
    assert_eq!(hp(&arena), [8, 8, 12, 12]);
}

#[test]
fn the_suggested_aim_spares_friends() {
    let arena = coven(&field(16, 3), ["A2", "F2", "H1", "H3"]);
    assert_eq!(caught(&arena, &arena.game().suggest_cast(arena.who(ANN), Fireball)), [BOB, CAT, DOG]);
    let arena = coven(&field(16, 3), ["A2", "C2", "H1", "H3"]);
    assert_eq!(caught(&arena, &arena.game().suggest_cast(arena.who(ANN), Fireball)), [CAT, DOG]);
}
