//! Copies of a character in the games of a device.

use d4::Id;
use d4::game::copies::Merge;
use d4::game::parcel::Parcel;
use d4::game::{Edit, EditSheet};
use d4::rules::creature::Creature;
use d4::rules::figure::Figure;
use d4::save::Document;

use crate::device::{Device, Tab, hurt};

fn sheet(tab: &Tab, who: Id) -> Creature {
    tab.session.table().game().creature(who).unwrap().clone()
}

#[test]
fn a_backup_played_on_another_device_merges_with_the_game_that_it_came_from() {
    let mut home = Device::new().tab();
    let odo = home.add("Odo");
    home.send(hurt(odo, 1));
    let mut away = Device::new().tab();
    away.session.import(&Document::from_file(&home.session.backup().to_file()).unwrap(), &[]).unwrap();
    assert_eq!(away.session.table().game().id, home.session.table().game().id);

    home.send(hurt(odo, 2));
    away.send(EditSheet(odo, Edit::Figure(Figure::Gold, 9)));
    let merge = Merge::between(&sheet(&home, odo), &sheet(&away, odo));
    let found =
        [merge.kept(), merge.news(), merge.clashes()].map(|list| Vec::from_iter(list.into_iter().map(|it| it.what)));
    assert_eq!(found, [vec!["HP"], vec!["Gold"], vec![]]);
}

#[test]
fn an_undo_after_a_reload_still_reaches_a_copy_that_was_shared() {
    let device = Device::new();
    let mut tab = device.tab();
    let odo = tab.add("Odo");
    tab.send(hurt(odo, 5));
    let shared = sheet(&tab, odo);
    let mut tab = device.reload(tab);
    tab.session.undo().unwrap().unwrap();
    let merge = Merge::between(&shared, &sheet(&device.tab(), odo));
    assert!(merge.brings_news() && !merge.has_clashes());
}

#[test]
fn a_character_is_found_in_another_game_unless_that_is_deleted() {
    let device = Device::new();
    let mut tab = device.tab();
    let odo = tab.add("Odo");
    let (parcel, key) = (Parcel::of(&[&sheet(&tab, odo)]), tab.session.key().to_owned());
    tab.session.create_game();

    let mut tab = device.tab();
    tab.session.catch_up_on_all();
    assert_ne!(tab.session.key(), key);
    assert_eq!(tab.session.home_of(&parcel).map(|home| home.0), Some(&*key));
    tab.session.delete_game(&key);
    assert!(tab.session.home_of(&parcel).is_none());
}
