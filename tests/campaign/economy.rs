//! No sequence of gifts, equipment changes and trades at the suggested prices creates gold, loses an item or
//! refills armor for free.

use d4::dice::Fair;
use d4::game::{Deal, Gear, Handling, Trade};
use d4::rules::item::ArmorSlot;
use proptest::prelude::*;

use super::*;

/// The printed items, and homemade armor cheap enough for rounding to matter. At 1 GP, the least that a thing can
/// sell for is its whole price.
fn wares() -> Vec<Item> {
    let homemade = (2..=4).map(|price| catalogue::armor("Sack", ArmorSlot::Upper, 2 + price, price));
    catalogue::all().into_iter().cloned().chain(homemade).collect()
}

/// What the party has between them.
#[derive(Debug, PartialEq)]
struct Books {
    gold: u32,
    /// Title, price and what is left of each item, sorted.
    items: Vec<(String, u32, u32)>,
}

fn entry(item: &Item) -> (String, u32, u32) {
    (item.title(), item.price, item.stock().map_or(0, |stock| stock.left))
}

fn books(party: &Party) -> Books {
    let both = [party.odo(), party.get(UNA)];
    let mut items: Vec<_> = both.iter().flat_map(|who| &who.gear).map(entry).collect();
    items.sort();
    Books { gold: both.iter().map(|who| who.gold).sum(), items }
}

/// Gold plus goods at their new price, with each piece of damaged armor one GP less for the repair it needs.
/// Only a gain of gold, or a repair that cost nothing, can raise it.
fn fortune(party: &Party) -> i64 {
    let worth = |item: &Item| {
        i64::from(item.price) - i64::from(item.armor().is_some_and(|armor| armor.hits.left < armor.hits.full))
    };
    [party.odo(), party.get(UNA)].iter().map(|who| i64::from(who.gold) + who.gear.iter().map(worth).sum::<i64>()).sum()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_books_always_balance(
        start in prop::collection::vec((0..47usize, 0..30u32), 0..12),
        moves in prop::collection::vec((0..7u8, any::<bool>(), 0..1000usize), 1..60),
    ) {
        let wares = wares();
        let mut party = Party::with(|odo| {
            for (ware, left) in start {
                let mut item = wares[ware].clone();
                if let Some(stock) = item.stock_mut() {
                    stock.left = left.min(stock.full);
                }
                odo.take(item);
            }
        });
        for (kind, is_odo, pick) in moves {
            let (who, other) = if is_odo { (ODO, UNA) } else { (UNA, ODO) };
            let gear = &party.get(who).gear;
            let (ware, held) = (wares[pick % wares.len()].clone(), gear.get(pick % gear.len().max(1)).cloned());
            let (before, worth) = (books(&party), fortune(&party));
            let mut expected = books(&party);
            let command: Box<dyn Topic> = match (kind, held) {
                (0, _) => Box::new(Gear(who, Handling::GiveGold(pick as u32 % 40, if pick % 9 == 0 { who } else { other }))),
                (1, Some(item)) => Box::new(Gear(who, Handling::Give(item.id, if pick % 9 == 0 { who } else { other }))),
                (2, Some(item)) => Box::new(Gear(who, Handling::Ready(item.id))),
                (3, Some(item)) => Box::new(Gear(who, Handling::Stow(item.id))),
                (4 | 5, Some(mut item)) => {
                    expected.items.remove(before.items.binary_search(&entry(&item)).unwrap());
                    if kind == 4 {
                        expected.gold += item.offer().suggested;
                        Box::new(Trade(who, Deal::Sell(item.id, item.offer().suggested)))
                    } else {
                        expected.gold = expected.gold.wrapping_sub(item.restoring_price().unwrap_or(0));
                        if let Some(stock) = item.stock_mut() {
                            stock.left = stock.full;
                        }
                        expected.items.push(entry(&item));
                        Box::new(Trade(who, Deal::Restore(item.id)))
                    }
                }
                _ => {
                    expected.gold = expected.gold.wrapping_sub(ware.price);
                    expected.items.push(entry(&ware));
                    Box::new(Trade(who, Deal::Buy(ware)))
                }
            };
            expected.items.sort();
            match party.0.run(&*command, &mut Fair::seeded(pick as u64)) {
                Ok(_) => prop_assert_eq!(books(&party), expected),
                Err(refusal) => {
                    prop_assert!(!refusal.to_string().contains("all of that at once"), "{refusal}");
                    prop_assert_eq!(books(&party), before);
                }
            }
            prop_assert!(fortune(&party) <= worth);
        }
    }
}
