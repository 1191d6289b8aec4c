//! Writing or pasting a table, with a preview of what was understood.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use strum::VariantArray;

use d4::game::collection::{Collect, Homemade};
use d4::rules::mishap::Mishap;
use d4::rules::own_table::{OwnTable, Pasted};
use d4::rules::refusal::Refusal;
use d4::words;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::rows;
use super::tables::Which;
use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{app, route};

const NEW: &str = "tables/new";
const EXAMPLE: &str = "1-2 A goblin, asleep\n3 2d4 rats in a coat\n4 A chest holding [Weapons]";

/// The name, the dice and the rows, as typed, and then `TICKED` or nothing for rolling columns apart.
type Fields = [String; 4];
const ROWS: usize = 2;
const APART: usize = 3;
/// A draft's first line ends with this while the switch is on. No text field can hold it.
const TICKED: &str = "\r";

/// The table being edited or copied, or `None` for a new one.
type Source = Option<Which>;

state! {
    /// The key and the text of the last draft thrown away.
    DISCARDED: (String, String) = Default::default();
}

thread_local! {
    static IS_UNREAD: Cell<bool> = const { Cell::new(false) };
    static LAST_READING: RefCell<Option<((Fields, bool), Reading)>> = const { RefCell::new(None) };
}

type Reading = Rc<Result<Vec<Pasted>, Refusal>>;

/// A long paste is read once, however often the screen is drawn.
fn reading(source: Source, fields: &Fields) -> Reading {
    let is_new = !matches!(source, Some(Which::Own(_)));
    let kept = LAST_READING.take().filter(|(last, _)| last.0 == *fields && last.1 == is_new);
    let last = kept.unwrap_or_else(|| ((fields.clone(), is_new), Rc::new(read(fields, is_new))));
    let reading = last.1.clone();
    LAST_READING.set(Some(last));
    reading
}

fn read([name, dice, rows, apart]: &Fields, is_new: bool) -> Result<Vec<Pasted>, Refusal> {
    let mut all = if is_new { OwnTable::read_all(name, dice, rows)? } else { vec![OwnTable::read(name, dice, rows)?] };
    all.iter_mut().for_each(|pasted| pasted.table.roll_columns_apart(!apart.is_empty()));
    Ok(all)
}

fn draft_key(source: Source) -> String {
    source.map_or(NEW.into(), Which::path)
}

fn fields(source: Source) -> Fields {
    let draft = app::draft(&draft_key(source));
    if let Some((name, rest)) = draft.split_once('\n')
        && let Some((dice, rows)) = rest.split_once('\n')
    {
        let (name, apart) = name.strip_suffix(TICKED).map_or((name, ""), |name| (name, TICKED));
        return [name, dice, rows, apart].map(Into::into);
    }
    let table = match source {
        Some(Which::Printed(listing)) => listing.own_version(),
        _ => source.and_then(Which::table),
    };
    table.map_or_else(Fields::default, |table| {
        let (dice, rows) = table.written();
        [table.name, dice, rows, if table.columns_apart { TICKED.into() } else { String::new() }]
    })
}

fn type_in(source: Source, field: usize, text: String) {
    let mut fields = fields(source);
    fields[field] = text;
    let [name, dice, rows, apart] = fields;
    app::set_draft(&draft_key(source), &format!("{name}{apart}\n{dice}\n{rows}"));
}

/// Throws the typing away, and then offers it back.
fn discard(source: Source) -> El {
    let key = draft_key(source);
    let typed = app::draft(&key);
    let (label, other) = match DISCARDED.get() {
        (discarded, text) if discarded == key && typed.is_empty() => ("Bring it back", text),
        _ if typed.is_empty() => return El::NONE,
        _ => ("Discard", String::new()),
    };
    button(label, move || {
        DISCARDED.set((key.clone(), typed.clone()));
        app::set_draft(&key, &other);
    })
}

fn save(source: Source) {
    match &*reading(source, &fields(source)) {
        Ok(all) => save_each(source, all.iter().map(|pasted| pasted.table.clone()).collect(), 0),
        Err(refusal) => notice::problem(refusal.to_string()),
    }
}

