//! When the last backup was, and why there should be another.

use d4::save::Session;
use d4::words;

use crate::app::App;
use crate::browser::{calendar, files, storage};

const BACKED_UP: &str = "backed-up";
const PUT_OFF: &str = "backup-put-off";

#[derive(Clone, Copy)]
pub struct BackupDates(pub App);

impl BackupDates {
    fn days_since(self, key: &str) -> Option<u32> {
        self.0
            .session(|session| session.notebook().get(key))
            .parse()
            .ok()
            .map(|day| calendar::today().saturating_sub(day))
    }

    fn note_today(self, key: &str) {
        self.0.change_session(|session| session.notebook().set(key, &calendar::today().to_string()));
    }

    pub fn days_since_backup(self) -> Option<u32> {
        self.days_since(BACKED_UP)
    }

    pub fn days_since_reminded(self) -> Option<u32> {
        self.days_since_backup().into_iter().chain(self.days_since(PUT_OFF)).min()
    }

    /// Only once the person says that the file arrived: a page cannot tell that a download was cancelled.
    pub fn note_backup(self) {
        self.note_today(BACKED_UP);
    }

    pub fn put_off(self) {
        self.note_today(PUT_OFF);
    }
}

pub fn backup_risk() -> &'static str {
    if storage::is_safari_tab() {
        "Safari erases a site's data after seven days without a visit. Keep a backup, or add d4 Table to your Home \
         Screen and import the backup there."
    } else {
        "Your games live in this browser and nowhere else. A backup is one file with all of them."
    }
}

/// What could not be read, if anything.
pub fn about_scraps(session: &Session) -> Option<String> {
    let scraps = session.scraps();
    let (first, others) = scraps.split_first()?;
    let more = (!others.is_empty()).then(|| format!(" (And {}.)", words::count(others.len() as u32, "other")));
    Some(format!(
        "Some saved data could not be read, and is kept as it was. {}{}",
        first.problem,
        more.unwrap_or_default()
    ))
}

/// Saves whatever could not be read, as it is.
pub fn download_scraps(app: App) {
    let text: String = app.session(|session| {
        session.scraps().iter().map(|scrap| format!("{}\n{}\n\n", scrap.problem, scrap.text)).collect()
    });
    files::download("d4-table unreadable", "txt", &text);
}
