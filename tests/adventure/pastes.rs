use d4::adventure::{
    Adventure, AdventureReader, MOST_BRACKETS, MOST_SCENES, Passage, from_file, spoken, without_properties,
};
use d4::game::narration::LONGEST_ADVENTURE;
use proptest::prelude::*;

use crate::{flaws, read};

const CLEAN: &str = "# The Toll

Bring a pencil.

## The Bridge (10 minutes)

> Halt, says the troll.

He is lying.

Sneaking is [Dex at 3], or else [3 Goblins, 1 Goose].

- [Climb]: easy
- They have [2d4*10 GP] or [1d4*5 EXP].

```map
#..P#
#.F.#
```

## Home

Go back to [The Bridge].
";

fn without_lines(adventure: Adventure) -> Adventure {
    Adventure { lines: Vec::new(), ..adventure }
}

fn said(text: &str) -> Vec<String> {
    read(text)
        .parts()
        .flat_map(|scene| &scene.passages)
        .flat_map(Passage::phrases)
        .map(|phrase| spoken(phrase))
        .collect()
}

fn outline(text: &str) -> String {
    let adventure = read(text);
    let titles: Vec<&str> = adventure.scenes.iter().map(|scene| &*scene.title).collect();
    format!("{}: {}", adventure.title, titles.join(", "))
}

#[test]
fn clean_text_becomes_typed_passages() {
    let adventure = read(CLEAN);
    let bridge = &adventure.scenes[0];
    assert_eq!(
        (outline(CLEAN), bridge.minutes, &adventure.lines[..]),
        ("The Toll: The Bridge, Home".into(), Some(10), &[4, 20][..])
    );
    assert!(matches!(
        bridge.passages[..],
        [Passage::ReadAloud(_), Passage::Notes(_), Passage::Notes(_), Passage::List(_), Passage::Map(_)]
    ));
    let cues: Vec<&str> = adventure.parts().flat_map(|scene| scene.cues()).map(|cue| &*cue.words).collect();
    assert_eq!(cues, ["Dex at 3", "3 Goblins, 1 Goose", "Climb", "2d4*10 GP", "1d4*5 EXP", "The Bridge"]);
}

#[test]
fn a_paste_reads_as_the_clean_text_does() {
    let each_line = |change: &dyn Fn(&str) -> String| CLEAN.lines().map(change).collect::<Vec<_>>().join("\n");
    let pastes = [
        ("Notepad", format!("\u{feff}{}\u{1a}", CLEAN.replace('\n', "\r\n"))),
        ("an old Mac", CLEAN.replace('\n', "\r")),
        ("Word", CLEAN.replace("\n\n", "\r\n").replace("- ", "•\t").replace("Dex at", "Dex\u{a0}at")),
        ("Word, with tabs", each_line(&|line| format!("\t{line}  "))),
        (
            "a web page",
            CLEAN
                .replace(' ', "\u{a0}")
                .replace("Goblins", "Gob\u{ad}lins\u{200b}")
                .replace("lying.", "[lying](https://example.com/a)."),
        ),
        (
            "an export from Docs",
            CLEAN.replace('[', "\\[").replace(']', "\\]").replace('#', "\\#").replace('>', "\\>").replace('`', "\\`"),
        ),
        ("a chat", format!("````markdown\n{CLEAN}````\n")),
        (
            "a narrow editor",
            CLEAN.replace("says the", "says\n> the").replace("or else", "or\nelse").replace(" or [1d4", "\n  or [1d4"),
        ),
        ("no space after the marks", CLEAN.replace("## ", "##").replace("> ", ">")),
        (
            "Obsidian",
            CLEAN
                .replace("# The Toll\n", "---\ntitle: \"The Toll\"\ntags:\n  - d4\n---\n%% to do:\n\nmore jokes %%")
                .replace("> Halt", "> [!quote]+ Read this\n> Halt")
                .replace("[The Bridge]", "[[#The Bridge]]")
                .replace("lying.", "lying. ^a1b2c3"),
        ),
    ];
    for (from, text) in pastes {
        let (pasted, clean) = (without_lines(read(&text)), without_lines(read(CLEAN)));
        assert_eq!(said(&text), said(CLEAN), "{from}");
        // A way to a scene is marked by how it was written.
        assert_eq!(
            (pasted.title, pasted.opening, &pasted.scenes[0]),
            (clean.title, clean.opening, &clean.scenes[0]),
            "{from}"
        );
        assert_eq!(pasted.scenes[1].cues()[0].meaning, clean.scenes[1].cues()[0].meaning, "{from}");
    }
}

