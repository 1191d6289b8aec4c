//! Prices: buying, selling, repairs and refills.

use super::creature::Creature;
use super::gear::Spaces;
use super::item::{Item, ItemKind, Stock};
use super::refusal::Refusal;
use crate::Id;

const REFILL_PRICE: u32 = 2;

/// What the shop may pay for something, in GP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub least: u32,
    pub suggested: u32,
    pub most: u32,
}

impl Item {
    fn wear(&self) -> Option<Stock> {
        self.stock().filter(|stock| stock.left < stock.full)
    }

    /// A quarter of the price, rounded up, to all of it. Half is suggested, less in proportion to wear.
    pub fn offer(&self) -> Offer {
        let Stock { left, full } = self.wear().unwrap_or(Stock::new(1));
        let least = self.price.div_ceil(4);
        let half = u64::from(self.price) * u64::from(left) / u64::from(2 * full);
        Offer { least, suggested: least.max(half as u32), most: self.price }
    }

    /// The price of repairing armor or refilling ammunition, if it needs that.
    pub fn restoring_price(&self) -> Option<u32> {
        let Stock { left, full } = self.wear().filter(|_| !self.is_natural())?;
        match self.kind {
            ItemKind::Armor(_) => {
                Some((u64::from(self.price) * u64::from(full - left)).div_ceil(u64::from(2 * full)) as u32)
            }
            ItemKind::Weapon(_) => Some(REFILL_PRICE),
            _ => None,
        }
    }
}

impl Creature {
    /// How many more GP this price would need.
    pub fn short_of(&self, price: u32) -> u32 {
        price.saturating_sub(self.gold)
    }

    pub fn pay(&mut self, needs: u32) -> Result<(), Refusal> {
        if self.short_of(needs) > 0 {
            return Err(Refusal::CannotAfford { who: self.called().into(), has: self.gold, needs });
        }
        self.gold -= needs;
        Ok(())
    }

    pub fn buy(&mut self, item: &Item) -> Result<(), Refusal> {
        self.must_be_able_to_act()?;
        item.must_come_off()?;
        self.pay(item.price)?;
        self.acquire(item.clone());
        Ok(())
    }

    /// What getting this item would change, found by trying it on.
    pub fn fitting(&self, item: &Item) -> Vec<GearChange> {
        let mut dummy = Self { gear: self.gear.clone(), ..Self::blank(Id(0), "") };
        dummy.acquire(item.clone());
        let (before, after) = (self.spaces(), dummy.spaces());
        let free = |spaces: Spaces| spaces.total as i32 - spaces.used as i32;
        let mut changes = vec![
            GearChange { what: "Damage", from: self.best_damage(), to: dummy.best_damage() },
            GearChange { what: "Hits", from: self.armor_hits().left as i32, to: dummy.armor_hits().left as i32 },
            GearChange { what: "Free spaces", from: free(before), to: free(after) },
        ];
        changes.retain(|change| change.from != change.to);
        changes
    }
}

/// A figure that would move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GearChange {
    pub what: &'static str,
    pub from: i32,
    pub to: i32,
}

impl GearChange {
    pub fn is_welcome(&self) -> bool {
        self.to > self.from
    }
}
