//! Which screen the address names.

use leptos::prelude::{document, window};

use super::kit::{El, Icon, Shared, dialog, notice, state};
use super::{characters, dice, fight, monsters, print, reference, settings, share, shell, spells};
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
    screen("dice", "Dice", Icon::D4, Listed::Always, dice::view),
    screen("fight", "Fight", Icon::SWORD, Listed::Always, fight::view),
    screen("spells", "Spells", Icon::SPELL, Listed::Always, spells::view),
    screen("monsters", "Monsters", Icon::MONSTER, Listed::UnderMore, monsters::view),
    screen("adventure", "One-shot", Icon::MAP, Listed::UnderMore, monsters::adventure),
    screen("tables", "Tables", Icon::TABLE, Listed::UnderMore, reference::tables),
    screen("rules", "Rules", Icon::BOOK, Listed::UnderMore, reference::rules),
    screen("log", "Log", Icon::LOG, Listed::UnderMore, shell::log::view),
    screen("print", "Print", Icon::PRINT, Listed::UnderMore, print::view),
    screen("settings", "Settings", Icon::SETTINGS, Listed::UnderMore, settings::view),
    screen("s", "Shared with you", Icon::SHARE, Listed::Nowhere, share::view),
    screen("display", "Players' display", Icon::SWORD, Listed::Nowhere, share::display),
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
    dialog::close_all();
    notice::clear_problem();
    window().scroll_to_with_x_and_y(0.0, 0.0);
    name_the_tab();
    // Keyboards and screen readers start again from the top of the new screen.
    page::find("#top").as_ref().map(page::focus);
}

pub fn name_the_tab() {
    document().set_title(&format!("{} · d4 Table", current().0.name));
}
