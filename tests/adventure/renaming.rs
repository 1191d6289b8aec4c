use d4::Id;
use d4::adventure::{Adventure, AdventureReader, rewritten};
use d4::game::narration::Manuscript;

/// What the last of these texts reads as, when each has been edited into the next.
fn edited(texts: &[&str]) -> Adventure {
    let read = |text: &str, written: &Manuscript| AdventureReader::new(&[], &written.cast).read(text).unwrap();
    let mut written = Manuscript::default();
    for &text in texts {
        written = rewritten(&written, text.into(), &read(&written.text, &written), &read(text, &written));
        written.validate().unwrap();
    }
    read(&written.text, &written)
}

fn ids(texts: &[&str]) -> Vec<Id> {
    edited(texts).scenes.iter().map(|scene| scene.id).collect()
}

#[test]
fn a_scene_renamed_in_place_keeps_its_id_and_its_marks() {
    let texts = ["Cave 2", "Cave", "", "Den"].map(|title| format!("## {title}\n[Orc] has [5 GP]\n## Cave\n[5 GP]"));
    let texts = texts.each_ref().map(String::as_str);
    let marks = |texts: &[&str]| Vec::from_iter(edited(texts).parts().flat_map(|it| it.cues()).map(|cue| cue.mark));
    for typed in 2..=4 {
        assert_eq!((ids(&texts[..typed]), marks(&texts[..typed])), (ids(&texts[..1]), marks(&texts[..1])));
    }
}

#[test]
fn a_scene_that_moves_keeps_its_id_and_a_new_one_takes_nobodys() {
    let [a, b] = ids(&["## A\n## B"])[..] else { panic!() };
    assert_eq!(ids(&["## A\n## B", "## B\n## A"]), [b, a]);
    assert_eq!(ids(&["## A\n## B", "## Z\n## B", "## B", "## B\n## Z"]), [b, a]);
    let reused = ids(&["## A\n## B", "## Z\n## B", "## Z\n## B\n## A"]);
    assert!(reused[..2] == [a, b] && ![a, b].contains(&reused[2]));
    assert!(ids(&["## A\n## B", "## X\n## Y"]).iter().all(|id| ![a, b].contains(id)));
}
