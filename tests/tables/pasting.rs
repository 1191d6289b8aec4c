//! Pasting a table, in the forms that people have them.

use crate::pastes::{all_read_as, read, told};
use d4::dice::Formula;
use d4::rules::own_table::{OwnRow, OwnTable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn a_row_for_each_face_reads_the_same_in_every_form() {
    all_read_as(
        "1d4: 1 A goblin, asleep / 2 2d4 rats / 3 10 gold; no purse / 4 Café",
        &[
            "A goblin, asleep\n2d4 rats\n10 gold; no purse\nCafé",
            "  A goblin,  asleep \n\n2d4\u{a0}rats\n\n\n10 gold; no purse\n\nCafé\n",
            "- A goblin, asleep\n- 2d4 rats\n- 10 gold; no purse\n- Café",
            "• A goblin, asleep\n• 2d4 rats\n• 10 gold; no purse\n• Café",
            "# In the well\nA goblin, asleep\n2d4 rats\n10 gold; no purse\nCafé",
            "In the well\n\nA goblin, asleep\n2d4 rats\n10 gold; no purse\nCafé",
            "In the well (d4)\nA goblin, asleep\n2d4 rats\n10 gold; no purse\nCafé",
            "Result\n\"A goblin, asleep\"\n2d4 rats\n10 gold; no purse\nCafé",
            "1. A goblin, asleep\n2. 2d4 rats\n3. 10 gold; no purse\n4. Café",
            "Result\nA goblin, asleep\n \n2d4 rats\n10 gold; no purse\nCafé",
            "Result,\n\"A goblin, asleep\",\n2d4 rats,\n10 gold; no purse,\nCafé,",
            "```csv\nA goblin, asleep\n2d4 rats\n10 gold; no purse\nCafé\n```",
            "１. A goblin, asleep\n２. 2d4 rats\n３. 10 gold; no purse\n４. Café",
            "1. A goblin, asleep\n1. 2d4 rats\n1. 10 gold; no purse\n1. Café",
            "1) A goblin, asleep\n2) 2d4 rats\n3) 10 gold; no purse\n4) Café",
            "1: A goblin, asleep\n2: 2d4 rats\n3: 10 gold; no purse\n4: Café",
            "1 A goblin, asleep\n2 2d4 rats\n3 10 gold; no purse\n4 Café",
            "1 - A goblin, asleep\n2 - 2d4 rats\n3 - 10 gold; no purse\n4 - Café",
            "**1.** A goblin, asleep\n**2.** 2d4 rats\n**3.** 10 gold; no purse\n**4.** Café",
            "4 things in a well\n1 A goblin, asleep\n2 2d4 rats\n3 10 gold; no purse\n4 Café",
            "1.\tA goblin, asleep\n2.\t2d4 rats\n3.\t10 gold; no purse\n4.\tCafé",
            "Well (1d4)\n1\nA goblin, asleep\n2\n2d4 rats\n3\n10 gold; no purse\n4\nCafé",
            "1. A goblin,\nasleep\n2. 2d4 rats\n3. 10 gold;\nno purse\n4. Café\n\nPosted by someone on Tuesday",
            "1,A goblin, asleep\n2,2d4 rats\n3,10 gold; no purse\n4,Café",
            "1, \"A goblin, asleep\"\n2, 2d4 rats\n3, 10 gold; no purse\n4, Café",
            "1\tA goblin, asleep\t3\t10 gold; no purse\n2\t2d4 rats\t4\tCafé",
            "Result\tRoll\nA goblin, asleep\t1\n2d4 rats\t2\n10 gold; no purse\t3\nCafé\t4",
            "| Thing |\n|---|\n| A goblin, asleep |\n| 2d4 rats |\n| 10 gold; no purse |\n| Café |",
        ],
    );
}

#[test]
fn ranges_read_the_same_in_every_form() {
    all_read_as(
        "1d100: 1–40 Goblin, asleep / 41 A \"duck\" / 42–95 Rats; many / 96–100 Dragon",
        &[
            "1-40 Goblin, asleep\n41 A \"duck\"\n42-95 Rats; many\n96-100 Dragon",
            "01–40 Goblin, asleep\n41 A \"duck\"\n42–95 Rats; many\n96–00 Dragon",
            "01 - 40 Goblin, asleep\n41 A \"duck\"\n42 — 95 Rats; many\n96 to 00 Dragon",
            "01-40 - Goblin, asleep\n41 - A \"duck\"\n42-95 - Rats; many\n96-00 - Dragon",
            "d%\tResult\n1-40\tGoblin, asleep\n41\tA \"duck\"\n42-95\tRats; many\n96-00\tDragon",
            "\tThe well\t\n\t\t\n\tRoll\tWhat\n\t1-40\t\"Goblin,\nasleep\"\n\t41\t\"A \"\"duck\"\"\"\n\t42-95\tRats; many\n\t96-00\tDragon",
            "The well,\n,\nRoll,Result\n1-40,\"Goblin, asleep\"\n41,\"A \"\"duck\"\"\"\n,\n42-95,Rats; many\n96-00,Dragon\n,\n,",
            "sep=;\n\"1-40\";\"Goblin, asleep\"\n\"41\";\"A \"\"duck\"\"\"\n\"42-95\";\"Rats; many\"\n\"96-00\";\"Dragon\"",
            "From,To,Result\n1,40,\"Goblin, asleep\"\n41,41,A \"duck\"\n42,95,Rats; many\n96,100,Dragon",
            "## The well\n\n| d100 | Result |\n|:--:|---|\n| 1-40 | Goblin, asleep |\n| **41** | A \"duck\" |\n| 42-95 | Rats; many |\n| 96–00 | Dragon |",
            "d100 | Result\n--- | ---\n1-40 | Goblin, asleep\n41 | A \"duck\"\n42-95 | Rats; many\n96-00 | Dragon",
        ],
    );
}

#[test]
fn words_that_only_look_like_numbering_or_quoting_are_kept() {
    for rows in [
        ["10 gold pieces", "3 rats", "2 swords"],
        ["1,000 gold", "2,000 gold", "3,000 gold"],
        ["A goblin", "1-4 rats", "A duck"],
        ["10-foot pole", "Rope", "1.5 pounds of lard"],
        ["\"Halt!\" cries the guard", "\"Unclosed", "A 6\" nail"],
        ["<b>Bold</b>", "<img src=x onerror=alert(1)>", "=SUM(A1) | &amp;"],
    ] {
        assert_eq!(told(&read(&rows.join("\n"))), format!("1d3: 1 {} / 2 {} / 3 {}", rows[0], rows[1], rows[2]));
    }
    all_read_as("1d2: 1 Takes 2 damage / 2 -2 to hit", &["1. Takes\n2 damage\n2. -2 to hit"]);
    all_read_as(
        "1d2: 1 2,500 gold / 2 This | that",
        &["1,2,500 gold\n2,This | that", "|1|2,500 gold|\n|2|This \\| that|"],
    );
}

#[test]
fn further_columns_join_the_result() {
    all_read_as("1d2: 1 Goblin, 5 HP / 2 Orc, 9", &["1\tGoblin\t5 HP\n2\tOrc\t9", "1;Goblin;5 HP\n2;Orc;9"]);
    all_read_as("1d2: 1 50, Goblin / 2 9, Orc", &["GP\tWho\td2\n50\tGoblin\t1\n9\tOrc\t2"]);
}

#[test]
fn the_dice_are_inferred_unless_they_are_set() {
    for (text, dice) in [
        ("2-6 a\n7 b\n8-12 c", "2d6"),
        ("2-12 a\n13-24 b", "2d12"),
        ("3-9 a\n10-18 b", "3d6"),
        ("5-9 a\n10-20 b", "5d4"),
        ("1-5 a\n6-9 b\n0 c", "1d10"),
        ("1-98 a\n99 b\n00 c", "1d100"),
        ("00-49 a\n50-99 b", "1d100-1"),
        ("11-36 a\n41-66 b", "1d36"),
        ("d20\tResult\n1-9\ta\n10-18\tb", "1d20"),
        ("Goblins (1d4 appear)\n1-9 a\n10-20 b", "1d20"),
    ] {
        assert_eq!(read(text).dice.to_string(), dice, "{text}");
    }
    assert_eq!(told(&OwnTable::read("", " 2D2 ", "a\nb\nc").unwrap().table), "2d2: 2 a / 3 b / 4 c");
}

#[test]
fn a_title_names_the_table_and_whatever_is_left_out_is_said() {
    let pasted = OwnTable::read("", "", "# The well\nRoll\tResult\n1\ta\n2\tb\nTotal\t2").unwrap();
    assert_eq!(pasted.table.name, "The well");
    assert_eq!(
        pasted.notes,
        ["Read as a title or header: “The well” and “Roll, Result”.", "Left out, having no number: “Total, 2”."]
    );
    assert_eq!(OwnTable::read("Mine", "", "# The well\na\nb").unwrap().table.name, "Mine");
}

#[test]
fn gaps_overlaps_and_unreachable_rows_are_named() {
    let table = OwnTable::read("", "d8", "1-3 a\n3 b\n4 c\n7 d\n9-10 e").unwrap().table;
    assert_eq!(
        table.flaws(),
        [
            "Gap: no row for 5–6 and 8. Such a roll is made again.",
            "Overlap: more than one row for 3. The first one wins.",
            "Unreachable: the row for 3 and 9–10. No roll of 1d8 ends up there.",
        ]
    );
    assert_eq!(table.chances(), [3.0 / 8.0, 0.0, 1.0 / 8.0, 1.0 / 8.0, 0.0]);
}

#[test]
fn what_cannot_be_a_table_is_refused_with_the_cause() {
    for (dice, text, cause) in [
        ("", " \n,,\n".into(), "at least one row"),
        ("lots", "a".into(), "like d20"),
        ("11d6", "a".into(), "from 1 to 10"),
        ("d6-3", "a".into(), "lowest roll"),
        ("", "1-50000 a\n50001 b".into(), "10000"),
        ("", "02-Jan\ta\n3\tb".into(), "starts with a date"),
        ("", "Jan-02,a\n3,b\n4,c".into(), "starts with a date"),
        ("", "a\n".repeat(2_001), "the limit is 2000"),
        ("", "a\t".repeat(51), "columns for one table"),
        ("", "a\n".repeat(20_001), "lines to paste at once"),
        ("", "a".repeat(2_001), "letters for one row"),
        ("", "a".repeat(500_001), "to paste at once"),
    ] {
        let refusal = OwnTable::read("", dice, &text).map(|pasted| told(&pasted.table)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn opening_a_table_to_edit_it_changes_nothing(
        rows in prop::collection::vec((0..3, 0..3, "[a-c0-9\",;|*_`<&#\\\\.é-]{1,4}( [a-c0-9\",;|*.-]{1,4}){0,3}"), 1..8),
    ) {
        let mut high = 0;
        let mut next = |(gap, width, text)| {
            let low = high + 1 + gap;
            high = low + width;
            OwnRow::new(low, high, text)
        };
        let table = OwnTable { name: "T".into(), dice: Formula::new(1, 20, 0).into(), rows: rows.into_iter().map(&mut next).collect(), columns_apart: false };
        let (dice, text) = table.written();
        prop_assert_eq!(OwnTable::read("T", &dice, &text).unwrap().table, table);
    }

    #[test]
    fn any_paste_gives_a_sound_table_or_a_refusal(text in "([0-9]{1,2}|d6|[aA#*%+–é\",;|.\\[\\]\t\n\n -]){0,40}") {
        for pasted in OwnTable::read_all("", "", &text).unwrap_or_default() {
            let all: f64 = pasted.table.chances().iter().sum();
            let has_gap = pasted.table.flaws().iter().any(|flaw| flaw.starts_with("Gap"));
            prop_assert_eq!(all < 1.0 - 1e-9, has_gap);
        }
    }
}

#[test]
fn a_spreadsheets_scientific_numbers_are_row_numbers() {
    all_read_as(
        "1d3+8: 9 Goblin / 10 Rats / 11 1E+00 bees",
        &[
            "9E+00,Goblin\n1E+01,Rats\n1.1E+01,1E+00 bees",
            "Roll\tResult\n9.00E+00\tGoblin\n1.00E+01\tRats\n1.10E+01\t1E+00 bees",
            "9,0e+00;Goblin\n1,0e+01;Rats\n1,1e+01;1E+00 bees",
        ],
    );
}
