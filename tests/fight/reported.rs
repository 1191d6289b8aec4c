//! Attacks that a player rolls elsewhere, and tells the AAID about.

use d4::game::fight::{EndFight, Strike};
use d4::rules::attack::{Aim, Reported, Situation};
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;

use crate::arena::*;

fn reported(arena: &Arena, reported: Reported) -> Strike {
    let situation = Situation { reported: Some(reported), ..Situation::default() };
    Strike { situation, ..arena.strike(ANN, CAT, Aim::Damage) }
}

#[test]
fn a_reported_hit_rolls_nothing_and_earns_its_player_the_exp() {
    let mut arena = Arena::new(vec![hero(ANN, &["Dagger"], &[]), plain(BOB), Creature { hp: 0, ..beast(CAT, &[]) }]);
    arena.run(reported(&arena, Reported::Hit), &[]);
    arena.run(EndFight::Finish, &[]);
    assert_eq!([ANN, BOB].map(|id| arena.who(id).exp), [300, 0]);
}

#[test]
fn a_reported_miss_spends_the_arrow_and_the_turn() {
    let mut arena = Arena::new(vec![hero(ANN, &["Short Bow"], &[]), beast(CAT, &[])]);
    arena.run(reported(&arena, Reported::Miss), &[]);
    let arrows = arena.who(ANN).gear[0].stock().unwrap();
    assert_eq!((arrows.full - arrows.left, arena.who(CAT).hp, arena.now()), (1, 12, "1 Cat".into()));
}

#[test]
fn powerful_is_the_players_roll_and_dodge_is_still_the_targets() {
    for (told, dodge, hp) in [(Reported::Hit, 4, 11), (Reported::PowerfulHit, 4, 10), (Reported::PowerfulHit, 1, 12)] {
        let cat = Creature { skills: vec![Skill::Dodge], ..beast(CAT, &[]) };
        let dice = Skill::Dodge.check().terms(&cat).dice() as usize;
        let mut arena = Arena::new(vec![hero(ANN, &[], &[Skill::Powerful]), cat]);
        arena.run(reported(&arena, told), &vec![dodge; dice]);
        assert_eq!(arena.who(CAT).hp, hp);
    }
}
