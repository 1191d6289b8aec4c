//! Games, backups, house rules, and what belongs to this device.

mod backup;
mod banners;
mod confirm;
mod games;
mod import;

pub use backup::{export as export_backup, save_parcel, save_scraps};
pub use banners::banners;
use d4::save::ROOM;
use d4::words;

use super::kit::*;
use super::{app, between};
use crate::browser::{page, storage};

/// As stored, and as shown. The start-up script reads the same preference.
const THEMES: ([&str; 3], [&str; 3]) = (["", "light", "dark"], ["System", "Light", "Dark"]);

pub fn view(_rest: &str) -> El {
    let columns = el(".settings").with([
        el(".screen").with([games::view(), backup::view(), device()]),
        el(".screen").child(between::house_rules()),
    ]);
    import::drop_target(screen("Settings", El::NONE).child(columns))
}

fn device() -> El {
    let theme = app::preference("theme");
    let chosen = THEMES.0.iter().position(|one| *one == theme).unwrap_or(0);
    let theme = choice("Theme", &THEMES.1, chosen, |place| {
        app::set_preference("theme", THEMES.0[place]);
        page::set_fact("data-theme", THEMES.0[place]);
    });
    let (used, room) = (storage::used().div_ceil(1000) as u32, ROOM as u32 / 1000);
    let bar =
        el("span.meter-bar").child(el("i").attr("style", format!("width:{}%", (used * 100).div_ceil(room).min(100))));
    let words = format!("Space used: {} of about {} kB.", words::grouped(used), words::grouped(room));
    panel("This device").with([
        theme,
        el(".settings-space").with([el("p").child(words), bar]),
        hint(&format!("d4 Table {}. The d4 System is by Chris Sansburn.", page::fact("data-version"))),
    ])
}
