//! Whatever file is accepted can be played, and reads the same once written.
#![no_main]

#[path = "../../support/bots/mod.rs"]
mod bots;


use d4::game::{Tabletop, World};
use d4::save::Document;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(file) = Document::from_file(text) else { return };
    for saved in &file.games {
        let collection = file.collection.clone().into();
        let mut table = Tabletop::resume(World { game: saved.game.clone(), collection }, saved.log.clone());
        bots::play(&mut table, text.len() as u64, 12);
    }
    assert_eq!(Document::from_file(&file.to_file()), Ok(file));
});
