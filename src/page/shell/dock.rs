//! The tray and the latest of the log, beside a wide screen.

use leptos::prelude::*;

use crate::app::{Dialog, Route, use_app};
use crate::kit::{Look, Panel, Show};
use crate::widgets::{DockedTray, Link, LogList};

const ENTRIES: usize = 12;

/// It leaves out whichever of the two is on show already.
#[component]
pub fn Dock() -> impl IntoView {
    let app = use_app();
    let is_tray_open = move || app.dialogs().read().iter().any(|(_, dialog)| matches!(dialog, Dialog::Tray));
    view! {
        <Show when=move || app.route() != Route::Dice && !is_tray_open()>
            <DockedTray />
        </Show>
        <Show when=move || app.route() != Route::Log>
            <Panel title="Log">
                <LogList most=ENTRIES about=None brief=true />
                <Link to=Route::Log look=Look::Quiet>
                    "Open the log"
                </Link>
            </Panel>
        </Show>
    }
}
