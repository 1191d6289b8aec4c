//! Pastes whose rows are hard to find: from PDFs, web pages and forum posts.

use crate::pastes::{all_read_as, read, read_all, told};
use d4::rules::own_table::OwnTable;

const FOUR: &str = "1d4: 1 A heron / 2 1d4 eels / 3 A raft / 4 Fog";
const SIX: &str = "1d6: 1 A heron / 2 1d4 eels / 3 A raft / 4 Fog / 5 A toad / 6 Mud";
const PAIRS: &str = "1d6: 1–2 Heron / 3–4 Eel / 5–6 Toad";

#[test]
fn a_list_that_lost_its_numbers_has_as_many_rows_as_its_title_says() {
    all_read_as(
        FOUR,
        &[
            "Marsh (d4)\nRoll at dusk.\n\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh (1D4)\nRoll at dusk.\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh [d4]\nIt is wet here.\nBring boots.\nA heron\n1d4 eels\nA raft\nFog",
            "d4 Marsh\nBy the mill\n\nA heron\n1d4 eels\nA raft\nFog\n\nPosted on Tuesday\nShare this",
            "Marsh\nRoll 1d4:\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh\n\nRoll a d4 each hour.\n\nA heron\n\n1d4 eels\n\nA raft\n\nFog",
            "Marsh\n1d4\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh 1d4\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh\nAt dusk, roll a d4 and look below.\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh\nd4\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh - d4\nA heron\n1d4 eels\nA raft\nFog\nPage 12",
            "1d4 Marsh things\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh (d4)\nA heron\n1d4 eels\nA\nraft\nFog",
            "# Marsh\nRoll at dusk.\n\nA heron\n1d4 eels\nA raft\nFog",
            "Marsh\nWet, mostly\n- A heron\n- 1d4 eels\n- A\n  raft\n- Fog",
            "A he-\nron\n1d4 eels\nA raft\nFog\n12",
            "> Marsh (d4)\n>\n> A heron\n> 1d4 eels\n> A raft\n> Fog",
        ],
    );
    all_read_as("2d2: 2 Heron / 3 Eel / 4 Toad", &["2d2 Marsh\nHeron\nEel\nToad", "Marsh\nRoll 2d2\nHeron\nEel\nToad"]);
}

#[test]
fn rows_that_only_look_like_a_title_stay_rows() {
    for rows in [
        ["1d4 eels", "A heron", "A raft", "Fog", "Mud"],
        ["Eels (1d6)", "Toads (1d6)", "A raft", "Fog", "Mud"],
        ["Roll for initiative!", "A heron", "A raft", "Fog", "Mud"],
        ["A heron", "Roll 1d6 damage", "A sign that says:", "Fog", "Mud"],
        ["A heron", "Fog", "**Mud**", "Eels (d2)", "A raft"],
        ["10% off", "20% off", "50% off", "5% extra", "Page 2 of a diary"],
        ["Room 1", "Room 2", "Room 3", "Room 4", "Room 5"],
        ["1 sword, 2 daggers, 3 arrows", "A heron", "A raft", "Fog", "A box: 1-2 gold, 3-4 gems, 5-6 dust"],
    ] {
        let texts: Vec<String> = read(&rows.join("\n")).rows.into_iter().map(|row| row.text).collect();
        assert_eq!(texts, rows.map(|row| row.replace("**", "")));
    }
    all_read_as(
        "1d4: 1 1 coin / 2 2 eels / 3 10 nails / 4 50 arrows",
        &["Loot (d4)\n1 coin\n2 eels\n10 nails\n50 arrows"],
    );
    all_read_as("1d2: 1 Roll for initiative! / 2 Fog", &["Marsh (d2)\nRoll for initiative!\nFog"]);
}

