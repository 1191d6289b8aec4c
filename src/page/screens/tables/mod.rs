//! Every table of the source texts, and the AAID's own.

mod draft;
mod editor;
mod flaws;
mod list;
mod one;
mod preview;

use d4::rules::listing;
use leptos::prelude::*;

use self::draft::Original;
use self::editor::TableEditor;
use self::list::TableList;
use self::one::{OwnTableScreen, PrintedTableScreen};
use crate::app::{Route, use_app};

#[component]
pub fn TablesReference(route: Route) -> impl IntoView {
    let app = use_app();
    let editor = |original| view! { <TableEditor original /> }.into_any();
    let lost = || view! { <TableList is_lost=true /> }.into_any();
    match route {
        Route::NewTable => editor(Original::Blank),
        Route::EditTable(id) if app.collection().table(id).is_ok() => editor(Original::Own(id)),
        Route::EditTable(_) => lost(),
        Route::OwnTable(id) => {
            let is_here = Memo::new(move |_| app.collection().table(id).is_ok());
            (move || if is_here.get() { view! { <OwnTableScreen id /> }.into_any() } else { lost() }).into_any()
        }
        Route::PrintedTable(ref slug) | Route::CopyTable(ref slug) => match (listing::named(slug), &route) {
            (Some(listing), Route::CopyTable(_)) if listing.dice.is_some() => editor(Original::Printed(listing)),
            (Some(listing), _) => view! { <PrintedTableScreen listing /> }.into_any(),
            (None, _) => lost(),
        },
        _ => view! { <TableList is_lost=false /> }.into_any(),
    }
}
