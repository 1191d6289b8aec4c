//! Backups, imports and the public format.

use crate::device::Device;
use d4::dice::{Dice, Fair};

use d4::game::parcel::Clash;
use d4::game::{Tabletop, World};
use d4::save::{BadFile, Document, LARGEST_FILE, transcript};
use d4::words::file_name;
use serde_json::{Value, json};

use crate::version_1::{FILE, STORED_HOMEMADE, pointers, value};

#[test]
fn a_file_that_an_editor_saved_again_reads_the_same() {
    let sorted = serde_json::to_string_pretty(&value(FILE)).unwrap();
    for text in [format!("\u{feff}{}", sorted.replace('\n', "\r\n")), format!("\n\n{}\n\n", value(FILE))] {
        assert_eq!(Document::from_file(&text), Ok(Document::from_file(FILE).unwrap()));
    }
}

#[test]
fn awkward_text_survives_the_layout_of_a_file() {
    let mut tab = Device::new().tab();
    tab.add(&"\\\"},[{: é🎲\n\\".repeat(12));
    let backup = tab.session.backup();
    assert_eq!(Document::from_file(&backup.to_file()), Ok(backup));
}

#[test]
fn a_bad_file_is_refused_for_its_cause() {
    for (text, fault) in [
        (" \n".into(), BadFile::Empty),
        ("name,hp\nOdo,3".into(), BadFile::Foreign),
        ("{\"version\": 1, \"games\": 7}".into(), BadFile::Foreign),
        ("{\n\"format\" oops".into(), BadFile::Broken { line: 2, column: 10 }),
        (FILE.replacen("\"version\": 1", "\"version\": 3", 1), BadFile::Newer(3)),
        (format!("\n{{\"games\":{}", "[".repeat(100_000)), BadFile::Cut),
        (" ".repeat(LARGEST_FILE + 1), BadFile::TooLarge),
    ] {
        assert_eq!(Document::from_file(&text), Err(fault));
    }
    for end in (1..FILE.trim_end().len()).step_by(499).filter(|&end| FILE.is_char_boundary(end)) {
        assert_eq!(Document::from_file(&FILE[..end]), Err(BadFile::Cut), "at {end}");
    }
}

#[test]
fn an_impossible_file_says_what_is_wrong() {
    let file = value(FILE);
    for (at, wrong, cause) in [
        ("/games/0/creatures/1/id", file["games"][0]["creatures"][0]["id"].clone(), "id is used twice"),
        ("/games/0/creatures/0/gold", json!(10_000_000), "Gold must be from 0"),
        ("/games/0/creatures/0/race", json!("kobold"), "“race” is wrong: unknown variant `kobold`"),
        ("/games/0/creatures/0/stats/dex", json!(2.5), "“dex” is wrong"),
        ("/games/0/creatures/0/level", json!(-1), "“level” is wrong"),
        ("/games/0/creatures/0/stats", json!({}), "missing field `str`"),
        ("/games/0/creatures", json!([]), "fight"),
        ("/games/0/creatures", json!(vec![0; 2_001]), "the limit is 2000"),
        ("/games", json!(vec![0; 501]), "the limit is 500"),
        ("/homemade", json!("none"), "not a list"),
    ] {
        let mut file = file.clone();
        *file.pointer_mut(at).unwrap() = wrong;
        let message = Document::from_file(&file.to_string()).unwrap_err().to_string();
        assert!(message.contains(cause), "{at}: {message}");
    }
}

#[test]
fn a_collision_goes_as_chosen_and_can_be_taken_back() {
    for (clash, games, names) in
        [(Clash::Update, 1, &["Odo"][..]), (Clash::KeepBoth, 2, &["Odo"]), (Clash::KeepMine, 1, &["Odo", "Bree"])]
    {
        let device = Device::new();
        let mut tab = device.tab();
        tab.add("Odo");
        let file = tab.session.backup();
        tab.add("Bree");
        tab.session.import(&file, &[(file.games[0].game.id, clash)]).unwrap();
        assert_eq!((device.tab().games().len(), &device.tab().names()[..]), (games, names));
        tab.session.undo().unwrap().unwrap();
        assert_eq!((device.tab().games().len(), device.tab().names()), (1, vec!["Odo", "Bree"]));
    }
}

#[test]
fn a_replaced_game_is_restored_as_a_game_of_its_own() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.add("Odo");
    let (file, replaced) = (tab.session.backup(), tab.session.key().to_owned());
    tab.add("Bree");
    tab.session.import(&file, &[(file.games[0].game.id, Clash::Update)]).unwrap();
    tab.session.restore_game(&replaced);
    assert_eq!(tab.names(), ["Odo"]);

    let mut other = Device::new().tab();
    let both = tab.session.backup();
    other.session.import(&both, &[(both.games[0].game.id, Clash::KeepMine)]).unwrap();
    assert_eq!((&*other.session.table().game().name, other.names()), ("My game (2)", vec!["Odo", "Bree"]));
}

