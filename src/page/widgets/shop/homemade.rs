//! Rewriting a homemade item, which is saved as it goes.

use d4::Id;
use d4::game::collection::{Collect, Homemade};
use d4::rules::item::{Item, ItemKind};
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Glyph, Hint, Modal};
use crate::widgets::{DoneFooter, ItemFields};

#[component]
pub fn HomemadeItem(
    id: Id,
    /// Hears the item as it last was.
    #[prop(into)]
    on_close: Callback<(Item,)>,
) -> impl IntoView {
    let app = use_app();
    let item = Memo::new(move |last: Option<&Item>| match app.collection().get(id) {
        Some(Homemade::Item(item)) => item.clone(),
        _ => last.cloned().unwrap_or(Item::new("", 0, ItemKind::Plain)),
    });
    let close = move || on_close.run((item.get_untracked(),));
    // Delete takes it away, and so may an undo or another tab.
    Effect::new(move || {
        if app.collection().get(id).is_none() {
            close();
        }
    });
    view! {
        <Modal title="Homemade item" on_close=close>
            <div class="stack">
                <ItemFields item on_change=move |item| app.send_quietly(Collect::Change(id, Homemade::Item(item))) />
                <Hint>"It is on sale in every game on this device. Copies already carried stay as they are."</Hint>
                <DoneFooter on_done=close>
                    <Button icon=Glyph::DELETE on_press=move || app.send(Collect::Discard(id))>
                        "Delete"
                    </Button>
                </DoneFooter>
            </div>
        </Modal>
    }
}
