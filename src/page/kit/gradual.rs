//! Long lists arrive a batch a frame, so that opening a screen never waits for the end of one.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::time;

/// Enough cards to fill a phone.
const FIRST: usize = 4;
const BATCH: usize = 12;

/// How many of `total` items to draw by now.
pub fn use_gradual(total: Signal<usize>) -> ReadSignal<usize> {
    let (shown, show) = signal(FIRST);
    // A list that has shrunk, as in a search, grows back a batch at a time too.
    let next = Memo::new(move |_| {
        let (shown, enough) = (shown.get(), total.get().max(1).next_multiple_of(BATCH));
        (shown != enough).then(|| enough.min(shown + BATCH))
    });
    Effect::new(move || {
        if let Some(next) = next.get() {
            spawn_local(async move {
                time::painted().await;
                show.try_set(next);
            });
        }
    });
    shown
}

/// Those of `all` to draw by now, for an [`EachId`](super::EachId).
pub fn gradually(all: Signal<Vec<d4::Id>>) -> Signal<Vec<d4::Id>> {
    let shown = use_gradual(Signal::derive(move || all.read().len()));
    Signal::derive(move || all.read().iter().copied().take(shown.get()).collect())
}
