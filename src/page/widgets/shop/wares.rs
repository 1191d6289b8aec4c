//! Every item there is, printed or homemade, an aisle at a time.

use std::cmp::Reverse;
use std::sync::Arc;

use d4::game::collection::{Collect, Collection, Homemade};
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::rules::drink::Drink;
use d4::rules::item::{Armor, ArmorSlot, Grip, Item, ItemKind, Stock, Weapon};
use d4::rules::trade::GearChange;
use d4::{Id, words};
use leptos::html;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::homemade::HomemadeItem;
use crate::app::use_app;
use crate::browser::page;
use crate::kit::{Button, Choice, Glyph, IconButton, Look, Show, Tag, picks, use_gradual};
use crate::widgets::ListRow;

/// Every row is worked out again at each purchase, so a long shelf comes in pages.
const PAGE: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Aisle {
    Weapons,
    Armor,
    Other,
    /// What the customer has already.
    OwnGear,
}

impl Aisle {
    fn of(item: &Item) -> Self {
        match item.kind {
            ItemKind::Weapon(_) => Self::Weapons,
            ItemKind::Armor(_) => Self::Armor,
            _ => Self::Other,
        }
    }

    /// The newest homemade things first, each with its id, and then the printed ones.
    fn wares(self, collection: &Collection) -> Vec<(Item, Option<Id>)> {
        let homemade = collection.kept.iter().rev().filter_map(|kept| match &kept.thing {
            Homemade::Item(item) => Some((item.clone(), Some(kept.id))),
            _ => None,
        });
        let mut printed = catalogue::all();
        printed.sort_by_key(|item| (item.slot().map(Reverse), item.price));
        let printed = printed.into_iter().cloned().chain(Drink::iter().map(Item::flask)).map(|item| (item, None));
        homemade.chain(printed).filter(|(item, _)| Self::of(item) == self).collect()
    }

    /// What a homemade item starts as.
    fn blank(self) -> Item {
        let (name, kind) = match self {
            Self::Weapons => ("Pointy Thing", ItemKind::Weapon(Weapon::melee(3, Grip::OneHand))),
            Self::Armor => ("Sturdy Thing", ItemKind::Armor(Armor { slot: ArmorSlot::Upper, hits: Stock::new(5) })),
            Self::Other | Self::OwnGear => ("Curious Thing", ItemKind::Plain),
        };
        Item::new(name, 5, kind)
    }
}

#[component]
pub fn Aisles(
    aisle: RwSignal<Aisle>,
    /// What to call [`Aisle::OwnGear`], which is otherwise left out.
    #[prop(optional)]
    own_gear: Option<&'static str>,
) -> impl IntoView {
    let options = move || {
        let aisles = [Aisle::Weapons, Aisle::Armor, Aisle::Other].map(|aisle| (aisle, aisle.into()));
        let own_gear = own_gear.map(|name| (Aisle::OwnGear, name));
        picks(aisles.into_iter().chain(own_gear), aisle.get(), move |to| aisle.set(to))
    };
    view! { <Choice label="Department" class="departments" options /> }
}

#[component]
pub fn Wares(
    aisle: RwSignal<Aisle>,
    /// The customer, to show what each item would change.
    #[prop(optional)]
    who: Option<Memo<Arc<Creature>>>,
    #[prop(into)] is_free: Signal<bool>,
    #[prop(into)] on_pick: Callback<(Item,)>,
) -> impl IntoView {
    let (app, most, editing) = (use_app(), RwSignal::new(PAGE), RwSignal::new(None));
    let drawn = use_gradual(most.into());
    // Each aisle is entered at its start.
    let list = NodeRef::<html::Ul>::new();
    let enter = move || {
        most.set(PAGE);
        list.get_untracked().and_then(|list| list.first_element_child()).inspect(page::bring_into_sight);
    };
    Effect::watch(move || aisle.track(), move |(), _, _| enter(), false);
    let wares = move || aisle.get().wares(&app.collection());
    let rows = move || {
        let row = |(item, kept): (Item, Option<Id>)| {
            let on_edit = kept.map(|id| Callback::new(move |()| editing.set(Some(id))));
            view! { <Ware item who is_free on_pick on_edit /> }
        };
        wares().into_iter().take(drawn.get().min(most.get())).map(row).collect_view()
    };
    let name = move || <&str>::from(aisle.get());
    let has_more = move || wares().len() > most.get();
    let invent = move || {
        app.send_then(Collect::Add(Homemade::Item(aisle.get().blank())), move |outcome| editing.set(outcome.subject))
    };
    // Its kind may have changed, and it should still be in sight.
    let finish = move |item: Item| {
        editing.set(None);
        aisle.set(Aisle::of(&item));
    };
    view! {
        <ul class="items" aria-label=name node_ref=list>
            {rows}
        </ul>
        <Show when=has_more>
            <Button on_press=move || *most.write() += PAGE>"Show more"</Button>
        </Show>
        <Button icon=Glyph::EDIT on_press=invent>
            "Make your own"
        </Button>
        <Show when=move || {
            editing.read().is_some()
        }>{editing.get_untracked().map(|id| view! { <HomemadeItem id on_close=finish /> })}</Show>
    }
}

#[component]
fn Ware(
    item: Item,
    who: Option<Memo<Arc<Creature>>>,
    is_free: Signal<bool>,
    on_pick: Callback<(Item,)>,
    /// Only a homemade item has it.
    on_edit: Option<Callback<()>>,
) -> impl IntoView {
    let (name, about, title, price) = (item.called().to_owned(), item.about(), item.title(), item.price);
    let item = StoredValue::new(item);
    let short = move || who.filter(|_| !is_free.get()).map_or(0, |who| who.read().short_of(price));
    let tags = move || {
        let changes = who.map(|who| who.read().fitting(&item.read_value())).unwrap_or_default();
        (changes.into_iter().map(change_tag))
            .chain((short() > 0).then(|| (format!("{} short", words::gp(short())), "bad")))
            .chain(on_edit.map(|_| ("Homemade".into(), "ours")))
            .map(|(text, class)| view! { <Tag text class /> })
            .collect_view()
    };
    let notes = view! { <div class="tags">{tags}</div> }.into_any();
    let edit = on_edit.map(|on_press| view! { <IconButton icon=Glyph::EDIT label=format!("Edit {title}") on_press /> });
    let get = move || {
        let (label, word) = match is_free.get() {
            true => (format!("Take {title}"), "Take".into()),
            false => (format!("Buy {title} for {}", words::gp(price)), words::gp(price)),
        };
        let look = if short() > 0 { Look::Dear } else { Look::Plain };
        view! {
            <Button look class="price" label on_press=move || on_pick.run((item.get_value(),))>
                {word}
            </Button>
        }
    };
    view! {
        <ListRow name about notes>
            {edit}
            {get}
        </ListRow>
    }
}

/// Its text and its class.
fn change_tag(change: GearChange) -> (String, &'static str) {
    let class = match change.is_welcome() {
        _ if change.to < 0 => "bad",
        true => "good",
        false => "plain",
    };
    (format!("{} {} → {}", change.what, words::number(change.from), words::number(change.to)), class)
}
