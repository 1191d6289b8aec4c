//! The theme, sound, the space left and the version.

use d4::save::ROOM;
use d4::words;
use leptos::prelude::*;

use crate::app::use_app;
use crate::browser::{page, storage};
use crate::kit::{Checkbox, Choice, Hint, Panel, picks};
use crate::widgets::Sense;

/// The start-up script reads this preference too, before anything is painted.
const THEME: &str = "theme";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    const NAMED: [(Self, &str); 3] = [(Self::System, "System"), (Self::Light, "Light"), (Self::Dark, "Dark")];

    fn as_stored(self) -> &'static str {
        match self {
            Self::System => "",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[component]
pub fn DevicePanel() -> impl IntoView {
    let app = use_app();
    let set_theme = move |theme: Theme| {
        app.notebook().set(THEME, theme.as_stored());
        page::set_fact("data-theme", theme.as_stored());
    };
    let themes = move || {
        let shown = page::fact("data-theme");
        let theme = [Theme::Light, Theme::Dark].into_iter().find(|theme| theme.as_stored() == shown);
        picks(Theme::NAMED, theme.unwrap_or(Theme::System), set_theme)
    };
    let switch = move |label: &'static str, sense: Sense| {
        let checked = RwSignal::new(sense.is_on(app));
        let toggle = move || {
            checked.set(!checked.get());
            sense.switch(app, checked.get());
        };
        view! { <Checkbox label checked on_toggle=toggle /> }
    };
    let space = move || {
        let (used, room) = (app.session(|_| storage::used()).div_ceil(1000) as u32, ROOM as u32 / 1000);
        view! {
            <p>{format!("Space used: {} of about {} kB.", words::grouped(used), words::grouped(room))}</p>
            <span class="meter-bar">
                <i style=format!("width:{}%", (used * 100).div_ceil(room).min(100))></i>
            </span>
        }
    };
    view! {
        <Panel title="This device">
            <Choice label="Theme" options=themes />
            <div>
                {switch("Sound: dice, blows and a sad trombone", Sense::Sound)} {switch("Vibration", Sense::Vibration)}
                <Hint>"iPhones do not vibrate for a web page, nor does a device that is set to reduce motion."</Hint>
            </div>
            <div class="settings-space">{space}</div>
            <Hint>{format!("d4 Table {}. The d4 System is by Chris Sansburn.", page::fact("data-version"))}</Hint>
        </Panel>
    }
}
