//! The party's purse and its stash.

use std::sync::Arc;

use d4::game::Game;
use d4::game::campaign::{GiveTreasure, Pile, Recipient, Stash};
use d4::game::wording::so_many;
use d4::rules::creature::Creature;
use d4::rules::item::Item;
use d4::rules::limits::MOST_WEALTH;
use d4::{Id, words};
use leptos::prelude::*;

use crate::app::{Dialog, use_app};
use crate::kit::{Button, Fold, Glyph, Hint, Modal, Numeral, Panel, Select, Show, Stepper, picks, use_gradual};
use crate::widgets::state_of;

#[component]
pub fn PartyPurse() -> impl IntoView {
    let (app, picked, amount) = (use_app(), RwSignal::new(Id::default()), RwSignal::new(1));
    let (gold, party) = (app.watch(|game| game.stash.gold), app.ids(Game::party));
    let who = move || {
        party.with(|ids| ids.iter().find(|&&id| id == picked.get()).or(ids.first()).copied()).unwrap_or_default()
    };
    let members = move || {
        let world = app.world();
        let named = |who: &Creature| (who.id, format!("{} ({})", who.called(), words::gp(who.gold)));
        picks(world.game.party().into_iter().map(named), who(), move |id| picked.set(id))
    };
    view! {
        <Panel title="Purse" class="party-purse">
            <div class="screen-head">
                {move || view! { <Numeral value=words::grouped(gold.get()) caption="GP between them" /> }}
                <Button disabled=Signal::derive(move || gold.get() == 0) on_press=move || app.send(Stash::ShareOut)>
                    "Share it out"
                </Button>
            </div>
            <Show when=move || !party.read().is_empty()>
                <div class="purse-fields">
                    <Select label="Who" options=members />
                    <Stepper label="GP" value=amount range=1..=MOST_WEALTH on_change=move |to| amount.set(to) />
                    <Button on_press=move || app.send(Stash::Deposit(who(), amount.get() as u32))>"Put in"</Button>
                    <Button on_press=move || app.send(Stash::Withdraw(who(), amount.get() as u32))>"Take out"</Button>
                </div>
            </Show>
            <Fold summary=|| "Change the total">
                <Stepper
                    label="GP in the party's purse"
                    value=Signal::derive(move || gold.get() as i32)
                    range=0..=MOST_WEALTH
                    on_change=move |to: i32| app.send_quietly(Stash::SetPurse(to as u32))
                />
            </Fold>
        </Panel>
    }
}

#[component]
pub fn PartyStash() -> impl IntoView {
    let (app, opened) = (use_app(), RwSignal::new(None));
    let piles = app.watch(|game| game.stash.piles());
    let shown = use_gradual(Signal::derive(move || piles.read().len()));
    let row = move |Pile { item, count }: Pile| {
        let (name, about) = (so_many(&item.title(), count), state_of(&item, app.house()));
        let price = (item.price > 0).then(|| words::gp(item.offer().suggested));
        view! {
            <li>
                <button class="pile" on:click=move |_| opened.set(Some(item.clone()))>
                    <span class="grow">
                        <b>{name}</b>
                        " "
                        <small>{about}</small>
                    </span>
                    " "
                    <small>{price}</small>
                </button>
            </li>
        }
    };
    let add = move || {
        let add = move |item: Item| app.send(GiveTreasure(item.into(), Recipient::Party));
        app.open(Dialog::PickItem(None, Arc::new(add)));
    };
    let resale = app.watch(|game| game.stash.resale());
    view! {
        <Panel title="Stash">
            <Show when=move || piles.read().is_empty()>
                <Hint>
                    "Empty. It fills from the spoils, from tables, and from anyone's gear, and takes no spaces."
                </Hint>
            </Show>
            <ul class="piles">{move || piles.read().iter().take(shown.get()).cloned().map(row).collect_view()}</ul>
            <div class="row even">
                <Button icon=Glyph::PLUS on_press=add>
                    "Add an item"
                </Button>
                <Show when=move || resale.get() != 0>
                    <Button icon=Glyph::COIN on_press=move || app.send(Stash::SellAll)>
                        {move || format!("Sell all for {}", words::gp(resale.get()))}
                    </Button>
                </Show>
            </div>
            {move || opened.get().map(|item| view! { <StashedItem item on_close=move || opened.set(None) /> })}
        </Panel>
    }
}

#[component]
fn StashedItem(item: Item, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (app, world) = (use_app(), untrack(|| use_app().world()));
    let button = move |label: String, command: Stash| {
        let send = move || {
            on_close.run(());
            app.send(command.clone());
        };
        view! { <Button on_press=send>{label}</Button> }
    };
    let takers = world
        .game
        .party()
        .into_iter()
        .map(|who| button(who.called().into(), Stash::Take(item.clone(), who.id)))
        .collect_view();
    let sell = (item.price > 0)
        .then(|| button(format!("Sell one for {}", words::gp(item.offer().suggested)), Stash::Sell(item.clone())));
    let (title, discard) = (item.title(), button("Throw one away".into(), Stash::Discard(item)));
    view! {
        <Modal title on_close>
            <div class="stack">
                <h3>"Give one to"</h3>
                <div class="row even">{takers}</div>
                <h3>"Or"</h3>
                <div class="row even">{sell} {discard}</div>
            </div>
        </Modal>
    }
}
