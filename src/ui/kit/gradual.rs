//! Long lists arrive a batch a frame, so that opening a screen never waits for the end of one.

use std::cell::Cell;

use super::{Shared, state};
use crate::browser::page;

const BATCH: usize = 12;

state! {
    ALLOWED: usize = BATCH;
}

thread_local! {
    static GROWING: Cell<bool> = const { Cell::new(false) };
}

/// How many of `total` items to draw now. The view is drawn again until that is all of them.
pub fn gradually(total: usize) -> usize {
    let allowed = ALLOWED.get();
    if allowed < total && !GROWING.replace(true) {
        page::after_paint(|| {
            GROWING.set(false);
            ALLOWED.update(|allowed| *allowed += BATCH.max(*allowed / 2));
        });
    }
    allowed
}

/// A new screen starts from one batch again.
pub fn start_gradually() {
    ALLOWED.set(BATCH);
}
