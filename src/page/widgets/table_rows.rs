//! The rows of a table.

use std::sync::Arc;

use d4::dice::percent;
use d4::rules::listing::Listing;
use d4::rules::own_table::{OwnTable, brackets};
use d4::words;
use leptos::prelude::*;

use super::{Terms, TermsAt};
use crate::kit::{Button, Hint, Show};

/// A long table is shown this many rows at a time.
const PAGE_ROWS: usize = 25;

#[component]
fn Heads(names: &'static [&'static str]) -> impl IntoView {
    let head = |&name: &&str| {
        view! {
            <th>
                <TermsAt text=name.into() />
            </th>
        }
    };
    view! {
        <thead>
            <tr>{names.iter().map(head).collect_view()}</tr>
        </thead>
    }
}

/// A printed table that has no dice.
#[component]
pub fn LookUpTable(listing: &'static Listing) -> impl IntoView {
    let cell = |text: &String| {
        view! {
            <td>
                <TermsAt text=text.clone() />
            </td>
        }
    };
    let row = |cells: &Vec<String>| {
        view! {
            <tr>
                <th scope="row">
                    <Terms text=&cells[0] />
                </th>
                {cells[1..].iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="rows grid" aria-label=listing.name>
            <Heads names=listing.heads />
            <tbody>{listing.rows.iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// A row's text, in which dice roll and a name in brackets explains itself.
#[component]
pub fn RowText(#[prop(into)] text: String) -> impl IntoView {
    let names = brackets(&text);
    view! { <TermsAt text names /> }
}

/// Each row with its chance.
#[component]
pub fn TableRows(
    table: Signal<Arc<OwnTable>>,
    /// The printed table that it stands for, which has the details.
    #[prop(optional)]
    listing: Option<&'static Listing>,
    /// The places of the rows that came up. It turns to the first.
    #[prop(optional, into)]
    marked: Signal<Vec<usize>>,
) -> impl IntoView {
    let turned_to = RwSignal::new(0);
    Effect::new(move || {
        if let Some(place) = marked.read().first() {
            turned_to.set(place / PAGE_ROWS);
        }
    });
    let last_page = move || table.read().rows.len().saturating_sub(1) / PAGE_ROWS;
    let page = Memo::new(move |_| turned_to.get().min(last_page()));
    let shown = move || page.get() * PAGE_ROWS..table.read().rows.len().min((page.get() + 1) * PAGE_ROWS);
    let rows = move || {
        let table = table.get();
        let chances = table.chances();
        let row = |place: usize| {
            let (row, is_marked) = (&table.rows[place], move || marked.read().contains(&place).then_some("true"));
            let result = match listing.filter(|listing| listing.heads.len() > 1 || !listing.is_ours) {
                Some(listing) => view! { <PrintedRow listing place /> }.into_any(),
                None => view! { <RowText text=&row.text /> }.into_any(),
            };
            view! {
                <tr aria-current=is_marked>
                    <th scope="row">{row.rolls()}</th>
                    <td>{result}</td>
                    <td class="chance">{percent(chances[place])}</td>
                </tr>
            }
        };
        shown().map(row).collect_view()
    };
    let caption = move || {
        let (shown, count) = (shown(), words::grouped(table.read().rows.len() as u32));
        format!("Rows {}–{} of {count}", shown.start + 1, shown.end)
    };
    let (has_pages, is_first, is_last) =
        (move || last_page() > 0, move || page.get() == 0, move || page.get() == last_page());
    view! {
        <Show when=has_pages>
            <div class="row">
                <p class="hint grow">{caption}</p>
                <Button repeats=true disabled=Signal::derive(is_first) on_press=move || turned_to.set(page.get() - 1)>
                    "Earlier"
                </Button>
                <Button repeats=true disabled=Signal::derive(is_last) on_press=move || turned_to.set(page.get() + 1)>
                    "Later"
                </Button>
            </div>
        </Show>
        <table class="rows" aria-label=move || table.read().name.clone()>
            <Heads names=&["Roll", "Result", "Chance"] />
            <tbody>{rows}</tbody>
        </table>
    }
}

#[component]
fn PrintedRow(listing: &'static Listing, place: usize) -> impl IntoView {
    let cells = &listing.rows[place];
    let name = match brackets(&cells[0]).is_empty() {
        true => view! { <Terms text=&cells[0] /> }.into_any(),
        false => view! { <RowText text=&cells[0] /> }.into_any(),
    };
    view! {
        <b>{name}</b>
        <Hint>
            <Terms text=listing.details(cells, 1) />
        </Hint>
    }
}
