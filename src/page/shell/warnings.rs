//! What should be known before going on, above every screen.

use d4::save::{Session, Unfinished, reminder};
use leptos::prelude::*;

use crate::app::{Dialog, Route, use_app};
use crate::browser::{page, storage};
use crate::kit::{Button, Look};
use crate::widgets::{BackupDates, about_scraps, backup_risk, download_scraps};

#[component]
pub fn Warnings() -> impl IntoView {
    view! {
        <div class="stack banners">
            <NewRelease />
            <UnfinishedRolls />
            <Damage />
            <BackupReminder />
        </div>
    }
}

#[component]
fn NewRelease() -> impl IntoView {
    let update = page::use_fact("data-update");
    move || {
        (*update.read() == "waiting").then(|| {
            view! {
                <div class="banner">
                    <p>"A new version is ready. Your game stays as it is, even mid-fight."</p>
                    <Button on_press=|| page::signal("d4-update")>"Update now"</Button>
                </div>
            }
        })
    }
}

#[component]
fn UnfinishedRolls() -> impl IntoView {
    let app = use_app();
    let rolls =
        Memo::new(move |_| if app.dialogs().read().is_empty() { app.session(Session::unfinished) } else { Vec::new() });
    let banner = move |Unfinished { id, title, .. }| {
        view! {
            <div class="banner">
                <p>
                    <b>{title.to_string()}</b>
                    " is not finished. What has been rolled stands."
                </p>
                <div class="row">
                    <Button look=Look::Primary on_press=move || app.open(Dialog::Unfinished(id))>
                        "Carry on"
                    </Button>
                    <Button look=Look::Quiet on_press=move || app.abandon(id)>
                        "Take it back"
                    </Button>
                </div>
            </div>
        }
    };
    move || rolls.get().into_iter().map(banner).collect_view()
}

#[component]
fn Damage() -> impl IntoView {
    let app = use_app();
    let trouble = Memo::new(move |_| app.session(about_scraps));
    let (hidden, hide) = signal(None);
    move || {
        let text = trouble.get().filter(|_| hidden.get() != trouble.get() && app.route() != Route::Settings)?;
        Some(view! {
            <div class="banner" role="alert">
                <p>{text}</p>
                <div class="row">
                    <Button on_press=move || download_scraps(app)>"Download it"</Button>
                    <Button look=Look::Quiet on_press=move || hide.set(trouble.get())>
                        "Hide"
                    </Button>
                </div>
            </div>
        })
    }
}

/// It waits for the roster, so that it never interrupts play.
#[component]
fn BackupReminder() -> impl IntoView {
    let app = use_app();
    let dates = BackupDates(app);
    let is_due = Memo::new(move |_| {
        app.route() == Route::Characters
            && app.session(|session| {
                reminder::is_due(session.table(), dates.days_since_reminded(), storage::is_safari_tab())
            })
    });
    move || {
        is_due.get().then(|| {
            view! {
                <div class="banner gentle">
                    <p>
                        <b>"That is a lot of adventure to lose. "</b>
                        {backup_risk()}
                    </p>
                    <div class="row">
                        <Button on_press=move || app.open(Dialog::Backup)>"Back up now"</Button>
                        <Button look=Look::Quiet on_press=move || dates.put_off()>
                            "Later"
                        </Button>
                    </div>
                </div>
            }
        })
    }
}