#[test]
fn notes_are_never_taken_for_words_to_read_aloud() {
    let scene = read("> A fine chest.\nIt is a mimic.\n\n> [!warning] Spoiler\n> It bites.").scenes.remove(0);
    let [Passage::ReadAloud(aloud), Passage::Notes(_), Passage::Aside(aside)] = &scene.passages[..] else {
        panic!("{scene:?}")
    };
    assert_eq!((aloud.len(), spoken(&aloud[0]), aside.len()), (1, "A fine chest.".into(), 2));
}

#[test]
fn the_title_and_the_scenes_are_found_at_whatever_levels_they_stand() {
    for (text, expected) in [
        ("Just some notes.\n\nAnd [Orc].", "Untitled adventure: The only scene"),
        ("# Alone\nNotes.", "Alone: Alone"),
        ("## A\nx\n## B\n### Sub\ny", "Untitled adventure: A, B"),
        ("# A\nx\n# B\ny", "Untitled adventure: A, B"),
        ("# T\n# A\nx\n# B\ny", "T: A, B"),
        ("# T\n### A\n### B", "T: A, B"),
        ("T\n===\nA\n---\nx", "T: A"),
        ("# T\n# Act One\n## A\n# Act Two\n## **B** (1 hour)\n# Appendix\nx", "T: A, B, Appendix"),
        ("", "Untitled adventure: "),
    ] {
        assert_eq!(outline(text), expected);
    }
}

#[test]
fn html_stays_text_and_no_address_is_kept() {
    let text = "<script>alert(1)</script>\n## Next\n<img src=x> and <b>bold</b>\n\n![A troll](https://example.com/t.png) ![[map.png]]";
    assert_eq!(
        said(text),
        ["<script>alert(1)</script>", "<img src=x> and <b>bold</b>", "(picture: A troll) (picture: map.png)"]
    );
}

#[test]
fn what_is_at_stake_stays_with_its_check() {
    for text in [
        "**Jump it** [Jump] Pass: [5 GP]. Fail: [1 damage].",
        "**Jump it** [Jump] **Pass**: [5 GP]. *Fail*: [1 damage].",
        "**Jump it** [Jump] pass: over the pass: [5 GP]. FAIL: no bypass: [1 damage].",
        "**Jump it** [Jump]\n\n**PASS**: [5 GP].\n\n- failure: [1 damage].",
        "**Jump it** [Jump]\nPass: [5 GP].\nFail: [1 damage].",
        "**Jump it** [Jump]\n\nPass: [5 GP].\n\nFail: [1 damage].",
        "**Jump it** [Jump]\n• Pass: [5 GP].\n• Fail: [1 damage].",
        "- **Jump it:** [Jump]\n  - **Success:** [5 GP].\n  - **Failure:** [1 damage].",
    ] {
        let scene = read(text).scenes.remove(0);
        let [check, gold, harm] = scene.cues()[..] else { panic!("{text}") };
        assert_eq!(scene.name_of(check), "Jump it");
        assert_eq!(
            [gold, harm].map(|cue| scene.stake_of(cue.mark)),
            [Some((check.mark, true)), Some((check.mark, false))]
        );
    }
}

