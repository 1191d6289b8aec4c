//! A refused number stops the tap that finished it, which would otherwise act on the number from before.

use leptos::prelude::*;

use crate::browser::page;

/// Whether a number has been refused since the finger or the key went down.
#[derive(Clone, Copy)]
pub struct Slip(StoredValue<bool>);

impl Slip {
    pub(super) fn new() -> Self {
        let is_fresh = StoredValue::new(false);
        for event in ["pointerdown", "keydown", "input"] {
            page::listen(event, move |_| is_fresh.set_value(false));
        }
        Self(is_fresh)
    }

    pub(super) fn note(self) {
        self.0.set_value(true);
    }

    /// It stops one thing only.
    pub fn take(self) -> bool {
        std::mem::take(&mut self.0.write_value())
    }
}
