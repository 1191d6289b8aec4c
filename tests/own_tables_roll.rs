//! Rolling on the AAID's own tables.

use d4::Id;
use d4::dice::{Dice, Fair, Scripted};
use d4::game::collection::{Collection, Homemade, Kept};
use d4::rules::house::HouseRules;
use d4::rules::mishap::Mishap;
use d4::rules::own_table::{Draw, OwnTable};
use d4::rules::{Scene, listing};

fn shelf_of(tables: &[(&str, &str)]) -> Collection {
    let mut collection = Collection::default();
    for (id, (name, rows)) in (0..).zip(tables) {
        let table = OwnTable::read(name, "", rows).unwrap().table;
        collection.keep(Kept { id: Id(id), thing: Homemade::Table(table) }).unwrap();
    }
    collection
}

/// Rolls on the first table.
fn roll(tables: &[(&str, &str)], dice: &mut dyn Dice) -> Result<Draw, String> {
    let collection = shelf_of(tables);
    let table = collection.table(Id(0)).unwrap();
    let draw = table.roll(&mut Scene::new(dice, HouseRules::default()), None, &collection.shelf(table));
    draw.map_err(|refusal| refusal.to_string())
}

fn flaws(tables: &[(&str, &str)]) -> Vec<String> {
    let collection = shelf_of(tables);
    collection.flaws_of(collection.table(Id(0)).unwrap())
}

#[test]
fn dice_in_a_result_are_rolled_and_other_tables_are_filled_in() {
    let tables = [("Loot", "Fluff\n2d4+1 gold, a [gems] [sic] and a [Race]"), ("Gems", "ruby\npearl worth 1d6 GP")];
    let draw = roll(&tables, &mut Scripted::new(&[2, 3, 4, 2, 5, 3])).unwrap();
    assert_eq!(draw.text, "8 (2d4+1) gold, a pearl worth 5 (1d6) GP [sic] and a Dwarf");
    assert_eq!(draw.rows, [1]);
    assert_eq!(flaws(&tables), ["Not the name of a table or an effect, so left as text: [sic]."]);
}

#[test]
fn gaps_and_roll_again_are_rolled_again_and_roll_twice_gives_two() {
    let tables = [("T", "1. Hat\n2. Boot\n4. Roll again!\n5. Roll twice on this table.")];
    let draw = roll(&tables, &mut Scripted::new(&[3, 4, 5, 2, 4, 1])).unwrap();
    assert_eq!((draw.rows, &*draw.text), (vec![1, 0], "Boot + Hat"));
}

#[test]
fn a_circle_of_calls_is_named_before_and_when_it_is_rolled() {
    let tables = [("Start", "[Loot]\nNothing"), ("Loot", "[Gems]"), ("Gems", "more [loot]")];
    let told = "Loot calls Gems, which calls Loot.";
    assert!(flaws(&tables)[0].contains(told));
    assert!(roll(&tables, &mut Scripted::new(&[1, 1, 1])).unwrap_err().contains(told));
    assert_eq!(roll(&tables, &mut Scripted::new(&[2])).unwrap().text, "Nothing");
}

#[test]
fn calling_one_table_twice_is_no_circle() {
    let tables = [("Pair", "[Coin] and [Coin]"), ("Coin", "heads\ntails")];
    assert_eq!(flaws(&tables), [""; 0]);
    assert_eq!(roll(&tables, &mut Scripted::new(&[1, 1, 2])).unwrap().text, "heads and tails");
}

#[test]
fn a_table_that_never_gives_a_result_is_stopped() {
    let refusal = roll(&[("Limbo", "Roll again\nRoll twice")], &mut Fair::seeded(1)).unwrap_err();
    assert!(refusal.starts_with("Limbo gave no result in 200 rolls."), "{refusal}");
}

#[test]
fn a_row_is_plain_text_or_carries_built_in_effects() {
    let tables = [("Oops", "2-12 Your hat ignites.\n13-24 Ouch. [backlash] [Treacle Feet]")];
    assert_eq!(roll(&tables, &mut Scripted::new(&[6, 6])).unwrap().mishaps(), []);
    assert_eq!(roll(&tables, &mut Scripted::new(&[6, 7])).unwrap().mishaps(), [Mishap::Backlash, Mishap::Slowness]);
    assert_eq!(flaws(&tables), [""; 0]);
}

#[test]
fn a_copy_of_the_posted_mishaps_keeps_their_effects() {
    let (_, rows) = listing::named("Mishaps").unwrap().own_version().unwrap().written();
    assert_eq!(roll(&[("Mine", &rows)], &mut Scripted::new(&[8])).unwrap().mishaps(), [Mishap::PartyDamage]);
}
