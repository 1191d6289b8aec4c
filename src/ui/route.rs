//! Which screen the address names.

use leptos::prelude::{document, window};

use super::kit::{El, Icon, Shared, dialog, notice, start_gradually, state};
use super::{characters, later};
use crate::browser::{location, page};

pub struct Screen {
    pub path: &'static str,
    pub name: &'static str,
    pub icon: Icon,
    pub listed: Listed,
    /// It gets whatever follows its path and a slash.
    pub view: fn(&str) -> El,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    /// In a phone's bottom bar.
    Always,
    UnderMore,
    Nowhere,
}

const fn screen(path: &'static str, name: &'static str, icon: Icon, listed: Listed, view: fn(&str) -> El) -> Screen {
    Screen { path, name, icon, listed, view }
}

/// The first is also where an unknown address leads.
pub static SCREENS: &[Screen] = &[
    screen("characters", "Characters", Icon::CHARACTER, Listed::Always, characters::view),
    screen("dice", "Dice", Icon::D4, Listed::Always, later::dice),
    screen("fight", "Fight", Icon::SWORD, Listed::Always, later::fight),
    screen("spells", "Spells", Icon::SPELL, Listed::Always, later::spells),
    screen("monsters", "Monsters", Icon::MONSTER, Listed::UnderMore, later::monsters),
    screen("adventure", "One-shot", Icon::MAP, Listed::UnderMore, later::adventure),
    screen("tables", "Tables", Icon::TABLE, Listed::UnderMore, later::tables),
    screen("rules", "Rules", Icon::BOOK, Listed::UnderMore, later::rules),
    screen("log", "Log", Icon::LOG, Listed::UnderMore, later::log),
    screen("print", "Print", Icon::PRINT, Listed::UnderMore, later::print),
    screen("settings", "Settings", Icon::SETTINGS, Listed::UnderMore, later::settings),
    screen("s", "Shared with you", Icon::SHARE, Listed::Nowhere, later::shared),
    screen("display", "Players' display", Icon::SWORD, Listed::Nowhere, later::display),
];

state! {
    PATH: String = location::path();
}

/// The screen, and the rest of the address.
pub fn current() -> (&'static Screen, String) {
    let path = PATH.get();
    let (first, rest) = path.split_once('/').unwrap_or((&path, ""));
    SCREENS
        .iter()
        .find(|screen| screen.path == first)
        .map_or((&SCREENS[0], String::new()), |screen| (screen, rest.into()))
}

/// Opens a path such as "fight", and closes any dialog.
pub fn go(path: &str) {
    dialog::close_all();
    location::set_path(path);
    follow_address();
}

pub fn follow_address() {
    let path = location::path();
    if PATH.get() == path {
        return;
    }
    PATH.set(path);
    start_gradually();
    dialog::close_all();
    notice::clear();
    window().scroll_to_with_x_and_y(0.0, 0.0);
    name_the_tab();
    // Keyboards and screen readers start again from the top of the new screen.
    focus_screen();
}

pub fn focus_screen() {
    page::find("#top").as_ref().map(page::focus);
}

pub fn name_the_tab() {
    document().set_title(&format!("{} · d4 Table", current().0.name));
}
