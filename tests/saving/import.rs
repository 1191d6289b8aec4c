//! What an import promises: what it reads, what it names, and what it leaves alone.

use d4::Id;
use d4::game::collection::Collect;
use d4::game::parcel::{Clash, Standing};
use d4::game::{FreeRoll, Game, Roster, Tabletop};
use d4::save::{BadFile, Document, SavedGame, Unsaved};
use serde_json::{Value, json};

use crate::device::{Device, own_table};
use crate::version_1::{FILE, pointers, value};

/// The first fixture, and a game that a bot has played in, as this version writes it.
fn files() -> [Value; 2] {
    let mut file = Document::from_file(FILE).unwrap();
    let mut table = Tabletop::new(Game::new(Id(1), "Bots"));
    let mut bot = crate::bots::Bot::new(3);
    let is_eventful =
        |game: &Game| game.board().is_some() && game.creatures.iter().any(|who| who.cause_of_death.is_some());
    while !is_eventful(table.game()) {
        bot.step(&mut table);
    }
    file.games = vec![SavedGame::new(table.game().clone())];
    [value(FILE), value(&file.to_file())]
}

fn read(file: &Value) -> Result<Document, BadFile> {
    Document::from_file(&file.to_string())
}

#[test]
fn a_list_that_is_left_out_is_empty() {
    fn without_empty_lists(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|_, field| *field != json!([]));
                fields.values_mut().for_each(without_empty_lists);
            }
            Value::Array(items) => items.iter_mut().for_each(without_empty_lists),
            _ => {}
        }
    }
    for mut file in files() {
        file["games"][0]["game"]["recent_casts"] = json!([]);
        for list in ["statuses", "spells", "skills", "gear"] {
            file["games"][0]["creatures"][0][list] = json!([]);
        }
        let whole = read(&file).unwrap();
        without_empty_lists(&mut file);
        assert_eq!(read(&file), Ok(whole));
    }
}

#[test]
fn an_unknown_field_is_ignored_in_every_object() {
    for mut file in files() {
        let spoils =
            json!({ "credit": [["1", { "one": "2" }]], "loot": [[["1", 0], { "one": "2" }]], "gold": { "one": "2" } });
        file["games"][0]["game"]["fight"]["spoils"] = spoils;
        let whole = read(&file).unwrap();
        for at in pointers(&file, "") {
            if let Some(Value::Object(fields)) = file.pointer_mut(&at) {
                fields.insert("annotation".into(), json!({ "by": "a spreadsheet" }));
            }
        }
        assert_eq!(read(&file), Ok(whole));
    }
}

#[test]
fn an_error_names_the_creature_the_game_and_the_field() {
    for (at, wrong, message) in [
        ("/games/0/creatures/0/stats/dex", json!("high"), "Creature “Zoë” in “Tuesday”: “dex” is wrong: "),
        ("/games/0/creatures/2/gear/0/place", json!("mouth"), "Creature “Gerald” in “Tuesday”: “place” is wrong: "),
        ("/games/0/creatures/3/gold", json!(10_000_000), "Creature “Goblin” in “Tuesday”: Gold must be from 0"),
        ("/homemade/0/thing/monster/hp", json!(null), "Homemade thing “Gerald”: “hp” is wrong: "),
    ] {
        let mut file = value(FILE);
        *file.pointer_mut(at).unwrap() = wrong;
        let told = read(&file).unwrap_err().to_string();
        assert!(told.starts_with(message), "{told}");
    }
}

#[test]
fn a_game_with_newer_log_entries_is_not_already_here() {
    let mut laptop = Device::new().tab();
    laptop.add("Odo");
    let (earlier, mut phone) = (laptop.session.backup(), Device::new().tab());
    phone.session.import(&earlier, &[]).unwrap();
    assert_eq!(phone.session.standing(&earlier.games[0]), Standing::Same);

    laptop.send(FreeRoll::Dice("d4".into()));
    let later = laptop.session.backup();
    assert_eq!(
        (phone.session.standing(&later.games[0]), &later.games[0].game),
        (Standing::Differs, &earlier.games[0].game)
    );
    phone.session.import(&later, &[(later.games[0].game.id, Clash::Update)]).unwrap();
    assert_eq!(phone.session.table().log(), laptop.session.table().log());
    assert_eq!(phone.session.standing(&earlier.games[0]), Standing::Same);
}

#[test]
fn an_import_cannot_be_taken_back_once_any_tab_has_played_or_made_something_on_it() {
    for is_same_tab in [true, false] {
        for is_play in [true, false] {
            let (device, file) = (Device::new(), Document::from_file(FILE).unwrap());
            let mut tab = device.tab();
            tab.session.import(&file, &[]).unwrap();
            assert_eq!(tab.session.last_games_change(), Some("Import a file"));

            let mut other = device.tab();
            let player = if is_same_tab { &mut tab } else { &mut other };
            match is_play {
                true => _ = player.add("Odo"),
                false => _ = player.send(Collect::Change(file.collection.kept[3].id, own_table("Weather", "Hail"))),
            }
            let before = device.snapshot();
            assert_eq!((tab.session.take_back(), device.snapshot()), (None, before));
        }
    }
}

#[test]
fn taking_an_import_back_spares_what_another_tab_has_made_since() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.session.import(&Document::from_file(FILE).unwrap(), &[]).unwrap();
    device.tab().send(Collect::Add(own_table("Gossip", "None")));
    assert!(tab.session.take_back().is_some());
    assert_eq!(device.tab().homemade(), ["Gossip"]);
}

#[test]
fn the_copy_from_full_storage_has_the_drafts_and_an_empty_browser_takes_what_is_picked_of_it() {
    let (full, empty) = (Device::new(), Device::new());
    let mut tab = full.tab();
    for _ in 0..34 {
        tab.session.create_game();
        tab.send(Roster::RollParty(2));
    }
    full.room.set(Some(full.used()));
    empty.room.set(full.room.get());
    tab.send(Roster::RollParty(9));
    tab.session.notebook().set_draft("table", "1. Frogs");
    assert_eq!((tab.session.unsaved(), tab.session.notebook().is_waiting()), (Some(Unsaved::Full), true));
    let copy = Document::from_file(&tab.session.backup().to_file()).unwrap();

    let mut tab = empty.tab();
    let Err(BadFile::NoRoom(left_over)) = tab.session.import(&copy, &[]) else { panic!("it all fits") };
    assert_eq!(empty.used(), 0);
    let choices: Vec<_> = left_over.iter().map(|&game| (game, Clash::KeepMine)).collect();
    tab.session.import(&copy, &choices).unwrap();
    assert!(left_over.len() < 10);
    assert_eq!(empty.tab().games().len(), copy.games.len() - left_over.len());
    assert_eq!((tab.names().len(), &*tab.session.notebook().draft("table")), (11, "1. Frogs"));
}

#[test]
fn an_import_writes_over_no_draft() {
    let (mut one, mut two) = (Device::new().tab(), Device::new().tab());
    one.session.notebook().set_draft("table", "Theirs");
    two.session.notebook().set_draft("table", "Mine");
    two.session.import(&one.session.backup(), &[]).unwrap();
    assert_eq!(two.session.notebook().draft("table"), "Mine");
}
