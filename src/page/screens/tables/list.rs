//! The list of tables.

use d4::game::FreeRoll;
use d4::reference::slug;
use d4::rules::listing::{self, Listing};
use d4::rules::own_table::OwnTable;
use d4::words;
use leptos::prelude::*;

use super::draft::Original;
use crate::app::{Route, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Panel, Screen, Show};
use crate::widgets::Link;

#[component]
pub fn TableList(
    /// The address named a table that is not here.
    is_lost: bool,
) -> impl IntoView {
    let app = use_app();
    let own = move || {
        let collection = app.collection();
        let entry = |(id, table): (_, &OwnTable)| {
            view! { <TableEntry to=Route::OwnTable(id) name=&table.name rows=table.rows.len() table=Some(table.clone()) /> }
        };
        collection.tables().into_iter().map(entry).collect_view()
    };
    let printed = |title: &'static str, is_wanted: fn(&Listing) -> bool| {
        let entries = listing::all().iter().filter(|listing| is_wanted(listing)).map(|listing| {
            let to = Route::PrintedTable(slug(listing.name));
            view! { <TableEntry to name=listing.name rows=listing.rows.len() table=listing.table() /> }
        });
        let entries = entries.collect_view();
        view! {
            <Panel title>
                <ul class="items table-list">{entries}</ul>
            </Panel>
        }
    };
    let new_table = move || {
        view! {
            <Button look=Look::Primary icon=Glyph::PLUS on_press=move || app.go(Route::NewTable)>
                "New table"
            </Button>
        }
    };
    let lost = is_lost.then(|| view! { <p class="banner">"That table is not on this device. These are."</p> });
    view! {
        <Screen title="Tables" actions=new_table>
            {lost}
            <Show when=move || app.session(|session| Original::Blank.draft_in(session.notebook()).is_some())>
                <div class="banner">
                    <p>"You left a table half-written."</p>
                    <Link to=Route::NewTable look=Look::Plain>
                        "Carry on"
                    </Link>
                </div>
            </Show>
            <Panel title="Your tables">
                <ul class="items table-list">{own}</ul>
                <Show when=move || app.collection().tables().is_empty()>
                    <Hint>"None yet. Tap “New table” and paste rows from a spreadsheet, a blog or a PDF."</Hint>
                </Show>
            </Panel>
            {printed("Ours, for improvising", |listing| listing.is_ours)}
            {printed("To roll on", |listing| listing.dice.is_some() && !listing.is_ours)}
            {printed("To look up", |listing| listing.dice.is_none())}
        </Screen>
    }
}

#[component]
fn TableEntry(
    to: Route,
    #[prop(into)] name: String,
    rows: usize,
    /// `None` if it is only for looking up.
    table: Option<OwnTable>,
) -> impl IntoView {
    let app = use_app();
    let dice = table.as_ref().map(|table| format!("{} · ", table.dice)).unwrap_or_default();
    let about = dice + &words::count(rows as u32, "row");
    let roll = table.map(|table| {
        let (to, label, command) = (to.clone(), format!("Roll on {name}"), FreeRoll::Table(table.into()));
        let roll = move || {
            app.go(to.clone());
            app.send_quietly(command.clone());
        };
        view! {
            <Button icon=Glyph::D4 label on_press=roll>
                "Roll"
            </Button>
        }
    });
    view! {
        <li class="item">
            <Link to class="grow table-name">
                <b>{name}</b>
                <span class="hint">{about}</span>
            </Link>
            {roll}
        </li>
    }
}
