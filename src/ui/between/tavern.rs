//! The tavern: a drink for one, or a round.

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::Id;
use d4::dice::percent;
use d4::game::log::Entry;
use d4::game::{Bill, Deal, Gear, Handling, OrderDrinks, Trade};
use d4::rules::creature::Creature;
use d4::rules::drink::Drink;
use d4::rules::item::Item;

use super::{gp, last_result, listing, open_clock};
use crate::ui::kit::*;
use crate::ui::{app, later};

/// Drinkers whose odds a round shows.
const MOST_NAMED: usize = 8;

state! {
    IS_A_ROUND: bool = false;
    BILL: Bill = Bill::EachTheirOwn;
    SERVED: Option<Arc<Entry>> = None;
}

pub fn open(id: Id) {
    open_for(Some(id));
}

pub fn open_round() {
    open_for(None);
}

fn open_for(customer: Option<Id>) {
    IS_A_ROUND.set(customer.is_none());
    BILL.set(Bill::EachTheirOwn);
    SERVED.set(None);
    dialog::open("Tavern", move || view(customer));
}

fn view(customer: Option<Id>) -> El {
    let (world, is_a_round) = (app::world(), IS_A_ROUND.get());
    let party = world.game.party();
    let drinkers = if is_a_round { party.clone() } else { world.game.creatures_who(&|who| Some(who.id) == customer) };

    let mut bills = vec![Bill::EachTheirOwn, Bill::OnTheHouse];
    let mut payers = vec![if is_a_round { "Each their own" } else { "The drinker" }.to_owned(), "The house".into()];
    for who in &party {
        bills.push(Bill::On(who.id));
        payers.push(format!("{} ({})", who.called(), gp(who.gold)));
    }
    let chosen = bills.iter().position(|&bill| bill == BILL.get()).unwrap_or(0);
    let (bill, payers) = (bills[chosen], payers.iter().map(|name| &**name).collect::<Vec<_>>());
    let round = checkbox("A round for the party", is_a_round, move || IS_A_ROUND.set(!is_a_round));

    let mut menu = Vec::from_iter(Drink::iter());
    menu.sort_by_key(|drink| (drink.label().hp_lost, drink.label().on_failure as u8, drink.label().price));
    stack([
        if let [one] = drinkers[..] { patron(one) } else { El::NONE },
        el(".fields bill").with([
            select("Who pays", &payers, chosen, move |place| BILL.set(bills[place])),
            round.only_if(customer.is_some() && party.len() > 1),
        ]),
        el("ul.items").label("Drinks").with(menu.into_iter().map(|drink| offer(drink, &drinkers, bill))),
        el(".actions").with([last_result(SERVED.get()), button("Sleep it off", open_clock).class("grow")]),
    ])
}

fn patron(who: &Creature) -> El {
    let statuses = who.statuses_in_force().map(|status| el("span.tag bad").child(later::terms(&status.labelled())));
    let line = format!("{}: Stamina {}, {} HP, {}", who.called(), who.stats.sta, who.hp, gp(who.gold));
    el(".tags").child(el("b").child(line)).with(statuses)
}

fn offer(drink: Drink, drinkers: &[&Creature], bill: Bill) -> El {
    let label = drink.label();
    let chance = |who: &Creature| percent(label.check.terms(who).chance());
    let ids: Vec<Id> = drinkers.iter().map(|who| who.id).collect();
    let (odds, flask) = match *drinkers {
        [one] => {
            let id = one.id;
            let flask = button("Flask", move || match bill {
                Bill::OnTheHouse => app::send(Gear(id, Handling::Add(Item::flask(drink)))),
                _ => app::send(Trade(id, Deal::Buy(Item::flask(drink)))),
            });
            let flask = flask.class("quiet").label(format!("Flask of {} to go", label.name));
            let is_deadly = drink.could_kill(one);
            let odds = [tag(&format!("{} to hold it", chance(one))), tag("Could kill").class("bad").only_if(is_deadly)];
            (el(".tags").with(odds), flask.only_if(!matches!(bill, Bill::On(host) if host != id)))
        }
        _ => {
            let each = drinkers
                .iter()
                .take(MOST_NAMED)
                .map(|who| tag(&format!("{} {}", who.called().split(' ').next().unwrap_or_default(), chance(who))));
            (el(".tags").with(each).child(hint("to hold it")), El::NONE)
        }
    };
    let is_dear = bill == Bill::EachTheirOwn && drinkers.iter().any(|who| who.short_of(label.price) > 0);
    let price = if bill == Bill::OnTheHouse { "Free".into() } else { gp(label.price) };
    let name = format!("Order {}, {price}", label.name);
    let order = button(price, move || {
        app::send_then(OrderDrinks(ids.clone(), drink, bill), |outcome| SERVED.set(Some(outcome.entry.clone())));
    });
    listing(label.name, &drink.about(), odds)
        .child(el(".pour").with([order.class("price").class_if(is_dear, "dear").label(name), flask]))
}
