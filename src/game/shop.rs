//! Buying, selling, repairs and refills.

use serde::{Deserialize, Serialize};

use super::Play;
use crate::Id;
use crate::rules::fact::Handover;
use crate::rules::item::{Item, ItemId};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Buy(Item),
    /// For this many GP.
    Sell(ItemId, u32),
    /// Repairs armor, or refills ammunition.
    Restore(ItemId),
    RestoreFree(ItemId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade(pub Id, pub Deal);

impl Trade {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let who = play.game.creature_mut(self.0)?;
        who.must_be_able_to_act()?;
        let handover = match self.1 {
            Deal::Buy(ref item) => {
                who.buy(item)?;
                Handover::Bought(item.title(), item.price)
            }
            Deal::Sell(item, price) => {
                let item = who.give_up(item)?;
                item.must_come_off()?;
                item.must_be_at_hand()?;
                let offer = item.offer();
                limits::within("The selling price", price, offer.least as i32, offer.most as i32)?;
                who.gold += price;
                Handover::Sold(item.title(), price)
            }
            Deal::Restore(item) | Deal::RestoreFree(item) => {
                let item = who.item_mut(item)?;
                item.must_be_at_hand()?;
                let (restored, name) =
                    (if item.armor().is_some() { Handover::Repaired } else { Handover::Refilled }, item.title());
                let (Some(price), Some(stock)) = (item.restoring_price(), item.stock_mut()) else {
                    return Err(Refusal::because(format!("The shop can do nothing for {name}.")));
                };
                stock.left = stock.full;
                let price = if matches!(self.1, Deal::Restore(_)) { price } else { 0 };
                who.pay(price)?;
                restored(name, price)
            }
        };
        play.tell_handover(self.0, None, handover)
    }
}
