//! The loot, a row for each kind of thing.

use std::sync::Arc;

use d4::game::Game;
use d4::game::campaign::{GiveTreasure, Recipient};
use d4::game::fight::{Claim, Find, FindId, Spoils};
use d4::game::wording::so_many;
use d4::rules::creature::Creature;
use d4::rules::item::Item;
use d4::words;
use leptos::prelude::*;

use super::{TakerRow, propose, takers, with_spoils};
use crate::app::{App, Dialog, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Modal, Panel, Show, Tag, picks};
use crate::widgets::state_of;

fn name_of(pile: &[Find]) -> String {
    pile.first().map(|find| so_many(&find.item.title(), pile.len() as u32)).unwrap_or_default()
}

/// Where the finds of a pile are going: "Odo", or "1 to Odo" and "2 sold".
fn fates(game: &Game, pile: &[Find]) -> impl IntoView + use<> {
    let mut claims: Vec<Claim> = Vec::new();
    for find in pile {
        if !claims.contains(&find.claim) {
            claims.push(find.claim);
        }
    }
    let fate = |claim: Claim| {
        let (fate, class) = match claim {
            Claim::Nobody => ("Left", "ours"),
            Claim::Stash => ("Stash", "good"),
            Claim::Sold => ("Sold", "good"),
            Claim::One(id) => (game.creature(id).map_or("", |who| who.called()), "good"),
        };
        let count = pile.iter().filter(|find| find.claim == claim).count();
        let text = if count == pile.len() { fate.into() } else { format!("{fate} × {count}") };
        view! {
            <Tag text class />
            " "
        }
    };
    view! { <span class="tags">{claims.into_iter().map(fate).collect_view()}</span> }
}

fn claim_all(app: App, claim: Claim) {
    let finds = with_spoils(app, |game, spoils| spoils.finds(game));
    propose(app, |spoils| spoils.claim_the_rest(&finds, claim));
}

#[component]
pub fn Loot() -> impl IntoView {
    let (app, opened) = (use_app(), RwSignal::new(None));
    let piles = Memo::new(move |_| with_spoils(app, |game, spoils| spoils.piles(game)));
    let rows = move || {
        let world = untrack(|| app.world());
        let row = |pile: &Vec<Find>| {
            let Find { id, ref item, .. } = pile[0];
            let price = (item.price > 0).then(|| format!("sells for {}", words::gp(item.offer().suggested)));
            let about = [state_of(item, world.game.house)].into_iter().filter(|about| !about.is_empty()).chain(price);
            view! {
                <li>
                    <button class="pile" on:click=move |_| opened.set(Some(id))>
                        <span class="grow">
                            <b>{name_of(pile)}</b>
                            " "
                            <small>{about.collect::<Vec<_>>().join(" · ")}</small>
                        </span>
                        " "
                        {fates(&world.game, pile)}
                    </button>
                </li>
            }
        };
        piles.read().iter().map(row).collect_view()
    };
    let nothing = || view! { <Hint>"Nothing to carry. Not even a tooth."</Hint> };
    let add = move || {
        let add = move |item: Item| app.send(GiveTreasure(item.into(), Recipient::Spoils));
        app.open(Dialog::PickItem(None, Arc::new(add)));
    };
    view! {
        <Panel title="Loot">
            <Show when=move || !piles.read().is_empty() fallback=nothing>
                <div class="row even">
                    <Button on_press=move || claim_all(app, Claim::Stash)>"Take all"</Button>
                    <Button on_press=move || claim_all(app, Claim::Sold)>"Sell all"</Button>
                    <Button on_press=move || claim_all(app, Claim::Nobody)>"Leave all"</Button>
                </div>
                <Hint>"What is taken goes to the party's stash. Tap a thing to hand it to someone."</Hint>
            </Show>
            <div>
                <Gold />
                <ul class="piles">{rows}</ul>
            </div>
            <Button look=Look::Quiet icon=Glyph::PLUS on_press=add>
                "Add an item"
            </Button>
            <Show when=move || opened.read().is_some()>
                <PileChoice piles opened />
            </Show>
        </Panel>
    }
}

#[component]
fn Gold() -> impl IntoView {
    let app = use_app();
    let options = move || {
        with_spoils(app, |game, spoils| {
            let takers = takers(game).into_iter().map(|(taker, name)| (Some(taker), name));
            let give = move |taker| propose(app, |spoils| spoils.give_gold(taker));
            picks(takers.chain([(None, "Party purse")]), spoils.gold_taker(game), give)
        })
    };
    let row = move |game: &Game, spoils: &Spoils| {
        let (found, takings) = (spoils.gold_found(game), spoils.takings(game));
        let about = if takings > found {
            format!("{} of it from selling", words::grouped(takings - found))
        } else {
            String::new()
        };
        (takings > 0).then(|| view! { <TakerRow name=words::gp(takings) about options /> })
    };
    view! { <div class="fight-takers">{move || with_spoils(app, row)}</div> }
}

/// Who gets one pile. It closes once all of it is spoken for.
#[component]
fn PileChoice(piles: Memo<Vec<Vec<Find>>>, opened: RwSignal<Option<FindId>>) -> impl IntoView {
    let app = use_app();
    let pile = move || piles.read().iter().find(|pile| Some(pile[0].id) == opened.get()).cloned().unwrap_or_default();
    let give = move |to| {
        propose(app, |spoils| spoils.give_one(&pile(), to));
        if pile().iter().all(Find::is_given) {
            opened.set(None);
        }
    };
    let claim = move |claim| {
        let mut pile = pile();
        // With none to spare, the button is for all of them.
        if pile.iter().all(Find::is_given) {
            pile.iter_mut().for_each(|find| find.claim = Claim::Nobody);
        }
        propose(app, |spoils| spoils.claim_the_rest(&pile, claim));
        opened.set(None);
    };
    let choices = move || {
        let (world, pile) = (app.world(), pile());
        let survivor = |who: &Creature| {
            let (id, name) = (who.id, who.called().to_owned());
            view! { <Button on_press=move || give(id)>{name}</Button> }
        };
        let has_price = pile.iter().any(|find| find.item.price > 0);
        let is_split = pile.iter().any(Find::is_given) && !pile.iter().all(Find::is_given);
        view! {
            {fates(&world.game, &pile)}
            <h3>{if pile.len() > 1 { "Give one to" } else { "Give it to" }}</h3>
            <div class="row even">{world.game.survivors().into_iter().map(survivor).collect_view()}</div>
            <h3>{if is_split { "The rest" } else { "Or" }}</h3>
            <div class="row even">
                <Button on_press=move || claim(Claim::Stash)>"Stash"</Button>
                {has_price.then(|| view! { <Button on_press=move || claim(Claim::Sold)>"Sell"</Button> })}
                <Button on_press=move || claim(Claim::Nobody)>"Leave"</Button>
            </div>
        }
    };
    view! {
        <Modal title=Signal::derive(move || name_of(&pile())) on_close=move || opened.set(None)>
            <div class="stack">{choices}</div>
        </Modal>
    }
}
