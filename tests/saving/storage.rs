//! Reloads, tabs, races, full storage and damage.

use crate::device::{Device, GAME, hurt};
use d4::dice::{Dice, Fair};
use d4::game::Setup;
use d4::game::collection::{Collect, Homemade};
use d4::game::fight::{LineUp, Turn};
use d4::game::{ByHand, Edit, EditSheet, PassTime, Roster};
use d4::rules::bestiary;
use d4::rules::creation::Calling;
use d4::rules::status::Condition;
use d4::save::{ROOM, Store, Unsaved};
use serde_json::{Value, json};

fn monster(name: &str) -> Collect {
    let mut monster = bestiary::all().remove(0);
    monster.name = name.into();
    Collect::Add(Homemade::Monster(Box::new(monster)))
}

fn tamper(device: &Device, change: impl FnOnce(&mut Value)) {
    let mut save: Value = serde_json::from_str(&device.get(GAME).unwrap()).unwrap();
    change(&mut save["games"][0]);
    device.set(GAME, &save.to_string()).unwrap();
}

#[test]
fn opening_writes_nothing_and_a_reload_keeps_everything() {
    let device = Device::new();
    let mut tab = device.tab();
    assert_eq!(device.used(), 0);
    tab.send(LineUp::Sample);
    tab.send(monster("Gerald"));
    tab.send(Turn::Play);
    tab.session.undo();
    let before = device.snapshot();
    let again = device.tab();
    assert_eq!(again.session.table().world(), tab.session.table().world());
    assert_eq!(again.session.table().log(), tab.session.table().log());
    assert_eq!(device.snapshot(), before);
}

#[test]
fn both_blows_land_when_two_tabs_strike_at_once() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    let odo = one.add("Odo");
    device.race(|| _ = one.send(hurt(odo, 3)), || _ = two.send(hurt(odo, 4)));
    for _ in 0..2 {
        one.session.catch_up();
        two.session.catch_up();
    }
    assert_eq!((one.hp(odo), two.hp(odo), device.tab().hp(odo)), (5, 5, 5));
}

#[test]
fn a_roll_that_lost_a_race_on_an_empty_device_falls_the_same_way_again() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    device.race(|| _ = one.send(Roster::Roll(Calling::Anyone)), || _ = two.add("Bree"));
    let rolled = one.session.table().game().creatures[0].clone();
    one.session.catch_up();
    assert_eq!(device.tab().session.table().game().creatures[1], rolled);
    assert_eq!(device.tab().games().len(), 1);
}

#[test]
fn a_change_that_no_longer_fits_is_reported() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    let odo = one.add("Odo");
    device.race(|| _ = one.send(hurt(odo, 3)), || _ = two.send(Roster::Delete(odo)));
    one.session.catch_up();
    assert_eq!(one.session.take_lost(), ["3 damage to Odo"]);
}

#[test]
fn an_undo_that_lost_a_race_spares_the_other_tabs_change() {
    for same_creature in [false, true] {
        let device = Device::new();
        let (mut one, mut two) = (device.tab(), device.tab());
        let (odo, bree) = (one.add("Odo"), one.add("Bree"));
        one.send(hurt(odo, 3));
        device.race(|| _ = one.session.undo(), || _ = two.send(hurt(if same_creature { odo } else { bree }, 4)));
        one.session.catch_up();
        let outcome = (device.tab().hp(odo), device.tab().hp(bree), one.session.take_lost().len());
        assert_eq!(outcome, if same_creature { (5, 12, 1) } else { (12, 8, 0) });
    }
}

#[test]
fn tabs_on_different_games_share_homemade_things_even_in_a_race() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    one.add("Odo");
    two.session.create_game();
    device.race(|| _ = one.send(monster("Gerald")), || _ = two.send(monster("Maud")));
    one.session.catch_up();
    assert_eq!(device.tab().homemade(), ["Gerald", "Maud"]);
    assert_eq!((one.names().len(), two.names().len()), (1, 0));
}

