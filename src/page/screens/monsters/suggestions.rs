//! Asking for an encounter of some difficulty.

use d4::game::encounter::Encounter;
use d4::game::forecast::{Outlook, Suggestion};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::app::use_app;
use crate::browser::time;
use crate::kit::Button;
use crate::widgets::Participants;

#[component]
pub fn Suggestions(participants: Participants, #[prop(into)] on_found: Callback<(Encounter,)>) -> impl IntoView {
    let (app, wanted) = (use_app(), RwSignal::new(None));
    // Leaving the screen ends the search.
    Effect::new(move || {
        let Some(outlook) = wanted.get() else { return };
        let search = Suggestion::new(untrack(|| participants.game()), outlook, app.fresh_dice());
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
        </fieldset>
    }
}
