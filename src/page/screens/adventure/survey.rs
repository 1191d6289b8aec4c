//! The forecast of the whole adventure.

use d4::adventure::{SceneForecast, Survey};
use d4::dice::percent;
use d4::game::forecast::Tally;
use d4::{Id, words};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::playing::Running;
use crate::browser::time;
use crate::kit::{Hint, Panel};
use crate::widgets::OutlookTag;

#[component]
pub fn AdventureForecast(running: Running) -> impl IntoView {
    let (party, is_busy) = (Memo::new(move |_| running.participants.game()), RwSignal::new(true));
    Effect::new(move || {
        let (adventure, party) = (running.whole(), party.get());
        is_busy.set(true);
        spawn_local_scoped_with_cancellation(async move {
            time::painted().await;
            let mut survey = Survey::of(&adventure, &party);
            time::in_slices(|| (!survey.work()).then_some(())).await;
            running.forecast.set(survey.scenes);
            is_busy.set(false);
        });
    });
    let length = move || match running.forecast.read().iter().map(SceneForecast::minutes).sum::<u32>() {
        0 => "Playing it out…".into(),
        minutes => format!("About {}", words::span(minutes.next_multiple_of(5) * 60)),
    };
    let fights = move || {
        let (adventure, forecast) = (running.whole(), running.forecast.get());
        let of_scene = |scene: &SceneForecast| {
            let title = adventure.scene(scene.scene).map(|scene| scene.title.clone());
            Vec::from_iter(scene.fights.iter().map(|(_, tally)| fight(title.clone(), tally)))
        };
        forecast.iter().flat_map(of_scene).collect_view()
    };
    view! {
        <Panel
            title="The whole adventure"
            class="adventure-forecast"
            attr:aria-busy=move || is_busy.get().then_some("true")
        >
            <p class="adventure-length">{length}</p>
            <ul class="items">{fights}</ul>
            <Hint>
                "Each fight is played out by the party as it stands now, with any reinforcements. The time is an estimate."
            </Hint>
        </Panel>
    }
}

fn fight(title: Option<String>, tally: &Tally) -> AnyView {
    // A few hundred fights can tell no finer than this.
    let chance = |count| percent(((tally.share(count) * 100.0).round() / 100.0).clamp(0.01, 0.99));
    let outlook = tally.outlook();
    let odds = format!("Party wins {}, someone dies {}", chance(tally.won), chance(tally.funerals));
    view! {
        <li class="item">
            <div class="grow">
                <b>{title}</b>
                <Hint>{odds}</Hint>
            </div>
            <OutlookTag outlook />
        </li>
    }
    .into_any()
}

/// Nothing, until that fight has been played out.
pub fn outlook_of(running: Running, mark: Id) -> Option<AnyView> {
    let forecast = running.forecast.read();
    let outlook = forecast.iter().flat_map(|scene| &scene.fights).find(|fight| fight.0 == mark)?.1.outlook();
    Some(view! { <OutlookTag outlook /> }.into_any())
}
