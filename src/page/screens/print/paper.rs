//! What the browser prints in place of the screen.

use d4::game::World;
use d4::game::collection::Homemade;
use d4::rules::spell::SPELLS;
use leptos::html;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::pages::{Layout, Page};
use crate::app::{Route, use_app};
use crate::browser::page;
use crate::kit::Show;

/// The printout of whichever screen is open. The Print screen has its own, since it knows what has been picked.
#[component]
pub fn Paper() -> impl IntoView {
    let app = use_app();
    view! {
        <Show when=move || !matches!(app.route(), Route::Print(_))>
            <PrintInstead pages=move || pages_of(&app.route(), &app.world()) />
        </Show>
    }
}

/// Has these pages printed in place of all that stands beside it, unless there are none. It is empty except while
/// printing, so taps never pay for it.
#[component]
pub fn PrintInstead(#[prop(into)] pages: Callback<(), Vec<Page>>) -> impl IntoView {
    let (app, paper, laid_out) = (use_app(), NodeRef::<html::Div>::new(), StoredValue::new_local(None));
    // The browser takes its picture before an effect would run, so the pages are mounted there and then.
    page::listen("beforeprint", move |_| {
        let Some(paper) = paper.get_untracked() else { return };
        let (pages, world) = untrack(|| (pages.run(()), app.world()));
        let draw = move || pages.iter().map(|page| page.draw(&world)).collect_view();
        laid_out.set_value(Some(mount_to(paper.unchecked_into(), draw)));
    });
    page::listen("afterprint", move |_| laid_out.set_value(None));
    view! { <div class="print-paper" node_ref=paper></div> }
}

fn pages_of(route: &Route, world: &World) -> Vec<Page> {
    let World { game, collection } = world;
    match *route {
        Route::Characters => Page::party(game.party().into_iter().map(|who| who.clone().into()).collect()),
        Route::Sheet(id) => match game.creature(id).cloned() {
            Ok(who) if who.is_character() => Page::sheets(vec![who.into()], Layout::Whole),
            Ok(monster) => Page::monsters(vec![monster.into()]),
            Err(_) => Vec::new(),
        },
        Route::Fight | Route::Spoils if !game.order().is_empty() => vec![Page::Fight],
        Route::OwnTable(id) => Vec::from_iter(collection.table(id).ok().cloned().map(Page::Table)),
        Route::Spells => Page::spells(&Vec::from_iter(SPELLS.results())),
        Route::Bestiary => Page::monsters(collection.monsters().into_iter().map(Into::into).collect()),
        Route::Monster(id) => match collection.get(id) {
            Some(Homemade::Encounter(encounter)) => vec![Page::Encounter(encounter.clone())],
            _ => Page::monsters(Vec::from_iter(collection.monster(id).map(Into::into))),
        },
        Route::Adventure => Page::booklet(collection, d4::adventure::ONE_SHOT),
        Route::RunAdventure(id) | Route::WriteAdventure(id) => Page::booklet(collection, id),
        _ => Vec::new(),
    }
}
