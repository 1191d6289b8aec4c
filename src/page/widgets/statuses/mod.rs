//! A creature's statuses: changing or ending those that it has, and giving it another.

mod editor;
mod fields;
mod picker;

use d4::Id;
use d4::game::ByHand;
use d4::rules::status::Status;
use leptos::prelude::*;

use self::editor::{Draft, StatusEditor};
pub use self::fields::StatusFields;
use self::picker::StatusPicker;
use super::ListRow;
use crate::app::{OnPick, use_app};
use crate::kit::{Glyph, IconButton};

#[component]
pub fn Statuses(id: Id) -> impl IntoView {
    let app = use_app();
    let (who, draft) = (app.creature(id), RwSignal::new(None));
    let held = move |status: Status| {
        let (changed, ended) = (status.clone(), status.clone());
        let (name, aside, about) = (status.name.clone(), format!(" {}", status.time_left()), status.about());
        view! {
            <ListRow name aside about>
                <IconButton
                    icon=Glyph::EDIT
                    label=format!("Change {}", status.name)
                    on_press=move || draft.set(Some(Draft::of(changed.clone(), None)))
                />
                <IconButton
                    icon=Glyph::CLOSE
                    label=format!("End {}", status.name)
                    on_press=move || app.send(ByHand::ChangeStatus(id, ended.clone(), None))
                />
            </ListRow>
        }
    };
    let change = move |old, new| app.send(ByHand::ChangeStatus(id, old, Some(new)));
    view! {
        <div class="stack">
            <ul class="items" aria-label="Statuses">
                {move || who.get().statuses.iter().cloned().map(held).collect_view()}
            </ul>
            <h3>{move || format!("Give {} a status", who.read().called())}</h3>
            <StatusPicker on_pick=move |status| app.send_and_close(ByHand::Status(vec![id], status)) />
        </div>
        <StatusEditor draft on_apply=change />
    }
}

/// Asks for a status, and closes.
#[component]
pub fn PickStatus(on_pick: OnPick<Status>) -> impl IntoView {
    let app = use_app();
    let pick = move |status| {
        app.close();
        on_pick(status);
    };
    view! { <StatusPicker on_pick=pick /> }
}