#[test]
fn halves_side_by_side_are_stacked() {
    all_read_as(
        SIX,
        &[
            "d6 Marsh d6 Marsh\n1 A heron 4 Fog\n2 1d4 eels 5 A toad\n3 A raft 6 Mud",
            "1 A heron 4 Fog\n2 1d4 eels 5 A toad\n3 A raft 6 Mud",
            "1. A heron    4. Fog\n2. 1d4 eels   5. A toad\n3. A raft     6. Mud\n12",
            "1D6 RESULT 1D6 RESULT 1D6 RESULT\n1 A heron 3 A raft 5 A toad\n2 1d4 eels 4 Fog 6 Mud",
            "d6 Marsh d6 Marsh\n1 A heron 5 A toad\n2 1d4 eels 6 Mud\n3 A raft\n4 Fog",
            "1 A heron 2 1d4 eels\n3 A raft 4 Fog\n5 A toad 6 Mud",
            "1 A heron\n4 Fog\n2 1d4 eels\n5 A toad\n3 A raft\n6 Mud",
            "d6 Marsh\n1 A heron\n2 1d4 eels\n3 A raft\nd6 Marsh\n4 Fog\n5 A toad\n6 Mud",
            "1 A heron\t4 Fog\n2 1d4 eels\t5 A toad\n3 A raft\t6 Mud",
            "1\tA heron\t\t4\tFog\n2\t1d4 eels\t\t5\tA toad\n3\tA raft\t\t6\tMud",
            "1,A heron,2,1d4 eels,3,A raft\n4,Fog,5,A toad,6,Mud",
            "|d6|Marsh|d6|Marsh|d6|Marsh|\n|-|-|-|-|-|-|\n|1|A heron|3|A raft|5|A toad|\n|2|1d4 eels|4|Fog|6|Mud|",
        ],
    );
    all_read_as(
        "1d100: 1–25 Heron / 26–50 Eel / 51–99 Toad / 100 Mud",
        &["d% Marsh d% Marsh\n01–25 Heron 51–99 Toad\n26–50 Eel 00 Mud", "01-25 Heron 51-99 Toad\n26-50 Eel 100 Mud"],
    );
    all_read_as(
        "1d4: 1 A bag of 3 eels / 2 Fog / 3 Mud / 4 toads",
        &["d4 Marsh\n1 A bag of 3 eels 3 Mud\n2 Fog 4 toads"],
    );
    all_read_as("1d4: 1 Eel, 5 / 2 Rat, 1 / 3 Bat, 2 / 4 Cat, 9", &["1\tEel\t5\t3\tBat\t2\n2\tRat\t1\t4\tCat\t9"]);
}

#[test]
fn numbers_within_rows_are_not_a_second_half() {
    all_read_as("1d2: 1 Gain 3 HP / 2 Gain 4 HP", &["1 Gain 3 HP\n2 Gain 4 HP"]);
    all_read_as("1d2: 1 Find 3 eels / 2 Lose 4 teeth", &["1 Find 3 eels\n2 Lose 4 teeth"]);
    all_read_as("1d2: 1 Find 3 GP / 2 Lose 4 HP", &["d2 Luck\n1 Find 3 GP\n2 Lose 4 HP", "1. Find 3 GP\n2. Lose 4 HP"]);
    all_read_as("1d2: 1 Eel, 3, bite / 2 Rat, 4, gnaw", &["d2\tFoe\tHP\tAttack\n1\tEel\t3\tbite\n2\tRat\t4\tgnaw"]);
    let table = read("d2 Foes\n1\tEel\t3\tbite\n2\tRat\t4\tgnaw");
    let (dice, rows) = table.written();
    assert_eq!(OwnTable::read("Foes", &dice, &rows).unwrap().table, table);
}

#[test]
fn a_table_run_into_one_line_is_taken_apart() {
    all_read_as(
        FOUR,
        &[
            "1. A heron 2. 1d4 eels 3. A raft 4. Fog",
            "1) A heron, 2) 1d4 eels, 3) A raft, 4) Fog",
            "(1) A heron; (2) 1d4 eels; (3) A raft; (4) Fog",
            "1: A heron | 2: 1d4 eels | 3: A raft | 4: Fog",
            "1 - A heron 2 - 1d4 eels 3 - A raft 4 - Fog",
            "#1 A heron #2 1d4 eels #3 A raft #4 Fog",
            "1 A heron 2 1d4 eels 3 A raft 4 Fog",
            "Marsh (d4): 1. A heron 2. 1d4 eels 3. A raft 4. Fog",
            "d4 Marsh 1 A heron 2 1d4 eels 3 A raft 4 Fog",
            "Marsh\n1. A heron 2. 1d4\neels 3. A raft 4. Fog",
            "1. A heron\n2. 1d4 eels 3. A raft\n4. Fog",
            "1\tA heron\t2\t1d4 eels\t3\tA raft\t4\tFog",
        ],
    );
    all_read_as("1d6: 1–2 Gain 3 HP / 3–4 Eel / 5–6 Toad", &["1-2 Gain 3 HP; 3-4 Eel; 5-6 Toad\n12\nChapter 3: Bogs"]);
    all_read_as(
        PAIRS,
        &["1-2 Heron, 3-4 Eel, 5-6 Toad", "1-2=Heron, 3-4=Eel, 5-6=Toad", "1–2: Heron; 3–4: Eel; 5–6: Toad"],
    );
    all_read_as("1d2: 1 Sleep 2 hours / 2 Fog", &["1. Sleep 2 hours 2. Fog"]);
}

