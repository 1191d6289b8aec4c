//! Random creation, against independently computed chances and with scripted dice.

use d4::dice::{Fair, Scripted};
use d4::rules::Referee;
use d4::rules::creation::{Calling, prefer_shield, roll_character};
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::item::{ArmorSlot, Place};
use d4::rules::skill::Skill;
use d4::rules::stat::Stat;
use strum::IntoEnumIterator;

fn crowd(size: usize, calling: Calling) -> Vec<Creature> {
    let mut dice = Fair::seeded(4);
    let mut referee = Referee::silent(&mut dice, HouseRules::default());
    (0..size).map(|_| roll_character(&mut referee, calling)).collect()
}

fn has(who: &Creature, kind: &str, result: &str) -> bool {
    let wears = |slot| who.worn(slot).is_some_and(|item| item.name.trim_start_matches("Plain Ol' ") == result);
    let carries =
        |place, name: &dyn Fn(&str) -> bool| who.gear.iter().any(|item| item.place == place && name(&item.name));
    match (kind, result) {
        ("skill", _) => who.skills.iter().any(|skill| skill.name() == result),
        ("spell, among casters", _) => who.spells.iter().any(|spell| spell.name() == result),
        ("upper armor", _) => wears(ArmorSlot::Upper),
        ("lower armor", _) => wears(ArmorSlot::Lower),
        ("other armor", "None") => who.worn(ArmorSlot::Shield).or(who.worn(ArmorSlot::Helmet)).is_none(),
        ("other armor", _) => wears(ArmorSlot::Shield) || wears(ArmorSlot::Helmet),
        ("weapon", _) => carries(Place::Ready, &|name| name == result),
        (_, "Rope") => carries(Place::Stowed, &|name| name == "30 ft Rope"),
        _ => carries(Place::Stowed, &|name| name.contains(result)),
    }
}

#[test]
fn every_result_comes_up_as_often_as_the_independent_figures_say() {
    let (anyone, casters) = (crowd(40_000, Calling::Anyone), crowd(10_000, Calling::Caster));
    let rows = csv::Reader::from_reader(&include_bytes!("../expected/creation.csv")[..]).into_deserialize();
    let rows: Vec<(String, String, f64)> = rows.map(Result::unwrap).collect();
    assert_eq!(rows.len(), 71);
    for (kind, result, chance) in rows {
        let crowd = if kind.starts_with("spell") { &casters } else { &anyone };
        let size = crowd.len() as f64;
        let seen = crowd.iter().filter(|who| has(who, &kind, &result)).count() as f64 / size;
        let standard_error = (chance * (1.0 - chance) / size).sqrt();
        assert!((seen - chance).abs() < 4.0 * standard_error, "{kind} {result}: {seen}, not {chance}");
    }
}

#[test]
fn every_new_character_is_whole_and_legal() {
    for who in [crowd(1_000, Calling::Anyone), crowd(1_000, Calling::Caster)].concat() {
        assert_eq!(who.validate(), Ok(()));
        assert_eq!((who.skills.len(), who.skills[0]), (3, who.race.unwrap().skill()));
        assert_eq!(who.spells.len(), if who.has(Skill::MagicCasting) { 2 } else { 0 });
        assert!(Stat::iter().all(|stat| (2..=8).contains(&who.stats[stat])));
        assert!((3..=12).contains(&(who.max_hp - who.stats.vit)) && (3..=12).contains(&who.gold));
        assert_eq!((who.hp, who.combat_dice, who.spaces().used), (who.max_hp, 2, 2));
    }
}

#[test]
fn a_dwarf_rolls_again_for_a_known_skill_an_empty_row_and_a_shield_with_a_broadsword() {
    let script: [&[u32]; 15] = [
        &[1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4],
        &[1, 2, 3],
        &[3],                      // Dwarf, with Combat Training
        &[1, 2, 2, 2],             // Combat Training again
        &[1, 1, 1, 1, 1, 1, 1, 2], // Duelist and Dodge
        &[3, 3, 3, 3, 1, 1],       // a flask of Troll-whomper
        &[4, 4, 4, 4],             // Bag of Holding
        &[3, 4, 1, 1],             // roll again, then Chain Mail
        &[4, 4],                   // Splint Mail
        &[3, 4],                   // Iron Shield
        &[4, 4, 4, 4, 4],          // Broadsword
        &[1, 2, 2, 2],             // Wooden Shield will not do either, so Helmet
        &[4, 4, 3],
        &[4, 4, 4, 4, 3], // keeping the shield: Battle Axe will not do
        &[4, 4, 4, 3, 3], // Longsword
    ];
    let mut dice = Scripted::new(&script.concat());
    let mut referee = Referee::silent(&mut dice, HouseRules::default());
    let mut who = roll_character(&mut referee, Calling::Anyone);
    let gear = |who: &Creature| who.gear.iter().map(|item| &*item.name).collect::<Vec<_>>().join(", ");

    assert_eq!(Stat::iter().map(|stat| who.stat(stat)).collect::<Vec<_>>(), [2, 3, 4, 5, 6, 9]);
    assert_eq!(who.skills, [Skill::CombatTraining, Skill::Duelist, Skill::Dodge]);
    assert_eq!(gear(&who), "Flask of Troll-whomper, Bag of Holding, Broadsword, Chain Mail, Splint Mail, Helmet");
    assert_eq!(
        (who.hp, who.gold, who.movement(), who.armor_hits().left, who.spaces().total),
        (11, 11, 30, 18 + 25 + 4, 8)
    );

    prefer_shield(&mut referee, &mut who).unwrap();
    assert_eq!(gear(&who), "Flask of Troll-whomper, Bag of Holding, Chain Mail, Splint Mail, Longsword, Iron Shield");
    assert!(dice.is_used_up());
}
