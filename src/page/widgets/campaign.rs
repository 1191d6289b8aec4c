//! The parts of the campaign that other screens show.

use d4::game::campaign::{GiveTreasure, Recipient, Treasure};
use d4::game::fight::{LineUp, Side};
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::Tabs;
use crate::app::{Route, use_app};
use crate::kit::{Button, Fold, Glyph, Show};

#[component]
pub fn CampaignTabs() -> impl IntoView {
    let tabs =
        vec![(Route::Journal, "Journal"), (Route::People, "People"), (Route::Party, "Party"), (Route::Log, "Log")];
    view! { <Tabs label="Campaign" tabs /> }
}

/// Asks who gets it.
#[component]
pub fn GiveForm(treasure: Treasure) -> impl IntoView {
    let (app, world) = (use_app(), untrack(|| use_app().world()));
    let button = |(to, name): (Recipient, &str)| {
        let (command, name) = (GiveTreasure(treasure.clone(), to), name.to_owned());
        view! { <Button on_press=move || app.send_and_close(command.clone())>{name}</Button> }
    };
    let party =
        world.game.party().into_iter().map(|who| (Recipient::One(who.id), who.called())).map(button).collect_view();
    let shared = (Recipient::Party, if treasure.items.is_empty() { "The party's purse" } else { "The party's stash" });
    let spoils = world.game.fight.is_some().then_some((Recipient::Spoils, "This fight's spoils"));
    let places = [shared].into_iter().chain(spoils).map(button).collect_view();
    view! {
        <div class="stack">
            <h3>{treasure.to_string()}</h3>
            <div class="row even">{party}</div>
            <div class="row even">{places}</div>
        </div>
    }
}

/// The people who could join the fight: allies in sight, and the rest folded away.
#[component]
pub fn PeopleToAdd(
    /// With none, allies join the party and the rest are against it.
    #[prop(into)]
    side: Signal<Option<Side>>,
) -> impl IntoView {
    let app = use_app();
    let absent = move |allies: bool| {
        let game = &app.world().game;
        let is_wanted = |who: &&Creature| {
            who.person().is_some_and(|person| person.is_ally == allies)
                && !who.is_dead()
                && game.combatant(who.id).is_none()
        };
        let button = |who: &Creature| {
            let (id, name, usual) = (who.id, who.called().to_owned(), who.person().unwrap_or_default().side());
            let join = move || app.send_quietly(LineUp::Characters(vec![id], side.get().unwrap_or(usual)));
            view! {
                <Button icon=Glyph::PLUS on_press=join>
                    {name}
                </Button>
            }
        };
        game.people().into_iter().rev().filter(is_wanted).map(button).collect_view()
    };
    let has_others =
        move || app.world().game.people().iter().any(|who| who.person().is_some_and(|person| !person.is_ally));
    view! {
        <div class="row">{move || absent(true)}</div>
        <Show when=has_others>
            <Fold summary=|| "People they have met">
                <div class="row">{move || absent(false)}</div>
            </Fold>
        </Show>
    }
}
