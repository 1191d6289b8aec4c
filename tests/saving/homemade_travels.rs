//! Homemade things that point at each other go on doing so on another device.

use d4::rules::fact::Cause;
use std::rc::Rc;
use std::sync::Arc;

use crate::device::{Device, Tab, own_table};
use d4::Id;
use d4::adventure::Adventure;
use d4::dice::Fair;
use d4::game::collection::{Collect, Collection, Homemade};
use d4::game::narration::{Beat, Bookmark, Manuscript, Narrate};
use d4::game::parcel::{Clash, Parcel, Receive};
use d4::game::{FreeRoll, PassTime, Setup};
use d4::rules::creature::Creature;
use d4::rules::house::{HouseRules, MishapTable};

use d4::rules::status::Condition;
use d4::rules::{Harm, Referee, bestiary};

fn gerald(hp: i32) -> Homemade {
    Homemade::Monster(Box::new(Creature { name: "Gerald".into(), hp, max_hp: hp, ..bestiary::blank() }))
}

fn collection(tab: &Tab) -> &Collection {
    &tab.session.table().world().collection
}

fn use_for_mishaps(tab: &mut Tab, table: Homemade) -> Id {
    let id = tab.send(Collect::Add(table)).unwrap();
    tab.send(Setup::HouseRules(HouseRules { mishap_table: MishapTable::Own(id), ..HouseRules::default() }));
    id
}

/// Gerald with 10 HP, and an encounter with him.
fn with_an_encounter() -> (Tab, Id) {
    let mut tab = Device::new().tab();
    let monster = tab.send(Collect::Add(gerald(10))).unwrap();
    let encounter = collection(&tab).monster(monster).unwrap().alone();
    tab.send(Collect::Add(Homemade::Encounter(encounter)));
    (tab, monster)
}

fn hp_in_encounters(tab: &Tab) -> Vec<i32> {
    let hp = |thing: &Homemade| if let Homemade::Encounter(it) = thing { Some(it.roster()[0].0.hp) } else { None };
    collection(tab).kept.iter().filter_map(|kept| hp(&kept.thing)).collect()
}

#[test]
fn an_imported_game_rolls_on_the_copy_of_its_mishap_table_that_was_chosen() {
    for (clash, row) in [(Clash::KeepBoth, "Frogs"), (Clash::Update, "Frogs"), (Clash::KeepMine, "Bees")] {
        let mut tab = Device::new().tab();
        let id = use_for_mishaps(&mut tab, own_table("Oops", "Frogs"));
        let file = tab.session.backup();
        tab.send(Collect::Change(id, own_table("Oops", "Bees")));
        tab.send(PassTime(1));
        tab.session.import(&file, &[(id, clash.clone())]).unwrap();
        assert_eq!(tab.games().len(), 2);
        let MishapTable::Own(used) = tab.session.table().game().house.mishap_table else { panic!("{clash:?}") };
        assert_eq!(collection(&tab).table(used).unwrap().rows[0].text, row, "{clash:?}");
    }
}

#[test]
fn a_table_travels_with_the_tables_that_it_calls() {
    let mut tab = Device::new().tab();
    for (name, rows) in [("Feathers", "Goose\nSee [Oops]"), ("Gossip", "None"), ("Hats", "With [feathers]")] {
        tab.send(Collect::Add(own_table(name, rows)));
    }
    let id = use_for_mishaps(&mut tab, own_table("Oops", "[Hats] ignites. [Backlash]\nIt rains [Weapons]"));
    let exported = tab.session.export(tab.session.games()[0].1).parcel();
    for parcel in [exported, Parcel::of_kept(collection(&tab), id).unwrap()] {
        let names: Vec<&str> = parcel.homemade.iter().map(|kept| kept.thing.name()).collect();
        assert_eq!(names, ["Oops", "Hats", "Feathers"]);
    }
}

fn roll_on(tab: &mut Tab, id: Id) -> String {
    tab.send(FreeRoll::Table(Arc::new(collection(tab).table(id).unwrap().clone())));
    tab.session.table().log().latest().unwrap().draw().unwrap().text
}

#[test]
fn a_shared_table_calls_the_table_that_came_with_it_and_not_the_receivers_namesake() {
    let (mut sender, mut receiver) = (Device::new().tab(), Device::new().tab());
    sender.send(Collect::Add(own_table("Loot", "Rubies")));
    let hoard = sender.send(Collect::Add(own_table("Hoard", "A heap of [Loot]"))).unwrap();
    receiver.send(Collect::Add(own_table("loot", "Lint")));
    let pocket = receiver.send(Collect::Add(own_table("Pocket", "Some [Loot]"))).unwrap();

    let link = Arc::new(Parcel::of_kept(collection(&sender), hoard).unwrap());
    for _ in 0..2 {
        receiver.send(Receive(link.clone(), Vec::new()));
        assert_eq!(receiver.homemade(), ["loot", "Pocket", "Hoard", "Loot (2)"]);
    }
    assert_eq!([hoard, pocket].map(|id| roll_on(&mut receiver, id)), ["A heap of Rubies", "Some Lint"]);
}

