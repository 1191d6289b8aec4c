//! The end of a fight: EXP, loot and the dead.

use d4::dice::Fair;
use d4::game::fight::{Claim, EndFight, LineUp, Side, Spoils, Taker};
use d4::game::{ByHand, Roster};
use d4::rules::attack::Aim;
use d4::rules::creature::Creature;
use d4::rules::house::{ArmorReturns, HouseRules};
use d4::rules::item::Place;
use d4::rules::status::Condition;
use d4::rules::{Harm, bestiary};

use crate::arena::*;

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
    assert!(arena.run(EndFight::Finish, &[]).contains("Time to level up!"));
    assert_eq!(gains(&arena), [(150, 4), (0, 3)]);
    assert_eq!((arena.game().fight.is_some(), arena.game().creatures.len()), (false, 2));
    assert_eq!((arena.who(ANN).gear[0].place, arena.statuses(BOB).len()), (Place::Ready, 1));
}

#[test]
fn house_rules_share_the_exp_and_mend_armor() {
    let house = HouseRules { shared_exp: true, armor_returns: ArmorReturns::AfterEachFight, ..HouseRules::default() };
    let mut arena = after_a_kill(house);
    arena.run(EndFight::Finish, &[]);
    assert_eq!(gains(&arena), [(75, 4), (150, 3)]);

    let mut arena = Arena::under(house, vec![hero(ANN, &["Helmet"], &[])]);
    arena.run(ByHand::Damage(vec![ANN], 3, Harm::ArmorFirst), &[]);
    arena.run(EndFight::Finish, &[]);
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
    spoils.give_find((CAT, 0), Claim::One(BOB));
    spoils.give_find((CAT, 2), Claim::One(BOB));
    arena.run(EndFight::Propose(spoils), &[]);
    arena.run(EndFight::Finish, &[]);
    assert_eq!(gains(&arena), [(1, 57), (300, 0)]);
    let carried: Vec<_> =
        arena.who(BOB).gear.iter().map(|item| (&*item.name, item.stock().map(|hits| hits.left))).collect();
    assert_eq!(carried, [("Helmet", Some(0)), ("Tail", None)]);
}

#[test]
fn the_dead_gain_nothing_and_a_replacement_joins_the_fight() {
    let mut arena = after_a_kill(HouseRules::default());
    arena.run(kill(ANN), &[]);
    let newcomer = arena.0.run(&LineUp::Newcomer(None), &mut Fair::seeded(1)).unwrap().subject.unwrap();
    assert_eq!(arena.game().combatant(newcomer).unwrap().side, Side::Party);
    arena.run(EndFight::Propose(Spoils { gold: Some(Taker::One(ANN)), ..Spoils::default() }), &[]);
    arena.run(EndFight::Finish, &[]);
    assert_eq!((arena.game().graveyard()[0].id, gains(&arena)[0], arena.who(BOB).exp), (ANN, (0, 0), 0));
}

#[test]
fn one_death_is_replaced_once() {
    let mut arena = four();
    arena.run(kill(ANN), &[]);
    arena.0.run(&Roster::Replace(ANN), &mut Fair::seeded(1)).unwrap();
    assert_eq!(arena.refused(Roster::Replace(ANN)), "There is no vacancy for Ann.");
    assert_eq!(arena.refused(LineUp::Newcomer(Some(ANN))), "There is no vacancy for Ann.");
    assert_eq!(arena.refused(Roster::Replace(BOB)), "There is no vacancy for Bob.");
}

#[test]
fn a_looted_battle_axe_leaves_a_shield_in_hand() {
    let mut arena = Arena::new(vec![hero(ANN, &["Dagger", "Iron Shield"], &[]), beast(BOB, &["Battle Axe"])]);
    arena.run(kill(BOB), &[]);
    arena.run(EndFight::Propose(Spoils { loot: vec![((BOB, 0), Claim::One(ANN))], ..Spoils::default() }), &[]);
    arena.run(EndFight::Finish, &[]);
    let places: Vec<Place> = arena.who(ANN).gear.iter().map(|item| item.place).collect();
    assert_eq!(places, [Place::Ready, Place::Ready, Place::Stowed]);
}

#[test]
fn an_encounter_settles_a_fight_that_is_won_and_then_starts_afresh() {
    let mut arena = after_a_kill(HouseRules::default());
    arena.run(kill(DOG), &[]);
    let encounter = bestiary::named("Goblin").unwrap().alone();
    arena.run(LineUp::Encounter { encounter, party: vec![ANN, BOB], surprised: None }, &[]);
    assert_eq!((arena.order(), arena.now()), (vec!["Ann", "Bob", "Goblin"], "1 Ann".into()));
    // Cat's 300 EXP and half of Dog's for Ann at level 2, and 57 GP between the two.
    assert_eq!(gains(&arena), [(225, 29), (150, 28)]);
}
