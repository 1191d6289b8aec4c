//! Printouts. Every screen that has one prints it in its own place, and the Print screen offers them all.

mod desk;
mod map_options;
mod pages;
mod paper;
mod picks;
mod pregens;
mod preview;

pub use desk::PrintScreen;
pub use paper::Paper;
