//! Asking for an encounter of some difficulty.

use std::sync::Arc;

use d4::game::encounter::Encounter;
use d4::game::forecast::{Battleground, Outlook, Suggestion};
use d4::map::{Atlas, Map};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::app::use_app;
use crate::browser::time;
use crate::kit::{Button, Checkbox, Show};
use crate::widgets::Participants;

/// The preference that is set by those who play without maps.
const NO_MAP: &str = "suggest-no-map";

#[component]
pub fn Suggestions(
    participants: Participants,
    /// The map that the encounter has already.
    #[prop(optional, into)]
    map: Signal<Option<Map>>,
    #[prop(into)] on_found: Callback<(Encounter,)>,
) -> impl IntoView {
    let (app, wanted) = (use_app(), RwSignal::new(None));
    let with_a_map = RwSignal::new(app.notebook().get(NO_MAP).is_empty());
    let toggle = move || {
        with_a_map.set(!with_a_map.get());
        app.notebook().set(NO_MAP, if with_a_map.get() { "" } else { "yes" });
    };
    let ground = move || match map.get() {
        Some(map) => Battleground::Given(Arc::new(Atlas::of(&map))),
        None if with_a_map.get() => Battleground::Fitting,
        None => Battleground::NoMap,
    };
    // Leaving the screen ends the search.
    Effect::new(move || {
        let Some(outlook) = wanted.get() else { return };
        let search = Suggestion::new(untrack(|| participants.game()), outlook, untrack(ground), app.fresh_dice());
        spawn_local_scoped_with_cancellation(async move {
            match search {
                Ok(mut search) => {
                    let found = time::in_slices(|| search.work()).await;
                    let news = format!("Suggested: {}", found.summary());
                    untrack(|| on_found.run((found,)));
                    app.notices.announce(news);
                }
                Err(refusal) => app.notices.problem(refusal),
            }
            wanted.try_set(None);
        });
    });
    let is_searching = Signal::derive(move || wanted.read().is_some());
    let choice = move |outlook: Outlook| {
        view! {
            <Button disabled=is_searching on_press=move || wanted.set(Some(outlook))>
                {move || if wanted.get() == Some(outlook) { "Auditioning…".into() } else { outlook.to_string() }}
            </Button>
        }
    };
    view! {
        <fieldset class="field">
            <legend>"Suggest an encounter"</legend>
            <div class="row even">{Suggestion::CHOICES.map(choice)}</div>
            <Show when=move || map.read().is_none()>
                <Checkbox label="On a map" checked=with_a_map on_toggle=toggle />
            </Show>
        </fieldset>
    }
}
