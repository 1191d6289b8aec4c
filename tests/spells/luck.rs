//! The chances of unmemorized casting, by enumerating the dice, and every spell against every row.

use d4::dice::AskedRoll;
use d4::dice::{Answer, Dice, Fair, Need, RealDice, Request, Scripted, Tape};
use d4::game::{Cast, Topic, Verdict};
use d4::rules::house::MishapTable;
use d4::rules::mishap::Mishap;
use d4::rules::spell::Spell::*;
use d4::rules::spell::{SPELLS, Spell};
use strum::VariantArray;

use crate::table::*;

const IRREVERSIBLE: [Spell; 5] = [KineticBurst, DetectMagic, SpidersWeb, Fireball, LightningBolt];

fn mishap_with(table: &Table, command: &dyn Topic, faces: &[u32]) -> Option<String> {
    let outcome = table.clone().0.run(command, &mut Loaded(faces.to_vec(), Fair::seeded(1))).unwrap();
    mishap_in(&outcome.entry).map(String::from)
}

#[test]
fn the_first_five_attempts_go_wrong_on_one_two_two_three_and_three_faces_in_six() {
    let mut table = Table::alone().spent();
    // Mishaps, fizzles and successes all count as attempts.
    let outcomes = [&[1, 6][..], &[6, 4, 4], &[6, 1, 1, 1], &[6, 4, 4], &[6, 4, 4]];
    for (expected, outcome) in [1, 2, 2, 3, 3].into_iter().zip(outcomes) {
        let attempt = push(HealWounds, &[ODO]);
        let unlucky: Vec<u32> = (1..=6).filter(|&face| mishap_with(&table, &attempt, &[face]).is_some()).collect();
        assert_eq!(unlucky, (1..=expected).collect::<Vec<_>>());
        assert_eq!(attempt.prospect(table.game()).unwrap().mishap(), f64::from(expected) / 6.0);
        table.run(attempt, outcome);
    }
    assert_eq!(table.get(ODO).casts_today, 4);
}

/// Of all the ways that three throws of the table's die can fall, how many give each row within those three.
fn ways_to_each_row(table: &Table, spell: Spell, sides: u32) -> Vec<usize> {
    let mut ways = vec![0; 12];
    for throws in 0..sides.pow(3) {
        let mut dice = Loaded(
            vec![1, throws % sides + 1, throws / sides % sides + 1, throws / sides / sides + 1, 1],
            Fair::seeded(1),
        );
        let entry = table.clone().0.run(&push(spell, &[ODO]), &mut dice).unwrap().entry;
        if !dice.0.is_empty() {
            ways[Mishap::VARIANTS.iter().position(|row| Some(row.name()) == mishap_in(&entry)).unwrap()] += 1;
        }
    }
    ways
}

#[test]
fn rows_come_up_in_eighths_or_in_sevenths_for_a_spell_that_cannot_be_reversed() {
    let table = Table::alone().spent();
    for spell in SPELLS.results() {
        // 64 + 8 + 1 ways: at once, or after one or two fives.
        let expected = if IRREVERSIBLE.contains(&spell) { [73, 73, 73, 73, 0, 73, 73, 73] } else { [64; 8] };
        assert_eq!(ways_to_each_row(&table, spell, 8)[..8], expected, "{spell:?}");
    }
}

#[test]
fn the_extended_table_has_eleven_even_rows_and_the_deadly_one_twelve() {
    let ways =
        |chosen| ways_to_each_row(&Table::fighting().spent().ruled(|house| house.mishap_table = chosen), Daze, 12);
    assert_eq!(ways(MishapTable::Extended), [&[144 + 12 + 1; 11][..], &[0]].concat());
    assert_eq!(ways(MishapTable::Deadly), [144; 12]);
}

#[test]
fn the_chances_shown_are_those_of_the_dice() {
    let table = Table::alone().spent().with(ODO, &|odo| odo.unmemorized_today = 1);
    let attempt = push(SpidersWeb, &[ODO]);
    let mut counts = [0; 3];
    for throws in 0..96 {
        let luck = throws / 16 + 1;
        let faces = if luck <= 2 { vec![luck, 6] } else { vec![luck, throws / 4 % 4 + 1, throws % 4 + 1] };
        counts[match verdict(&table.clone().run(attempt.clone(), &faces)) {
            Verdict::Worked => 0,
            Verdict::Fizzled => 1,
            Verdict::Mishap { .. } => 2,
        }] += 1;
    }
    // Four safe faces, and 2d4 makes 5 or less in 10 ways of 16.
    assert_eq!(counts, [40, 24, 32]);
    assert_eq!(
        attempt.prospect(table.game()).unwrap().chances().map(|chance| (chance * 96e6).round()),
        [40e6, 24e6, 32e6]
    );
}

