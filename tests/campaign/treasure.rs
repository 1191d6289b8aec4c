//! What a roll on a table gives, and our tables for improvising.

use d4::dice::{Fair, Formula};
use d4::game::FreeRoll;
use d4::game::campaign::{GiveTreasure, Recipient, Treasure};
use d4::rules::listing;
use d4::rules::own_table::{OwnRow, OwnTable};

use super::{ODO, Party};

fn rolled(party: &mut Party, table: OwnTable, faces: &[u32]) -> Option<Treasure> {
    let entry = party.roll(FreeRoll::Table(table.into()), faces).entry;
    party.0.world().collection.treasure_rolled(&entry)
}

fn built_in(name: &str) -> OwnTable {
    listing::named(name).unwrap().table().unwrap()
}

/// The gold, and each item with its price.
fn told(treasure: Option<Treasure>) -> String {
    let Treasure { gold, items } = treasure.unwrap_or_default();
    items.iter().fold(gold.to_string(), |told, item| format!("{told} / {} {}", item.title(), item.price))
}

#[test]
fn a_rolled_weapon_is_the_real_thing_in_the_hand_of_whoever_gets_it() {
    let mut party = Party::new();
    let treasure = rolled(&mut party, built_in("Weapons"), &[4; 5]).unwrap();
    party.run(GiveTreasure(treasure, Recipient::One(ODO)));
    assert_eq!((party.ready(), party.odo().best_damage()), (vec!["Broadsword".into()], 5));
}

#[test]
fn leg_armor_is_for_the_legs_and_a_race_is_for_nobody() {
    let mut party = Party::new();
    for faces in [[1, 1], [1, 2], [2, 2], [2, 3], [3, 3], [4, 4]] {
        let treasure = rolled(&mut party, built_in("Lower Armor"), &faces).unwrap();
        assert!(treasure.items[0].title().ends_with(" (lower)"));
    }
    assert_eq!(rolled(&mut party, built_in("Race"), &[1]), None);
    assert_eq!(rolled(&mut party, built_in("Quirks"), &[1]), None);
}

#[test]
fn a_row_of_your_own_is_gold_a_known_item_or_a_plain_one_with_its_price() {
    for (row, faces, expected) in [
        ("1,200 gp", &[][..], "1200"),
        ("2d4 gold pieces.", &[3, 4], "7"),
        ("a HEALING potion", &[], "0 / Healing Potion 10"),
        ("Flask of Grog (9 GP)", &[], "0 / Flask of Grog 9"),
        ("Crown, 5 gold", &[], "0 / Crown 5"),
        ("Émeraude worth 1d4 GP", &[2], "0 / Émeraude 2"),
        ("A purse with 10 GP", &[], "0 / A purse with 10 GP 0"),
        ("A map of 1d4 caves", &[3], "0 / A map of 3 caves 0"),
        ("Fool's gold", &[], "0 / Fool's gold 0"),
    ] {
        let rows = vec![OwnRow::new(1, 4, row.into())];
        let table = OwnTable { name: "Loot".into(), dice: Formula::d4(1, 0).into(), rows, columns_apart: false };
        assert_eq!(told(rolled(&mut Party::new(), table, &[&[1], faces].concat())), expected, "{row}");
    }
}

#[test]
fn rolling_twice_on_our_treasure_gives_both() {
    let treasure = rolled(&mut Party::new(), built_in("Treasure"), &[20, 1, 3, 10]);
    assert_eq!(told(treasure), "3 / Ring of Visibility 6");
}

#[test]
fn each_result_of_a_called_table_is_given_and_a_stored_roll_gives_the_same() {
    let (mut party, rows) = (Party::new(), vec![OwnRow::new(1, 4, "[Treasure]".into())]);
    let table = OwnTable { name: "Loot".into(), dice: Formula::d4(1, 0).into(), rows, columns_apart: false };
    let entry = party.roll(FreeRoll::Table(table.into()), &[1, 20, 1, 3, 7]).entry;
    let stored = serde_json::from_str(&serde_json::to_string(&entry).unwrap()).unwrap();
    assert_eq!(told(party.0.world().collection.treasure_rolled(&stored)), "3 / Healing Potion 10");
}

#[test]
fn every_roll_on_our_treasure_can_be_given() {
    let (mut party, mut dice) = (Party::new(), Fair::seeded(1));
    for _ in 0..200 {
        let entry = party.0.run(&FreeRoll::Table(built_in("Treasure").into()), &mut dice).unwrap().entry;
        let treasure = party.0.world().collection.treasure_rolled(&entry).unwrap();
        assert!(treasure.items.iter().all(|item| item.price > 0 || item.name.starts_with("Note from")), "{treasure:?}");
        party.run(GiveTreasure(treasure, Recipient::Party));
    }
}

#[test]
fn a_name_and_a_trade_are_rolled_apart() {
    let entry = Party::new().roll(FreeRoll::Table(built_in("Names").into()), &[1, 20]).entry;
    assert_eq!(entry.draw().unwrap().text, "Aldous Crumb, three gnomes in a coat");
}

#[test]
fn counts_and_sums_of_dice_are_read_and_a_range_is_not_guessed() {
    let gift = |row: &str, faces: &[u32]| {
        let table = OwnTable::read("Loot", "1d2", &format!("1. {row}\n2. Nothing")).unwrap().table;
        told(rolled(&mut Party::new(), table, &[&[1], faces].concat()))
    };
    assert_eq!(gift("2d4 + 3 gold", &[2, 3]), "8");
    assert_eq!(gift("1d4 daggers + 5 GP", &[2]), "5 / Dagger 3 / Dagger 3");
    assert_eq!(gift("10-20 gold", &[]), "0 / 10-20 gold 0");
}
