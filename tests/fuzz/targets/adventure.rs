//! Whatever text becomes an adventure can be shown, and each of its fights and rewards is within the limits.
#![no_main]

use std::cell::RefCell;

use d4::adventure::{AdventureReader, blurb};

thread_local!(static READER: RefCell<AdventureReader> = RefCell::default());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(adventure) = READER.with_borrow_mut(|reader| reader.read(text)) else { return };
    _ = (blurb(text), adventure.monsters(), adventure.items(), adventure.scene_at(3));
    for scene in adventure.parts() {
        _ = scene.flaws();
        for cue in scene.cues() {
            _ = (scene.name_of(cue), scene.stake_of(cue.mark));
            cue.meaning.gifts().iter().for_each(|gift| gift.validate().unwrap());
        }
        scene.battles().iter().for_each(|battle| battle.encounter(6).validate().unwrap());
    }
});
