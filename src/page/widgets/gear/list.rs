//! Items by where they are, each with the one thing that is usually done with it.

use std::sync::Arc;

use d4::Id;
use d4::game::{Game, Gear, Handling, UseItem};
use d4::rules::creature::Creature;
use d4::rules::item::{Item, ItemId, ItemKind, Place, Stock};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::state_of;
use crate::app::{Dialog, use_app};
use crate::browser::{focus, time};
use crate::kit::{Button, Glyph, Icon, Look};

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
enum Whereabouts {
    #[strum(to_string = "In hand")]
    InHand,
    Worn,
    #[strum(to_string = "On the floor")]
    OnTheFloor,
    Pack,
}

impl Whereabouts {
    fn of(item: &Item) -> Self {
        match item.place {
            Place::Ready if item.needs_a_hand() => Self::InHand,
            Place::Ready => Self::Worn,
            Place::Thrown => Self::OnTheFloor,
            Place::Stowed => Self::Pack,
        }
    }
}

#[component]
pub fn GearList(who: Memo<Arc<Creature>>) -> impl IntoView {
    let (app, list) = (use_app(), NodeRef::<html::Div>::new());
    // An item moves from hand to pack, and the keyboard goes with it.
    let follow = Callback::new(move |(ItemId(item),)| {
        spawn_local(async move {
            time::next_task().await;
            let list = list.try_get_untracked().flatten();
            list.and_then(|list| list.query_selector(&format!("[data-item='{item}'] > .button")).ok()?)
                .inspect(focus::give);
        })
    });
    let section = move |game: &Game, who: &Creature, place: Whereabouts| {
        let items = who.gear.iter().filter(|item| Whereabouts::of(item) == place);
        let rows: Vec<_> = items.map(|item| carried(game, who.id, item, follow)).collect();
        let note = match place {
            Whereabouts::Pack => format!("{} of {} spaces", who.spaces().used, who.spaces().total),
            _ if !rows.is_empty() => String::new(),
            Whereabouts::InHand => "Just fists".into(),
            Whereabouts::Worn => "No armor".into(),
            Whereabouts::OnTheFloor => return None,
        };
        let name: &str = place.into();
        Some(view! {
            <p class="gear-head">
                <b>{name}</b>
                " "
                <span>{note}</span>
            </p>
            <ul class="items" aria-label=name>
                {rows}
            </ul>
        })
    };
    let sections = move || {
        let (world, who) = (app.world(), who.get());
        Whereabouts::iter().map(|place| section(&world.game, &who, place)).collect_view()
    };
    view! {
        <div class="gear" role="group" aria-label="Belongings" node_ref=list>
            {sections}
        </div>
    }
}

fn carried(game: &Game, who: Id, item: &Item, on_handled: Callback<(ItemId,)>) -> AnyView {
    let (app, id) = (use_app(), item.id);
    let hits = item.armor().map(|armor| armor.hits).filter(|hits| hits.full > 0).map(|Stock { left, full }| {
        view! {
            <span class="meter-bar">
                <i style=format!("width:{}%", left * 100 / full)></i>
            </span>
        }
    });
    view! {
        <li class="item" data-item=id.0.to_string()>
            <button
                type="button"
                class="gear-name grow"
                aria-haspopup="dialog"
                on:click=move |_| app.open(Dialog::Item(who, id))
            >
                <b>{item.called().to_owned()}<Icon glyph=Glyph::EDIT /></b>
                " "
                <small>{state_of(item, game.house)}</small>
                {hits}
            </button>
            {usual_deed(game, who, item, on_handled)}
        </li>
    }
    .into_any()
}

fn usual_deed(game: &Game, who: Id, item: &Item, on_handled: Callback<(ItemId,)>) -> Option<AnyView> {
    let (app, id, title) = (use_app(), item.id, item.title());
    let (verb, handling) = match (&item.kind, item.place) {
        (ItemKind::Potion(_) | ItemKind::Flask(_), _) => ("Drink", None),
        (ItemKind::Supply(_), _) => ("Use", None),
        _ if !item.can_be_ready() || item.is_natural() => return None,
        (_, Place::Ready) => ("Stow", Some(Handling::Stow(id))),
        (_, Place::Thrown) => ("Pick up", Some(Handling::Ready(id))),
        _ => (if item.needs_a_hand() { "Wield" } else { "Wear" }, Some(Handling::Ready(id))),
    };
    let gear = handling.map(|handling| Gear(who, handling));
    let takes_the_action = match &gear {
        Some(gear) => gear.takes_the_action(game),
        None => UseItem(who, id).takes_the_action(game),
    };
    let act = move || {
        match gear.clone() {
            Some(gear) => app.send(gear),
            None => app.send(UseItem(who, id)),
        }
        on_handled.run((id,));
    };
    let look = if takes_the_action.is_ok() { Look::Plain } else { Look::Dear };
    let cost = (takes_the_action == Ok(true)).then(|| view! { <small>" takes the turn"</small> });
    Some(
        view! {
            <Button look on_press=act>
                {verb}
                <span class="unseen">{format!(" {title}")}</span>
                {cost}
            </Button>
        }
        .into_any(),
    )
}
