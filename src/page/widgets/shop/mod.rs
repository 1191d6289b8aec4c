//! The shop, and the same shelves for things that are found or given.

mod homemade;
mod selling;
mod wares;

use d4::Id;
use d4::game::{Deal, Gear, Handling, Trade};
use d4::rules::item::Item;
use leptos::prelude::*;

use self::selling::Selling;
pub use self::wares::{Aisle, Aisles, Wares};
use super::{DoneFooter, GearTotals};
use crate::app::{OnPick, use_app};
use crate::kit::{Checkbox, Glyph, IconButton, Show};

#[component]
pub fn Shop(id: Id) -> impl IntoView {
    let app = use_app();
    let (who, aisle, is_free) = (app.creature(id), RwSignal::new(Aisle::Weapons), RwSignal::new(false));
    let get = move |item| match is_free.get() {
        true => app.send(Gear(id, Handling::Add(item))),
        false => app.send(Trade(id, Deal::Buy(item))),
    };
    // The top bar's Undo is behind the dialog. This one goes back only as far as the door.
    let on_arrival = app.last_step();
    let has_done_nothing = Signal::derive(move || app.last_step().is_none_or(|step| Some(step) == on_arrival));
    let selling = move || view! { <Selling who is_free /> };
    view! {
        <div class="stack">
            <div class="counter">
                <GearTotals who />
                <IconButton
                    icon=Glyph::UNDO
                    label="Take that back"
                    disabled=has_done_nothing
                    on_press=move || app.undo()
                />
                <Aisles aisle own_gear="Sell" />
            </div>
            <Checkbox label="Free, says the AAID" checked=is_free on_toggle=move || is_free.set(!is_free.get()) />
            <Show when=move || aisle.get() != Aisle::OwnGear fallback=selling>
                <Wares aisle who is_free on_pick=get />
            </Show>
        </div>
    }
}

/// Offers every item for nothing. For somebody, it stays open for the next find; for nobody, one pick closes it.
#[component]
pub fn PickItem(who: Option<Id>, on_pick: OnPick<Item>) -> impl IntoView {
    let (app, aisle) = (use_app(), RwSignal::new(Aisle::Weapons));
    let pick = move |item| {
        if who.is_none() {
            app.close();
        }
        on_pick(item);
    };
    view! {
        <div class="stack">
            <div class="counter">
                <Aisles aisle />
            </div>
            <Wares aisle nostrip:who=who.map(|who| app.creature(who)) is_free=true on_pick=pick />
            <DoneFooter />
        </div>
    }
}
