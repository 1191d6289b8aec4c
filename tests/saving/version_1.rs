//! What version 1 wrote opens whole. Its fixtures are never edited.

use d4::game::PassTime;
use d4::rules::fact::Cause;
use d4::save::{Document, Store, link, transcript};
use serde_json::{Value, json};

use crate::device::{Device, GAME};

pub const FILE: &str = include_str!("../fixtures/file-1.json");
pub const STORED_GAME: &str = include_str!("../fixtures/stored-game-1.json");
pub const STORED_HOMEMADE: &str = include_str!("../fixtures/stored-homemade-1.json");

/// The link, and the JSON in it.
pub fn first_link() -> (&'static str, &'static str) {
    include_str!("../fixtures/links-1.txt").split_once('\n').unwrap()
}

pub fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The JSON pointer of everything in `value`.
pub fn pointers(value: &Value, at: &str) -> Vec<String> {
    let inner: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(place, item)| (place.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    inner.iter().flat_map(|(step, part)| pointers(part, &format!("{at}/{step}"))).chain([at.into()]).collect()
}

/// Where version 2 keeps what version 1 had `at` this place, and as what, as `docs/formats.md` states it.
fn moved(at: &str, old: &Value) -> (String, Value) {
    let place = match at.split('/').collect::<Vec<_>>()[..] {
        ["", "version"] => return (at.into(), json!(2)),
        [.., "chosen", "step" | "reached"] => {
            return (at.into(), json!(["stats", "race", "skills", "gear"][old.as_u64().unwrap() as usize]));
        }
        [.., "cause_of_death" | "deed"] if old.is_string() => format!("{at}/written"),
        [.., "log", _, "title"] => format!("{at}/deed/written"),
        [ref entry @ .., "lines", line, "who"] => format!("{}/events/{line}/who/id", entry.join("/")),
        _ => match at.split_once("/lines/").and_then(|(entry, line)| Some((entry, line.split_once('/')?))) {
            Some((entry, (line, field))) => format!("{entry}/events/{line}/fact/written/{field}"),
            None => at.into(),
        },
    };
    (place, old.clone())
}

/// A later version may add fields, but must not drop or change one. It need not write `null` or `false`.
fn assert_kept(old: &Value, new: &Value) {
    for at in pointers(old, "") {
        let leaf = old.pointer(&at).unwrap();
        if !leaf.is_object() && !leaf.is_array() {
            let (now_at, expected) = moved(&at, leaf);
            let unwritten = if leaf.is_boolean() { &json!(false) } else { &Value::Null };
            assert_eq!(*new.pointer(&now_at).unwrap_or(unwritten), expected, "{at}");
        }
    }
}

#[test]
fn a_file_imports_whole() {
    let device = Device::new();
    device.tab().session.import(&Document::from_file(FILE).unwrap(), &[]).unwrap();
    let mut tab = device.tab();
    assert!(tab.session.table().game().round() > 0);
    assert_kept(&value(FILE), &value(&tab.session.backup().to_file()));
}

#[test]
fn a_link_opens_whole_and_its_phrases_never_change() {
    let (link, contents) = first_link();
    assert_kept(&value(contents), &serde_json::to_value(link::decode(link).unwrap()).unwrap());
    let phrases = include_bytes!("../../src/save/link-1.phrases");
    assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(phrases), 0x52bf_2720);
}

#[test]
fn storage_opens_whole_and_stays_whole_once_it_is_written_again() {
    let device = Device::new();
    device.set(GAME, STORED_GAME).unwrap();
    device.set("homemade", STORED_HOMEMADE).unwrap();
    let mut tab = device.tab();
    tab.send(PassTime(1));
    tab.session.undo();
    assert_eq!(value(&device.get(GAME).unwrap())["version"], 2);

    for mut tab in [tab, device.tab()] {
        let backup = value(&tab.session.backup().to_file());
        assert!(tab.session.scraps().is_empty());
        assert_kept(&value(STORED_GAME)["games"], &backup["games"]);
        assert_kept(&value(STORED_HOMEMADE)["homemade"], &backup["homemade"]);
    }
}

#[test]
fn an_old_log_reads_as_it_did() {
    let saved = Document::from_file(FILE).unwrap().games.remove(0);
    let text = transcript(&saved.game, &saved.log, None);
    for entry in value(FILE)["games"][0]["log"].as_array().unwrap() {
        let lines = entry["lines"].as_array().unwrap().iter().map(|line| &line["text"]);
        for words in lines.chain([&entry["title"]]) {
            assert!(text.contains(words.as_str().unwrap()), "{words}");
        }
    }
}

#[test]
fn a_cause_of_death_keeps_its_words_even_where_they_spell_a_newer_one() {
    let mut file = value(FILE);
    let victim = &mut file["games"][0]["creatures"][1];
    (victim["hp"], victim["cause_of_death"]) = (json!(-1), json!("poison"));
    let game = Document::from_file(&file.to_string()).unwrap().games.remove(0).game;
    assert_eq!(game.creatures[1].cause_of_death, Some(Cause::Written("poison".into())));
    assert_eq!(game.creatures[1].fate(), "Dead, thanks to poison.");
}

#[test]
fn a_rescue_from_storage_of_both_versions_imports_whatever_can_be_read() {
    let device = Device::new();
    device.tab().add("Odo");
    let newer = json!({ "format": "d4-table", "version": 3 });
    let stored = [value(&device.get(GAME).unwrap()), value(STORED_GAME), value(STORED_HOMEMADE), newer];
    let file = json!({ "format": "d4-table", "version": 2, "rescued": stored, "drafts": [["table", "1. Frogs"]] });
    let file = Document::from_file(&file.to_string()).unwrap();
    assert_eq!(file.unreadable.len(), 1);

    let mut tab = Device::new().tab();
    tab.session.import(&file, &[]).unwrap();
    assert_eq!((tab.names(), &*tab.session.notebook().draft("table")), (vec!["Odo"], "1. Frogs"));
    let backup = value(&tab.session.backup().to_file());
    assert_kept(&value(STORED_GAME)["games"][0], &backup["games"][1]);
    assert_kept(&value(STORED_HOMEMADE)["homemade"], &backup["homemade"]);
}