#[test]
fn the_only_game_deleted_and_restored_is_open_again() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.add("Odo");
    let key = tab.session.key().to_owned();
    tab.session.delete_game(&key);
    assert!(tab.names().is_empty());
    tab.session.restore_game(&key);
    assert_eq!((tab.names(), device.tab().names()), (vec!["Odo"], vec!["Odo"]));
}

#[test]
fn taking_an_import_back_removes_its_homemade_things() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.session.import(&Document::from_file(FILE).unwrap(), &[]).unwrap();
    assert!(device.tab().homemade().contains(&"Gerald"));
    tab.session.undo().unwrap().unwrap();
    assert_eq!((device.tab().homemade().len(), device.tab().names().len()), (0, 0));
}

#[test]
fn an_import_that_only_partly_fits_leaves_storage_as_it_was() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.add("Odo");
    device.room.set(Some(device.used() + STORED_HOMEMADE.len() + 500));
    let before = device.snapshot();
    let file = Document::from_file(FILE).unwrap();
    assert_eq!(tab.session.import(&file, &[]), Err(BadFile::NoRoom(vec![file.games[0].game.id])));
    assert_eq!((device.snapshot(), tab.session.unsaved(), tab.names()), (before, None, vec!["Odo"]));
    assert!(tab.homemade().is_empty());
}

/// `D4_ROUNDS=100000 cargo test --test saving extreme` searches for longer.
#[test]
fn whatever_extreme_file_is_accepted_can_be_played_and_saved() {
    let rounds = std::env::var("D4_ROUNDS").map_or(250, |rounds| rounds.parse().unwrap());
    let mut file = value(FILE);
    file["games"][0]["log"] = json!([]);
    let places = pointers(&file, "");
    let ids: Vec<_> = file["games"][0]["creatures"].as_array().unwrap().iter().map(|who| who["id"].clone()).collect();
    let numbers = [0, 1, -1, 20, -20, 99, 9_999, 9_999_999, 2_147_483_647, -2_147_483_648, 4_294_967_295_i64];
    let (mut dice, mut accepted) = (Fair::seeded(9), 0);
    let (mut current, mut pick) = (file.clone(), |count: usize| dice.draw() as usize % count);
    for round in 0..rounds {
        // Accepted changes pile up for a while, so that extremes meet.
        let mut changed = if round % 200 == 0 { file.clone() } else { current.clone() };
        let at = &places[pick(places.len())];
        let Some(part) = changed.pointer_mut(at) else { continue };
        *part = match part.take() {
            Value::Number(_) => json!(numbers[pick(numbers.len())]),
            Value::Bool(was) => json!(!was),
            Value::String(text) if text.len() == 16 => ids[pick(ids.len())].clone(),
            Value::String(_) => json!(["", "é".repeat(200).as_str()][pick(2)]),
            Value::Array(items) => json!(items.iter().cycle().take(items.len() * pick(3)).collect::<Vec<_>>()),
            _ => Value::Null,
        };
        let Ok(mut document) = Document::from_file(&changed.to_string()) else { continue };
        let Some(saved) = document.games.first_mut() else { continue };
        let collection = document.collection.clone().into();
        let mut table = Tabletop::resume(World { game: saved.game.clone(), collection }, saved.log.clone());
        println!("{at} = {}", changed.pointer(at).unwrap());
        crate::bots::play(&mut table, round, 12);
        (saved.game, saved.log) = (table.game().clone(), table.log().clone());
        assert_eq!(Document::from_file(&document.to_file()), Ok(document));
        (current, accepted) = (changed, accepted + 1);
    }
    assert!(accepted > rounds / 10, "only {accepted} were accepted");
}

#[test]
fn the_log_as_text_marks_what_was_undone() {
    let mut tab = Device::new().tab();
    tab.add("Odo");
    tab.session.undo();
    let table = tab.session.table();
    let text = transcript(table.game(), table.log(), None);
    assert!(text.starts_with("My game\n\nDay 1") && text.ends_with(" · Add Odo (undone)\n"), "{text}");
}

#[test]
fn any_name_makes_a_safe_file_name() {
    for (name, safe) in
        [("../..\\Zoë: <b>", "Zoë-b"), ("gpj.\u{202e}exe", "gpj-exe"), ("???", "d4-table"), ("竜 2", "竜-2")]
    {
        assert_eq!(file_name(name), safe);
    }
}
