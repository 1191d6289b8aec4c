//! The tavern: a drink for one, or a round.

use d4::dice::percent;
use d4::game::{Bill, Deal, Game, Gear, Handling, OrderDrinks, Trade};
use d4::rules::creature::Creature;
use d4::rules::drink::Drink;
use d4::rules::item::Item;
use d4::{Id, words};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::{ListRow, ResultOf, Terms};
use crate::app::{Dialog, LastResult, use_app};
use crate::kit::{Button, Checkbox, Look, Select, Show, Tag, picks};

/// How many of a round's drinkers are named under each drink.
const MOST_NAMED: usize = 8;

#[component]
pub fn Tavern(customer: Option<Id>) -> impl IntoView {
    let app = use_app();
    let (is_round, picked_bill) = (RwSignal::new(customer.is_none()), RwSignal::new(Bill::EachTheirOwn));
    let result = app.last_result();
    let guests = move |game: &Game| match is_round.get() {
        true => game.party().iter().map(|who| who.id).collect(),
        false => Vec::from_iter(customer),
    };
    // A host may not survive their own round.
    let bill = move |game: &Game| match picked_bill.get() {
        Bill::On(host) if game.party().iter().all(|who| who.id != host) => Bill::EachTheirOwn,
        bill => bill,
    };
    let payers = move || {
        let game = &app.world().game;
        let own = if is_round.get() { "Each their own" } else { "The drinker" };
        let hosts = game
            .party()
            .into_iter()
            .filter(|_| !app.is_guest())
            .map(|who| (Bill::On(who.id), format!("{} ({})", who.called(), words::gp(who.gold))));
        let payers =
            [(Bill::EachTheirOwn, own.into()), (Bill::OnTheHouse, "The house".into())].into_iter().chain(hosts);
        picks(payers, bill(game), move |to| picked_bill.set(to))
    };
    let drinker = move || Some(patron(app.world().game.creature(customer.filter(|_| !is_round.get())?).ok()?));
    let mut menu = Vec::from_iter(Drink::iter());
    menu.sort_by_key(|drink| (drink.label().hp_lost, drink.label().on_failure, drink.label().price));
    let offer = move |drink: Drink| {
        let order = move |game: &Game| OrderDrinks(guests(game), drink, bill(game));
        let odds = move || {
            let game = &app.world().game;
            odds(drink, &order(game).drinkers(game))
        };
        let buttons = move || {
            let game = &app.world().game;
            pour(game, order(game), result)
        };
        view! {
            <ListRow name=drink.name() about=drink.about() notes=odds.into_any()>
                {buttons}
            </ListRow>
        }
    };
    // The clock is the AAID's.
    let way_out = match app.is_guest() {
        true => view! {
            <Button class="grow" on_press=move || app.close()>
                "Done"
            </Button>
        },
        false => view! {
            <Button class="grow" on_press=move || app.open(Dialog::Clock)>
                "Sleep it off"
            </Button>
        },
    };
    let has_company =
        move || customer.is_some() && !app.is_guest() && (is_round.get() || app.world().game.party().len() > 1);
    view! {
        <div class="stack">
            {drinker} <div class="fields">
                <Select label="Who pays" options=payers />
                <Show when=has_company>
                    <Checkbox
                        label="A round for the party"
                        checked=is_round
                        on_toggle=move || is_round.set(!is_round.get())
                    />
                </Show>
            </div> <ul class="items" aria-label="Drinks">
                {menu.into_iter().map(offer).collect_view()}
            </ul> <div class="actions">
                <ResultOf result />
                {way_out}
            </div>
        </div>
    }
}

fn patron(who: &Creature) -> AnyView {
    let line = format!("{}: Stamina {}, {} HP, {}", who.called(), who.stats.sta, who.hp, words::gp(who.gold));
    let statuses = who.statuses_in_force().map(|status| {
        view! {
            <span class="tag status">
                <Terms text=status.labelled() />
            </span>
        }
    });
    view! {
        <div class="tags">
            <b>{line}</b>
            {statuses.collect_view()}
        </div>
    }
    .into_any()
}

/// The button that orders it, with the whole price on it.
fn pour(game: &Game, order: OrderDrinks, result: LastResult) -> AnyView {
    let (OrderDrinks(_, drink, bill), drinkers, charges) = (order.clone(), order.drinkers(game), order.charges(game));
    let is_affordable =
        charges.iter().all(|&(payer, price)| game.creature(payer).is_ok_and(|who| who.short_of(price) == 0));
    let look = if is_affordable && !drinkers.is_empty() { Look::Plain } else { Look::Dear };
    let each = words::gp(drink.label().price);
    let total = match bill {
        Bill::OnTheHouse => "Free".into(),
        _ if drinkers.is_empty() => each.clone(),
        _ => words::gp(charges.iter().map(|charge| charge.1).sum()),
    };
    let aside = match drinkers[..] {
        [one] if order.0.len() == 1 => flask(one.id, drink, bill),
        [_, _, ..] if bill != Bill::OnTheHouse => Some(view! { <small>{format!("{each} each")}</small> }.into_any()),
        _ => None,
    };
    let label = format!("Order {}, {total}", drink.name());
    view! {
        <div class="pour">
            <Button look class="price" label on_press=move || result.send(order.clone())>
                {total}
            </Button>
            {aside}
        </div>
    }
    .into_any()
}

/// Each drinker's chance of holding it, and whom it could kill.
fn odds(drink: Drink, drinkers: &[&Creature]) -> AnyView {
    let chance = |who: &Creature| percent(drink.label().check.terms(who).chance());
    let first_name = |who: &Creature| who.called().split(' ').next().unwrap_or_default().to_owned();
    let frail: Vec<String> = drinkers.iter().filter(|who| drink.could_kill(who)).map(|who| first_name(who)).collect();
    let (chances, warning) = match drinkers {
        [one] => (vec![format!("{} to hold it", chance(one))], "Could kill".into()),
        many => {
            let chances = many.iter().take(MOST_NAMED).map(|who| format!("{} {}", first_name(who), chance(who)));
            let whom = if frail.len() > MOST_NAMED { format!("{} of them", frail.len()) } else { words::list(&frail) };
            (chances.collect(), format!("Could kill {whom}"))
        }
    };
    view! {
        <div class="tags">
            {chances.into_iter().map(|text| view! { <Tag text /> }).collect_view()}
            {(drinkers.len() > 1).then(|| view! { <span class="hint">"to hold it"</span> })}
            {(!frail.is_empty()).then(|| view! { <Tag text=warning class="bad" /> })}
        </div>
    }
    .into_any()
}

/// One to go, unless somebody else would have to pay for it.
fn flask(who: Id, drink: Drink, bill: Bill) -> Option<AnyView> {
    let app = use_app();
    let buy = move || match bill {
        Bill::OnTheHouse => app.send(Gear(who, Handling::Add(Item::flask(drink)))),
        _ => app.send(Trade(who, Deal::Buy(Item::flask(drink)))),
    };
    (!matches!(bill, Bill::On(host) if host != who)).then(|| {
        view! {
            <Button look=Look::Quiet label=format!("Flask of {} to go", drink.name()) on_press=buy>
                "Flask"
            </Button>
        }
        .into_any()
    })
}
