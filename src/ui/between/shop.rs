//! The shop: buying, selling, repairs and refills.

use std::rc::Rc;

use d4::Id;
use d4::game::{Deal, Gear, Handling, Trade};
use d4::rules::creature::Creature;
use d4::rules::item::{Item, ItemId};

use super::wares::{self, DEPARTMENT, OWN_GEAR};
use super::{OnItem, gear, gp, listing};
use crate::ui::app;
use crate::ui::kit::*;

state! {
    IS_FREE: bool = false;
    HAGGLED: u32 = 0;
}

pub fn open(id: Id) {
    IS_FREE.set(false);
    DEPARTMENT.set(0);
    let get: OnItem = Rc::new(move |item| match IS_FREE.get() {
        true => app::send(Gear(id, Handling::Add(item))),
        false => app::send(Trade(id, Deal::Buy(item))),
    });
    let last_step = || app::table(|table| table.next_undo().map(|step| step.entry));
    let on_arrival = last_step();
    dialog::open("Shop", move || {
        app::with_creature(id, &|who| {
            let is_free = IS_FREE.get();
            // The top bar's Undo is behind the dialog.
            let can_undo = last_step() != on_arrival;
            let undo = icon_button(Icon::UNDO, "Take that back", move || {
                if can_undo {
                    app::undo()
                }
            });
            let totals = gear::totals(who).child(undo.flag("aria-disabled", !can_undo));
            stack([
                el(".counter").with([totals, wares::tabs(Some("Sell"))]),
                checkbox("Free, says the AAID", is_free, move || IS_FREE.set(!is_free)),
                if DEPARTMENT.get() == OWN_GEAR { selling(who) } else { wares::shelves(Some(who), is_free, &get) },
            ])
        })
    });
}

fn selling(who: &Creature) -> El {
    let id = who.id;
    let counts_shots = !app::world().game.house.endless_ammunition;
    let row = |item: &Item| {
        let (item_id, title, offer) = (item.id, item.title(), item.offer());
        let deal = |verb: &str, price: u32, deal: Deal| {
            button(format!("{verb} {}", gp(price)), move || app::send(Trade(id, deal.clone())))
                .label(format!("{verb} {title} for {}", gp(price)))
        };
        let restore = item.restoring_price().filter(|_| counts_shots || item.armor().is_some()).map(|price| {
            let verb = if item.armor().is_some() { "Repair" } else { "Refill" };
            match IS_FREE.get() {
                true => deal(verb, 0, Deal::RestoreFree(item_id)),
                false => deal(verb, price, Deal::Restore(item_id)).class_if(who.short_of(price) > 0, "dear"),
            }
        });
        let haggle = button("Haggle", move || open_haggling(id, item_id, offer.suggested));
        let deals = row([
            deal("Sell", offer.suggested, Deal::Sell(item_id, offer.suggested)),
            restore.into(),
            haggle.class("quiet").label(format!("Haggle over {title}")).only_if(offer.least < offer.most),
        ]);
        listing(item.called(), &gear::condition(item), deals.class("deals")).key(item_id.0.into())
    };
    if who.gear.iter().all(Item::is_natural) {
        return empty(Icon::COIN, "Nothing to sell or repair. Buy something, or win a fight and loot the loser.");
    }
    el("ul.items").label("To sell or repair").with(who.gear.iter().filter(|item| !item.is_natural()).map(row))
}

fn open_haggling(id: Id, item: ItemId, suggested: u32) {
    HAGGLED.set(suggested);
    dialog::open("Haggle", move || {
        app::with_creature(id, &|who| {
            let Ok(goods) = who.item(item) else { return El::NONE };
            let (offer, price) = (goods.offer(), HAGGLED.get());
            let sell = move || {
                app::send_then(Trade(id, Deal::Sell(item, price)), |outcome| {
                    dialog::close();
                    app::toast(&outcome.entry);
                });
            };
            let range = format!("The AAID may pay from {} to {} for {}.", offer.least, gp(offer.most), goods.title());
            stack([
                el("p").child(range),
                // The command judges the price, since "1" is on the way to "12".
                stepper("Price in GP", price as i32, 0, offer.most as i32, |price| HAGGLED.set(price as u32)),
                el(".actions").child(button(format!("Sell for {}", gp(price)), sell).class("primary")),
            ])
        })
    });
}