#[test]
fn every_second_passes_exactly_once_however_three_tabs_race() {
    for seed in 0..20 {
        let (device, mut dice) = (Device::new(), Fair::seeded(seed));
        let mut tabs = [device.tab(), device.tab(), device.tab()];
        let mut expected = tabs[0].session.table().game().clock;
        for _ in 0..20 {
            tabs.rotate_left(dice.draw() as usize % 3);
            let [one, two, three] = &mut tabs;
            match dice.draw() % 3 {
                0 => three.session.catch_up(),
                _ => {
                    device.race(|| _ = one.send(PassTime(1)), || _ = two.send(PassTime(100)));
                    expected += 101;
                }
            }
        }
        tabs.iter_mut().for_each(|tab| tab.session.catch_up());
        assert_eq!(device.tab().session.table().game().clock, expected, "seed {seed}");
    }
}

#[test]
fn a_tab_that_slept_through_many_reloads_repeats_nothing() {
    let device = Device::new();
    let mut sleeper = device.tab();
    let odo = sleeper.add("Odo");
    sleeper.send(hurt(odo, 3));
    for _ in 0..30 {
        device.tab().send(PassTime(1));
    }
    sleeper.session.catch_up();
    assert_eq!(sleeper.hp(odo), 9);
}

#[test]
fn full_storage_keeps_the_last_save_and_resumes_on_top_of_another_tab() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.add("Odo");
    device.room.set(Some(device.used()));
    let good = device.snapshot();
    let bree = tab.add("Bree");
    (0..80).for_each(|_| _ = tab.send(PassTime(1)));
    tab.send(EditSheet(bree, Edit::Name("Breezy".into())));
    assert_eq!((tab.session.unsaved(), device.snapshot()), (Some(Unsaved::Full), good));
    assert!(tab.session.backup().to_file().contains("Breezy"));

    device.room.set(None);
    device.tab().add("Cass");
    tab.session.catch_up();
    assert_eq!(tab.session.unsaved(), None);
    assert_eq!(device.tab().names(), ["Odo", "Cass", "Breezy"]);
}

#[test]
fn a_tab_that_cannot_read_yet_saves_until_another_writes_and_then_waits() {
    let device = Device::new();
    device.awaits_readers.set(true);
    let (mut one, mut two) = (device.tab(), device.tab());
    one.add("Odo");
    one.add("Bree");
    two.add("Cass");
    assert_eq!([&one, &two].map(|tab| tab.session.unsaved()), [None, Some(Unsaved::Blocked)]);

    device.awaits_readers.set(false);
    two.session.catch_up();
    assert_eq!((device.tab().names(), two.session.unsaved()), (vec!["Odo", "Bree", "Cass"], None));
}

#[test]
fn deleting_a_game_for_good_makes_room_in_full_storage() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.send(Roster::RollParty(5));
    tab.session.create_game();
    device.room.set(Some(device.used()));
    tab.add("Odo");
    tab.session.delete_game(GAME);
    tab.session.destroy_game(GAME);
    assert_eq!(tab.session.unsaved(), None);
    assert_eq!(device.tab().names(), ["Odo"]);
}

#[test]
fn a_game_stops_growing_once_its_log_is_full() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.send(LineUp::Sample);
    let mut sizes = Vec::new();
    for _ in 0..3 {
        for _ in 0..500 {
            tab.send(Turn::Play);
            tab.session.undo();
        }
        sizes.push(device.used());
    }
    assert!(sizes[2] < sizes[0] * 3 / 2 && sizes[2] < ROOM / 10, "{sizes:?}");
}

#[test]
fn a_fight_goes_on_without_a_damaged_creature_whose_turn_it_was() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.send(LineUp::Sample);
    let game = tab.session.table().game();
    let place = game.place_of(game.turn().unwrap()).unwrap();
    tamper(&device, |saved| saved["creatures"][place]["hp"] = json!("a few"));

    let mut after = device.tab();
    assert_eq!(after.session.table().game().order().len(), game.order().len() - 1);
    after.send(Turn::Next);
    let reloaded = device.tab();
    let [scrap] = reloaded.session.scraps()[..] else { panic!("one record was damaged") };
    assert!(scrap.text.contains("a few") && scrap.problem.contains("My game"));
}

