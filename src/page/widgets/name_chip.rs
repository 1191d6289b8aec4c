//! Picking several creatures from many.

use d4::Id;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::Checkbox;

/// It is ticked while `id` is among those `picked`.
#[component]
pub fn NameChip(id: Id, picked: RwSignal<Vec<Id>>) -> impl IntoView {
    let label = untrack(|| use_app().world()).game.creature(id).map_or("", |who| who.called()).to_owned();
    let checked = Signal::derive(move || picked.read().contains(&id));
    let toggle = move || match checked.get() {
        true => picked.write().retain(|&other| other != id),
        false => picked.write().push(id),
    };
    view! { <Checkbox chip=true label checked on_toggle=toggle /> }
}
