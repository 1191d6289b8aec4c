//! The ways back: Undo through reloads and past other tabs, and the bin.

use std::sync::Arc;

use d4::game::bin::Bin;
use d4::game::collection::Collect;
use d4::game::old_school::{Class, EditOldSchool};
use d4::game::parcel::{Clash, Parcel, Receive};
use d4::game::{Choose, Edit, EditSheet, MORNING, PassTime, Roster};
use d4::rules::creature::Creature;
use d4::rules::refusal::Refusal;

use crate::device::{Device, Tab, hurt, own_table};

fn binned(tab: &Tab) -> Vec<&str> {
    tab.session.table().world().collection.bin.iter().map(|binned| binned.thing.name()).collect()
}

fn restore(tab: &mut Tab, place: usize) {
    tab.send(Bin::Restore(tab.session.table().world().collection.bin[place].id));
}

#[test]
fn twenty_steps_can_be_undone_and_redone_through_reloads() {
    let device = Device::new();
    let mut tab = device.tab();
    let odo = tab.add("Odo");
    tab.send(Collect::Add(own_table("Loot", "Fluff")));
    tab.send(hurt(odo, 3));
    (0..16).for_each(|_| _ = tab.send(PassTime(60)));
    tab.send(Roster::Delete(odo));
    let world = tab.session.table().world().clone();

    for _ in 0..20 {
        tab = device.reload(tab);
        tab.session.undo().unwrap().unwrap();
    }
    assert_eq!((tab.names().len(), tab.homemade().len(), tab.session.table().game().clock), (0, 0, MORNING));
    for _ in 0..20 {
        tab = device.reload(tab);
        tab.session.redo().unwrap().unwrap();
    }
    assert_eq!(*device.tab().session.table().world(), world);
}

#[test]
fn steps_kept_for_one_game_are_not_offered_in_another() {
    let mut tab = Device::new().tab();
    tab.add("Odo");
    let steps = tab.session.steps_as_text(0);
    tab.session.create_game();
    tab.session.resume_steps(&steps);
    tab.session.resume_steps("[1, 2");
    assert_eq!(tab.session.next_undo(), None);
}

#[test]
fn another_tabs_change_to_something_else_does_not_end_undo() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    let (odo, bree) = (one.add("Odo"), one.add("Bree"));
    one.send(hurt(odo, 3));
    one.send(Roster::Delete(bree));
    two.send(EditSheet(odo, Edit::Notes("Owes a goose.".into())));
    two.send(PassTime(60));
    two.add("Cass");

    assert_eq!(one.session.undo(), Some(Ok("Delete Bree".into())));
    assert_eq!(one.session.undo(), Some(Ok("3 damage to Odo".into())));
    let after = device.tab();
    let game = after.session.table().game();
    assert_eq!((after.names(), after.hp(odo), game.clock), (vec!["Odo", "Bree", "Cass"], 12, MORNING + 60));
    assert_eq!(game.creature(odo).unwrap().notes, "Owes a goose.");
}

#[test]
fn a_step_that_another_tab_has_built_on_stays_and_earlier_ones_can_still_be_undone() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    let odo = one.add("Odo");
    one.send(PassTime(60));
    one.send(hurt(odo, 3));
    two.send(hurt(odo, 4));

    assert_eq!(one.session.undo(), Some(Err(Refusal::ChangedSince("3 damage to Odo".into()))));
    assert_eq!(one.session.undo(), Some(Ok("Let 1 min pass".into())));
    assert_eq!((device.tab().hp(odo), device.tab().session.table().game().clock), (5, MORNING));
}

#[test]
fn a_deleted_character_and_table_wait_in_the_bin_through_a_reload_and_another_tabs_typing() {
    let device = Device::new();
    let (mut one, mut two) = (device.tab(), device.tab());
    let (odo, bree) = (one.add("Odo"), one.add("Bree"));
    let loot = one.send(Collect::Add(own_table("Loot", "Fluff"))).unwrap();
    one.send(hurt(odo, 3));
    one.send(Roster::Delete(odo));
    one.send(Collect::Discard(loot));
    two.send(EditSheet(bree, Edit::Name("Breezy".into())));

    let mut later = device.tab();
    assert_eq!(binned(&later), ["Odo", "Loot"]);
    restore(&mut later, 0);
    restore(&mut later, 0);
    assert_eq!((later.names(), later.hp(odo), later.homemade()), (vec!["Breezy", "Odo"], 9, vec!["Loot"]));
    assert_eq!(binned(&later), [""; 0]);
}

#[test]
fn whatever_is_overwritten_waits_in_the_bin_and_changes_places_when_restored() {
    let mut tab = Device::new().tab();
    let odo = tab.add("Odo");
    let loot = tab.send(Collect::Add(own_table("Loot", "Fluff"))).unwrap();
    let theirs = Parcel::of(&[&Creature::blank(odo, "Odo the Other")]);
    tab.send(Receive(Arc::new(theirs), vec![(odo, Clash::Update)]));
    tab.send(Collect::Replace(loot, own_table("Hoard", "Gold")));
    assert_eq!(binned(&tab), ["Odo", "Loot"]);

    restore(&mut tab, 0);
    restore(&mut tab, 0);
    assert_eq!(
        (tab.names(), tab.homemade(), binned(&tab)),
        (vec!["Odo"], vec!["Loot"], vec!["Odo the Other", "Hoard"])
    );
}

#[test]
fn a_half_made_character_an_old_school_caster_and_edited_lists_come_back_from_the_bin() {
    let mut tab = Device::new().tab();
    tab.send(Choose::Begin);
    let cleric = tab.send(EditOldSchool::Add(Class::Cleric)).unwrap();
    tab.send(EditOldSchool::List(Class::Cleric, 1, "Find Socks".into()));
    let before = tab.session.table().game().clone();
    tab.send(Choose::Abandon);
    tab.send(EditOldSchool::Remove(cleric));
    tab.send(EditOldSchool::RestoreLists);

    (0..3).for_each(|_| restore(&mut tab, 0));
    assert_eq!(*tab.session.table().game(), before);
}
