//! Which dice a pasted table gets, and what is said when its rows disagree with them.

use crate::pastes::{all_read_as, read, read_all, told};
use d4::rules::own_table::OwnTable;

#[test]
fn open_ends_reach_as_far_as_the_dice() {
    all_read_as(
        "2d6: 2–6 Bites / 7–9 Stares / 10–12 Purrs",
        &[
            "2d6 Mood\n6 or less Bites\n7-9 Stares\n10+ Purrs",
            "Mood (2D6+CHA)\n6 OR LOWER: Bites\n7–9: Stares\n10 or Higher: Purrs",
            "Roll 2d6\n6- Bites\n7 - 9 Stares\n10 and up Purrs",
            "Roll 2d6 + Int:\n10+: Purrs\n7-9: Stares\n6-: Bites",
            "2d6\tMood\n≤6\tBites\n7—9\tStares\n≥ 10\tPurrs",
            "2d6,Mood\n<7,Bites\n7 to 9,Stares\n>9,Purrs",
            "2d6 Mood\nUp to 6 Bites\n7-9 Stares\nOver 9 Purrs",
            "|2d6|Mood|\n|-|-|\n|6−|Bites|\n|7-9|Stares|\n|10 or more|Purrs|",
            "2d6 Mood\n2+ Bites\n7+ Stares\n10+ Purrs",
            "2d6 Mood\n<=6 Bites\n<=9 Stares\n<=12 Purrs",
        ],
    );
    all_read_as("1d3: 1 Bites / 2 Stares / 3 Purrs", &["1- Bites\n2- Stares\n3- Purrs"]);
    all_read_as("1d2: 1 Or less / 2 +1 sword", &["1. Or less\n2 +1 sword"]);
}

#[test]
fn percentages_are_rolled_on_a_d100() {
    all_read_as(
        "1d100: 1–25 Heron / 26–95 Eel / 96–100 Toad",
        &[
            "01-25% Heron\n26-95% Eel\n96-100% Toad",
            "1%–25%: Heron\n26%–95%: Eel\n96%–00%: Toad",
            "Chance;Result\n1 - 25 %;Heron\n26 - 95 %;Eel\n96 - 100 %;Toad",
            "01-25% Heron\n26-95% Eel\n96%+ Toad",
            "d00 Marsh\n01-25 Heron\n26-95 Eel\n96+ Toad",
            "25% Heron\n70% Eel\n5% Toad",
            "Heron\t25%\nEel\t70%\nToad\t5%",
            "Heron (25%)\nEel (70%)\nToad (5%)",
        ],
    );
    all_read_as("1d100-1: 0–49 Heron / 50–99 Eel", &["d100 Marsh\n00-49 Heron\n50-99 Eel"]);
    all_read_as("1d3: 1 10% off / 2 A hat / 3 A boot", &["10% off\nA hat\nA boot"]);
}

#[test]
fn dice_of_several_kinds_have_their_own_odds() {
    for title in ["d4+d6 Marsh", "Marsh (1D4 + 1D6)", "Roll a d4 and d6:", "d4 & d6\tMarsh"] {
        let table = read(&format!("{title}\n2 Heron\n3-4 Eel\n5-7 Fog\n8-10 Toad"));
        assert_eq!(table.dice.to_string(), "1d4+1d6", "{title}");
        // Of the 24 pairs, the totals from 2 to 10 have 1, 2, 3, 4, 4, 4, 3, 2 and 1.
        assert_eq!(table.chances(), [1.0, 5.0, 12.0, 6.0].map(|ways| ways / 24.0));
        assert_eq!(table.written().0, "1d4+1d6");
    }
    let set = OwnTable::read("", "d2 + 1 + d3", "a\nb\nc\nd").unwrap().table;
    assert_eq!(told(&set), "1d2+1d3+1: 3 a / 4 b / 5 c / 6 d");
    for (dice, cause) in [("6d4+5d6", "from 1 to 10"), ("d4+d101", "from 1 to 100"), ("d8-d4", "like d20")] {
        assert!(OwnTable::read("", dice, "a").unwrap_err().to_string().contains(cause), "{dice}");
    }
}