#[test]
fn an_unknown_spell_needs_consent_and_leaves_the_limit_alone() {
    let mut table = Table::alone().with(ODO, &|odo| odo.spells.clear());
    assert_eq!(table.refusal(cast(Levitate, &[])), "Odo does not know this spell.");
    table.run(push(Levitate, &[]), &[2, 1, 1, 1]);
    assert_eq!((table.get(ODO).casts_left(), table.get(ODO).unmemorized_today, table.statuses(ODO).len()), (4, 1, 1));
}

#[test]
fn the_house_rules_switch_off_unmemorized_casting_or_its_int_check() {
    let mut table = Table::alone().spent().ruled(|house| house.no_unmemorized_casting = true);
    assert_eq!(table.refusal(push(Levitate, &[])), "Odo has no casts left until midnight.");

    let mut table = Table::alone().spent().ruled(|house| house.d6_alone_decides = true);
    assert_eq!(push(Levitate, &[]).prospect(table.game()).unwrap().chances()[1], 0.0);
    assert_eq!(verdict(&table.run(push(Levitate, &[]), &[2])), Verdict::Worked);
    assert_eq!(verdict(&table.run(Cast { out_of_range: true, ..push(Daze, &[]) }, &[3])), Verdict::Fizzled);
}

/// Plays as a person with real dice would, who first rolls `faces`. Gives the mishap.
fn with_real_dice(table: &mut Table, command: &dyn Topic, faces: &[u32], seed: u64) -> Option<String> {
    let (mut tape, mut hand) =
        (Tape::new(&mut Fair::seeded(seed), RealDice::Everyone), Loaded(faces.to_vec(), Fair::seeded(seed)));
    // The door's first draw is the entry's id, which the other dice spend too.
    hand.draw();
    for _ in 0..100 {
        let mut dice = tape.play();
        let attempt = table.0.try_out(command, &mut dice);
        let answer = match dice.into_pause().map(|pause| pause.need) {
            None => return mishap_in(&table.0.commit(attempt.unwrap()).entry).map(String::from),
            Some(Need::Roll(AskedRoll { wanted, why, .. })) => {
                Answer::Total(hand.roll(&Request::new(wanted.count, wanted.sides, &why)).total)
            }
            Some(Need::Choice(question)) => Answer::Choice(Scripted::new(&[]).choose(question)),
        };
        tape.record(answer);
    }
    panic!("the questions never end");
}

#[test]
fn every_spell_meets_every_row_alone_and_in_a_crowd_with_random_and_real_dice() {
    for (start, target) in [(Table::alone(), ODO), (Table::fighting(), ORC)] {
        let start = start.spent().ruled(|house| house.mishap_table = MishapTable::Deadly);
        let mut attempts: Vec<Cast> =
            SPELLS.results().flat_map(|spell| [push(spell, &[target]), push(spell, &[])]).collect();
        attempts.push(Cast { conducted: true, ..push(LightningBolt, &[target]) });
        for attempt in &attempts {
            let is_at_object = attempt.spell == KineticBurst
                || attempt.conducted
                || matches!(attempt.spell, Light | SpidersWeb) && attempt.targets.is_empty();
            for (row, seed) in (1..=12).flat_map(|row| (0..6).map(move |seed| (row, seed))) {
                let rolls_again =
                    row == 5 && IRREVERSIBLE.contains(&attempt.spell) || row == 11 && (target == ODO || is_at_object);
                let expected = Mishap::VARIANTS[if rolls_again { 0 } else { row as usize - 1 }].name();
                let (mut random, mut real, faces) = (start.clone(), start.clone(), [1, row, 1]);

                let entry = random.0.run(attempt, &mut Loaded(faces.to_vec(), Fair::seeded(seed))).unwrap().entry;
                assert_eq!(mishap_in(&entry), Some(expected), "{attempt:?}");
                assert_eq!(with_real_dice(&mut real, attempt, &faces, seed).as_deref(), Some(expected), "{attempt:?}");
                assert_eq!(random.game(), real.game(), "the same faces give the same game: {}", story(&entry));
                assert_eq!(random.get(ODO).unmemorized_today, 1);
                real.0.undo();
                assert_eq!(real.game(), start.game());
            }
        }
    }
}
