//! An item or a status of a homemade monster: its line in a list, and the dialog that edits it.

use leptos::prelude::*;

use crate::kit::{Glyph, IconButton, Modal};
use crate::widgets::{DoneFooter, ListRow};

#[component]
pub fn PartRow(
    name: String,
    about: String,
    #[prop(into)] on_edit: Callback<()>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let (edit, remove) = (format!("Edit {name}"), format!("Remove {name}"));
    view! {
        <ListRow name about>
            <IconButton icon=Glyph::EDIT label=edit on_press=on_edit />
            <IconButton icon=Glyph::DELETE label=remove on_press=on_remove />
        </ListRow>
    }
}

#[component]
pub fn PartDialog(title: &'static str, #[prop(into)] on_close: Callback<()>, children: Children) -> impl IntoView {
    view! {
        <Modal title on_close>
            <div class="stack">
                <div class="stack">{children()}</div>
                <DoneFooter on_done=on_close />
            </div>
        </Modal>
    }
}
