//! What stands around every screen.

mod dialogs;
mod dock;
mod downloads;
mod navigation;
mod top_bar;
mod warnings;

use d4::save::Session;
use leptos::html;
use leptos::prelude::*;

use leptos_use_media_query::use_media_query;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use self::dialogs::Dialogs;
use self::navigation::Navigation;
use self::top_bar::TopBar;
use crate::app::{App, Dialog, Later, Part, Route};
use crate::browser::{focus, history, page, storage, translation};
use crate::kit::{self, Fresh, Modals, NoticeBoard, Show, TapShield, on_shortcut};

/// Wide enough for the tray and the log beside the screen.
const ROOM_FOR_DOCK: &str = "(min-width: 1200px)";
/// The preference that is set while the dock is put away.
const DOCK_AWAY: &str = "dock-away";

pub fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };
    leptos::mount::mount_to(root.clone().unchecked_into(), move || {
        kit::provide();
        downloads::provide();
        focus::keep_in(&root);
        translation::keep_text_true(&root);
        match Session::is_first(&storage::Local) {
            true => view! { <Shell /> }.into_any(),
            false => view! { <Later part=Part::SavedGame /> }.into_any(),
        }
    })
    .forget();
}

#[component]
fn Shell() -> impl IntoView {
    let app = App::provide();
    untrack(|| open_on_the_only_character(app));
    document().get_element_by_id("splash").inspect(|splash| splash.remove());
    let is_display = Memo::new(move |_| app.route() == Route::Display);
    listen_for_keys(app, is_display);

    let has_room = use_media_query(ROOM_FOR_DOCK);
    let wants_dock = RwSignal::new(app.notebook().get(DOCK_AWAY).is_empty());
    Effect::watch(
        move || wants_dock.get(),
        move |&wanted, _, _| app.notebook().set(DOCK_AWAY, if wanted { "" } else { "yes" }),
        false,
    );
    let is_docked = Memo::new(move |_| has_room.get() && wants_dock.get() && !is_display.get());
    let modals = expect_context::<Modals>();
    let is_uncovered = Memo::new(move |_| !modals.is_any_open());
    let top = NodeRef::new();

    view! {
        <Show when=move || !is_display.get()>
            <TopBar top has_room wants_dock />
            <Navigation />
        </Show>
        <Main top is_display />
        <Show when=move || is_docked.get()>
            <aside class="dock" aria-label="Tray and log">
                <Later part=Part::Dock unasked=true />
            </aside>
        </Show>
        <Show when=move || is_uncovered.get()>
            <aside class="over" aria-label="Notices">
                <NoticeBoard />
            </aside>
        </Show>
        <Dialogs />
        <TapShield />
        <Later part=Part::Reading unasked=true />
        <Later part=Part::WarmUp unasked=true />
        <Later part=Part::Paper unasked=true />
    }
}

#[component]
fn Main(top: NodeRef<html::Span>, is_display: Memo<bool>) -> impl IntoView {
    let app = crate::app::use_app();
    // A screen is drawn anew when its game becomes the table's, or this device's again.
    let is_seated =
        Memo::new(move |_| app.seat().filter(|_| !matches!(app.route(), Route::Table(_))).map(|_| app.own_character()));
    let visit = Memo::new(move |_| {
        app.route();
        is_seated.get();
        Some(d4::Id(kit::serial()))
    });
    Effect::new(move |before: Option<()>| {
        document().set_title(&format!("{} · d4 Table", navigation::name_of(&app.route())));
        // Keyboards and screen readers start again from the top of each new screen.
        if let Some(top) = top.get_untracked().filter(|_| before.is_some()) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give(&top);
        }
    });
    view! {
        <main class="main" class:alone=is_display>
            <span node_ref=top id="top" tabindex="-1"></span>
            <Show when=move || !is_display.get()>
                <Later part=Part::Warnings unasked=true />
                <Later part=Part::Feel unasked=true />
            </Show>
            <Show when=move || app.live_end().is_some()>
                <Later part=Part::TableBar />
            </Show>
            <Fresh key=visit>
                <Later part=Part::Screen(app.route()) />
            </Fresh>
        </main>
    }
}

/// A player's own phone has no use for a roster of one.
fn open_on_the_only_character(app: App) {
    let game = &app.world().game;
    if let ([only], true) = (&game.living_characters()[..], history::path().is_empty() && game.chosen.is_none()) {
        app.move_on(Route::Sheet(only.id));
    }
}

fn listen_for_keys(app: App, is_display: Memo<bool>) {
    on_shortcut(move |key| (key == '/' && !is_display.get()).then(|| app.open(Dialog::Search)).is_some());
    page::listen("keydown", move |event| {
        let is_ours = |press: &&KeyboardEvent| (press.ctrl_key() || press.meta_key()) && !press.alt_key();
        let Some(press) =
            event.dyn_ref().filter(is_ours).filter(|_| !focus::is_in_field() && !is_display.get_untracked())
        else {
            return;
        };
        match &*press.key().to_ascii_lowercase() {
            "z" if !press.shift_key() => app.undo(),
            "z" | "y" => app.redo(),
            _ => return,
        }
        press.prevent_default();
    });
}
