//! The purse and the stash, which belong to the whole party. Nothing is made or lost on its way in or out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Treasure;
use crate::Id;
use crate::game::Play;
use crate::game::title::Deed;
use crate::rules::fact::{Fact, Handover};
use crate::rules::item::{Item, ItemId};
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stash {
    Deposit(Id, u32),
    Withdraw(Id, u32),
    /// Even shares for the party. The odd coins stay.
    ShareOut,
    /// Writes over the amount in the purse.
    SetPurse(u32),
    Put(Id, ItemId),
    /// One that is just like this.
    Take(Item, Id),
    /// One, for what the shop suggests.
    Sell(Item),
    /// Everything that has a price.
    SellAll,
    Discard(Item),
}

/// So many things that are just alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    pub item: Item,
    pub count: u32,
}

impl Treasure {
    /// By name, so that a pile stays where it is as things come and go.
    pub fn piles(&self) -> Vec<Pile> {
        let mut items: Vec<&Item> = self.items.iter().collect();
        items.sort_by_key(|item| (&item.name, item.slot(), item.price, item.stock().map(|stock| stock.left)));
        let pile = |alike: &[&Item]| Pile { item: alike[0].clone(), count: alike.len() as u32 };
        items.chunk_by(|one, other| one == other).map(pile).collect()
    }

    /// What the shop would pay for all of the things.
    pub fn resale(&self) -> u32 {
        self.items.iter().fold(0, |sum, item| sum.saturating_add(item.offer().suggested))
    }

    fn remove(&mut self, item: &Item) -> Result<Item, Refusal> {
        let place = self.items.iter().position(|held| held == item).ok_or(Refusal::Gone("item"))?;
        Ok(self.items.remove(place))
    }
}

impl Stash {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        if let Self::Deposit(id, _) | Self::Withdraw(id, _) | Self::Put(id, _) | Self::Take(_, id) = *self {
            play.must_reach_stash(id)?;
        }
        match *self {
            Self::Deposit(id, gold) => {
                limits::within("An amount of gold", gold, 1, MOST_WEALTH)?;
                play.game.creature_mut(id)?.pay(gold)?;
                play.stash().gold += gold;
                play.tell_handover(id, None, Handover::Deposited(gold))?;
            }
            Self::Withdraw(id, gold) => play.withdraw(id, gold)?,
            Self::ShareOut => {
                play.title(Deed::SharePurse);
                let party: Vec<Id> = play.game.party().iter().map(|who| who.id).collect();
                party.iter().try_for_each(|&id| play.must_reach_stash(id))?;
                let each = match play.game.stash.gold.checked_div(party.len() as u32) {
                    None => return Err(Refusal::because("Nobody is here to take a share.")),
                    Some(0) => {
                        return Err(Refusal::because("There is not enough in the purse for everyone to get a coin."));
                    }
                    Some(each) => each,
                };
                party.into_iter().try_for_each(|id| play.withdraw(id, each))?;
            }
            Self::SetPurse(gold) => {
                play.title(Deed::EditPurse);
                play.stash().gold = gold;
            }
            Self::Put(id, item) => {
                let item = play.game.creature_mut(id)?.give_up(item)?;
                item.must_be_at_hand()?;
                play.tell_handover(id, None, Handover::Stashed(item.title()))?;
                play.stash().items.push(item.loose());
            }
            Self::Take(ref item, id) => {
                play.game.creature(id)?.must_be_alive()?;
                let taken = play.stash().remove(item)?;
                play.game.creature_mut(id)?.acquire(taken);
                play.tell_handover(id, None, Handover::Unstashed(item.title()))?;
            }
            Self::Sell(ref item) => {
                let price = play.stash().remove(item)?.offer().suggested;
                play.stash().gold += price;
                play.tell_of_the_party(Handover::Sold(item.title(), price));
            }
            Self::SellAll => {
                let stash = play.stash();
                let (before, price) = (stash.items.len(), stash.resale());
                if price == 0 {
                    return Err(Refusal::because("The shop wants none of it."));
                }
                stash.items.retain(|item| item.price == 0);
                stash.gold = stash.gold.saturating_add(price);
                let sold = (before - stash.items.len()) as u32;
                play.tell_of_the_party(Handover::SoldLot(sold, price));
            }
            Self::Discard(ref item) => {
                play.stash().remove(item)?;
                play.tell_of_the_party(Handover::Dropped(item.title()));
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    fn stash(&mut self) -> &mut Treasure {
        Arc::make_mut(&mut self.game.stash)
    }

    fn must_reach_stash(&self, id: Id) -> Result<(), Refusal> {
        let who = self.game.creature(id)?;
        if self.game.is_fighting(id) && !self.game.is_over() && !who.is_dead() {
            return Err(Refusal::because(format!("{} is in a fight, and the stash is not.", who.called())));
        }
        Ok(())
    }

    fn withdraw(&mut self, id: Id, gold: u32) -> Result<(), Refusal> {
        limits::within("An amount of gold", gold, 1, MOST_WEALTH)?;
        let has = self.game.stash.gold;
        self.stash().gold =
            has.checked_sub(gold).ok_or(Refusal::CannotAfford { who: "The purse".into(), has, needs: gold })?;
        let who = self.game.creature_mut(id)?;
        who.must_be_alive()?;
        who.gold += gold;
        self.tell_handover(id, None, Handover::Withdrew(gold))
    }

    pub(in crate::game) fn tell_of_the_party(&mut self, handover: Handover) {
        self.title(Deed::Handle(handover.clone()));
        self.referee.announce(|| Fact::Handled(handover));
    }
}
