//! Selling, haggling, repairs and refills.

use std::sync::Arc;

use d4::game::{Deal, Trade};
use d4::rules::creature::Creature;
use d4::rules::item::Item;
use d4::{Id, words};
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Empty, Form, Glyph, Look, Modal, Show, Stepper};
use crate::widgets::{ListRow, state_of};

#[component]
pub fn Selling(who: Memo<Arc<Creature>>, is_free: RwSignal<bool>) -> impl IntoView {
    let (seller, haggling) = (who.read_untracked().id, RwSignal::new(None));
    let rows = move || {
        let who = who.get();
        let goods = who.gear.iter().filter(|item| !item.is_natural());
        goods.map(|item| deals(&who, item, is_free.get(), haggling)).collect_view()
    };
    let close = move || haggling.set(None);
    view! {
        <ul class="items" aria-label="To sell or repair">
            {rows}
        </ul>
        <Show when=move || who.read().gear.iter().all(Item::is_natural)>
            <Empty
                icon=Glyph::COIN
                text="Nothing to sell or repair. Buy something, or win a fight and loot the loser."
            />
        </Show>
        <Show when=move || {
            haggling.read().is_some()
        }>{haggling.get_untracked().map(|item| view! { <Haggle seller item on_close=close /> })}</Show>
    }
}

fn deals(who: &Creature, item: &Item, is_free: bool, haggling: RwSignal<Option<Item>>) -> AnyView {
    let (app, seller, title, offer) = (use_app(), who.id, item.title(), item.offer());
    let deal = |verb: &'static str, price: u32, look: Look, deal: Deal| {
        let (title, price) = (format!(" {title} for"), format!(" {}", words::gp(price)));
        view! {
            <Button look on_press=move || app.send(Trade(seller, deal.clone()))>
                {verb}
                <span class="unseen">{title}</span>
                {price}
            </Button>
        }
    };
    let is_armor = item.armor().is_some();
    let restore = item.restoring_price().filter(|_| is_armor || !app.house().endless_ammunition).map(|price| {
        let verb = if is_armor { "Repair" } else { "Refill" };
        let look = if who.short_of(price) > 0 { Look::Dear } else { Look::Plain };
        match is_free {
            true => deal(verb, 0, Look::Plain, Deal::RestoreFree(item.id)),
            false => deal(verb, price, look, Deal::Restore(item.id)),
        }
    });
    let haggle = (offer.least < offer.most).then(|| {
        let item = item.clone();
        view! {
            <Button
                look=Look::Quiet
                label=format!("Haggle over {title}")
                on_press=move || haggling.set(Some(item.clone()))
            >
                "Haggle"
            </Button>
        }
    });
    let sell = deal("Sell", offer.suggested, Look::Plain, Deal::Sell(item.id, offer.suggested));
    let notes = view! { <div class="row deals">{sell}{restore}{haggle}</div> }.into_any();
    view! { <ListRow name=item.called() about=state_of(item, app.house()) notes /> }.into_any()
}

#[component]
fn Haggle(seller: Id, item: Item, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (app, id, offer) = (use_app(), item.id, item.offer());
    let price = RwSignal::new(offer.suggested as i32);
    let sell = move || {
        app.send_then(Trade(seller, Deal::Sell(id, price.get() as u32)), move |outcome| {
            on_close.run(());
            app.notices.toast(outcome.entry.summary());
        })
    };
    let terms = format!("The AAID may pay from {} to {} for {}.", offer.least, words::gp(offer.most), item.title());
    view! {
        <Modal title="Haggle" on_close>
            <Form on_submit=sell>
                <p>{terms}</p>
                <Stepper
                    label="Price in GP"
                    value=price
                    range=offer.least as i32..=offer.most as i32
                    on_change=move |to| price.set(to)
                />
                <div class="actions">
                    <Button look=Look::Primary>"Sell it"</Button>
                </div>
            </Form>
        </Modal>
    }
}