#[test]
fn a_shared_table_calls_the_newer_copy_of_a_table_that_the_receiver_had_before() {
    for clash in [Clash::KeepBoth, Clash::Update] {
        let (mut sender, mut receiver) = (Device::new().tab(), Device::new().tab());
        let loot = sender.send(Collect::Add(own_table("Loot", "Lint"))).unwrap();
        receiver.send(Receive(Arc::new(Parcel::of_kept(collection(&sender), loot).unwrap()), Vec::new()));
        sender.send(Collect::Change(loot, own_table("Loot", "Rubies")));
        let hoard = sender.send(Collect::Add(own_table("Hoard", "[Loot]"))).unwrap();

        receiver.send(Receive(Arc::new(Parcel::of_kept(collection(&sender), hoard).unwrap()), vec![(loot, clash)]));
        assert_eq!(roll_on(&mut receiver, hoard), "Rubies");
    }
}

#[test]
fn a_renamed_table_keeps_its_callers() {
    let mut tab = Device::new().tab();
    let loot = tab.send(Collect::Add(own_table("Loot", "Rubies"))).unwrap();
    let hoard = tab.send(Collect::Add(own_table("Hoard", "[loot] and [Loot]"))).unwrap();
    for name in ["Swag", "Swag [rare]", "Weapons"] {
        tab.send(Collect::Replace(loot, own_table(name, "Rubies")));
        assert_eq!(roll_on(&mut tab, hoard), "Rubies and Rubies");
    }
    let pair = tab
        .send(Collect::Add(own_table("Pair", "| d2 | Left | Right |\n|-|-|-|\n| 1-2 | [Weapons] | a hat |")))
        .unwrap();
    tab.send(Collect::Replace(loot, own_table("Loot", "Rubies")));
    assert_eq!(collection(&tab).table(pair).unwrap().rows[0].cells, ["[Loot]", "a hat"]);

    tab.send(Collect::Add(own_table("Junk", "Lint")));
    let refusal = tab.session.send(Rc::new(Collect::Replace(loot, own_table("Junk", "Rubies"))), None).unwrap_err();
    assert_eq!(refusal.to_string(), "Hoard calls this table, and another is called Junk already.");
}

#[test]
fn a_monster_replaced_by_link_changes_in_its_encounters() {
    let (mut tab, monster) = with_an_encounter();
    let link = Parcel::of_kept(collection(&tab), monster).unwrap();
    tab.send(Collect::Change(monster, gerald(20)));
    tab.send(Receive(Arc::new(link), vec![(monster, Clash::Update)]));
    assert_eq!(hp_in_encounters(&tab), [10]);
}

#[test]
fn an_encounter_kept_beside_mine_follows_the_monster_that_came_with_it() {
    let (mut tab, monster) = with_an_encounter();
    let file = tab.session.backup();
    tab.send(Collect::Change(monster, gerald(20)));
    tab.session.import(&file, &[]).unwrap();
    tab.send(Collect::Change(monster, gerald(30)));
    assert_eq!(hp_in_encounters(&tab), [30, 10]);
    tab.send(Collect::Change(collection(&tab).kept[2].id, gerald(40)));
    assert_eq!(hp_in_encounters(&tab), [30, 40]);
}

#[test]
fn a_monster_shared_from_a_fight_arrives_fit_for_the_next() {
    for (name, damage) in [("Goblin", 99), ("Previous Tenant", 1)] {
        let (fresh, mut dice) = (bestiary::named(name).unwrap(), Fair::seeded(1));
        let (mut beaten, referee) = (fresh.clone(), &mut Referee::new(&mut dice, HouseRules::default()));
        beaten.gain(referee, Condition::Dazed.status());
        beaten.hurt(referee, damage, Harm::ArmorFirst, &|| Cause::Pencil);
        assert_eq!(Parcel::of_monster(&beaten).homemade[0].thing, Homemade::Monster(Box::new(fresh)));
    }
}

#[test]
fn a_game_travels_with_its_adventure_and_keeps_its_place_in_the_copy() {
    let written =
        |text: &str| Homemade::Adventure(Manuscript { name: "Tea".into(), text: text.into(), cast: Vec::new() });
    let (mut tab, _) = with_an_encounter();
    let id = tab.send(Collect::Add(written("[2 Geralds]"))).unwrap();
    tab.send(Narrate(Bookmark { adventure: id, scene: Id(1), title: "Pot".into() }, Beat::Open { finished: None }));
    let file = tab.session.export(tab.session.games()[0].1);
    assert_eq!(Vec::from_iter(file.collection.kept.iter().map(|kept| kept.thing.name())), ["Tea", "Gerald"]);

    let mut other = Device::new().tab();
    other.send(Collect::Change(id, written("Something else")));
    other.session.import(&file, &[]).unwrap();
    let begun = other.session.table().game().adventuring.progress[0].place.adventure;
    assert_eq!(Adventure::open(collection(&other), begun).unwrap().monsters()[0].hp, 10);
}
