//! A table over its Roll button.

use std::sync::Arc;

use d4::game::FreeRoll;
use d4::game::log::Entry;
use d4::rules::listing::{self, Listing};
use d4::rules::own_table::OwnTable;
use leptos::html;
use leptos::prelude::*;

use super::{DrawnDice, FreshEntry, LookUpTable, RollButton, RowText, TableRows};
use crate::app::{Dialog, use_app};
use crate::browser::page;
use crate::kit::{Button, Hint, Look, Show};

/// The bar under a table draws this many throws of the dice. The log has them all.
const MOST_THROWS: usize = 2;

#[component]
pub fn TableDialog(name: &'static str) -> impl IntoView {
    listing::named(name).map(|listing| view! { <PrintedTable listing /> })
}

#[component]
pub fn PrintedTable(listing: &'static Listing) -> impl IntoView {
    match listing.table() {
        Some(table) => view! { <RollableTable table=Signal::stored(Arc::new(table)) listing /> }.into_any(),
        None => view! { <LookUpTable listing /> }.into_any(),
    }
}

/// Its result comes from the log, so it shows a roll made on the way here, and follows an undo.
#[component]
pub fn RollableTable(
    table: Signal<Arc<OwnTable>>,
    #[prop(optional)] listing: Option<&'static Listing>,
) -> impl IntoView {
    let (app, frame) = (use_app(), NodeRef::<html::Div>::new());
    let entry =
        Memo::new(move |_| app.log(|log| log.latest().filter(|entry| entry.draw_on(&table.read()).is_some()).cloned()));
    let marked = Signal::derive(move || entry.read().as_ref().and_then(|entry| entry.draw()).unwrap_or_default().rows);
    Effect::new(move || {
        if let (Some(_), Some(frame)) = (entry.get(), frame.get()) {
            // By the next frame the table has turned to the row.
            request_animation_frame(move || {
                frame.query_selector("tr[aria-current]").ok().flatten().inspect(page::bring_into_sight);
            });
        }
    });
    view! {
        <div class="stack" node_ref=frame>
            <TableRows table marked nostrip:listing=listing />
            <div class="table-bar" role="group" aria-label="Result">
                <FreshEntry entry draw=|entry| view! { <TableResult entry /> }.into_any() />
                <Show when=move || entry.read().is_none()>
                    <Hint>"Fate is ready when you are."</Hint>
                </Show>
                <RollButton
                    look=Look::Primary
                    class="big"
                    on_press=move || app.send_quietly(FreeRoll::Table(table.get()))
                >
                    {move || format!("Roll {}", table.read().dice)}
                </RollButton>
            </div>
        </div>
    }
}

#[component]
fn TableResult(entry: Arc<Entry>) -> impl IntoView {
    let app = use_app();
    let give = untrack(|| app.collection()).treasure_rolled(&entry).map(|treasure| {
        view! { <Button on_press=move || app.open(Dialog::Give(treasure.clone()))>"Give"</Button> }
    });
    let throws = entry.story().lines.into_iter().map(|line| line.dice).filter(Option::is_some).take(MOST_THROWS);
    view! {
        <p class="table-result" tabindex="0">
            <RowText text=entry.draw().unwrap_or_default().text />
        </p>
        <div class="row grow">{throws.map(|dice| view! { <DrawnDice dice /> }).collect_view()}</div>
        {give}
    }
}
