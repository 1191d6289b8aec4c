//! What stands around every screen. Each region is one reactive closure.

mod bars;
pub mod log;

use leptos::mount::mount_to_renderer;
use leptos::prelude::RenderEffect;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::kit::{El, Shared, button, dialog, el, key_of, notice, state};
use super::{app, later, route, settings};
use crate::browser::{page, storage, wake};

/// Wide enough for the tray and the log beside the screen. `shell.css` has the same figure.
const ROOM_FOR_DOCK: &str = "(min-width: 1200px)";

state! {
    DOCKED: bool = page::matches_media(ROOM_FOR_DOCK);
    /// Changes whenever the start-up scripts have news.
    SITE: () = ();
}

/// Whatever is stored can be read only by the second download.
pub fn start() {
    if later::readers().is_some() || storage::keys().is_empty() {
        mount();
    } else {
        page::listen("d4-started", |_| mount());
    }
}

fn mount() {
    let Some(root) = page::find("#app") else { return };
    page::listen("hashchange", |_| route::follow_address());
    page::listen("d4-site", |_| {
        SITE.set(());
        later::catch_up();
    });
    page::listen("keydown", shortcut);
    page::listen("resize", |_| {
        if DOCKED.get() != page::matches_media(ROOM_FOR_DOCK) {
            DOCKED.update(|docked| *docked = !*docked);
        }
    });
    page::listen("visibilitychange", |_| wake::renew());
    route::name_the_tab();
    super::saving::start();

    let frame = root.first_element_child();
    for region in [bars::top, bars::navigation, main, dock, notices, dialog::view, later::paper] as [fn() -> El; 7] {
        mount_to_renderer(&root, move || region).forget();
    }
    // Effects need the executor that mounting starts.
    std::mem::forget(RenderEffect::new(|_| wake::stay_awake(app::world().game.round() > 0)));
    frame.inspect(|frame| frame.remove());
}

pub fn site_fact(attribute: &str) -> String {
    SITE.get();
    page::fact(attribute)
}

fn is_display() -> bool {
    route::current().0.path == "display"
}

fn main() -> El {
    let (screen, rest) = route::current();
    let update = (site_fact("data-update") == "waiting" && !is_display()).then(|| {
        let take = button("Update now", || page::signal("d4-update"));
        el(".banner").with([el("p").child("A new version is ready. Your game stays as it is, even mid-fight."), take])
    });
    let top = el("span").attr("id", "top").attr("tabindex", "-1");
    let body = (screen.view)(&rest).key(key_of(screen.path) ^ key_of(&rest).rotate_left(1));
    el("main.main").class_if(is_display(), "alone").with([
        top,
        update.into(),
        settings::banners().only_if(!is_display()),
        body,
    ])
}

fn dock() -> El {
    if !DOCKED.get() || is_display() {
        return El::NONE;
    }
    let path = route::current().0.path;
    el("aside.dock")
        .label("Tray and log")
        .child((path != "dice").then(later::docked_tray))
        .child((path != "log").then(log::dock))
}

fn notices() -> El {
    (!dialog::is_open()).then(|| el("aside.over").label("Notices").child(notice::view())).into()
}

fn shortcut(event: Event) {
    // Autofill sends a `keydown` that is no keyboard event.
    let Some(press) = event.dyn_ref::<KeyboardEvent>().filter(|_| !page::is_typing() && !is_display()) else { return };
    let command = press.ctrl_key() || press.meta_key();
    match &*press.key() {
        _ if press.alt_key() => return,
        "z" | "Z" if command && !press.shift_key() => app::undo(),
        "z" | "Z" | "y" if command => app::redo(),
        _ if command || dialog::is_open() => return,
        "/" => later::open_search(),
        key if later::fight_shortcut(key) => {}
        _ => return,
    }
    press.prevent_default();
}
