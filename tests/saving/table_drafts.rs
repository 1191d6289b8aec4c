//! Half-written tables.

use d4::rules::own_table::OwnTable;
use d4::save::TableDraft;

use crate::device::Device;

fn draft_of(rows: &str) -> TableDraft {
    TableDraft::of(&OwnTable::read("Pond", "", rows).unwrap().table)
}

#[test]
fn a_draft_outlives_a_reload_and_carries_on_only_the_version_that_it_began_from() {
    let (device, mut typed) = (Device::new(), draft_of("Frogs"));
    typed.rows += "2. Newts";
    device.tab().session.notebook().set_table_draft("pond", Some(&typed));

    let kept = device.tab().session.notebook().table_draft("pond").unwrap();
    assert_eq!(kept.rows, "1. Frogs\n2. Newts");
    let newer = draft_of("Toads");
    assert!(kept.carries_on(&draft_of("Frogs")) && !kept.carries_on(&newer));
    assert!(kept.over(&newer).carries_on(&newer));

    device.tab().session.notebook().set_table_draft("pond", None);
    assert_eq!(device.tab().session.notebook().table_draft("pond"), None);
}

#[test]
fn a_draft_from_version_1_carries_on_a_new_table_but_no_saved_one() {
    let notebook = Device::new().tab().session.notebook().clone();
    notebook.set_draft("pond", "Pond\nd4\nFrogs\nNewts");
    let kept = notebook.table_draft("pond").unwrap();
    assert_eq!([&kept.name, &kept.dice, &kept.rows], ["Pond", "d4", "Frogs\nNewts"]);
    assert!(kept.carries_on(&TableDraft::default()) && !kept.carries_on(&draft_of("Frogs")));
}

#[test]
fn a_paste_is_divided_only_where_that_is_allowed() {
    let mut typed = TableDraft::default();
    typed.rows = "## Bogs\n1. Deep\n2. Wet\n\n## Fens\n1. Flat\n2. Cold".into();
    assert_eq!([true, false].map(|may_divide| typed.read(may_divide).unwrap().len()), [2, 1]);
}
