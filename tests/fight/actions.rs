//! What takes the turn's action, and what can be done with no tracker at all.

use d4::game::fight::{Act, Among, LineUp, Strike, Target, Turn, TurnStanding};
use d4::game::{Deal, Gear, Handling, RollCheck, Topic, Trade, UseItem};
use d4::rules::attack::{Aim, Attack};
use d4::rules::house::HouseRules;
use d4::rules::item::ItemId;
use d4::rules::skill::Skill;
use d4::rules::status::Condition;

use crate::arena::*;

const DAGGER: ItemId = ItemId(1);
const JACKET: ItemId = ItemId(2);
const SHIELD: ItemId = ItemId(3);
const MAIL: ItemId = ItemId(4);
const MACE: ItemId = ItemId(5);

/// Ann's second turn. She has thrown her Dagger, has spare mail and a spare Mace, and Bob has hidden.
fn after_a_throw() -> Arena {
    let ann = hero(ANN, &["Dagger", "Jacket", "Wooden Shield", "Chain Mail", "Mace"], &[]);
    let mut arena = Arena::new(vec![ann, beast(BOB, &[])]);
    arena.run(arena.strike(ANN, BOB, Aim::Throw), &[4, 4, 4]);
    arena.run(Act::Hide(BOB), &[]);
    arena
}

const NEED_TO_MOVE: [&dyn Topic; 5] = [
    &Act::PickUp(ANN),
    &Gear(ANN, Handling::Ready(DAGGER)),
    &Gear(ANN, Handling::Ready(MAIL)),
    &Gear(ANN, Handling::Stow(JACKET)),
    &Gear(ANN, Handling::Drop(JACKET)),
];

#[test]
fn picking_up_changing_armor_handing_over_and_searching_each_take_the_action() {
    let give = Gear(ANN, Handling::Give(MACE, BOB));
    for command in NEED_TO_MOVE.into_iter().chain([&give as _]) {
        let mut arena = after_a_throw();
        arena.run(command.to_command(), &[]);
        assert_eq!(arena.now(), "2 Bob", "{:?}", command.to_command());
    }
    let mut arena = after_a_throw();
    arena.run(Act::Seek { by: ANN, hidden: BOB }, &[4, 4]);
    assert_eq!(arena.now(), "2 Bob");
}

#[test]
fn swapping_weapons_and_lowering_a_shield_are_free_and_raising_it_is_not() {
    let mut arena = after_a_throw();
    for handling in [Handling::Ready(MACE), Handling::Stow(MACE), Handling::Drop(MACE), Handling::Stow(SHIELD)] {
        arena.run(Gear(ANN, handling), &[]);
        assert_eq!(arena.now(), "2 Ann");
    }
    arena.run(Gear(ANN, Handling::Ready(SHIELD)), &[]);
    assert_eq!(arena.now(), "2 Bob");
}

#[test]
fn the_webbed_neither_pick_up_nor_change_armor() {
    let mut arena = after_a_throw();
    arena.afflict(ANN, Condition::Webbed.status());
    for command in NEED_TO_MOVE {
        assert_eq!(arena.refused(command.to_command()), "Ann is Webbed and cannot move.");
    }
}

#[test]
fn a_weapon_on_the_floor_cannot_be_sold_stowed_or_given() {
    let commands: [&dyn Topic; 3] = [
        &Trade(ANN, Deal::Sell(DAGGER, 1)),
        &Gear(ANN, Handling::Stow(DAGGER)),
        &Gear(ANN, Handling::Give(DAGGER, BOB)),
    ];
    for command in commands {
        assert_eq!(after_a_throw().refused(command.to_command()), "Dagger is on the floor. Pick it up first.");
    }
}

#[test]
fn first_aid_and_hide_are_not_bare_checks() {
    let ann = hero(ANN, &[], &[Skill::FirstAid, Skill::Hide, Skill::PickLock]);
    let mut arena = Arena::at_peace(vec![ann, plain(BOB)], HouseRules::default());
    assert_eq!(arena.refused(RollCheck(vec![ANN], Skill::Hide.check())), "Hide is not rolled as a check by itself.");
    assert!(arena.refused(RollCheck(vec![ANN], Skill::FirstAid.check())).starts_with("First Aid is not"));

    let anyones = [Skill::Climb, Skill::Spot, Skill::Jump, Skill::Balance, Skill::Throw];
    assert_eq!(RollCheck::skills_for(&[arena.who(ANN), arena.who(BOB)]), anyones);
    assert_eq!(RollCheck::skills_for(&[arena.who(ANN)]), [&anyones[..], &[Skill::PickLock]].concat());
}

#[test]
fn first_aid_for_a_friend_on_another_device_says_what_to_pass_on() {
    let mut arena = Arena::at_peace(vec![hero(ANN, &[], &[Skill::FirstAid])], HouseRules::default());
    assert!(
        arena.run(Act::FirstAid { by: ANN, patient: None }, &[2, 3, 4]).ends_with("Whoever it was for regains 3 HP.")
    );
}

#[test]
fn with_no_tracker_the_chosen_weapon_is_remembered() {
    let mut arena = Arena::at_peace(vec![hero(ANN, &["Longsword", "Dagger"], &[])], HouseRules::default());
    let attack = Attack { weapon: Some(ItemId(2)), aim: Aim::Damage };
    arena.run(Strike { target: Target::CombatDice(2), ..Strike::new(ANN, ANN, attack) }, &[4, 4]);
    assert_eq!(arena.who(ANN).usual_attack(&HouseRules::default()), attack);
}

#[test]
fn the_targets_on_offer_are_foes_in_view_and_the_webs_on_friends() {
    let mut arena = four();
    arena.run(LineUp::SetSecret(DOG, true), &[]);
    arena.afflict(BOB, Condition::Webbed.status());
    let offered = |among| -> Vec<_> {
        let strikes = arena.game().strikes(arena.who(ANN), Attack::default(), among);
        strikes.iter().map(|strike| (strike.target, strike.attack.aim)).collect()
    };
    let [bob, cat, dog] = [BOB, CAT, DOG].map(|id| (Target::Creature(id), Aim::Damage));
    let web = (Target::Creature(BOB), Aim::Web);
    assert_eq!(offered(Among::Foes), [cat, web]);
    assert_eq!(offered(Among::Everyone), [bob, cat, dog, web]);
}

#[test]
fn a_turn_is_spent_now_still_to_come_or_untracked() {
    let mut arena = four();
    arena.run(Turn::Next, &[]);
    arena.run(LineUp::Remove(DOG), &[]);
    assert_eq!(
        [ANN, BOB, CAT, DOG].map(|id| arena.game().turn_standing(id)),
        [TurnStanding::Spent, TurnStanding::Now, TurnStanding::StillToCome, TurnStanding::Untracked]
    );
}

#[test]
fn a_potion_takes_the_action_only_in_a_fight_and_a_match_never_does() {
    let costs = |arena: Arena| [1, 2].map(|item| UseItem(ANN, ItemId(item)).takes_the_action(arena.game()));
    let mut ann = hero(ANN, &["Healing Potion", "Box of Matches"], &[]);
    ann.hp -= 1;
    assert_eq!(costs(Arena::new(vec![ann.clone(), beast(BOB, &[])])), [Ok(true), Ok(false)]);
    assert_eq!(costs(Arena::at_peace(vec![ann], HouseRules::default())), [Ok(false), Ok(false)]);
}