#[test]
fn dice_read_as_digits_become_one_die_with_the_same_chances() {
    all_read_as(
        "1d36: 1–6 Heron / 7–18 Eel / 19–35 Fog / 36 Toad",
        &[
            "d66 Marsh\n11-16 Heron\n21-36 Eel\n41-65 Fog\n66 Toad",
            "Roll 2d6, tens first\n11-16 Heron\n21-36 Eel\n41-65 Fog\n66 Toad",
            "D66 Marsh D66 Marsh\n11-16 Heron 41-65 Fog\n21-36 Eel 66 Toad",
        ],
    );
    all_read_as("1d216: 1–108 Heron / 109–216 Eel", &["111-366 Heron\n411-666 Eel"]);
    all_read_as("1d16: 1–4 Heron / 5–16 Eel", &["d44 Marsh\n11-14 Heron\n21-44 Eel"]);
    all_read_as("1d66: 1–10 Heron / 11–66 Eel", &["d66 Marsh\n1-10 Heron\n11-66 Eel"]);
    for (rows, dice) in [(36, "1d36"), (66, "1d66")] {
        let pasted = read_all(&format!("Marsh (d66)\n{}", "Fog\n".repeat(rows))).remove(0);
        assert_eq!(
            (pasted.table.dice.to_string(), pasted.table.rows.len(), pasted.doubts),
            (dice.into(), rows, vec![])
        );
    }
}

#[test]
fn rows_that_disagree_with_their_dice_get_a_message() {
    for (text, dice, doubt) in [
        ("Marsh (d4)\nHeron\nEel\nFog\nMud\nToad", "1d4", "calls for 1d4, which rolls 1–4, but the table has 5 rows."),
        ("Marsh\nRoll 1d6\nHeron\nEel\nFog\nMud", "1d6", "but the table has 4 rows."),
        ("d6 Marsh\nHeron\nEel\nFog", "1d6", "but the table has 3 rows."),
        ("d4 Marsh\n1 Heron\n2 Eel\n3 Fog\n4 Mud\n5 Toad", "1d4", "but the rows cover 1–5."),
        ("d20 Table\n1-9 Heron\n10-18 Eel", "1d20", "but the rows cover 1–18."),
        ("Mood (2d6)\n1-6 Bites\n7-12 Purrs", "2d6", "which rolls 2–12, but the rows cover 1–12."),
        ("01-40% Heron\n41-90% Eel", "1d100", "but the rows cover 1–90."),
        ("40% Heron\n50% Eel", "1d100", "but the chances add up to 90%."),
        ("6 or less Bites\n7-9 Stares\n10+ Purrs", "1d5+5", "so 1d5+5 is a guess."),
    ] {
        let pasted = read_all(text).remove(0);
        assert_eq!(pasted.table.dice.to_string(), dice, "{text}");
        assert!(pasted.doubts.concat().contains(doubt), "{text}: {:?}", pasted.doubts);
        assert_eq!(OwnTable::read("", "d5", text).unwrap().doubts, [""; 0]);
    }
}

#[test]
fn dice_that_a_title_only_mentions_count_if_they_fit() {
    let pasted = read_all("Each costs 1d100 gold\n1 Heron\n2 Eel").remove(0);
    assert_eq!(pasted.table.dice.to_string(), "1d2");
    assert!(pasted.notes[1].starts_with("The 1d100 above the rows does not fit them"), "{:?}", pasted.notes);
    assert_eq!(read("Use d4+d6 for these\n2-5 Heron\n6-10 Eel").dice.to_string(), "1d4+1d6");
    assert_eq!(read("Marsh (2d4)\nRoll 1d4 times a day.\n2-5 Heron\n6-8 Eel").dice.to_string(), "2d4");
}

#[test]
fn the_name_is_the_title_without_its_dice() {
    for (title, name) in [
        ("Marsh Things (d2)", "Marsh Things"),
        ("**d2 The ferryman is...**", "The ferryman is..."),
        ("1d2: Marsh (wet)", "Marsh (wet)"),
        ("Marsh – roll a d2", "Marsh"),
        ("d2 Marsh d2 Marsh", "Marsh"),
        ("Marsh\nRoll 1d2:", "Marsh"),
        ("The d4 System's marsh", "The d4 System's marsh"),
        ("d2\tMarsh", "Marsh"),
        ("d2\tResult", "Nameless table"),
        ("Roll 1d2 at dusk", "Nameless table"),
    ] {
        assert_eq!(read(&format!("{title}\n1. Heron\n2. Eel")).name, name);
    }
}
