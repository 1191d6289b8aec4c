//! The turn order and the monsters' tactics.

use crate::arena::*;
use d4::game::fight::{Act, Exit, LineUp, Side, Turn};
use d4::game::{ByHand, Roster};
use d4::rules::Harm;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::status::Condition;

#[test]
fn ties_roll_again_among_those_still_tied_and_stand_when_a_newcomer_ties_too() {
    let mut arena = Arena::lined_up(vec![plain(ANN), plain(DOG)], HouseRules::default());
    arena.run(goblins(3, 5), &[2, 4, 2, 1, 3]);
    assert_eq!(arena.order(), ["Ann", "Goblin 1", "Goblin 2", "Goblin 3", "Dog"]);
    let tie_breaks =
        |arena: &Arena| arena.game().order().iter().map(|seat| seat.tie_breaks.clone()).collect::<Vec<_>>();
    assert_eq!(tie_breaks(&arena)[1..4], [&[4][..], &[2, 3], &[2, 1]]);
    arena.run(goblins(1, 5), &[4, 1, 2]);
    assert_eq!(tie_breaks(&arena)[1..5], [[4, 2], [4, 1], [2, 3], [2, 1]]);
    arena.run(LineUp::Start { surprised: None }, &[]);
    arena.run(LineUp::Move(ANN, 9), &[]);
    arena.run(LineUp::Sort, &[]);
    arena.pass(7);
    assert_eq!(arena.now(), "2 Goblin 1");
}

#[test]
fn a_lone_goblin_gets_its_number_when_company_arrives() {
    let mut arena = Arena::at_peace(Vec::new(), HouseRules::default());
    arena.run(goblins(1, 5), &[]);
    assert_eq!(arena.order(), ["Goblin"]);
    arena.run(goblins(1, 4), &[]);
    assert_eq!(arena.order(), ["Goblin 1", "Goblin 2"]);
    assert!(arena.refused(goblins(501, 5)).contains("from 1 to 500"));
}

#[test]
fn a_round_is_six_seconds() {
    let mut arena = four();
    let start = arena.game().clock;
    arena.pass(3);
    assert_eq!(arena.game().clock, start);
    arena.pass(1);
    assert_eq!((arena.now(), arena.game().clock), ("2 Ann".into(), start + 6));
}

