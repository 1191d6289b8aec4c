//! The printed tables, pinned row by row. Every name and number here was copied from the source texts.

use d4::dice::{Fair, Scripted};
use d4::rules::Referee;
use d4::rules::house::HouseRules;
use d4::rules::listing::{self, Listing};

fn table(name: &str) -> &'static Listing {
    listing::named(name).unwrap_or_else(|| panic!("no table is called {name}"))
}

/// Each row as its name and then every number in its other cells.
fn facts(name: &str) -> String {
    let row = |cells: &Vec<String>| {
        let rest = cells[1..].join(" ").replace(",000", "000");
        let numbers = rest.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
        [&*cells[0]].into_iter().chain(numbers).collect::<Vec<_>>().join(" ")
    };
    table(name).rows.iter().map(row).collect::<Vec<_>>().join(", ")
}

fn column(name: &str, column: usize) -> String {
    table(name).rows.iter().map(|row| &*row[column]).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_table_has_its_printed_dice_and_a_row_for_every_total() {
    let dice: Vec<String> =
        listing::all().iter().filter_map(|table| Some(format!("{} {}", table.name, table.dice?))).collect();
    assert_eq!(
        dice.join(", "),
        "Put This Down and Walk Away 1d4, Race 1d4, Skills 4d4, Equipment 4d4, Upper Armor 2d4, Lower Armor 2d4, \
         Other Armor 2d4, Weapons 5d4, Spells 4d4, Alcohol 2d4, Mishaps 1d8, Extended Mishaps 1d12, Deadly Mishaps 1d12, \
         Names 1d20, Quirks 1d20, Rumours 1d20, Treasure 1d20, Tavern Names 1d20"
    );
    for table in listing::all().iter().filter_map(Listing::table) {
        assert_eq!(table.flaws(), [""; 0], "{}", table.name);
    }
}

#[test]
fn races_and_skills_are_as_printed() {
    assert_eq!(column("Race", 0), "Human; Elf; Dwarf; Halfling");
    assert_eq!(column("Race", 1), "Jump; First Aid; Combat Training; Hide");
    assert_eq!(
        column("Skills", 0),
        "Duelist; Dodge; Climb; Combat Training; Powerful; Spot; Jump; Balance; Hide; Throw; First Aid; Pick Lock; \
         Magic Casting"
    );
}

#[test]
fn equipment_has_its_printed_numbers_and_prices() {
    assert_eq!(
        facts("Equipment"),
        "Grappling Hook and Rope 5, 30 ft Rope 2, Bag of Marbles 2, Fishing Pole 3, Tent 4, Candle 1, Backpack 3 1, \
         Deck of Cards 3, Flask of [Alcohol], Torch 1, Box of Matches 20 3, Healing Potion 1 4 1 10, Bag of Holding 4 25"
    );
}

#[test]
fn armor_has_its_printed_hits_and_prices() {
    assert_eq!(
        facts("Upper Armor"),
        "Chain Mail 18 15, Plain Ol' Shirt 0 1, Studded Leather 10 8, Leather Jerkin 5 5, Jacket 2 2, Roll again, \
         Splint Mail 22 20"
    );
    assert_eq!(
        facts("Lower Armor"),
        "Chain Mail 20 18, Plain Ol' Pants 0 1, Studded Leather 12 10, Leather 6 6, Reinforced Trousers 3 2, \
         Roll again, Splint Mail 25 22"
    );
    assert_eq!(facts("Other Armor"), "Roll again, Wooden Shield 6 5, Helmet 4 3, None, None, Iron Shield 10 9, None");
}

#[test]
fn weapons_have_their_printed_damage_range_ammunition_and_prices() {
    assert_eq!(
        facts("Weapons"),
        "Heavy Crossbow 4 100 20 15, Longbow 3 110 25 11, Light Crossbow 3 80 20 12, Spear 3 5 25 5, \
         Hand Crossbow 2 60 20 9, Hand Axe 3 6, Spiked Knuckles 2 5, Dagger 2 3, Mace 3 8, Club 2 2, War Hammer 3 8, \
         Short Sword 3 7, Short Bow 2 80 25 8, Longsword 4 9, Battle Axe 4 9, Broadsword 5 14"
    );
}

#[test]
fn spells_have_their_printed_difficulty_range_and_effect() {
    assert_eq!(
        facts("Spells"),
        "Your Face! 2 25 2 4 3, Levitate 3 3 5, Dark Seeing 3 10, Kinetic Burst 2 30 1 4 2 5, Heal Wounds 2 1 4 1, \
         Detect Magic 2 50, Light 1 20 20 15, Spider's Web 2 20 8, Fireball 2 40 3 4 1 25, Blind 3 25 3, Daze 3 20 6, \
         Lightning Bolt 3 30 2 4 1 1 4 1, Invisibility 3 6"
    );
}

#[test]
fn drinks_have_their_printed_checks_statuses_and_prices() {
    assert_eq!(
        facts("Alcohol"),
        "Troll-whomper 4 2 3 15, Wine 2 2 4, Grog 1 1, Ale 2 2, Brandy 3 6, Vodka 3 7, Tequila 3 2 5"
    );
    let statuses = ["Knocked Out", "Tipsy", "Tipsy", "Tipsy", "Drunk", "Really Drunk", "Very Drunk"];
    for (row, status) in table("Alcohol").rows.iter().zip(statuses) {
        assert!(row[1].contains(&format!("be {status}")), "{row:?}");
    }
}

#[test]
fn the_price_lists_hold_everything_that_is_for_sale() {
    assert_eq!(["Weapon Prices", "Armor Prices", "Equipment Prices"].map(|name| table(name).rows.len()), [16, 15, 13]);
}

#[test]
fn difficulties_levels_and_the_d6_are_as_printed() {
    assert_eq!(column("Difficulties", 1), "Easy; Standard; Hard; Quite hard; Near-impossible");
    assert_eq!(
        facts("Experience"),
        "1 0, 2 1000, 3 3000, 4 5000, 5 8000, 6 11000, 7 15000, 8 19000, 9 24000, 10 29000"
    );
    assert_eq!(column("Unmemorized Casting", 0), "0; 1–2; 3 or more");
    assert_eq!(column("Unmemorized Casting", 1), "1; 1–2; 1–3");
    assert_eq!(column("Unmemorized Casting", 2), "2–6; 3–6; 4–6");
}

#[test]
fn the_mishaps_are_in_the_order_of_the_post() {
    let gist =
        ["1d4 damage", "10 minutes", "rolls 1", "random spell", "reversed", "half speed", "cannot heal", "party"];
    for (row, gist) in table("Mishaps").rows.iter().zip(gist) {
        assert!(row[1].contains(gist), "{row:?}");
    }
    assert_eq!(table("Extended Mishaps").rows[11][0], "Roll again");
    assert!(table("Deadly Mishaps").rows[11][1].contains("dies"));
}

#[test]
fn chances_are_those_of_the_dice() {
    assert_eq!(
        table("Alcohol").table().unwrap().chances(),
        [1.0, 2.0, 3.0, 4.0, 3.0, 2.0, 1.0].map(|ways| ways / 16.0)
    );
    // 4/4, 10/16, 10/64, 5/256 and 1/1024.
    assert_eq!(table("Chance to Pass").rows[3], ["5", "100%", "62.5%", "15.6%", "2%", "0.1%"]);
}

fn roll(name: &str, dice: &mut dyn d4::dice::Dice) -> (Vec<usize>, String) {
    let (table, collection) = (table(name).table().unwrap(), d4::game::collection::Collection::default());
    let draw = table.roll(&mut Referee::new(dice, HouseRules::default()), None, &collection.shelf(&table)).unwrap();
    (draw.rows, draw.text)
}

#[test]
fn a_roll_follows_roll_again_and_the_flask() {
    assert_eq!(roll("Upper Armor", &mut Scripted::new(&[3, 4, 4, 3, 1, 1])), (vec![0], "Chain Mail".into()));
    assert_eq!(roll("Equipment", &mut Scripted::new(&[3, 3, 3, 3, 4, 4])), (vec![8], "Flask of Tequila".into()));
    let mut dice = Fair::seeded(7);
    assert!((0..200).all(|_| roll("Other Armor", &mut dice).1 != "Roll again"));
}
