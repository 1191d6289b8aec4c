use d4::game::{Advance, Award};
use d4::rules::level::Gain;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stat;

use super::*;

#[test]
fn each_level_comes_at_its_printed_total() {
    for (total, owed) in [1_000, 3_000, 5_000, 8_000, 11_000, 15_000, 19_000, 24_000, 29_000].into_iter().zip(1..) {
        let owed_at = |exp| Creature { exp, ..Creature::blank(ODO, "") }.levels_owed();
        assert_eq!((owed_at(total - 1), owed_at(total)), (owed - 1, owed));
    }
}

#[test]
fn an_award_is_flat_or_divided_by_each_level() {
    let mut party = Party::with(|odo| odo.level = 3);
    party.run(Advance::AwardExp(vec![ODO, UNA], Award::Flat(100)));
    party.run(Advance::AwardExp(vec![ODO, UNA], Award::ByLevel(200)));
    assert_eq!((party.odo().exp, party.get(UNA).exp), (166, 300));
}

#[test]
fn levels_are_taken_in_turn_and_vitality_adds_a_point() {
    let mut party = Party::with(|odo| (odo.exp, odo.hp) = (3_000, 7));
    party.roll(Advance::LevelUp(ODO, Gain::Stat(Stat::Str)), &[3]);
    assert_eq!((party.odo().level, party.odo().stats.str, party.odo().hp, party.odo().max_hp), (2, 6, 10, 15));
    party.roll(Advance::LevelUp(ODO, Gain::Stat(Stat::Vit)), &[3]);
    assert_eq!((party.odo().level, party.odo().stats.vit, party.odo().hp, party.odo().max_hp), (3, 6, 14, 19));
    assert_eq!(party.refusal(Advance::LevelUp(ODO, Gain::Stat(Stat::Str))), "Odo has not earned another level.");
}

#[test]
fn a_new_caster_rolls_two_different_spells_as_a_fourth_skill() {
    let mut party = Party::with(|odo| (odo.exp, odo.skills) = (1_000, vec![Skill::Jump, Skill::Hide, Skill::Spot]));
    assert_eq!(party.refusal(Advance::LevelUp(ODO, Gain::Skill(Skill::Hide))), "Odo already has Hide.");
    party.roll(Advance::LevelUp(ODO, Gain::Skill(Skill::MagicCasting)), &[1, 3, 3, 3, 3, 3, 3, 3, 3, 1, 1, 1, 1]);
    assert_eq!((party.odo().skills.len(), &party.odo().spells[..]), (4, &[Spell::Fireball, Spell::YourFace][..]));
}

#[test]
fn ten_is_the_last_level() {
    let mut party = Party::with(|odo| odo.exp = 1_000_000);
    for _ in 2..=10 {
        party.roll(Advance::LevelUp(ODO, Gain::Stat(Stat::Com)), &[1]);
    }
    assert_eq!(party.refusal(Advance::LevelUp(ODO, Gain::Stat(Stat::Com))), "Odo has not earned another level.");
}

#[test]
fn a_level_can_be_taken_at_the_limit_of_hp() {
    let mut party = Party::with(|odo| (odo.exp, odo.hp, odo.max_hp) = (1_000, 10, 9_998));
    party.roll(Advance::LevelUp(ODO, Gain::Stat(Stat::Str)), &[4]);
    assert_eq!((party.odo().level, party.odo().hp, party.odo().max_hp), (2, 14, 9_999));
}
