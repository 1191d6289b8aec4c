//! What a paste was understood to be.

use std::sync::Arc;

use d4::Id;
use d4::rules::own_table::Pasted;
use d4::words;
use leptos::prelude::*;

use super::draft::Editing;
use super::flaws::Flaws;
use crate::app::use_app;
use crate::kit::{EachId, Hint, Panel, gradually};
use crate::widgets::TableRows;

#[component]
pub fn TablePreview(editing: Editing) -> impl IntoView {
    let ids = gradually(Signal::derive(move || {
        (0..editing.reading.read().as_ref().map_or(0, Vec::len) as u64).map(Id).collect()
    }));
    let item = move |Id(place)| view! { <PastedTable editing place=place as usize /> }.into_any();
    let trouble = move || {
        let refusal = editing.reading.read().as_ref().err()?.to_string();
        Some(match untrack(|| editing.field(|form| form.rows.trim().is_empty())) {
            true => view! { <Hint>"Type or paste some rows, and they appear here as the app understands them."</Hint> }
                .into_any(),
            false => view! {
                <p class="banner" role="status">
                    {refusal}
                </p>
            }
            .into_any(),
        })
    };
    view! { <Panel title="Preview">{trouble} <EachId ids item /></Panel> }
}

/// The reading must have a table at this place when it is first drawn.
#[component]
fn PastedTable(editing: Editing, place: usize) -> impl IntoView {
    let app = use_app();
    let pasted = Memo::new(move |last: Option<&Pasted>| {
        let reading = editing.reading.read();
        reading.iter().flatten().nth(place).or(last).cloned().expect("it was there at first")
    });
    let table = Memo::new(move |_| Arc::new(pasted.read().table.clone()));
    let remarks = move || {
        let Pasted { table, notes, doubts } = &*pasted.read();
        let summary = format!("{}: {} on {}", table.name, words::count(table.rows.len() as u32, "row"), table.dice);
        let notes = notes.iter().cloned().map(|note| view! { <Hint>{note}</Hint> }).collect_view();
        view! {
            <p role="status">
                <b>{summary}</b>
            </p>
            <Flaws flaws=[doubts.clone(), app.collection().flaws_of(table)].concat() />
            {notes}
        }
    };
    view! {
        {remarks}
        <TableRows table=table.into() />
    }
}
