//! What a line of the log links to.

use d4::game::log::Entry;
use d4::game::wording::Mention;
use d4::game::{ByHand, Edit, EditSheet, Game, RollCheck, Tabletop, Topic};
use d4::rules::check::Check;
use d4::rules::stat::Stat;
use d4::rules::status::Condition;

use crate::arena::*;

fn done_by(name: &str, command: impl Topic) -> std::sync::Arc<Entry> {
    let mut table = Tabletop::new(Game { creatures: vec![plain(ANN).into()], ..Game::new(d4::Id(9), "") });
    let mut dice = d4::dice::Fair::seeded(1);
    table.run(&EditSheet(ANN, Edit::Name(name.into())), &mut dice).unwrap();
    table.run(&command, &mut dice).unwrap().entry
}

fn assert_mentions(entry: &Entry, expected: &[(&str, Mention)]) {
    let line = entry.story_with_mentions().lines.remove(0);
    let found: Vec<_> = line.mentions.iter().map(|(span, mention)| (&line.text[span.clone()], *mention)).collect();
    assert_eq!(found, expected, "{}", line.text);
}

#[test]
fn a_check_mentions_who_made_it_the_stat_and_the_dice() {
    let entry = done_by("Ann", RollCheck(vec![ANN], Check::new(Stat::Dex, 3)));
    assert_mentions(&entry, &[("Ann", Mention::Creature(ANN)), ("Dexterity", Mention::Rule), ("3d4", Mention::Dice)]);
}

#[test]
fn a_name_that_reads_like_a_rule_or_like_dice_is_still_a_name() {
    let entry = done_by("Dazed 2d4", ByHand::Status(vec![ANN], Condition::Dazed.status()));
    assert_mentions(&entry, &[("Dazed 2d4", Mention::Creature(ANN)), ("Dazed", Mention::Rule)]);
}
