//! Writing or pasting a table.

use d4::rules::mishap::Mishap;
use d4::save::TableDraft;
use leptos::html;
use leptos::prelude::*;
use strum::VariantArray;

use super::draft::{Editing, Original};
use super::preview::TablePreview;
use crate::app::Route;
use crate::browser::focus;
use crate::kit::{Button, Checkbox, Fold, Hint, Look, Screen, Show, TextField, TextInput};
use crate::widgets::BackLink;

const EXAMPLE: &str = "1-2 A goblin, asleep\n3 2d4 rats in a coat\n4 A chest holding [Weapons]";

#[component]
pub fn TableEditor(original: Original) -> impl IntoView {
    let (editing, rows_field) = (Editing::new(original), NodeRef::<html::Label>::new());
    let text = move |of: fn(&TableDraft) -> &String| Signal::derive(move || editing.field(|form| of(form).clone()));
    let has_columns = move || editing.reading.read().iter().flatten().any(|pasted| pasted.table.column_count() > 1);
    let insert = move |mishap: Mishap| {
        if let Some(field) = rows_field.get().and_then(|label| label.control()) {
            focus::type_into(&field, &format!(" [{}]", mishap.name()));
        }
    };
    let title = if original.is_saved() { "Edit table" } else { "New table" };
    view! {
        <Screen title actions=|| view! { <BackLink to=Route::Tables name="Tables" /> }>
            <div class="table-editor">
                <div class="panel">
                    <div class="table-fields">
                        <TextField
                            label="Table name"
                            placeholder="Things in the well"
                            value=text(|form| &form.name)
                            on_input=move |name| editing.edit(|form| form.name = name)
                        />
                        <TextField
                            label="Dice"
                            placeholder="Automatic"
                            value=text(|form| &form.dice)
                            on_input=move |dice| editing.edit(|form| form.dice = dice)
                        />
                    </div>
                    <label class="field" node_ref=rows_field>
                        <span>"Rows"</span>
                        <TextInput
                            label="Rows"
                            multiline=true
                            class="table-paste"
                            placeholder=EXAMPLE
                            value=text(|form| &form.rows)
                            on_input=move |rows| editing.edit(|form| form.rows = rows)
                            attr:spellcheck="false"
                        />
                    </label>
                    <Hint>
                        "One row to a line, numbered or not. Dice in a row are rolled, and [Another Table] rolls on that table."
                    </Hint>
                    <Show when=has_columns>
                        <Checkbox
                            label="Roll each column by itself"
                            checked=Signal::derive(move || editing.field(|form| form.columns_apart))
                            on_toggle=move || editing.edit(|form| form.columns_apart ^= true)
                        />
                    </Show>
                    <MishapEffects on_pick=insert />
                    <EditorActions editing />
                </div>
                <TablePreview editing />
            </div>
        </Screen>
    }
}

#[component]
fn MishapEffects(#[prop(into)] on_pick: Callback<(Mishap,)>) -> impl IntoView {
    let effect = move |&mishap: &Mishap| {
        view! {
            <Button attr:title=mishap.about() on_press=move || on_pick.run((mishap,))>
                {mishap.name()}
            </Button>
        }
    };
    view! {
        <Fold summary=|| "Mishap effects">
            <div class="stack">
                <Hint>
                    "Tap one to put it at the cursor. When this is the game's mishap table, the app applies it."
                </Hint>
                <div class="row">{Mishap::VARIANTS.iter().map(effect).collect_view()}</div>
            </div>
        </Fold>
    }
}

/// One button throws the typing away, and then offers it back.
#[component]
fn EditorActions(editing: Editing) -> impl IntoView {
    let is_aside = move || editing.put_aside.read().is_some();
    let is_outdated =
        move || editing.put_aside.read().as_ref().is_some_and(|aside| !editing.field(|form| aside.carries_on(form)));
    view! {
        <Show when=move || !editing.is_touched() && is_outdated()>
            <Hint>
                "You once left an edit of this table unsaved. The table has changed since, and this is how it is now."
            </Hint>
        </Show>
        <div class="actions">
            <Button look=Look::Primary on_press=move || editing.save()>
                "Save table"
            </Button>
            <Show when=move || editing.is_touched() || is_aside()>
                <Button
                    look=Look::Quiet
                    on_press=move || if editing.is_touched() { editing.discard() } else { editing.bring_back() }
                >
                    {move || if editing.is_touched() { "Discard" } else { "Bring it back" }}
                </Button>
            </Show>
        </div>
    }
}
