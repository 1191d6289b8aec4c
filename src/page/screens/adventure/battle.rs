//! A scene's fight, sized for the party.

use std::sync::Arc;

use d4::game::adventure::Battle;
use d4::rules::creature::Creature;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::app::{Dialog, use_app};
use crate::browser::{focus, time};
use crate::kit::{Button, Look, Modal, Show};
use crate::widgets::{ForecastPanel, Participants, StartButtons};

#[component]
pub fn SceneBattle(
    battle: &'static Battle,
    participants: Participants,
    /// It is the fight that was fought last, so reading goes on from here.
    is_bookmarked: bool,
) -> impl IntoView {
    let (app, shows_forecast, frame) = (use_app(), RwSignal::new(false), NodeRef::<html::Div>::new());
    let encounter = Memo::new(move |_| battle.encounter(participants.ids.read().len()));
    let matchup = Memo::new(move |_| participants.against(&encounter.read()));
    Effect::new(move || {
        let Some(frame) = frame.get().filter(|_| is_bookmarked) else { return };
        spawn_local_scoped_with_cancellation(async move {
            // By then the shell has put the new screen at its top.
            time::next_task().await;
            frame.scroll_into_view();
            focus::give(&frame);
        });
    });
    let foe = move |(who, count): (Creature, u32)| {
        let (words, who) = (format!("{count} × {}", who.called()), Arc::new(who));
        view! {
            <Button look=Look::Quiet on_press=move || app.open(Dialog::StatBlock(who.clone()))>
                {words}
            </Button>
        }
    };
    view! {
        <div node_ref=frame class="stack one-shot-fight">
            <div class="row">{move || encounter.read().roster().into_iter().map(foe).collect_view()}</div>
            <div class="row even">
                <StartButtons encounter participants with_surprise=true />
                <Button label=format!("Forecast: {}", battle.name) on_press=move || shows_forecast.set(true)>
                    "Forecast"
                </Button>
            </div>
        </div>
        <Show when=move || shows_forecast.get()>
            <Modal title=battle.name on_close=move || shows_forecast.set(false)>
                <ForecastPanel matchup />
            </Modal>
        </Show>
    }
}