#[test]
fn characters_outlive_damage_to_the_rest_of_their_game() {
    for (field, value) in [("house", json!(7)), ("clock", json!(u32::MAX)), ("fight", json!({"round": "x"}))] {
        let device = Device::new();
        device.tab().add("Odo");
        tamper(&device, |saved| saved["game"][field] = value);
        let tab = device.tab();
        assert_eq!((tab.names(), tab.session.scraps().len()), (vec!["Odo"], 1), "{field}");
    }
}

#[test]
fn text_that_turns_unreadable_under_an_open_tab_stays_as_it_is() {
    for text in ["{\"format\":\"d4-ta", "{\"format\":\"d4-table\",\"version\":3}", "", "null"] {
        let device = Device::new();
        let mut tab = device.tab();
        tab.add("Odo");
        tab.send(monster("Gerald"));
        device.set(GAME, text).unwrap();
        device.set("homemade", text).unwrap();
        tab.add("Bree");
        tab.send(monster("Maud"));
        assert_eq!((device.get(GAME).unwrap(), device.get("homemade").unwrap()), (text.into(), text.into()));
        let mut reloaded = device.tab();
        assert_eq!((reloaded.names(), reloaded.homemade()), (vec!["Odo", "Bree"], vec!["Gerald", "Maud"]));
        reloaded.games();
        assert_eq!(reloaded.session.scraps().len(), 2);
    }
}

#[test]
fn the_warning_about_a_wholly_damaged_game_stays_through_reloads_until_it_is_discarded() {
    let device = Device::new();
    device.tab().add("Odo");
    device.set(GAME, "{\"format\":\"d4-ta").unwrap();
    device.tab().add("Bree");
    for _ in 0..3 {
        assert_eq!((device.tab().names(), device.tab().session.scraps().len()), (vec!["Bree"], 1));
    }
    device.tab().session.discard_scraps();
    assert_eq!((device.tab().session.scraps().len(), device.get(GAME)), (0, None));
}

#[test]
fn site_data_cleared_under_an_open_tab_stays_cleared_until_play_goes_on_and_then_all_comes_back() {
    let device = Device::new();
    let mut tab = device.tab();
    tab.send(monster("Gerald"));
    tab.session.create_game();
    let odo = tab.add("Odo");
    device.texts.borrow_mut().clear();
    tab.session.catch_up();
    assert_eq!(device.used(), 0);

    tab.send(hurt(odo, 3));
    let mut after = device.tab();
    assert_eq!(after.games(), ["Another game", "My game"]);
    assert_eq!((after.hp(odo), after.homemade()), (9, vec!["Gerald"]));
}

#[test]
fn a_game_deleted_in_one_tab_closes_in_the_other_and_can_be_restored() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    one.add("Odo");
    one.send(Setup::Rename("Friday".into()));
    two.session.delete_game(GAME);
    assert_eq!(one.games(), ["My game"]);
    one.session.restore_game(GAME);
    two.session.switch_to(GAME);
    assert_eq!(two.names(), ["Odo"]);
}

#[test]
fn two_tabs_that_end_the_same_status_at_once_leave_the_next_one_alone() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    let odo = one.add("Odo");
    for condition in [Condition::Dazed, Condition::Poisoned] {
        one.send(ByHand::Status(vec![odo], condition.status()));
    }
    let end = || ByHand::ChangeStatus(odo, Condition::Dazed.status(), None);
    device.race(|| _ = one.send(end()), || _ = two.send(end()));
    one.session.catch_up();
    assert_eq!(device.tab().session.table().game().creature(odo).unwrap().statuses, [Condition::Poisoned.status()]);
}
