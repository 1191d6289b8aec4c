//! Buttons, fields, dialogs and notices. Nothing here knows of the game.

mod back;
mod button;
mod checkbox;
mod choice;
mod control_flow;
mod die;
mod figures;
mod file_field;
mod fold;
mod form;
mod gradual;
mod icon;
mod keypad;
mod layout;
mod modal;
mod notices;
mod shortcut;
mod slip;
mod stepper;
mod tap_guard;
mod text_field;

pub use back::{Back, on_back};
pub use button::{Button, IconButton, Look};
pub use checkbox::Checkbox;
pub use choice::{Alternative, Choice, Select, picks};
pub use control_flow::{EachId, Fresh, Show, each_place};
pub use die::Die;
pub use figures::{Meter, Numeral, Tag};
pub use file_field::FileField;
pub use fold::Fold;
pub use form::Form;
pub use gradual::{gradually, use_gradual};
pub use icon::{Glyph, Icon};
pub use keypad::Keypad;
pub use layout::{Empty, Hint, Panel, Screen};
pub use modal::{Modal, Modals};
pub use notices::{NoticeBoard, Notices};
pub use shortcut::on_shortcut;
pub use slip::Slip;
pub use stepper::Stepper;
pub use tap_guard::TapShield;
pub use text_field::{TextField, TextInput, Typing};

/// Sets up what the kit's components share. Call it once, above all of them.
pub fn provide() {
    use leptos::prelude::provide_context;
    provide_context(Slip::new());
    provide_context(Notices::default());
    provide_context(Modals::default());
    provide_context(Typing::default());
    provide_context(Back::new());
    provide_context(tap_guard::TapGuard::new());
}

/// A number that nothing else in this page has had.
pub fn serial() -> u64 {
    static LAST: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    LAST.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}
