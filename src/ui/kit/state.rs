//! What a screen remembers between taps. A view that reads a state is drawn again when it changes.

use std::cell::RefCell;
use std::thread::LocalKey;

use leptos::prelude::{ArcTrigger, Notify, Track};
use leptos::reactive::graph::Observer;

/// Declares states: `state! { AMOUNT: u32 = 0; }`. They are statics, so handlers capture nothing to reach them.
macro_rules! state {
    ($($(#[$doc:meta])* $visibility:vis $name:ident: $kind:ty = $first:expr;)+) => {
        thread_local! {
            $($(#[$doc])* $visibility static $name: $crate::ui::kit::State<$kind> = $crate::ui::kit::State::new($first);)+
        }
    };
}
pub(crate) use state;

/// A value beside a trigger. A Leptos signal would compile its machinery again for every type.
pub struct State<T> {
    value: RefCell<T>,
    changed: ArcTrigger,
}

impl<T> State<T> {
    pub fn new(value: T) -> Self {
        Self { value: RefCell::new(value), changed: trigger() }
    }
}

#[inline(never)]
fn trigger() -> ArcTrigger {
    ArcTrigger::new()
}

#[inline(never)]
fn track(trigger: &ArcTrigger) {
    // Handlers read states too, and have nothing to redraw.
    if Observer::get().is_some() {
        trigger.track();
    }
}

pub trait Shared<T: 'static> {
    fn read<R>(&'static self, reader: impl FnOnce(&T) -> R) -> R;

    /// Never call this while drawing.
    fn update<R>(&'static self, change: impl FnOnce(&mut T) -> R) -> R;

    fn get(&'static self) -> T
    where
        T: Clone,
    {
        self.read(T::clone)
    }

    fn set(&'static self, value: T) {
        self.update(|old| *old = value);
    }
}

impl<T> Shared<T> for LocalKey<State<T>> {
    fn read<R>(&'static self, reader: impl FnOnce(&T) -> R) -> R {
        self.with(|state| {
            track(&state.changed);
            reader(&state.value.borrow())
        })
    }

    fn update<R>(&'static self, change: impl FnOnce(&mut T) -> R) -> R {
        self.with(|state| {
            state.changed.notify();
            change(&mut state.value.borrow_mut())
        })
    }
}
