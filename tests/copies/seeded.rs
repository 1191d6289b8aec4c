//! Long random histories of several copies.

use std::collections::BTreeSet;

use d4::dice::Dice;
use d4::game::{ByHand, Roster};
use d4::rules::Harm;
use d4::rules::stat::Stat;
use d4::rules::status::{Condition, Lasts};

use super::bots::Bot;
use super::*;

fn below(dice: &mut Fair, limit: usize) -> usize {
    (dice.draw() % limit as u64) as usize
}

/// The reference: for each figure, the set of every edit of it that the copy has heard of, and the one that it holds.
type Heard = [(BTreeSet<i32>, i32); 3];

#[test]
fn a_question_is_asked_exactly_when_neither_copy_has_heard_of_the_others_edit() {
    const FIGURES: [Figure; 3] = [Figure::Gold, Figure::Exp, Figure::Stat(Stat::Str)];
    let mut questions = 0;
    for seed in 0..60 {
        let mut dice = Fair::seeded(seed);
        let start: Heard = FIGURES.map(|figure| ([figure.of(&odo())].into(), figure.of(&odo())));
        let mut copies = [1, 2, 3].map(|home| (Table::with(seed * 4 + home, &odo()), start.clone()));
        let mut posted = vec![(odo(), start)];
        // Every edit writes a number that no other does.
        for edit in 11..90 {
            let (table, heard) = &mut copies[below(&mut dice, 3)];
            if below(&mut dice, 2) == 0 {
                let which = below(&mut dice, 3);
                table.set(FIGURES[which], edit);
                heard[which].0.insert(edit);
                heard[which].1 = edit;
            } else {
                let (theirs, they_heard) = &posted[posted.len() - 1 - below(&mut dice, posted.len().min(6))];
                let mut expected = Vec::new();
                for ((figure, ours), theirs) in FIGURES.iter().zip(&mut *heard).zip(they_heard) {
                    if !ours.0.contains(&theirs.1) && !theirs.0.contains(&ours.1) {
                        expected.push(figure.name().to_owned());
                    }
                    ours.1 = if ours.0.contains(&theirs.1) { ours.1 } else { theirs.1 };
                    ours.0.extend(&theirs.0);
                }
                let asked = headings(table.meet(theirs).clashes());
                assert_eq!(BTreeSet::from_iter(&asked), BTreeSet::from_iter(&expected), "seed {seed}");
                questions += asked.len();
                // An answer is an edit too.
                let mut picks = Picks::default();
                table.meet(theirs).clashes().iter().for_each(|clash| picks.set(clash.key, Keep::Theirs));
                table.run(MergeCharacter { theirs: Box::new(theirs.clone()), picks });
                if !asked.is_empty() {
                    for (which, figure) in FIGURES.into_iter().enumerate() {
                        assert_eq!(figure.of(table.odo()), heard[which].1, "seed {seed}");
                        let value = if which == 2 { edit } else { 100 + edit };
                        table.set(figure, value);
                        heard[which].0.insert(value);
                        heard[which].1 = value;
                    }
                }
            }
            assert_eq!(FIGURES.map(|figure| figure.of(table.odo())), heard.clone().map(|it| it.1), "seed {seed}");
            posted.push((table.share(), heard.clone()));
        }
    }
    assert!(questions > 300, "{questions}");
}

/// Something done to Odo, from so few choices that the copies often meet on the same thing.
fn meddle(table: &mut Table, dice: &mut Fair) {
    let name = ["Healing Potion", "Helmet", "Short Bow", "Dagger"][below(dice, 4)];
    let (item, status) = (table.odo().gear.get(below(dice, 6)).cloned(), Condition::Dazed.status());
    let command: Box<dyn Topic> = match (below(dice, 12), item) {
        (0, _) => Box::new(Gear(ODO, Handling::Add(catalogue::named(name).unwrap()))),
        (1, Some(item)) => Box::new(Gear(ODO, Handling::Drop(item.id))),
        (2, Some(item)) => Box::new(Gear(ODO, Handling::Ready(item.id))),
        (3, Some(item)) => Box::new(Gear(ODO, Handling::Change(Item { price: below(dice, 9) as u32, ..item }))),
        (4, _) => Box::new(ByHand::Damage(vec![ODO], 2, Harm::ArmorFirst)),
        (5, _) => Box::new(ByHand::Status(vec![ODO], status.lasting(Lasts::Turns(1 + below(dice, 3) as u32)))),
        (6, _) => Box::new(EditSheet(ODO, Edit::Skill(Skill::Dodge))),
        (7, _) => Box::new(EditSheet(ODO, Edit::Figure(Figure::MaxHp, 5 + below(dice, 20) as i32))),
        (8, _) => Box::new(EditSheet(ODO, Edit::Notes(name.into()))),
        (9, _) => return drop(table.0.redo()),
        _ => return drop(table.0.undo()),
    };
    _ = table.0.run(&*command, dice);
}

#[test]
fn whatever_bots_do_to_three_copies_they_merge_and_come_to_agree() {
    let mut questions = 0;
    for seed in 0..25 {
        let mut dice = Fair::seeded(seed);
        let mut copies = [1, 2, 3].map(|home| (Table::with(seed * 4 + home, &odo()), Bot::new(seed * 4 + home)));
        let mut posted = vec![odo()];
        for _ in 0..40 {
            let (table, bot) = &mut copies[below(&mut dice, 3)];
            for _ in 0..2 {
                bot.step(&mut table.0);
                if table.0.game().creature(ODO).is_ok() {
                    meddle(table, &mut dice);
                }
            }
            let theirs = &posted[posted.len() - 1 - below(&mut dice, posted.len().min(5))];
            if table.0.game().creature(ODO).is_err() {
                table.run(Roster::Add(vec![theirs.clone()]));
            }
            questions += table.meet(theirs).clashes().len();
            table.settle(theirs, [Keep::Ours, Keep::Theirs, Keep::Both][below(&mut dice, 3)]);
            if table.odo().is_dead() {
                table.set(Figure::Hp, table.odo().max_hp);
            }
            let parcel = Parcel::of(&[table.odo()]);
            posted.push(sent(&if below(&mut dice, 5) == 0 { parcel.without_notes() } else { parcel }));
        }
        let [mut first, mut second, mut third] = copies.map(|copy| copy.0);
        first.settle(&second.share(), Keep::Ours);
        first.settle(&third.share(), Keep::Ours);
        for other in [&mut second, &mut third] {
            other.settle(&first.share(), Keep::Theirs);
            assert!(!other.meet(first.odo()).differs(), "seed {seed}");
        }
    }
    assert!(questions > 100, "{questions}");
}
