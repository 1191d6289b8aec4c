//! The log of a long campaign: what it keeps, the room that it takes, and the reminder that goes by it.

use d4::Id;
use d4::dice::Fair;
use d4::game::fight::{EndFight, LineUp, Turn};
use d4::game::{FreeRoll, Game, Roster, Tabletop};
use d4::rules::bestiary;
use d4::rules::fact::Fact;
use d4::save::{Document, ROOM, SavedGame, Store, reminder, transcript};

use crate::device::{Device, GAME};

/// Six new characters against twelve Goblins, to the end, with the monsters' turns played together.
fn big_fight(table: &mut Tabletop, dice: &mut Fair) {
    for who in table.game().creatures.clone() {
        table.run(&Roster::Delete(who.id), dice).unwrap();
    }
    table.run(&Roster::RollParty(6), dice).unwrap();
    let mut encounter = bestiary::named("Goblin").unwrap().alone();
    encounter.groups[0].count = 12;
    let party = table.game().party().iter().map(|who| who.id).collect();
    table.run(&LineUp::Encounter { encounter, party, surprised: None }, dice).unwrap();
    while !table.game().is_decided() && table.game().round() < 30 {
        table.run(&Turn::PlayMonsters, dice).or_else(|_| table.run(&Turn::Play, dice)).unwrap();
    }
    table.run(&EndFight::Finish, dice).unwrap();
}

/// The characters that the game takes in storage.
fn stored_size(table: &Tabletop) -> usize {
    let device = Device::new();
    let saved = SavedGame { log: table.log().clone(), ..SavedGame::new(table.game().clone()) };
    let mut tab = device.tab();
    tab.session.import(&Document::of_game(saved), &[]).unwrap();
    assert_eq!((device.tab().session.table().log(), device.get(GAME)), (table.log(), None));
    device.used()
}

#[test]
fn older_fights_are_kept_as_one_line_each_within_the_quota_and_the_log_says_so() {
    let (mut table, mut dice) = (Tabletop::new(Game::new(Id(1), "Long")), Fair::seeded(1));
    table.run(&Roster::RollParty(1), &mut dice).unwrap();
    assert!(!table.log().is_abridged());
    (0..30).for_each(|_| big_fight(&mut table, &mut dice));

    let facts = table.log().entries.iter().flat_map(|entry| entry.facts());
    assert_eq!(facts.filter(|fact| matches!(fact, Fact::FightEnded(_))).count(), 30);
    let text = transcript(table.game(), table.log(), None);
    assert!(text.starts_with("Long\nOlder play is cut down to its fights, deaths, levels, mishaps and treasure.\n"));
    assert_eq!(text.matches("\n  A fight, against 12 × Goblin: ").count(), 30);
    assert!(stored_size(&table) < ROOM / 12, "{}", stored_size(&table));
}

#[test]
fn a_log_of_nothing_but_the_largest_tray_rolls_stays_within_the_quota() {
    for dice in ["100x 9d1000000!kh1", &["d4"; 300].join("+")] {
        let (mut table, mut fair) = (Tabletop::new(Game::new(Id(1), "Tray")), Fair::seeded(1));
        (0..200).for_each(|_| _ = table.run(&FreeRoll::Dice(dice.into()), &mut fair).unwrap());
        assert!(table.log().is_abridged() && stored_size(&table) < ROOM / 8, "{}", stored_size(&table));
    }
}

#[test]
fn the_backup_reminder_comes_to_a_party_whose_log_never_holds_many_entries() {
    let (mut table, mut dice) = (Tabletop::new(Game::new(Id(1), "Long")), Fair::seeded(1));
    table.run(&Roster::RollParty(6), &mut dice).unwrap();
    assert!(!reminder::is_due(&table, None, false));
    let encounter = || {
        let mut rats = bestiary::named("Regular-Sized Rat").unwrap().alone();
        rats.groups[0].count = 20;
        rats
    };
    for _ in 0..75 {
        let party = table.game().party().iter().map(|who| who.id).collect();
        table.run(&LineUp::Encounter { encounter: encounter(), party, surprised: None }, &mut dice).unwrap();
        table.run(&EndFight::Finish, &mut dice).unwrap();
    }
    assert!(table.log().entries.len() < 130);
    assert!(reminder::is_due(&table, None, false) && !reminder::is_due(&table, Some(20), false));
}
