//! Any text is a link or is refused. The checksum stops most, so parcels are also made from files and sent.
#![no_main]

use d4::save::{Document, link};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let from_file = || Document::from_file(text).ok().map(|file| file.parcel());
    let Some(parcel) = link::decode(text).ok().or_else(from_file).filter(|parcel| parcel.validate().is_ok()) else { return };
    if let Ok(sent) = link::to("", &parcel) {
        assert_eq!(link::decode(&sent).ok(), Some(parcel));
    }
});
