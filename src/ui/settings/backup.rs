//! Files going out.

use d4::game::parcel::Parcel;
use d4::save::{Document, Session};
use d4::words;

use super::import;
use crate::browser::{calendar, files, storage};
use crate::ui::kit::*;
use crate::ui::{app, saving};

/// The preference that holds the day of the last backup.
pub const BACKED_UP: &str = "backed-up";

pub fn days_since(preference: &str) -> Option<u32> {
    app::preference(preference).parse().ok().map(|day| calendar::today().saturating_sub(day))
}

pub fn note_today(preference: &str) {
    app::set_preference(preference, &calendar::today().to_string());
}

pub fn view() -> El {
    let last = match days_since(BACKED_UP) {
        None => "never".into(),
        Some(0) => "today".into(),
        Some(days) => words::count(days, "day") + " ago",
    };
    panel("Backup").with([
        hint(risk()),
        row([
            action(Icon::DOWNLOAD, "Export backup", export).class("primary"),
            el("p").child(format!("Last backup: {last}.")),
        ]),
        import::ways_in(),
    ])
}

pub fn risk() -> &'static str {
    if storage::is_safari_tab() {
        "Safari erases a site's data after seven days without a visit. Keep a backup, or add d4 Table to your Home \
         Screen and import the backup there."
    } else {
        "Your games live in this browser and nowhere else. A backup is one file with all of them."
    }
}

pub fn export() {
    let backup = saving::change(Session::backup);
    files::download(&format!("d4-table backup {}", calendar::date()), "json", &backup.to_file());
    note_today(BACKED_UP);
}

pub fn save_game(session: &mut Session, key: &str) {
    if let Some((_, saved)) = session.games().into_iter().find(|game| game.0 == key) {
        files::download(saved.game.called(), "json", &session.export(saved).to_file());
    }
}

pub fn save_parcel(parcel: &Parcel) {
    files::download(&parcel.name().to_string(), "json", &Document::of_parcel(parcel).to_file());
}

pub fn save_scraps() {
    let mut text = String::new();
    saving::read(|session| {
        session.scraps().iter().for_each(|scrap| text.extend([&scrap.problem, "\n", &scrap.text, "\n\n"]));
    });
    files::download("d4-table unreadable", "txt", &text);
}
