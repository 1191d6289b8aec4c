//! Who plays whom, and what they own together.

use d4::Id;
use d4::game::Game;
use leptos::prelude::*;

use super::stash::{PartyPurse, PartyStash};
use crate::app::{Route, use_app};
use crate::kit::{EachId, Hint, Look, Panel, Screen, Show, gradually};
use crate::widgets::{CampaignTabs, Link, PlayerFields};

#[component]
pub fn PartyScreen() -> impl IntoView {
    view! {
        <Screen title="Party">
            <CampaignTabs />
            <div class="campaign-columns">
                <div class="stack">
                    <PartyPurse />
                    <PartyStash />
                </div>
                <Players />
            </div>
        </Screen>
    }
}

#[component]
fn Players() -> impl IntoView {
    let app = use_app();
    let living = app.ids(Game::living_characters);
    let ids = gradually(living.into());
    let player = move |id: Id| {
        let label = format!("Who plays {}", app.creature(id).read().called());
        view! {
            <li>
                <PlayerFields id label />
            </li>
        }
        .into_any()
    };
    let nobody = || {
        view! {
            <Link to=Route::Characters look=Look::Plain>
                "No characters yet: roll some"
            </Link>
        }
    };
    view! {
        <Panel title="Players">
            <Show when=move || !living.read().is_empty() fallback=nobody>
                <Hint>"Whoever sits out is left out of fights, forecasts, group checks and shares."</Hint>
            </Show>
            <ul class="items players">
                <EachId ids item=player />
            </ul>
        </Panel>
    }
}
