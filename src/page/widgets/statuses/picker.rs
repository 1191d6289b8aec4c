//! Choosing a printed, saved or new status.

use d4::Id;
use d4::game::collection::Homemade;
use d4::rules::status::{Condition, Lasts, Status};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::editor::{Draft, StatusEditor};
use crate::app::use_app;
use crate::kit::{Button, Glyph, Hint, IconButton};

#[component]
pub fn StatusPicker(#[prop(into)] on_pick: Callback<(Status,)>) -> impl IntoView {
    let (app, draft) = (use_app(), RwSignal::new(None));
    let option = move |(status, kept): (Status, Option<Id>)| {
        let (given, adjusted) = (status.clone(), status.clone());
        view! {
            <li>
                <button
                    type="button"
                    class="button"
                    title=status.about()
                    on:click=move |_| on_pick.run((given.clone(),))
                >
                    <b>{status.name.to_string()}</b>
                    " "
                    <small>{status.time_left()}</small>
                </button>
                <IconButton
                    icon=Glyph::EDIT
                    label=format!("Adjust {}", status.name)
                    on_press=move || draft.set(Some(Draft::of(adjusted.clone(), kept)))
                />
            </li>
        }
    };
    let options = move || {
        let collection = app.collection();
        let saved = collection.kept.iter().filter_map(|kept| match &kept.thing {
            Homemade::Status(status) => Some((status.clone(), Some(kept.id))),
            _ => None,
        });
        Condition::iter().map(|condition| (condition.status(), None)).chain(saved).map(option).collect_view()
    };
    let invent = move || draft.set(Some(Draft::of(Status::new("Cursed", Lasts::Turns(3), &[]), None)));
    view! {
        <div class="stack">
            <ul class="status-options" aria-label="Statuses to give">
                {options}
            </ul>
            <Hint>"The pencil changes the time or the effects first: that is how to brew a special poison."</Hint>
            <Button on_press=invent>"Make your own"</Button>
        </div>
        <StatusEditor draft on_apply=move |_: Status, status| on_pick.run((status,)) />
    }
}