#[test]
fn a_wrapped_line_that_starts_with_a_number_is_no_row() {
    all_read_as(
        "1d3: 1 A lamp that burns for 2 hours. / 2 A net / 3 A pot",
        &[
            "d3 Kit\n1 A lamp that burns for\n2 hours.\n2 A net\n3 A pot",
            "1 A lamp that burns for\n2 hours.\n2 A net\n3 A pot",
            "1\nA lamp that burns for\n2 hours.\n2\nA net\n3\nA pot",
            "1\tA lamp that burns for\n2 hours.\n2\tA net\n3\tA pot",
        ],
    );
    for (text, rows) in [
        ("1 a lamp for\n2 hours\n2 a net\n3 a pot", "1 a lamp for 2 hours / 2 a net / 3 a pot"),
        ("1 Lamp\n2 Net holding\n2 eels\n3 Pot", "1 Lamp / 2 Net holding 2 eels / 3 Pot"),
        ("1 Lamp\n2 Net holding\n1 eel\n3 Pot", "1 Lamp / 2 Net holding 1 eel / 3 Pot"),
        ("1 Lamp with\n1-4 wicks\n2 Net\n3 Pot", "1 Lamp with 1-4 wicks / 2 Net / 3 Pot"),
        ("1 Lamp\n2 Net on a\n10-foot pole\n3 Pot", "1 Lamp / 2 Net on a 10-foot pole / 3 Pot"),
        ("1 Lamp\n2 Net\n3 Pot holding\n50 GP", "1 Lamp / 2 Net / 3 Pot holding 50 GP"),
        ("1 Lamp\n2 Net\n3 Pot that boils in\n4 minutes", "1 Lamp / 2 Net / 3 Pot that boils in 4 minutes"),
        ("d3 Kit\n1 Lamp\n2 Net\n3 Pot holding\n4 eels", "1 Lamp / 2 Net / 3 Pot holding 4 eels"),
        ("1 Lamp\n2 Net\n3 Pot.\nIt leaks.\nPage 12", "1 Lamp / 2 Net / 3 Pot. It leaks."),
        ("1. Lamp\n2. Net:\n   1. Torn\n   2. Wet\n3. Pot", "1 Lamp / 2 Net: 1. Torn 2. Wet / 3 Pot"),
    ] {
        all_read_as(&format!("1d3: {rows}"), &[text]);
    }
}

#[test]
fn a_word_split_by_a_hyphen_is_joined_unless_it_has_one() {
    all_read_as(
        "1d4: 1 A ferryman / 2 A half-orc / 3 A halfling / 4 A Troll-Whomper",
        &[
            "1 A ferry-\nman\n2 A half-\norc\n3 A half-\nling\n4 A Troll-\nWhomper",
            "1. A fer\u{ad}\nryman\n2. A half-orc\n3. A half‐\nling\n4. A Troll-Whomper",
        ],
    );
}

#[test]
fn a_pages_footer_is_left_out_with_a_note() {
    for footer in [
        "12",
        "5",
        "Page 12",
        "12\nChapter 2: Bogs",
        "The Book of Bogs\n12",
        "12 | Bogs",
        "— 12 —",
        "© 2020 Bog Press",
        "12 Chapter 2",
    ] {
        for text in [
            format!("d4 Marsh\n1 A heron\n2 1d4 eels\n3 A raft\n4 Fog\n{footer}"),
            format!("1. A heron\n2. 1d4 eels\n{footer}\n3. A raft\n4. Fog"),
            format!("d4 Marsh\n1 A heron\n2 1d4 eels\n3 A\n{footer}\nraft\n4 Fog"),
        ] {
            all_read_as(FOUR, &[&text]);
            let last_note = read_all(&text)[0].notes.pop().unwrap();
            assert!(
                last_note.starts_with("Left out") && last_note.contains(footer.lines().next().unwrap()),
                "{last_note}"
            );
        }
    }
}

#[test]
fn a_title_and_a_page_number_after_the_last_row_are_a_footer() {
    all_read_as("1d2: 1 Eel / 2 Fog", &["d2 Marsh\n1 Eel\n2 Fog\n12 Bogs", "1. Eel\n2. Fog\nBOGS AND FENS 12"]);
}

