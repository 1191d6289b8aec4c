use d4::adventure::{Passage, spoken};

use crate::read;

/// All that could be put on the players' display.
fn aloud(text: &str) -> Vec<String> {
    let adventure = read(text);
    let paragraphs = adventure.parts().flat_map(|scene| &scene.passages).flat_map(Passage::for_players);
    paragraphs.map(|paragraph| paragraph.trim().into()).collect()
}

#[test]
fn a_link_is_read_aloud_as_its_words_alone() {
    let text =
        "> You meet [[Vampire Lord Dave|a kindly old man]] at [[Dampening]], by [a box|Mimic Chest].![[fangs.png]]";
    assert_eq!(aloud(text), ["You meet a kindly old man at Dampening, by a box."]);
}

#[test]
fn no_part_of_a_pictures_name_is_read_aloud() {
    for picture in [
        "![The mayor (a mimic) unmasked](mayor.png)",
        "![[mayor (1) is a mimic.png]]",
        "![](mayor.png)",
        "![a [Goblin]](x.png)",
    ] {
        assert_eq!(aloud(&format!("> Hello{picture}")), ["Hello"], "{picture}");
        assert_eq!(aloud(&format!("> [!quote] Hello {picture}")), ["Hello"], "{picture}");
    }
    assert_eq!(aloud("> A sign (picture: a goose) swings."), ["A sign (picture: a goose) swings."]);
}

#[test]
fn a_note_in_or_beside_a_quotation_is_kept_for_the_aaid() {
    for text in [
        "> Hello\n> > [!secret] GM only\n> > he lies",
        "> Hello\n>> [!secret] GM only\n> he lies",
        "> [!quote]\n> Hello\n> > [!secret]- GM only\n> >\n> > he lies",
        "> > [!secret]\n> > he lies\n>\n> Hello",
        "> Hello\n> [!warning] GM only\n> he lies",
        "> Hello\n>\n> **[!warning]** he lies",
        "> Hello\n\n> [!note|wide]\n> he lies",
        "> Hello\nhe lies",
        "> [!note]\n> > [!quote|wide]\n> > Hello\n>\n> he lies",
        "> Hello\n\n> [!note] GM only\n>\n> ---\n>\n> he lies",
        "> Hello\n\n> [!note] GM only\n> ```\n> x\n> ```\n> he lies",
        "> Hello\n\n> [!note] GM only\n%% check this %%\n> he lies",
        "> Hello\n\n> [!note] GM only\nand so on\n> he lies",
    ] {
        assert_eq!(aloud(text), ["Hello"], "{text}");
        let scene = read(text).scenes.remove(0);
        assert!(scene.passages.iter().flat_map(Passage::phrases).any(|it| spoken(it).contains("he lies")), "{text}");
    }
}

#[test]
fn a_comment_is_never_read_aloud() {
    for text in [
        "> Hello <!-- he lies --> there",
        "> Hello <!-- he\n> lies -->\n> there",
        "> Hello\n> <!--\n> he lies\n>\n> -->\n> there",
        "> Hello there <!-- he lies",
        "> Hello %% he lies %%there",
    ] {
        assert_eq!(aloud(text), ["Hello there"], "{text}");
    }
}
