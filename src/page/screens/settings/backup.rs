//! Backups going out. A page cannot tell that a download was cancelled, so it asks.

use d4::save::{Session, Unsaved};
use d4::words;
use leptos::prelude::*;

use super::import::ImportWays;
use crate::app::{App, use_app};
use crate::browser::{calendar, files};
use crate::kit::{Button, Glyph, Hint, Look, Panel, Show};
use crate::widgets::{BackupDates, backup_risk};

fn file_name() -> String {
    words::file_name(&format!("d4-table backup {}", calendar::iso(calendar::today())))
}

fn export(app: App) {
    files::download(&file_name(), "json", &app.change_session(Session::backup).to_file());
}

fn confirm(app: App) {
    BackupDates(app).note_backup();
    app.notices.toast("Backed up. Keep the file somewhere other than this device too.");
}

#[component]
fn DidItArrive() -> impl IntoView {
    view! {
        <p>
            <b>"Did the file arrive?"</b>
            {format!(" Look for {}.json among your downloads.", file_name())}
        </p>
    }
}

#[component]
pub fn BackupPanel() -> impl IntoView {
    let app = use_app();
    let (is_asking, ask) = signal(false);
    let last = move || match BackupDates(app).days_since_backup() {
        None => "Last backup: never.".into(),
        Some(0) => "Last backup: today.".into(),
        Some(days) => format!("Last backup: {} ago.", words::count(days, "day")),
    };
    let start = move || {
        export(app);
        ask.set(true);
        app.notices.announce("Did the file arrive?");
    };
    let arrived = move || {
        ask.set(false);
        confirm(app);
    };
    view! {
        <Panel title="Backup">
            <Hint>{backup_risk()}</Hint>
            <div class="row">
                <Button look=Look::Primary icon=Glyph::DOWNLOAD on_press=start>
                    "Export backup"
                </Button>
                <p>{last}</p>
            </div>
            <Show when=move || is_asking.get()>
                <div class="banner gentle">
                    <DidItArrive />
                    <div class="row">
                        <Button on_press=arrived>"I have the file"</Button>
                        <Button look=Look::Quiet on_press=move || ask.set(false)>
                            "It did not arrive"
                        </Button>
                    </div>
                </div>
            </Show>
            <ImportWays />
        </Panel>
    }
}

/// The download starts as it opens.
#[component]
pub fn BackupDialog() -> impl IntoView {
    let app = use_app();
    Effect::new(move || untrack(|| export(app)));
    let is_full = move || app.session(Session::unsaved) == Some(Unsaved::Full);
    let arrived = move || {
        app.close();
        confirm(app);
    };
    view! {
        <div class="stack">
            <DidItArrive />
            <Hint>"It holds every game and homemade thing, with any changes that could not be saved."</Hint>
            <Show when=is_full>
                <Hint>
                    "Saving resumes once there is room. In Settings, delete old games, and then delete them for good."
                </Hint>
            </Show>
            <div class="actions">
                <Button look=Look::Primary on_press=arrived>
                    "I have the file"
                </Button>
                <Button on_press=move || export(app)>"Download it again"</Button>
            </div>
        </div>
    }
}
