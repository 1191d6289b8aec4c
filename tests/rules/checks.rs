//! Stat checks, against independently computed chances and with scripted dice.

use d4::Id;
use d4::dice::{Fair, Scripted};
use d4::game::{ByHand, Game, RollCheck, Roster, Tabletop};
use d4::rules::Referee;
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::refusal::Refusal;
use d4::rules::skill::Skill;
use d4::rules::stat::{Stat, Stats};
use d4::rules::status::Condition;

const ODO: Id = Id(1);

fn odo(rating: i32, skills: &[Skill]) -> Creature {
    Creature { stats: Stats::new([rating; 6]), skills: skills.to_vec(), ..Creature::blank(ODO, "Odo") }
}

fn told(who: Creature, conditions: &[Condition], check: Check, faces: &[u32]) -> Result<String, Refusal> {
    let mut table = Tabletop::new(Game::new(Id(9), "Test"));
    table.run(&Roster::Add(vec![who]), &mut Fair::seeded(1))?;
    for condition in conditions {
        table.run(&ByHand::Status(vec![ODO], condition.status()), &mut Fair::seeded(2))?;
    }
    let mut dice = Scripted::new(faces);
    let outcome = table.run(&RollCheck(vec![ODO], check), &mut dice)?;
    assert!(dice.is_used_up());
    Ok(outcome.entry.story().lines[0].text.clone())
}

#[test]
fn shown_chances_and_every_way_of_rolling_match_the_independent_figures_exactly() {
    let rows = csv::Reader::from_reader(&include_bytes!("../expected/checks.csv")[..]).into_deserialize();
    let rows: Vec<(i32, i32, i32, String)> = rows.map(Result::unwrap).collect();
    assert!(rows.len() > 100);
    for (rating, difficulty, modifier, fraction) in rows {
        let (passes, ways) = fraction.split_once('/').unwrap_or((&fraction, "1"));
        let expected = passes.parse::<f64>().unwrap() / ways.parse::<f64>().unwrap();
        let (who, check) = (odo(rating, &[]), Check { modifier, ..Check::new(Stat::Str, difficulty) });
        assert_eq!(check.terms(&who).chance(), expected, "{check:?} for {rating}");

        let ways = 4u32.pow(difficulty as u32);
        let faces: Vec<u32> =
            (0..ways).flat_map(|way| (0..difficulty).map(move |die| (way >> (2 * die) & 3) + 1)).collect();
        let mut dice = Scripted::new(&faces);
        let mut referee = Referee::silent(&mut dice, HouseRules::default());
        let passed = (0..ways).filter(|_| check.roll(&mut referee, &who, &check.purpose())).count();
        assert_eq!(passed as f64 / f64::from(ways), expected, "{check:?} for {rating}, rolled");
    }
}

#[test]
fn the_log_names_every_die_and_modifier() {
    let text = told(odo(5, &[]), &[Condition::Tipsy], Check::new(Stat::Dex, 2), &[3, 4]);
    assert_eq!(text.unwrap(), "Odo, Dexterity: 2d4 [3, 4] +2 Tipsy = 9, needed 5 or less. Failed.");
}

#[test]
fn a_skill_takes_a_die_off_and_at_difficulty_0_the_total_is_the_modifier() {
    let check = Check { difficulty: 1, modifier: 3, ..Skill::Jump.check() };
    let text = told(odo(2, &[Skill::Jump]), &[], check, &[]).unwrap();
    assert_eq!(text, "Odo, Jump: no dice +3 = 3, needed 2 or less (−1 Difficulty Jump). Failed.");
}

#[test]
fn a_status_counts_once_for_a_check_that_is_both_dexterity_and_a_skill() {
    let text = told(odo(5, &[]), &[Condition::Dazed], Skill::Balance.check(), &[1, 2, 2]).unwrap();
    assert!(text.contains("3d4") && text.ends_with("Passed."), "{text}");
}

#[test]
fn combat_training_makes_combat_9_possible() {
    let text = told(odo(8, &[Skill::CombatTraining]), &[], Check::new(Stat::Com, 3), &[3, 3, 3]).unwrap();
    assert!(text.ends_with("= 9, needed 9 or less. Passed."), "{text}");
}

#[test]
fn picking_a_lock_needs_the_skill() {
    let refusal = told(odo(5, &[]), &[], Skill::PickLock.check(), &[]).unwrap_err();
    assert_eq!(refusal, Refusal::LacksSkill { who: "Odo".into(), skill: "Pick Lock" });
}
