//! Buying, selling, repairs and refills.

use super::{Command, Play};
use crate::rules::item::{Item, ItemId};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::{Id, words};

#[derive(Clone, Debug)]
pub enum Deal {
    Buy(Item),
    /// For this many GP.
    Sell(ItemId, u32),
    /// Repairs armor, or refills ammunition.
    Restore(ItemId),
    RestoreFree(ItemId),
}

pub struct Trade(pub Id, pub Deal);

impl Command for Trade {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let who = play.game.creature_mut(self.0)?;
        who.must_be_alive()?;
        let (verb, name, price) = match self.1 {
            Deal::Buy(ref item) => {
                who.buy(item)?;
                ("Buy", item.title(), item.price)
            }
            Deal::Sell(item, price) => {
                let item = who.give_up(item)?;
                item.must_come_off()?;
                let offer = item.offer();
                limits::within("The selling price", price, offer.least as i32, offer.most as i32)?;
                who.gold += price;
                ("Sell", item.title(), price)
            }
            Deal::Restore(item) | Deal::RestoreFree(item) => {
                let item = who.item_mut(item)?;
                let (verb, name) = (if item.armor().is_some() { "Repair" } else { "Refill" }, item.title());
                let (Some(price), Some(stock)) = (item.restoring_price(), item.stock_mut()) else {
                    return Err(Refusal::because(format!("The shop can do nothing for {name}.")));
                };
                stock.left = stock.full;
                let price = if matches!(self.1, Deal::Restore(_)) { price } else { 0 };
                who.pay(price)?;
                (verb, name, price)
            }
        };
        play.tell_deed(self.0, verb, &name, &format!(" for {}", words::gp(price)))?;
        play.warn_of_overload(self.0)
    }
}
