//! The fields of any item: carried, homemade or a monster's.

use std::mem::discriminant;
use std::sync::Arc;

use d4::dice::Formula;
use d4::rules::drink::Drink;
use d4::rules::item::{Armor, ArmorSlot, Grip, Item, ItemKind, Stock, Weapon};
use d4::rules::item_figure::ItemFigure;
use d4::rules::status::Status;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::app::{Dialog, use_app};
use crate::kit::{Button, Checkbox, Select, Show, Stepper, TextField, picks};

/// A modest example of each kind.
static KINDS: [(ItemKind, &str); 7] = [
    (ItemKind::Weapon(Weapon::melee(3, Grip::OneHand)), "Weapon"),
    (ItemKind::Armor(Armor { slot: ArmorSlot::Upper, hits: Stock::new(5) }), "Armor"),
    (ItemKind::Plain, "Plain thing"),
    (ItemKind::Container(3), "Container"),
    (ItemKind::Potion(Formula::d4(1, 1)), "Potion"),
    (ItemKind::Flask(Drink::Ale), "Flask"),
    (ItemKind::Supply(Stock::new(10)), "Supply"),
];
const GRIPS: [(Grip, &str); 4] = [
    (Grip::OneHand, "One hand"),
    (Grip::TwoHands, "Two hands"),
    (Grip::Knuckles, "A shared hand"),
    (Grip::Natural, "No hand (claws)"),
];

/// The item on show, and the way to change it.
#[derive(Clone, Copy)]
struct EditedItem {
    item: Signal<Item>,
    is_carried: bool,
    on_change: Callback<(Item,)>,
}

impl EditedItem {
    fn change(self, change: &dyn Fn(&mut Item)) {
        // An undo may have closed the form while a status was being picked for it.
        let Some(mut item) = self.item.try_get_untracked() else { return };
        change(&mut item);
        self.on_change.run((if self.is_carried { item } else { item.renewed() },));
    }

    fn set_kind(self, kind: ItemKind) {
        self.change(&|item| item.kind = kind.clone());
    }

    fn change_weapon(self, change: &dyn Fn(&mut Weapon)) {
        self.change(&|item| {
            if let ItemKind::Weapon(weapon) = &mut item.kind {
                change(weapon);
            }
        });
    }
}

#[component]
pub fn ItemFields(
    #[prop(into)] item: Signal<Item>,
    /// Somebody has it, so it may be worn or used up. Otherwise it is a pattern for copies, and always as new.
    #[prop(optional)]
    is_carried: bool,
    /// Hears the whole item at every change.
    #[prop(into)]
    on_change: Callback<(Item,)>,
) -> impl IntoView {
    let edited = EditedItem { item, is_carried, on_change };
    let number = move |figure: ItemFigure| {
        view! {
            <Show when=move || figure.of(&item.read()).is_some()>
                <Stepper
                    label=figure.name()
                    value=Signal::derive(move || figure.of(&item.read()).unwrap_or_default())
                    range=Signal::derive(move || figure.range(&item.read()))
                    on_change=move |to| edited.change(&|item| figure.set(item, to))
                />
            </Show>
        }
    };
    let numbers = ItemFigure::iter().filter(|figure| is_carried || !figure.is_remainder()).map(number).collect_view();
    let kinds = move || {
        let now = discriminant(&item.read().kind);
        let chosen = KINDS.iter().map(|kind| &kind.0).find(|&kind| discriminant(kind) == now);
        picks(KINDS.clone(), chosen.cloned().unwrap_or(ItemKind::Plain), move |kind| edited.set_kind(kind))
    };
    let grips = move || {
        let grip = item.read().grip().unwrap_or(Grip::OneHand);
        picks(GRIPS, grip, move |grip| edited.change_weapon(&|weapon| weapon.grip = grip))
    };
    let slots = move || {
        let Some(&armor) = item.read().armor() else { return Vec::new() };
        let slots = ArmorSlot::iter().map(|slot| (ItemKind::Armor(Armor { slot, ..armor }), slot));
        picks(slots, ItemKind::Armor(armor), move |kind| edited.set_kind(kind))
    };
    let drinks = move || {
        let flasks = Drink::iter().map(|drink| (ItemKind::Flask(drink), drink.name()));
        picks(flasks, item.get().kind, move |kind| edited.set_kind(kind))
    };
    let is_weapon = move || item.read().weapon().is_some();
    view! {
        <TextField
            label="Item name"
            value=Signal::derive(move || item.read().name.to_string())
            on_input=move |name: String| edited.change(&|item| item.name = name.clone().into())
        />
        <div class="fields">
            <Select label="Kind" options=kinds />
            {numbers}
            <Show when=is_weapon>
                <Select label="Held in" options=grips />
            </Show>
            <Show when=move || item.read().armor().is_some()>
                <Select label="Worn as" options=slots />
            </Show>
            <Show when=move || matches!(item.read().kind, ItemKind::Flask(_))>
                <Select label="Filled with" options=drinks />
            </Show>
        </div>
        <Show when=is_weapon>
            <OnHit edited />
        </Show>
    }
}

/// What a weapon does besides damage.
#[component]
fn OnHit(edited: EditedItem) -> impl IntoView {
    let app = use_app();
    let knocks_out = Signal::derive(move || edited.item.read().weapon().is_some_and(|weapon| weapon.knocks_out));
    let inflicted = move || Some(edited.item.read().weapon()?.inflicts.as_ref()?.labelled());
    let inflict =
        move |status: Option<Status>| edited.change_weapon(&|weapon| weapon.inflicts = status.clone().map(Box::new));
    let switch = move || match inflicted() {
        Some(_) => inflict(None),
        None => app.open(Dialog::PickStatus(Arc::new(move |status| inflict(Some(status))))),
    };
    view! {
        <Checkbox
            label="Can Knock Out"
            checked=knocks_out
            on_toggle=move || edited.change_weapon(&|weapon| weapon.knocks_out ^= true)
        />
        <Button on_press=switch>
            {move || inflicted().map_or("Make hits cause a status".into(), |status| format!("Stop causing {status}"))}
        </Button>
    }
}