#[test]
fn the_numbers_may_be_in_any_column_or_in_several() {
    all_read_as("2d2: 2 Eel / 3 Fog / 4 Mud", &["Marsh,2d2\nEel,2\nFog,3\nMud,4"]);
    all_read_as("2d6: 2–7 Eel / 8–12 Fog", &["Eel\t2-7\nFog\t8-12"]);
    all_read_as("1d2: 1 Eel, 2 / 2 Fog, 3", &["Eel\t2\nFog\t3"]);
    all_read_as("1d2: 1 Una, Cole / 2 Vi, Webb", &["d2\tGiven\td2\tFamily\n1\tUna\t1\tCole\n2\tVi\t2\tWebb"]);
}

#[test]
fn faces_may_be_listed() {
    all_read_as(
        PAIRS,
        &[
            "1, 2 Heron\n3, 4 Eel\n5, 6 Toad",
            "1,2 Heron\n3,4 Eel\n5,6 Toad",
            "d6 Marsh\n1, 2: Heron\n3, 4: Eel\n5, 6: Toad",
            "1 or 2 - Heron\n3 or 4 - Eel\n5 or 6 - Toad",
            "1/2 Heron\n3/4 Eel\n5/6 Toad",
            "1 & 2 Heron\n3 and 4 Eel\n5-6 Toad",
            "1, 2\tHeron\n3, 4\tEel\n5, 6\tToad",
            "\"1,2\",Heron\n\"3,4\",Eel\n\"5,6\",Toad",
            "1,2;Heron\n3,4;Eel\n5,6;Toad",
            "Heron 1-2\nEel 3-4\nToad 5-6",
            "Heron (1–2)\nEel (3–4)\nToad (5–6)",
            "5-6 Toad\n3-4 Eel\n1-2 Heron",
        ],
    );
    all_read_as("1d10: 1–3 Heron, wet / 4 Eel / 5–10 Toad", &["1, 2, 3 Heron, wet\n4 Eel\n5-8, 9 or 0 Toad"]);
    all_read_as("1d4: 1 Odd / 2 Even / 3 Odd / 4 Even", &["1, 3 Odd\n2, 4 Even"]);
    all_read_as("1d3: 1 2 eels / 2 3 toads / 3 4 rats", &["1, 2 eels\n2, 3 toads\n3, 4 rats"]);
}

#[test]
fn numbers_may_follow_a_hash() {
    all_read_as(
        FOUR,
        &[
            "#1 A heron\n#2 1d4 eels\n#3 A raft\n#4 Fog",
            "# Marsh\n#1: A heron\n#2: 1d4 eels\n#3: A raft\n#4: Fog",
            "#1 - A heron\n#2 - 1d4 eels\n#3 - A raft\n#4 - Fog",
            "#\tMarsh\n#1\tA heron\n#2\t1d4 eels\n#3\tA raft\n#4\tFog",
            "### 1. A heron\n### 2. 1d4 eels\n### 3. A raft\n### 4. Fog",
            "1\\. A heron\n2\\. 1d4 eels\n3\\. A raft\n4\\. Fog",
        ],
    );
    all_read_as(PAIRS, &["#1-2 Heron\n#3-#4 Eel\n#5–6 Toad"]);
}

#[test]
fn markdown_is_taken_out_of_cells() {
    for (cell, shown) in [
        ("**Omen.** A [feather](/lore#birds \"Birds\") falls", "Omen. A feather falls"),
        ("*Very* __wet__ `mud`", "Very wet mud"),
        ("An eel<br>asleep<BR />in a [Weapons] crate", "An eel asleep in a [Weapons] crate"),
        ("![A map](map.png) &amp; [**ink**](https://example.com/a_(b))", "A map & ink"),
        ("[[2d6]] eels, [[Gems]]", "2d6 eels, [[Gems]]"),
        ("2d6*10 GP and 1d4*100 SP", "2d6*10 GP and 1d4*100 SP"),
        ("2d6 * 10 snake_case_eels* \\*", "2d6 * 10 snake_case_eels* *"),
        ("- # 1. > <b>Eel</b>", "- # 1. > <b>Eel</b>"),
    ] {
        let table = read(&format!("| d2 | Result |\n|---|---|\n| 1 | {cell} |\n| 2 | Fog |"));
        assert_eq!(table.rows[0].text, shown);
        let (dice, rows) = table.written();
        assert_eq!(OwnTable::read(&table.name, &dice, &rows).unwrap().table, table);
    }
    all_read_as(
        FOUR,
        &[
            "1. **A heron**\n2. 1d4 *eels*\n3. A [raft](raft.html)\n4. Fog",
            "**A heron**\n\n**1d4 eels**\n\n**A raft**\n\n**Fog**",
        ],
    );
}

