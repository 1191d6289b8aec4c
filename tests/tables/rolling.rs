//! Rolling on the AAID's own tables.

use d4::Id;
use d4::dice::{Dice, Fair, Scripted};
use d4::game::collection::{Collection, Homemade, Kept};
use d4::game::{FreeRoll, Game, Tabletop};
use d4::rules::house::HouseRules;
use d4::rules::mishap::Mishap;
use d4::rules::own_table::{Draw, OwnTable};
use d4::rules::{Referee, listing};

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
    let draw = table.roll(&mut Referee::new(dice, HouseRules::default()), None, &collection.shelf(table));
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

#[test]
fn dice_of_several_kinds_are_all_thrown_and_added() {
    let tables = [("Marsh", "d4+d6+1\n3-7 Heron\n8 Eel\n9-11 Toad")];
    let mut dice = Scripted::new(&[2, 5]);
    assert_eq!(roll(&tables, &mut dice).unwrap().text, "Eel");
    assert!(dice.is_used_up());
}

#[test]
fn columns_rolled_apart_each_get_a_throw_and_an_empty_cell_is_a_gap() {
    let rows = "d3\tGiven\tBy-name\tTrade\n1\tUna\t\tcooper\n2\tVi, Jr.\tthe Damp\tRoll twice\n3\tWat\tthe Late\tthief";
    let mut table = OwnTable::read("Names", "", rows).unwrap().table;
    let roll = |table: &OwnTable, faces: &[u32]| {
        table.roll(&mut Referee::new(&mut Scripted::new(faces), HouseRules::default()), None, &|_| None).unwrap()
    };
    assert_eq!(roll(&table, &[1]).text, "Una, cooper");
    table.roll_columns_apart(true);
    let draw = roll(&table, &[2, 1, 3, 2, 1, 3]);
    assert_eq!((&*draw.text, draw.rows), ("Vi, Jr., the Late, cooper + thief", vec![1, 2, 0, 2]));
    assert_eq!(OwnTable::read("Names", "", &table.written().1).unwrap().table.rows, table.rows);
}

#[test]
fn a_table_stores_its_newer_fields_only_when_it_uses_them() {
    let plain = r#"{"name":"T","dice":{"count":1,"sides":66,"plus":0},"rows":[{"low":1,"high":66,"text":"**a**"}]}"#;
    let mixed = concat!(
        r#"{"name":"T","dice":{"count":1,"sides":4,"plus":0,"more":[[2,6]]},"#,
        r#""rows":[{"low":3,"high":16,"text":"a, b","cells":["a","b"]}],"columns_apart":true}"#
    );
    for (json, dice) in [(plain, "1d66"), (mixed, "1d4+2d6")] {
        let table: OwnTable = serde_json::from_str(json).unwrap();
        assert_eq!((table.validate(), table.dice.to_string()), (Ok(()), dice.into()));
        assert_eq!(serde_json::to_string(&table).unwrap(), json);
        let (dice, rows) = table.written();
        let edited = OwnTable::read("T", &dice, &rows).unwrap().table;
        assert_eq!((edited.dice, edited.rows), (table.dice, table.rows));
    }
    for (good, bad, cause) in
        [("[2,6]", "[0,6]", "number of dice"), ("[2,6]", "[2,0]", "sides"), ("a, b", "c", "differ")]
    {
        let table: OwnTable = serde_json::from_str(&mixed.replace(good, bad)).unwrap();
        assert!(table.validate().unwrap_err().to_string().contains(cause), "{bad}");
    }
}

#[test]
fn a_logged_roll_belongs_to_its_table_and_not_to_a_namesake() {
    let table = |name, rows| OwnTable::read(name, "", rows).unwrap().table;
    let (loot, mut game) = (table("Loot", "Fluff\n1d4 gems"), Tabletop::new(Game::new(Id(1), "Rolls")));
    let entry = game.run(&FreeRoll::Table(loot.clone().into()), &mut Scripted::new(&[2, 3])).unwrap().entry;
    assert_eq!(
        entry.draw_on(&loot),
        Some(Draw { rows: vec![1], text: "3 (1d4) gems".into(), parts: vec!["3 gems".into()] })
    );
    for other in [table("Loot", "Fluff\nA hat"), table("Loot", "Fluff"), table("Swag", "Fluff\n1d4 gems")] {
        assert_eq!(entry.draw_on(&other), None);
    }
}
