//! What a creature holds, wears and carries.

mod fields;
mod giving;
mod item;
mod list;

use std::sync::Arc;

use d4::game::{Gear, Handling};
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::item::{Item, ItemKind};
use d4::{Id, words};
use leptos::prelude::*;

pub use self::fields::ItemFields;
pub use self::giving::Purse;
pub use self::item::ItemDetails;
use self::list::GearList;
use super::DoneFooter;
use crate::app::{Dialog, use_app};
use crate::kit::{Button, Glyph, Hint, Numeral, Show};

#[component]
pub fn Belongings(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let find =
        move || app.open(Dialog::PickItem(Some(id), Arc::new(move |item| app.send(Gear(id, Handling::Add(item))))));
    view! {
        <div class="stack">
            <GearList who />
            <Show when=move || who.read().spaces().is_overfull()>
                <p class="banner">"More than fits. Drop, sell or give something, or get a Backpack."</p>
            </Show>
            <Show when=move || app.house().double_damage>
                <Hint>"House rule: every weapon does double this damage."</Hint>
            </Show>
            <div class="row even">
                <Button icon=Glyph::PLUS on_press=find>
                    "Add an item"
                </Button>
                <Button icon=Glyph::COIN on_press=move || app.open(Dialog::Purse(id))>
                    {move || format!("Gold: {}", words::grouped(who.read().gold))}
                </Button>
            </div>
        </div>
    }
}

/// The same, away from the sheet.
#[component]
pub fn GearForm(id: Id) -> impl IntoView {
    let who = use_app().creature(id);
    view! {
        <div class="stack">
            <h3>{move || who.read().called().to_owned()}</h3>
            <Belongings id />
            <DoneFooter />
        </div>
    }
}

/// The figures that gear decides.
#[component]
pub fn GearTotals(who: Memo<Arc<Creature>>) -> impl IntoView {
    move || {
        let who = who.get();
        let spaces = who.spaces();
        view! {
            <div class="figures totals">
                <Numeral caption="GP" value=words::grouped(who.gold) />
                <Numeral caption="Damage" value=who.best_damage().to_string() />
                <Numeral caption="Hits" value=who.armor_hits().left.to_string() />
                <Numeral
                    caption="Spaces"
                    value=format!("{}/{}", spaces.used, spaces.total)
                    class=if spaces.is_overfull() { "bad" } else { "" }
                />
            </div>
        }
    }
}

/// What an item does, and how much of it is left.
pub fn state_of(item: &Item, house: HouseRules) -> String {
    let Some(stock) = item.stock() else { return item.about() };
    let left = format!("{}/{}", stock.left, stock.full);
    match &item.kind {
        ItemKind::Armor(armor) => format!("{}, {left} Hits", armor.slot),
        ItemKind::Weapon(_) if house.endless_ammunition => item.about(),
        ItemKind::Weapon(_) => format!("{}, {left} shots", item.about()),
        _ => format!("{left} left"),
    }
}
