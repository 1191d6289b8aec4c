//! The widgets that every screen is made of. None is generic beyond boxing a closure, which keeps the download small.

pub mod dialog;
mod element;
mod fields;
mod gradual;
mod icons;
mod keypad;
pub mod notice;
mod patch;
mod report;
mod state;
mod widgets;

pub use element::{El, el};
pub use fields::*;
pub use gradual::{gradually, start_gradually};
pub use icons::{Icon, icon};
pub use keypad::keypad;
pub use report::{drawn_dice, line, report};
pub(crate) use state::state;
pub use state::{Shared, State};
pub use widgets::*;
