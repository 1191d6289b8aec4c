//! Maps as people type, save and paste them.

use d4::map::{BadMap, Map, Region, Square, Terrain};
use proptest::prelude::*;

use crate::scene::{at, field, map_of, rows, seeded, text_of};

const CLEAN: &str = "#+/o\n~...\nP:.F";

fn fault(text: &str) -> String {
    text.parse::<Map>().unwrap_err().to_string()
}

#[test]
fn each_character_is_its_own_terrain() {
    let map: Map = CLEAN.parse().unwrap();
    let names = ["A1", "B1", "C1", "D1", "A2", "B2", "A3", "B3", "D3", "E1"];
    use Terrain::*;
    let expected = [Wall, ShutDoor, OpenDoor, Obstacle, Water, Floor, PartyStart, Dark, FoesStart, Wall];
    assert_eq!(names.map(|name| map.at(at(name))), expected);
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    for text in [
        "#+/o\r\n~...\r\nP:.F\r\n",
        "#+/o\r~...\rP:.F",
        "\u{feff}#+/o\n~...\nP:.F",
        "\n\n#+/o  \n~...\t\nP:.F\u{a0}\n\n",
        "#+/o\n    ~...\n    P:.F",
        "```map\n#+/o\n~...\nP:.F\n```",
        "~~~map\n#+/o\n~...\nP:.F\n~~~",
        "#+/O\n~…\np:.f",
    ] {
        assert_eq!(text.parse::<Map>().map(|map| map.to_string()).as_deref(), Ok(CLEAN), "{text:?}");
    }
}

#[test]
fn three_tildes_alone_are_water() {
    assert_eq!("~~~\n...\n~~~".parse::<Map>().unwrap().height(), 3);
}

#[test]
fn a_fault_names_its_line() {
    assert!(fault("```\n....\n...\n....\n```").starts_with("Line 3 of the map has 3 squares, but line 2 has 4."));
    assert!(fault(".....\n....\n....").starts_with("Line 1 of the map has 5 squares, but line 2 has 4."));
    assert!(fault("....\r\n..X.").starts_with("Line 2 of the map has “X” as its character 3."));
    assert!(fault("....\n. ..").starts_with("Line 2 of the map has a blank as its character 2."));
    assert_eq!(" \n```\n```".parse::<Map>(), Err(BadMap::Empty));
    assert_eq!("..\n.".parse::<Map>().unwrap_err().below(10).line(), Some(12));
}

#[test]
fn a_map_is_at_most_100_squares_each_way() {
    assert_eq!(field(100, 100).parse::<Map>().unwrap().size(), 10_000);
    assert_eq!(field(101, 2).parse::<Map>(), Err(BadMap::TooLarge { line: 1 }));
    assert_eq!(field(2, 5_000).parse::<Map>(), Err(BadMap::TooLarge { line: 101 }));
}

#[test]
fn squares_are_named_as_in_a_spreadsheet() {
    for (column, row, name) in [(0, 0, "A1"), (3, 3, "D4"), (25, 9, "Z10"), (26, 0, "AA1"), (99, 99, "CV100")] {
        assert_eq!(Square::new(column, row).to_string(), name);
        assert_eq!(name.to_lowercase().parse(), Ok(Square::new(column, row)));
    }
    for name in ["", "D", "4", "D0", "CW1", "A101", "ZZZZZZ1", "4D", "É1"] {
        assert_eq!(name.parse::<Square>(), Err(BadMap::NoSuchSquare), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_map_is_stored_as_its_text(rows in rows()) {
        let stored = serde_json::to_value(map_of(&rows)).unwrap();
        prop_assert_eq!(&stored, &text_of(&rows));
        prop_assert_eq!(serde_json::from_value::<Map>(stored).unwrap(), map_of(&rows));
    }

    #[test]
    fn a_region_holds_just_what_it_was_given(pairs in prop::collection::btree_set((97..100_u8, 95..100_u8), 0..15)) {
        let squares: Vec<Square> = pairs.iter().map(|&(row, column)| Square::new(column, row)).collect();
        let region: Region = squares.iter().rev().copied().collect();
        prop_assert!(region.is_sound() && squares.iter().all(|&square| region.contains(square)));
        prop_assert!(!region.contains(at("A99")));
        prop_assert_eq!(region.squares().collect::<Vec<_>>(), squares);
    }
}

#[test]
fn tokens_that_share_an_initial_get_a_second_letter() {
    assert_eq!(d4::words::initials(&["Ludo", "Mungo", "", "Lettice"]), ["Lu", "M", "", "Le"]);
    assert_eq!(d4::words::initials(&["Ludo", "Lucy", "L", "Éa", "Éo"]), ["Ld", "Lu", "L", "Éa", "Éo"]);
}