#[test]
fn a_newcomer_above_the_turn_waits_a_round_and_one_below_does_not() {
    let mut arena = four();
    arena.pass(1);
    arena.run(goblins(1, 7), &[]);
    arena.run(goblins(1, 5), &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(next_turns(&mut arena, 5), ["1 Goblin 2", "1 Cat", "1 Dog", "2 Ann", "2 Goblin 1"]);
}

#[test]
fn reordering_neither_repeats_nor_skips_a_turn() {
    let mut arena = four();
    arena.pass(1);
    arena.run(LineUp::Move(ANN, 3), &[]);
    arena.run(LineUp::Move(DOG, 0), &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(next_turns(&mut arena, 3), ["1 Dog", "1 Cat", "2 Dog"]);
}

#[test]
fn leaving_and_coming_back_earns_no_second_turn() {
    let mut arena = four();
    arena.pass(1);
    arena.run(LineUp::Move(BOB, 3), &[]);
    arena.run(Turn::Next, &[]);
    arena.run(LineUp::Move(CAT, 0), &[]);
    arena.run(LineUp::Remove(BOB), &[]);
    arena.run(LineUp::Move(ANN, 3), &[]);
    arena.run(LineUp::Characters(vec![BOB], Side::Party), &[]);
    assert_eq!(next_turns(&mut arena, 2), ["1 Dog", "2 Bob"]);
}

#[test]
fn losing_the_acting_creature_hands_the_turn_to_the_next_who_can_use_it() {
    let ways: [&dyn Fn(&mut Arena) -> String; 3] =
        [&|arena| arena.run(kill(ANN), &[]), &|arena| arena.run(LineUp::Remove(ANN), &[]), &|arena| {
            arena.run(Roster::Delete(ANN), &[])
        }];
    for lose_ann in ways {
        let mut arena = four();
        arena.afflict(BOB, Condition::Paralyzed.status());
        lose_ann(&mut arena);
        assert_eq!((arena.now(), arena.statuses(BOB)), ("1 Cat".into(), vec!["Paralyzed (4 turns)".into()]));
    }
}

#[test]
fn the_dead_and_the_fled_are_skipped_and_an_empty_field_stops_the_clock() {
    let mut arena = four();
    arena.run(kill(BOB), &[]);
    arena.run(LineUp::SetExit(ANN, Some(Exit::Fled)), &[]);
    assert_eq!((arena.now(), arena.game().winner()), ("1 Cat".into(), Some(Side::Foes)));
    assert_eq!(next_turns(&mut arena, 2), ["1 Dog", "2 Cat"]);
    arena.run(ByHand::Damage(vec![CAT, DOG], 99, Harm::ArmorFirst), &[]);
    assert_eq!(arena.now(), "2 nobody");
    assert_eq!(arena.refused(Turn::Next), "Nobody is left to take a turn.");
    arena.run(LineUp::SetExit(ANN, None), &[]);
    assert_eq!(arena.now(), "2 Ann");
}

#[test]
fn a_waiter_goes_last_or_steps_in_and_its_timers_run_once() {
    let mut arena = four();
    arena.afflict(BOB, Condition::Dazed.status());
    arena.run(Turn::Wait, &[]);
    arena.run(Turn::Wait, &[]);
    arena.run(Turn::GiveTo(BOB), &[]);
    assert_eq!(next_turns(&mut arena, 3), ["1 Cat", "1 Dog", "1 Ann"]);
    assert_eq!(arena.refused(Turn::Wait), "Nobody is left to wait for this round.");
    assert_eq!(arena.refused(Turn::GiveTo(BOB)), "They have no turn left this round.");
    assert_eq!(arena.statuses(BOB), ["Dazed (2 turns)"]);
}

#[test]
fn acting_out_of_turn_spends_the_turn_to_come() {
    let mut arena = four();
    arena.attack(BOB, CAT, &[4, 4]);
    assert_eq!(arena.now(), "1 Ann");
    assert_eq!(next_turns(&mut arena, 1), ["1 Cat"]);
}

#[test]
fn a_surprised_side_loses_only_its_first_turn() {
    let mut arena = Arena::lined_up(vec![plain(ANN), beast(BOB, &[]), plain(CAT)], HouseRules::default());
    arena.run(LineUp::Start { surprised: Some(Side::Party) }, &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(next_turns(&mut arena, 3), ["2 Ann", "2 Bob", "2 Cat"]);
}

#[test]
fn a_side_named_while_lining_up_is_surprised_at_the_start() {
    let mut arena = Arena::lined_up(vec![plain(ANN), beast(BOB, &[]), plain(CAT)], HouseRules::default());
    arena.run(LineUp::Surprise(Some(Side::Party)), &[]);
    arena.run(LineUp::Start { surprised: None }, &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(arena.refused(LineUp::Surprise(None)), "The fight has already started.");
}

#[test]
fn when_nobody_can_act_one_tap_passes_about_one_round() {
    let mut arena = four();
    arena.run(ByHand::Status(vec![ANN, BOB, CAT, DOG], Condition::Paralyzed.status()), &[]);
    assert_eq!(next_turns(&mut arena, 1), ["2 Bob"]);
}

#[test]
fn a_character_outside_the_fight_has_a_turn_each_round_all_the_same() {
    let mut arena = four();
    arena.afflict(BOB, Condition::Dazed.status());
    arena.run(LineUp::Remove(BOB), &[]);
    arena.pass(3);
    assert_eq!(arena.statuses(BOB), ["Dazed (2 turns)"]);
}

#[test]
fn the_monsters_play_up_to_the_next_character_as_one_undo_step() {
    let mut arena =
        Arena::new(vec![plain(ANN), beast(BOB, &["Dagger", "Longsword"]), beast(CAT, &[]), beast(DOG, &[])]);
    assert_eq!(arena.refused(Turn::PlayMonsters), "It is a character's turn.");
    arena.run(LineUp::SetSecret(DOG, true), &[]);
    arena.pass(1);
    let before = arena.game().clone();
    assert!(!arena.run(Turn::PlayMonsters, &[1, 1, 1, 1]).contains("Dog"));
    assert_eq!((arena.now(), arena.who(ANN).hp), ("2 Ann".into(), 7));
    arena.0.undo();
    assert_eq!(*arena.game(), before);
}

#[test]
fn a_secret_monster_is_revealed_by_its_attack() {
    let mut arena = four();
    arena.run(LineUp::SetSecret(DOG, true), &[]);
    arena.attack(DOG, ANN, &[4, 4]);
    assert!(!arena.game().combatant(DOG).unwrap().secret);
}

#[test]
fn monsters_pass_over_the_hidden_and_the_untouchable_and_search_when_they_must() {
    let mut bob = hero(BOB, &[], &[Skill::Dodge]);
    bob.stats.dex = 8;
    let mut arena = Arena::new(vec![plain(ANN), bob, plain(CAT), beast(DOG, &[])]);
    arena.run(Act::Hide(ANN), &[]);
    arena.pass(2);
    assert!(arena.run(Turn::PlayMonsters, &[1, 1]).starts_with("Dog attacks Cat"));
    arena.run(kill(CAT), &[]);
    arena.pass(2);
    assert!(arena.run(Turn::PlayMonsters, &[4, 4]).starts_with("Dog, Spot"));
    arena.pass(2);
    assert!(arena.run(Turn::PlayMonsters, &[1, 1]).contains("Ann is no longer Hidden."));
    arena.pass(2);
    assert!(arena.run(Turn::PlayMonsters, &[4, 4]).starts_with("Dog attacks Ann"));
    arena.run(kill(ANN), &[]);
    arena.pass(1);
    assert!(arena.run(Turn::PlayMonsters, &[]).contains("glowers"));
}

#[test]
fn a_monster_drinks_when_low_casts_at_a_perfect_dodger_and_draws_a_spare_weapon() {
    let mut arena = Arena::new(vec![Creature { hp: 4, ..beast(ANN, &["Healing Potion"]) }, plain(BOB)]);
    arena.run(Turn::PlayMonsters, &[3]);
    assert_eq!((arena.who(ANN).hp, arena.who(ANN).gear.len()), (8, 0));

    let wizard = Creature { skills: vec![Skill::MagicCasting], spells: vec![Spell::Fireball], ..beast(ANN, &[]) };
    let mut dodger = hero(BOB, &[], &[Skill::Dodge]);
    dodger.stats.dex = 8;
    let mut arena = Arena::new(vec![wizard, dodger]);
    arena.run(Turn::PlayMonsters, &[1, 1, 2, 2, 2]);
    assert_eq!(arena.who(BOB).hp, 5);

    let mut archer = beast(ANN, &["Longbow", "Mace"]);
    archer.gear[0].stock_mut().unwrap().left = 0;
    let mut arena = Arena::new(vec![archer, plain(BOB)]);
    arena.run(Turn::PlayMonsters, &[1, 1]);
    assert_eq!(arena.who(BOB).hp, 9);
}

#[test]
fn with_the_party_out_cold_each_monster_is_played_once() {
    let mut arena = Arena::new(vec![beast(ANN, &[]), beast(BOB, &[]), plain(CAT)]);
    arena.afflict(CAT, Condition::KnockedOut.status());
    arena.run(Turn::PlayMonsters, &[]);
    assert_eq!((arena.now(), arena.who(CAT).hp), ("2 Ann".into(), 10));
}
