//! Search, from any screen.

use std::sync::{Arc, LazyLock};

use d4::reference::search::{AppScreen, Destination, Findable, Index, MOST_HITS};
use d4::words;
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Terms;
use crate::app::{Dialog, Route, use_app};
use crate::browser::{focus, page, time};
use crate::kit::{Button, Modal, Tag, TextInput};

const SUGGESTED: [&str; 6] = ["How to play", "Checks", "Attacks", "Statuses", "Casting", "Levels"];

/// The name and the text of something that has no page of its own.
type Described = RwSignal<Option<(String, String)>>;

#[component]
pub fn Search() -> impl IntoView {
    let (app, typed, frame) = (use_app(), RwSignal::new(String::new()), NodeRef::<html::Div>::new());
    let (world, described) = (app.world(), Described::default());
    let index = Arc::new(LazyLock::new(move || Index::of(&world)));
    // It is made after the box has been painted, and usually before the first letter.
    let early = index.clone();
    Effect::new(move || {
        let index = early.clone();
        // The box may arrive with its download, after the dialog has opened.
        frame.get().and_then(|frame| frame.query_selector("input").ok()?).inspect(focus::give);
        spawn_local(async move {
            time::painted().await;
            LazyLock::force(&index);
        });
    });

    let suggestion = move |name| view! { <Button on_press=move || app.open(Dialog::Rule(name))>{name}</Button> };
    let found = move || {
        if typed.read().trim().is_empty() {
            return view! { <div class="row">{SUGGESTED.into_iter().map(suggestion).collect_view()}</div> }.into_any();
        }
        let hits = index.find(&typed.read());
        let count = match hits.len() {
            0 => "Nothing by that name. Try fewer letters, or ask the AAID to make something up.".into(),
            MOST_HITS => "The best matches. Keep typing to narrow them down.".into(),
            count => words::count(count as u32, "result"),
        };
        let hits = hits.into_iter().map(|(found, line)| hit(found, line, described));
        view! {
            <div>
                <p class="hint" role="status">
                    {count}
                </p>
                <ul class="items" aria-label="Results">
                    {hits.collect_view()}
                </ul>
            </div>
        }
        .into_any()
    };
    let steer = move |press: KeyboardEvent| match frame.get() {
        // A search box would only empty itself.
        _ if press.key() == "Escape" => {
            press.prevent_default();
            app.close();
        }
        Some(frame) => walk(&frame, &press),
        None => {}
    };
    let description = move |(name, text): (String, String)| {
        view! {
            <Modal title=name on_close=move || described.set(None)>
                <Terms text />
            </Modal>
        }
    };

    view! {
        <div class="stack search" node_ref=frame on:keydown=steer>
            <TextInput
                label="Search"
                placeholder="A rule, spell, item, monster, name…"
                value=typed
                on_input=move |text| typed.set(text)
                attr:r#type="search"
                attr:autocapitalize="off"
                attr:autofocus=true
            />
            {found}
        </div>
        {move || described.get().map(description)}
    }
}

/// Enter opens the best match, and the arrows walk the list.
fn walk(frame: &HtmlElement, press: &KeyboardEvent) {
    let (key, find) = (press.key(), |selector| frame.query_selector(selector).ok().flatten());
    let next = match &*key {
        _ if press.is_composing() => None,
        "Enter" | "ArrowDown" if focus::is_in_field() => find(".search-hit"),
        "ArrowDown" => find("li:focus-within + li button"),
        "ArrowUp" => find("li:has(+ li:focus-within) button").or_else(|| find("input")),
        _ => None,
    };
    let Some(next) = next else { return };
    press.prevent_default();
    if key == "Enter" {
        next.unchecked_ref::<HtmlElement>().click();
    } else {
        focus::give(&next);
        page::bring_into_sight(&next);
    }
}

fn hit(found: &Findable, line: String, described: Described) -> AnyView {
    let (app, destination, name) = (use_app(), found.destination, found.name.clone());
    let description = matches!(destination, Destination::Homemade).then(|| (name.clone(), found.text.clone()));
    let open = move |_| match destination {
        Destination::Article(article) => app.open(Dialog::Rule(article.name)),
        Destination::Printed(listing) => app.open(Dialog::Table(listing.name)),
        Destination::OwnTable(id) => app.go(Route::OwnTable(id)),
        Destination::Monster(id) | Destination::Encounter(id) => app.go(Route::Monster(id)),
        Destination::Adventure(id) => app.go(Route::RunAdventure(id)),
        Destination::Character(id) => app.go(Route::Sheet(id)),
        Destination::Screen(screen) => app.go(route_to(screen)),
        Destination::Homemade => described.set(description.clone()),
    };
    view! {
        <li class="item">
            <button class="search-hit" on:click=open>
                <b>{name}</b>
                " "
                <Tag text=found.kind />
                <span class="hint">{line}</span>
            </button>
        </li>
    }
    .into_any()
}

fn route_to(screen: AppScreen) -> Route {
    match screen {
        AppScreen::Characters => Route::Characters,
        AppScreen::Codes => Route::Codes,
        AppScreen::Dice => Route::Dice,
        AppScreen::Solo => Route::Solo("hall".into()),
        AppScreen::Fight => Route::Fight,
        AppScreen::Spells => Route::Spells,
        AppScreen::Monsters => Route::Bestiary,
        AppScreen::Adventures => Route::Adventures,
        AppScreen::Tables => Route::Tables,
        AppScreen::Rules => Route::Rules(None),
        AppScreen::Journal => Route::Journal,
        AppScreen::People => Route::People,
        AppScreen::Party => Route::Party,
        AppScreen::Log => Route::Log,
        AppScreen::LiveTable => Route::Table(None),
        AppScreen::Print => Route::Print(None),
        AppScreen::Settings => Route::Settings,
    }
}
