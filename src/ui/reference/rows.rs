//! The rows of a table.

use d4::dice::percent;
use d4::rules::listing::Listing;
use d4::rules::own_table::{OwnTable, brackets};
use d4::words;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::term;
use crate::ui::dice;
use crate::ui::kit::*;

/// A long table is shown this many rows at a time.
const PAGE_ROWS: usize = 25;

state! {
    /// The key of a table, and the page that it is turned to.
    PAGE: (u64, usize) = (0, 0);
}

pub fn turn_to_row(table: &OwnTable, row: usize) {
    PAGE.set((key_of(&table.name), row / PAGE_ROWS));
}

fn head(names: &[&'static str]) -> El {
    el("thead").child(el("tr").with(names.iter().map(|&name| el("th").child(dice::prose(name)))))
}

/// A table that is only for looking up.
pub fn grid(listing: &Listing) -> El {
    let mut body = el("tbody");
    for row in &listing.rows {
        let first = el("th").attr("scope", "row").child(term(&row[0]));
        body = body.child(el("tr").child(first).with(row[1..].iter().map(|cell| el("td").child(dice::prose(cell)))));
    }
    el("table.rows grid").label(listing.name).with([head(listing.heads), body])
}

/// A row's text, in which dice roll and a name in brackets explains itself.
pub fn row_text(text: &str) -> El {
    let (mut all, mut done) = (el("span"), 0);
    for name in brackets(text) {
        all = all.child(dice::prose(&text[done..name.start])).child(term(&text[name.clone()]));
        done = name.end;
    }
    all.child(dice::prose(&text[done..]))
}

fn reveal(row: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    row.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Each row with its chance. `printed` has the details, and the rows in `marked` came up in the roll `serial`.
pub fn rolled(table: &OwnTable, printed: Option<&Listing>, marked: &[usize], serial: u64) -> El {
    let (key, count, chances) = (key_of(&table.name), table.rows.len(), table.chances());
    let last_page = (count - 1) / PAGE_ROWS;
    let page = PAGE.read(|&(turned, page)| if turned == key { page.min(last_page) } else { 0 });
    let (first, end) = (page * PAGE_ROWS, count.min((page + 1) * PAGE_ROWS));
    let mut body = el("tbody");
    for (place, row) in table.rows.iter().enumerate().take(end).skip(first) {
        let result = match printed {
            Some(listing) => {
                let name = if row.text.contains('[') { row_text(&row.text) } else { term(&row.text) };
                let details = listing.details(&listing.rows[place], 1);
                let details =
                    if listing.heads.get(1) == Some(&"Skill") { term(&details) } else { dice::prose(&details) };
                el("td").with([el("b").child(name), el("p.hint").child(details)])
            }
            None => el("td").child(row_text(&row.text)),
        };
        let mut line = el("tr").with([
            el("th").attr("scope", "row").child(row.rolls()),
            result,
            el("td.chance").child(percent(chances[place])),
        ]);
        if marked.contains(&place) {
            line = line.flag("aria-current", true).key(serial ^ place as u64).on_mount(reveal);
        }
        body = body.child(line);
    }
    let turn = |name, to: usize| button(name, move || PAGE.set((key, to))).flag("aria-disabled", to == page);
    let pages = (last_page > 0).then(|| {
        let shown = hint(&format!("Rows {}–{end} of {}", first + 1, words::grouped(count as u32)));
        row([shown.class("grow"), turn("Earlier", page.saturating_sub(1)), turn("Later", last_page.min(page + 1))])
    });
    stack([pages.into(), el("table.rows").label(table.name.clone()).with([head(&["Roll", "Result", "Chance"]), body])])
}

/// What is wrong with a table that can still be rolled.
pub fn flaws(flaws: &[String]) -> El {
    let list = el("ul").label("Warnings").with(flaws.iter().map(|flaw| el("li").text(flaw)));
    el(".banner table-flaws").with([el("b").child("To fix in this table"), list]).only_if(!flaws.is_empty())
}