#[test]
fn several_tables_in_one_paste_are_each_named_from_their_heading() {
    for text in [
        "**d2 Bird**\n\n1. Heron\n2. Crane\n\n**d3 Fish**\n\n1. Eel\n2. Pike\n3. Carp",
        "Bird (d2)\n1 Heron\n2 Crane\nFish (d3)\n1 Eel\n2 Pike\n3 Carp",
        "Bird\n1. Heron\n2. Crane\nFish\n1. Eel\n2. Pike\n3. Carp",
        "Bird\n\n1) Heron\n\n2) Crane\n\nFish\n\n1) Eel\n\n2) Pike\n\n3) Carp",
        "# Marsh\nTwo tables.\nUse both.\n## Bird\n1. Heron\n1. Crane\n## Fish\nRoll at dusk.\n1. Eel\n1. Pike\n1. Carp",
        "## Bird\n|d2|Result|\n|-|-|\n|1|Heron|\n|2|Crane|\n\n## Fish\n|d3|Result|\n|-|-|\n|1|Eel|\n|2|Pike|\n|3|Carp|",
        "d2\tBird\n1\tHeron\n2\tCrane\nd3\tFish\n1\tEel\n2\tPike\n3\tCarp",
        "Bird,\nRoll,Result\n1,Heron\n2,Crane\n,\nFish,\nRoll,Result\n1,Eel\n2,Pike\n3,Carp",
        "d2 Bird\n1\nHeron\n2\nCrane\nd3 Fish\n1\nEel\n2\nPike\n3\nCarp",
        "Bird (d2)\nHeron\nCrane\nFish (d3)\nEel\nPike\nCarp",
        "**d2 Bird**\n\nHeron\n\nCrane\n\n**d3 Fish**\n\nEel\n\nPike\n\nCarp",
        "Bird:\nHeron\nCrane\n\nFish:\nEel\nPike\nCarp",
        "Bird\n- Heron\n- Crane\n\nFish\n- Eel\n- Pike\n- Carp",
        "Bird\nRoll 1d2:\nHeron\nCrane\n\nFish\nRoll 1d3:\nEel\nPike\nCarp",
        "Bird (d2)\n1. Heron\n2. Crane\n\nFish (d3)\nEel\nPike\nCarp",
        "Bird (d2)\nHeron\nCrane\n\nFish (d3)\n1. Eel\n2. Pike\n3. Carp",
        "Bird (d2)\n1. Heron 2. Crane\nFish (d3)\n1. Eel 2. Pike 3. Carp",
    ] {
        all_read_as("1d2: 1 Heron / 2 Crane + 1d3: 1 Eel / 2 Pike / 3 Carp", &[text]);
        assert_eq!(
            Vec::from_iter(read_all(text).into_iter().map(|pasted| pasted.table.name)),
            ["Bird", "Fish"],
            "{text}"
        );
    }
    all_read_as("1d100: 1–99 Heron / 100 Crane + 1d2: 1 Eel / 2 Pike", &["01-99 Heron\n00 Crane\n\n1 Eel\n2 Pike"]);
    all_read_as(
        "1d4: 1–3 Heron / 4 Crane + 2d6: 2–7 Eel / 8–12 Pike + 1d36: 1–18 Fog / 19–36 Mud",
        &["Bird\n1-3 Heron\n4 Crane\n\nFish\n2-7 Eel\n8-12 Pike\n\nd66 Air\n11-36 Fog\n41-66 Mud"],
    );
}

#[test]
fn the_name_and_dice_fields_serve_the_tables_that_have_none() {
    let all = OwnTable::read_all("Marsh", "d4", "1 Heron\n2 Crane\n\n1 Eel\n2 Pike\n\nAir (d2)\n1 Fog\n2 Sun").unwrap();
    let named = Vec::from_iter(all.iter().map(|pasted| format!("{} {}", pasted.table.name, pasted.table.dice)));
    assert_eq!(named, ["Marsh 1 1d4", "Marsh 2 1d4", "Air 1d2"]);
    let refusal = OwnTable::read_all("", "", "# A\n1. a\n2. b\n# B\n1. c\n2-50000. d").unwrap_err();
    assert!(refusal.to_string().starts_with("Table 2 of the paste: "), "{refusal}");
}

#[test]
fn headings_within_one_count_do_not_divide_it() {
    let text = "# Marsh\n## Common\n1. A heron\n2. 1d4 eels\n\n## Rare\n3. A raft\n4. Fog\n\n## Notes\nMind the mud.\nIt is deep.";
    assert_eq!(told(&read(text)), FOUR);
}
