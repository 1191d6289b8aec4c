//! The dice library alone as wasm, for `scripts/bench` to time in a browser.

use std::hint::black_box;

use d4::dice::{Fair, Notation, Roller};
use wasm_bindgen::prelude::wasm_bindgen;

/// Parses and rolls `text` afresh `times` times, and gives the mean total.
#[wasm_bindgen]
pub fn parse_and_roll(text: &str, times: u32) -> Option<f64> {
    let mut dice = Fair::from_entropy().ok()?;
    let mut sum = 0;
    for _ in 0..times {
        let notation: Notation = black_box(text).parse().ok()?;
        sum += black_box(notation.roll(&mut dice, Roller::Aaid, "").ok()?)[0].total;
    }
    Some(sum as f64 / f64::from(times))
}

/// Works out the whole distribution of `text`, and gives its mean.
#[wasm_bindgen]
pub fn exact_mean(text: &str) -> Option<f64> {
    Some(text.parse::<Notation>().ok()?.odds().ok()?.mean())
}
