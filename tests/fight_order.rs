//! The turn order, the monsters' tactics and the end of a fight.

#[path = "support/arena.rs"]
mod arena;

use arena::*;
use d4::Id;
use d4::dice::Fair;
use d4::game::fight::{Act, Exit, Muster, Propose, Side, Spoils, Taker, Turn, improvised};
use d4::game::{ByHand, Roster};
use d4::rules::Harm;
use d4::rules::attack::Aim;
use d4::rules::creature::Creature;
use d4::rules::house::{ArmorReturns, HouseRules};
use d4::rules::item::Place;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::status::Condition;

fn four() -> Arena {
    Arena::new(vec![plain(ANN), plain(BOB), beast(CAT, &[]), beast(DOG, &[])])
}

fn kill(who: Id) -> ByHand {
    ByHand::Damage(vec![who], 99, Harm::ArmorFirst)
}

fn goblins(count: u32, vitality: i32) -> Muster {
    let mut like = improvised("Goblin", 5, 0, 2, 100);
    like.stats.vit = vitality;
    Muster::Monsters { like: Box::new(like), count, side: Side::Foes, secret: false }
}

#[test]
fn ties_roll_again_among_those_still_tied_and_stand_when_a_newcomer_ties_too() {
    let mut arena = Arena::lined_up(vec![plain(ANN), plain(DOG)], HouseRules::default());
    arena.run(goblins(3, 5), &[2, 4, 2, 1, 3]);
    assert_eq!(arena.order(), ["Ann", "Goblin 2", "Goblin 3", "Goblin 1", "Dog"]);
    arena.run(goblins(1, 5), &[4, 1, 2]);
    assert_eq!(arena.order(), ["Ann", "Goblin 4", "Goblin 2", "Goblin 3", "Goblin 1", "Dog"]);
    arena.run(Muster::Start { surprised: None }, &[]);
    arena.run(Muster::Move(ANN, 9), &[]);
    arena.run(Muster::Sort, &[]);
    arena.pass(7);
    assert_eq!(arena.now(), "2 Goblin 4");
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

fn next_turns(arena: &mut Arena, count: usize) -> Vec<String> {
    let next = |_| {
        arena.pass(1);
        arena.now()
    };
    (0..count).map(next).collect()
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
    arena.run(Muster::Move(ANN, 3), &[]);
    arena.run(Muster::Move(DOG, 0), &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(next_turns(&mut arena, 3), ["1 Dog", "1 Cat", "2 Dog"]);
}

#[test]
fn leaving_and_coming_back_earns_no_second_turn() {
    let mut arena = four();
    arena.pass(1);
    arena.run(Muster::Move(BOB, 3), &[]);
    arena.run(Turn::Next, &[]);
    arena.run(Muster::Move(CAT, 0), &[]);
    arena.run(Muster::Remove(BOB), &[]);
    arena.run(Muster::Move(ANN, 3), &[]);
    arena.run(Muster::Characters(vec![BOB], Side::Party), &[]);
    assert_eq!(next_turns(&mut arena, 2), ["1 Dog", "2 Bob"]);
}

#[test]
fn losing_the_acting_creature_hands_the_turn_on_and_runs_no_timer() {
    let ways: [&dyn Fn(&mut Arena) -> String; 3] =
        [&|arena| arena.run(kill(ANN), &[]), &|arena| arena.run(Muster::Remove(ANN), &[]), &|arena| {
            arena.run(Roster::Delete(ANN), &[])
        }];
    for lose_ann in ways {
        let mut arena = four();
        arena.afflict(BOB, Condition::Paralyzed.status());
        lose_ann(&mut arena);
        assert_eq!((arena.now(), arena.statuses(BOB)), ("1 Bob".into(), vec!["Paralyzed (5 turns)".into()]));
    }
}

#[test]
fn the_dead_and_the_fled_are_skipped_and_an_empty_field_stops_the_clock() {
    let mut arena = four();
    arena.run(kill(BOB), &[]);
    arena.run(Muster::SetExit(ANN, Some(Exit::Fled)), &[]);
    assert_eq!((arena.now(), arena.game().winner()), ("1 Cat".into(), Some(Side::Foes)));
    assert_eq!(next_turns(&mut arena, 2), ["1 Dog", "2 Cat"]);
    arena.run(ByHand::Damage(vec![CAT, DOG], 99, Harm::ArmorFirst), &[]);
    assert_eq!(arena.now(), "2 nobody");
    assert_eq!(arena.refused(Turn::Next), "Nobody is left to take a turn.");
    arena.run(Muster::SetExit(ANN, None), &[]);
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
    arena.run(Muster::Start { surprised: Some(Side::Party) }, &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(next_turns(&mut arena, 3), ["2 Ann", "2 Bob", "2 Cat"]);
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
    arena.run(Muster::Remove(BOB), &[]);
    arena.pass(3);
    assert_eq!(arena.statuses(BOB), ["Dazed (2 turns)"]);
}

#[test]
fn the_monsters_play_up_to_the_next_character_as_one_undo_step() {
    let mut arena =
        Arena::new(vec![plain(ANN), beast(BOB, &["Dagger", "Longsword"]), beast(CAT, &[]), beast(DOG, &[])]);
    assert_eq!(arena.refused(Turn::PlayMonsters), "It is a character's turn.");
    arena.run(Muster::SetSecret(DOG, true), &[]);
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
    arena.run(Muster::SetSecret(DOG, true), &[]);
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
    assert!(arena.run(Turn::PlayMonsters, &[4, 4]).contains("glowers"));
    arena.pass(2);
    assert!(arena.run(Turn::PlayMonsters, &[1, 1, 4, 4]).contains("Dog attacks Ann"));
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

/// Ann, of level 2, has thrown her dagger and killed Cat. Dog lives.
fn after_a_kill(house: HouseRules) -> Arena {
    let ann = Creature { level: 2, exp: 2_900, ..hero(ANN, &["Dagger"], &[]) };
    let mut cat = Creature { hp: 0, gold: 7, ..beast(CAT, &["Helmet", "Mace"]) };
    cat.monster.as_mut().unwrap().parts.push("Tail".into());
    cat.gear[0].stock_mut().unwrap().left = 1;
    let mut arena = Arena::under(house, vec![ann, plain(BOB), cat, Creature { gold: 50, ..beast(DOG, &["Club"]) }]);
    arena.run(arena.strike(ANN, CAT, Aim::Throw), &[1, 1, 1]);
    arena
}

fn gains(arena: &Arena) -> [(u32, u32); 2] {
    [(arena.who(ANN).exp - 2_900, arena.who(ANN).gold), (arena.who(BOB).exp, arena.who(BOB).gold)]
}

#[test]
fn the_victor_gains_the_exp_divided_by_level_and_the_gold_is_split() {
    let mut arena = after_a_kill(HouseRules::default());
    arena.afflict(BOB, Condition::Dazed.status());
    assert!(arena.run(Spoils::default(), &[]).contains("Time to level up!"));
    assert_eq!(gains(&arena), [(150, 4), (0, 3)]);
    assert_eq!((arena.game().fight.is_some(), arena.game().creatures.len()), (false, 2));
    assert_eq!((arena.who(ANN).gear[0].place, arena.statuses(BOB).len()), (Place::Ready, 1));
}

#[test]
fn house_rules_share_the_exp_and_mend_armor() {
    let house = HouseRules { shared_exp: true, armor_returns: ArmorReturns::AfterEachFight, ..HouseRules::default() };
    let mut arena = after_a_kill(house);
    arena.run(Spoils::default(), &[]);
    assert_eq!(gains(&arena), [(75, 4), (150, 3)]);

    let mut arena = Arena::under(house, vec![hero(ANN, &["Helmet"], &[])]);
    arena.run(ByHand::Damage(vec![ANN], 3, Harm::ArmorFirst), &[]);
    arena.run(Spoils::default(), &[]);
    assert_eq!(arena.who(ANN).armor_hits().left, 4);
}

#[test]
fn the_aaid_counts_a_routed_foe_adjusts_exp_and_hands_out_dented_loot() {
    let mut arena = after_a_kill(HouseRules::default());
    let mut spoils = Spoils::default();
    let names = |spoils: &Spoils| spoils.finds(arena.game()).into_iter().map(|find| find.item.name).collect::<Vec<_>>();
    assert_eq!(names(&spoils), ["Helmet", "Mace", "Tail"]);
    spoils.give_credit(DOG, Taker::One(BOB));
    assert_eq!(names(&spoils), ["Helmet", "Mace", "Tail", "Club"]);
    spoils.set_exp(ANN, 1);
    spoils.gold = Some(Taker::One(ANN));
    spoils.give_find((CAT, 0), Taker::One(BOB));
    spoils.give_find((CAT, 2), Taker::One(BOB));
    arena.run(Propose(spoils), &[]);
    arena.run(arena.game().fight.as_ref().unwrap().spoils.clone(), &[]);
    assert_eq!(gains(&arena), [(1, 57), (300, 0)]);
    let carried: Vec<_> =
        arena.who(BOB).gear.iter().map(|item| (&*item.name, item.stock().map(|hits| hits.left))).collect();
    assert_eq!(carried, [("Helmet", Some(0)), ("Tail", None)]);
}

#[test]
fn the_dead_gain_nothing_and_a_replacement_joins_the_fight() {
    let mut arena = after_a_kill(HouseRules::default());
    arena.run(kill(ANN), &[]);
    let newcomer = arena.0.run(&Muster::Replacement, &mut Fair::seeded(1)).unwrap().subject.unwrap();
    assert_eq!(arena.game().combatant(newcomer).unwrap().side, Side::Party);
    arena.run(Spoils { gold: Some(Taker::One(ANN)), ..Spoils::default() }, &[]);
    assert_eq!((arena.game().graveyard()[0].id, gains(&arena)[0], arena.who(BOB).exp), (ANN, (0, 0), 0));
}
