//! A kit of shared widgets, the shell around every screen, and a folder for each screen.
//!
//! A view is a plain function from the game to an [`kit::El`]. Leptos runs it again when something that it read has
//! changed, and the page is patched in place.

mod app;
mod between;
mod characters;
mod dice;
mod drafts;
mod fight;
mod kit;
mod later;
mod monsters;
mod print;
mod reference;
mod route;
mod saving;
mod settings;
mod share;
mod sheet;
mod shell;
mod spells;

pub use shell::start;
