//! A table of the AAID's own, with every row.

use d4::rules::own_table::{OwnRow, OwnTable};
use d4::words;
use leptos::prelude::*;

use super::parts::TitledPage;

/// A table with more rows than this is set two abreast, or three if they average no more letters than `SHORT_ROW`.
const ONE_COLUMN: usize = 40;
const SHORT_ROW: usize = 40;

#[component]
pub fn OwnTablePage(table: OwnTable) -> impl IntoView {
    let usual = table.rows.iter().map(|row| row.text.chars().count()).sum::<usize>() / table.rows.len().max(1);
    let columns = match table.rows.len() {
        ..=ONE_COLUMN => 1,
        _ if usual <= SHORT_ROW => 3,
        _ => 2,
    };
    let apart = if table.columns_apart { ", once for each column" } else { "" };
    let subtitle = format!("Roll {}{apart} · {}", table.dice, words::count(table.rows.len() as u32, "row"));
    let row = |row: &OwnRow| {
        let text = if table.columns_apart && !row.cells.is_empty() { row.cells.join(" | ") } else { row.text.clone() };
        view! {
            <p>
                <b>{row.rolls()}</b>
                " "
                <span>{text}</span>
            </p>
        }
    };
    let rows = table.rows.iter().map(row).collect_view();
    view! {
        <TitledPage class="print-table" title=table.name subtitle>
            <div style=format!("column-count:{columns}")>{rows}</div>
        </TitledPage>
    }
}