fn save_each(source: Source, tables: Rc<[OwnTable]>, place: usize) {
    let table = Homemade::Table(tables[place].clone());
    let command = if let Some(Which::Own(id)) = source { Collect::Change(id, table) } else { Collect::Add(table) };
    app::send_then(command, move |outcome| {
        if place + 1 < tables.len() {
            return save_each(source, tables.clone(), place + 1);
        }
        app::stop_typing();
        DISCARDED.set(Default::default());
        app::set_draft(&draft_key(source), "");
        route::go(&if place > 0 { "tables".into() } else { Which::Own(outcome.subject.unwrap_or_default()).path() });
    });
}

/// Offers the way back to a new table that was never saved.
pub fn reminder() -> El {
    let text = el("p").child("You left a table half-written.");
    el(".banner").with([text, link(NEW, "Carry on").class("button")]).only_if(!app::draft(NEW).trim().is_empty())
}

pub fn view(source: Source) -> El {
    let fields = fields(source);
    let [name, dice, rows, apart] = &fields;
    let (reading, is_apart) = (reading(source, &fields), !apart.is_empty());
    let has_columns = reading.iter().flatten().any(|pasted| pasted.table.column_count() > 1);
    let switch = move || type_in(source, APART, if is_apart { String::new() } else { TICKED.into() });
    let field = |label, place, text: &str, example: &'static str| {
        labelled(label, input("input", text, move |text| type_in(source, place, text)).attr("placeholder", example))
    };
    let form = el(".panel").with([
        el(".table-fields")
            .with([field("Table name", 0, name, "Things in the well"), field("Dice", 1, dice, "Automatic")]),
        labelled("Rows", rows_field(source, rows)),
        hint("One row to a line, numbered or not. Dice in a row are rolled, and [Another Table] rolls on that table."),
        checkbox("Roll each column by itself", is_apart, switch).only_if(has_columns),
        fold("mishap effects", "Mishap effects".into(), &|| effects(source)),
        el(".actions")
            .with([button("Save table", move || save(source)).class("primary"), discard(source).class("quiet")]),
    ]);
    let preview = panel("Preview").child(match &*reading {
        _ if rows.trim().is_empty() => {
            hint("Type or paste some rows, and they appear here as the app understands them.")
        }
        Ok(all) => stack(all.iter().map(preview)),
        Err(refusal) => el("p.banner").attr("role", "status").child(refusal.to_string()),
    });
    let title = if let Some(Which::Own(_)) = source { "Edit table" } else { "New table" };
    screen(title, super::rules::back("tables", "Tables")).child(el(".table-editor").with([form, preview]))
}

fn paste_area() -> Option<HtmlTextAreaElement> {
    page::find(".table-paste").map(JsCast::unchecked_into)
}

/// Inserted text can arrive as an event for every line, so the rows are read once, when the burst is over.
fn rows_field(source: Source, rows: &str) -> El {
    let read = move || {
        if IS_UNREAD.replace(false)
            && let Some(field) = paste_area()
        {
            type_in(source, ROWS, field.value());
        }
    };
    let field = el("textarea.table-paste").value(rows.into()).attr("placeholder", EXAMPLE).attr("spellcheck", "false");
    field.on("blur", move |_| read()).on("input", move |_| {
        if !IS_UNREAD.replace(true) {
            page::after(0, read);
        }
    })
}

fn effects(source: Source) -> El {
    let effect = |mishap: Mishap| {
        let insert = move || {
            if let Some(field) = paste_area() {
                _ = field.set_range_text(&format!(" [{}]", mishap.name()));
                type_in(source, ROWS, field.value());
            }
        };
        button(mishap.name(), insert).attr("title", mishap.about())
    };
    let advice = "Tap one to put it at the cursor. When this is the game's mishap table, the app applies it.";
    stack([hint(advice), row(Mishap::VARIANTS.iter().copied().map(effect))])
}

fn preview(Pasted { table, notes, doubts }: &Pasted) -> El {
    let summary = format!("{}: {} on {}", table.name, words::count(table.rows.len() as u32, "row"), table.dice);
    stack([
        el("p").attr("role", "status").child(el("b").child(summary)),
        rows::flaws(&[doubts.clone(), app::world().collection.flaws_of(table)].concat()),
        el("").with(notes.iter().map(|note| hint(note))).only_if(!notes.is_empty()),
        rows::rolled(table, None, &[], 0),
    ])
}
