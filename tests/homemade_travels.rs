//! Homemade things that point at each other go on doing so on another device.

#[path = "support/device.rs"]
mod device;

use std::rc::Rc;

use d4::Id;
use d4::dice::Fair;
use d4::game::collection::{Collect, Collection, Homemade};
use d4::game::parcel::{Clash, Parcel, Receive};
use d4::game::{PassTime, SetHouseRules};
use d4::rules::creature::Creature;
use d4::rules::house::{HouseRules, MishapTable};
use d4::rules::own_table::OwnTable;
use d4::rules::status::Condition;
use d4::rules::{Harm, Scene, bestiary};
use device::{Device, Tab};

fn table(name: &str, rows: &str) -> Homemade {
    Homemade::Table(OwnTable::read(name, "", rows).unwrap().table)
}

fn gerald(hp: i32) -> Homemade {
    Homemade::Monster(Box::new(Creature { name: "Gerald".into(), hp, max_hp: hp, ..bestiary::blank() }))
}

fn collection(tab: &Tab) -> &Collection {
    &tab.session.table().world().collection
}

fn use_for_mishaps(tab: &mut Tab, table: Homemade) -> Id {
    let id = tab.send(Collect::Add(table)).unwrap();
    tab.send(SetHouseRules(HouseRules { mishap_table: MishapTable::Own(id), ..HouseRules::default() }));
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
        let id = use_for_mishaps(&mut tab, table("Oops", "Frogs"));
        let file = tab.session.backup();
        tab.send(Collect::Change(id, table("Oops", "Bees")));
        tab.send(PassTime(1));
        tab.session.import(&file, &[(id, clash)]).unwrap();
        assert_eq!(tab.games().len(), 2);
        let MishapTable::Own(used) = tab.session.table().game().house.mishap_table else { panic!("{clash:?}") };
        assert_eq!(collection(&tab).table(used).unwrap().rows[0].text, row, "{clash:?}");
    }
}

#[test]
fn a_table_travels_with_the_tables_that_it_calls() {
    let mut tab = Device::new().tab();
    for (name, rows) in [("Feathers", "Goose\nSee [Oops]"), ("Gossip", "None"), ("Hats", "With [feathers]")] {
        tab.send(Collect::Add(table(name, rows)));
    }
    let id = use_for_mishaps(&mut tab, table("Oops", "[Hats] ignites. [Backlash]\nIt rains [Weapons]"));
    let exported = tab.session.export(tab.session.games()[0].1).parcel();
    for parcel in [exported, Parcel::of_kept(collection(&tab), id).unwrap()] {
        let names: Vec<&str> = parcel.homemade.iter().map(|kept| kept.thing.name()).collect();
        assert_eq!(names, ["Oops", "Hats", "Feathers"]);
    }
}

#[test]
fn a_monster_replaced_by_link_changes_in_its_encounters() {
    let (mut tab, monster) = with_an_encounter();
    let link = Parcel::of_kept(collection(&tab), monster).unwrap();
    tab.send(Collect::Change(monster, gerald(20)));
    tab.send(Receive(Rc::new(link), vec![(monster, Clash::Update)]));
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
        let (mut beaten, scene) = (fresh.clone(), &mut Scene::new(&mut dice, HouseRules::default()));
        beaten.gain(scene, Condition::Dazed.status());
        beaten.hurt(scene, damage, Harm::ArmorFirst, &|| "a test".into());
        assert_eq!(Parcel::of_monster(&beaten).homemade[0].thing, Homemade::Monster(Box::new(fresh)));
    }
}
