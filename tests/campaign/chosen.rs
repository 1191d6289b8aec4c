use d4::game::{Choose, Chosen, CreationStep};
use d4::rules::race::Race;
use d4::rules::skill::Skill::*;
use d4::rules::spell::Spell;
use d4::rules::stat::{Stat, Stats};

use super::*;

fn draft(party: &Party) -> &Chosen {
    party.0.game().chosen.as_ref().unwrap()
}

/// Stats of 8, 7, 6, 5, 4 and 3, 6 on the HP dice and 15 GP, at the step for race.
fn begun() -> Party {
    let mut party = Party::new();
    party.roll(Choose::Begin, &[4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 2, 3, 3, 3, 3, 3, 3]);
    party.run(Choose::Step(CreationStep::Race));
    party
}

/// An Elf who casts, in the shop with 15 GP.
fn in_the_shop() -> Party {
    let mut party = begun();
    party.run(Choose::Race(Race::Elf));
    party.run(Choose::Skill(MagicCasting));
    party.run(Choose::Skill(Dodge));
    party.run(Choose::Spell(Spell::Fireball));
    party.run(Choose::Spell(Spell::Light));
    party.run(Choose::Step(CreationStep::Gear));
    party
}

#[test]
fn a_chosen_caster_joins_the_party_as_chosen() {
    let mut party = in_the_shop();
    party.run(Choose::Swap(Stat::Str, Stat::Int));
    party.run(Choose::Buy(printed("Longsword")));
    assert_eq!(party.refusal(Choose::Buy(printed("Mace"))).split_once(" has ").unwrap().1, "6 GP and needs 8.");
    assert_eq!(party.0.game().party().len(), 2);

    let id = party.run(Choose::Finish).subject.unwrap();
    let who = party.get(id);
    assert_eq!((who.stats, who.hp, who.gold), (Stats::new([6, 7, 8, 5, 4, 3]), 11, 6));
    assert_eq!(who.skills, [FirstAid, MagicCasting, Dodge]);
    assert_eq!(who.spells, [Spell::Fireball, Spell::Light]);
    assert_eq!(party.0.game().chosen, None);
}

#[test]
fn going_back_or_undoing_rolls_nothing_again_and_hp_follows_vitality() {
    let mut party = in_the_shop();
    party.0.undo();
    party.run(Choose::Step(CreationStep::Stats));
    party.run(Choose::Swap(Stat::Str, Stat::Vit));
    party.run(Choose::Step(CreationStep::Gear));
    assert_eq!((draft(&party).who.max_hp, draft(&party).who.gold), (14, 15));
    assert_eq!(party.refusal(Choose::Begin), "A character is already half made. Finish that one, or start over.");
}

#[test]
fn each_step_waits_for_its_choices() {
    let mut party = begun();
    assert_eq!(party.refusal(Choose::Step(CreationStep::Skills)), "Pick a race first.");
    party.run(Choose::Race(Race::Dwarf));
    assert_eq!(party.refusal(Choose::Skill(CombatTraining)), "Combat Training comes with the race.");
    assert_eq!(party.refusal(Choose::Finish), "Pick 2 more skills first.");
    party.run(Choose::Skill(MagicCasting));
    party.run(Choose::Skill(Hide));
    assert_eq!(party.refusal(Choose::Skill(Spot)), "You have your two. Unpick one to make room.");
    assert_eq!(party.refusal(Choose::Step(CreationStep::Gear)), "Pick 2 more spells first.");
}

#[test]
fn unpicking_magic_drops_the_spells_and_a_race_with_a_picked_skill_leaves_three() {
    let mut party = in_the_shop();
    party.run(Choose::Skill(MagicCasting));
    party.run(Choose::Skill(Hide));
    party.run(Choose::Race(Race::Halfling));
    assert_eq!((&draft(&party).who.skills[..], draft(&party).who.spells.len()), (&[Hide, Dodge, FirstAid][..], 0));
    assert_eq!(party.refusal(Choose::Skill(Hide)), "Hide comes with the race.");
}

#[test]
fn putting_back_refunds_in_full_and_brings_out_what_was_displaced() {
    let mut party = in_the_shop();
    party.run(Choose::Buy(printed("Jacket")));
    party.run(Choose::Buy(printed("Leather Jerkin")));
    party.run(Choose::PutBack(draft(&party).who.gear[1].id));
    assert_eq!((draft(&party).who.gold, draft(&party).who.armor_hits().left), (13, 2));
}