#[test]
fn a_file_with_no_title_takes_its_name_and_one_that_is_not_text_is_refused() {
    for text in ["## A\nx\n## B", "---\ntags: d4\n---\n## A\nx\n## B", "Hello.\n# A\nx\n# B"] {
        assert_eq!(outline(&from_file("Bad Eggs.md", text).unwrap().text), "Bad Eggs: A, B", "{text}");
    }
    assert_eq!(&*from_file("notes.md", CLEAN).unwrap().text, CLEAN);
    assert!(from_file("a.docx", "PK\u{3}\u{4}").unwrap_err().to_string().starts_with("That is not a text file."));
}

#[test]
fn a_file_with_letters_that_could_not_be_decoded_is_refused() {
    let latin_1 = String::from_utf8_lossy(b"## Caf\xe9");
    assert!(from_file("a.md", &latin_1).unwrap_err().to_string().contains("not in UTF-8"));
}

#[test]
fn no_cell_of_a_table_is_lost() {
    assert_eq!(
        said("| Prices |\n| --- |\n| Ale | Pie | [the toll|5 GP] |"),
        ["Prices", "", "", "Ale", "Pie", "the toll"]
    );
    assert_eq!(said("| A | B\n|-|-\n| [[Dave|a man]] | [a tip\\|1 GP] |"), ["A", "B", "a man", "a tip"]);
}

#[test]
fn a_rule_under_a_sentence_makes_no_scene() {
    for text in ["## A\nThey have [5 GP]\n---\nMore", "# A\n\nRun.\n---\n[5 GP]", "## A\n\nLoot\n---\n[5 GP]"] {
        let scenes = read(text).scenes;
        assert_eq!((scenes.len(), &*scenes[0].title, scenes[0].cues().len()), (1, "A", 1), "{text}");
    }
}

#[test]
fn brackets_in_a_title_are_pointed_out() {
    let idle = |words| format!("[{words}] does nothing in a title. Put it on a line below.");
    assert_eq!(flaws("# T [5 GP]\n## Ambush [3 Goblins]\nx\n## At [[Dampening]]"), ["5 GP", "3 Goblins"].map(idle));
}

#[test]
fn properties_are_left_out_whatever_their_keys_and_wherever_the_note_is_dropped() {
    let note = "---\ndate last played: never\ntags:\n  - d4\n---\n## A\nx\n";
    assert_eq!((outline(note), said(note)), ("Untitled adventure: A".into(), vec!["x".into()]));
    assert_eq!(without_properties(&from_file("Eggs.md", note).unwrap().text), "## A\nx\n");
}

#[test]
fn each_limit_is_met_and_then_refused() {
    for (piece, most, what) in [
        ("## A\n", MOST_SCENES, "scenes"),
        ("[Orc] ", MOST_BRACKETS, "pairs of brackets"),
        ("é", LONGEST_ADVENTURE, "letters for an adventure"),
    ] {
        read(&piece.repeat(most));
        let refusal = AdventureReader::default().read(&piece.repeat(most + 1)).unwrap_err();
        assert_eq!(refusal.to_string(), format!("That is too many {what}: the limit is {most}."));
    }
}

#[test]
fn a_tick_outlasts_changes_elsewhere_in_the_text() {
    let marks = |text: &str| read(text).scenes.last().unwrap().cues().iter().map(|cue| cue.mark).collect::<Vec<_>>();
    let before = marks("## Vault\n[5 GP] and [5 GP]");
    assert_ne!(before[0], before[1]);
    assert_eq!(marks("## New\n[5 GP]\n## vault (5 min)\nNow [Orc], [5 gp] and [5 GP]")[1..], before);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_reader_that_has_read_other_text_reads_as_a_new_one(cut in 0..CLEAN.len(), typed in "[\\[\\]|#>*`\n -~é]{0,6}") {
        let (mut reader, text) = (AdventureReader::default(), [&CLEAN[..cut], &typed, &CLEAN[cut..]].concat());
        reader.read(CLEAN).unwrap();
        prop_assert_eq!(reader.read(&text).unwrap(), read(&text));
    }
}
