//! What version 2 wrote opens whole. Its fixtures are never edited.

use d4::save::{Document, link};
use serde_json::Value;

use crate::device::Device;
use crate::version_1::{pointers, value};

/// A later version may add fields, but must not drop or change one.
fn assert_kept(old: &Value, new: &Value) {
    for at in pointers(old, "") {
        let leaf = old.pointer(&at).filter(|leaf| !leaf.is_object() && !leaf.is_array());
        assert!(leaf.is_none() || leaf == new.pointer(&at), "{at}");
    }
}

#[test]
fn a_backup_with_a_map_an_adventure_and_a_campaign_imports_whole() {
    let file = include_str!("../fixtures/file-2.json");
    let device = Device::new();
    device.tab().session.import(&Document::from_file(file).unwrap(), &[]).unwrap();
    let mut tab = device.tab();
    assert!(tab.session.table().game().board().is_some());
    assert_kept(&value(file), &value(&tab.session.backup().to_file()));
}

/// The JSON was unpacked with Python's zlib.
#[test]
fn links_open_whole_and_their_dictionary_never_changes() {
    let lines: Vec<&str> = include_str!("../fixtures/links-2.txt").lines().collect();
    for pair in lines.chunks(2) {
        assert_kept(&value(pair[1]), &serde_json::to_value(link::decode(pair[0]).unwrap()).unwrap());
    }
    let dictionary = include_bytes!("../../src/save/link-2.dictionary");
    assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(dictionary), 0xbddf_f19a);
}
