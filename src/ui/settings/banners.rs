//! Lasting warnings, above every screen.

use std::rc::Rc;

use d4::save::{Session, reminder};
use d4::words;

use super::backup::{self, BACKED_UP};
use super::confirm;
use crate::browser::storage;
use crate::ui::kit::*;
use crate::ui::{app, drafts, later, route, saving};

/// The preference that holds the day on which the reminder was last put off.
pub const PUT_OFF: &str = "backup-put-off";

state! {
    DAMAGE_SEEN: usize = 0;
}

pub fn banners() -> El {
    let path = route::current().0.path;
    el(".stack banners").with([unsaved(path), damage(path), reminder(path)])
}

fn alert(text: String) -> El {
    el(".banner").attr("role", "alert").child(el("p").child(text))
}

fn unsaved(path: &str) -> El {
    let text = if storage::is_blocked() {
        "This browser has blocked storage, so nothing is being saved. Play on, but keep a copy before you close the page."
    } else if saving::read(Session::unsaved).is_some() || drafts::are_waiting() {
        "Storage is full, so your latest changes are not saved. Play on: saving resumes once there is room. \
         Keep a copy, then delete old games for good in Settings."
    } else {
        return El::NONE;
    };
    alert(text.into()).child(button("Download a copy", later::export_backup).only_if(path != "settings"))
}

fn damage(path: &str) -> El {
    let (count, first) =
        saving::read(|session| (session.scraps().len(), session.scraps().first().map(|scrap| scrap.problem.clone())));
    let Some(first) = first.filter(|_| path == "settings" || DAMAGE_SEEN.get() != count) else { return El::NONE };
    let more = if count > 1 { format!(" (And {}.)", words::count(count as u32 - 1, "other")) } else { String::new() };
    let last = match path {
        "settings" => button("Discard it…", confirm_discard),
        _ => button("Hide", move || DAMAGE_SEEN.set(count)),
    };
    alert(format!("Some saved data could not be read, and is kept as it was. {first}{more}"))
        .child(row([button("Download it", later::save_scraps), last.class("quiet")]))
}

fn confirm_discard() {
    let (keep_a_copy, discard) = (Rc::new(later::save_scraps), Rc::new(Session::discard_scraps));
    confirm::for_good("Discard the unreadable data?", "Discard for good", keep_a_copy, discard);
}

/// It waits for the roster, so that it never interrupts play.
fn reminder(path: &str) -> El {
    if path != "characters" || !route::current().1.is_empty() {
        return El::NONE;
    }
    let since = backup::days_since(BACKED_UP).into_iter().chain(backup::days_since(PUT_OFF)).min();
    if !app::table(|table| reminder::is_due(table, since, storage::is_safari_tab())) {
        return El::NONE;
    }
    el(".banner gentle").with([
        el("p").with([el("b").child("That is a lot of adventure to lose. "), backup::risk().into()]),
        row([
            button("Back up now", later::export_backup),
            button("Later", || backup::note_today(PUT_OFF)).class("quiet"),
        ]),
    ])
}
