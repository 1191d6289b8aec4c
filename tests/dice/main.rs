//! Dice notation, exact odds and the tray.

mod notation;
mod odds;
mod tray;
