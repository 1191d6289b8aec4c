//! What a fight leaves lying about, and where it goes.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::spoils::{choose, chosen};
use super::{Side, Spoils, Taker};
use crate::Id;
use crate::game::campaign::{Recipient, Treasure};
use crate::game::{Game, Payout, Play};
use crate::rules::creature::Creature;
use crate::rules::fact::Handover;
use crate::rules::item::{Item, ItemKind};
use crate::rules::limits::add_wealth;
use crate::rules::refusal::Refusal;

/// Stands for the monster in the id of a find that is part of the fight's treasure.
const LYING_AROUND: Id = Id(u64::MAX);

/// A monster, and a place among its gear and then its body parts.
pub type FindId = (Id, u32);

/// Where a find goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Nobody,
    One(Id),
    Stash,
    /// For what the shop suggests, which joins the gold.
    Sold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Find {
    pub id: FindId,
    pub item: Item,
    pub claim: Claim,
}

impl Find {
    pub fn is_given(&self) -> bool {
        matches!(self.claim, Claim::One(_))
    }
}

impl Spoils {
    pub fn give_find(&mut self, find: FindId, claim: Claim) {
        choose(&mut self.loot, find, claim);
    }

    /// Gives a character the best of a pile that is still going, or else one that someone else was to have.
    pub fn give_one(&mut self, pile: &[Find], to: Id) {
        let spare = pile.iter().find(|find| !find.is_given());
        if let Some(find) = spare.or(pile.iter().rfind(|find| find.claim != Claim::One(to))) {
            self.give_find(find.id, Claim::One(to));
        }
    }

    /// Claims those that no character has been given. What has no price cannot be sold, and stays as it was.
    pub fn claim_the_rest(&mut self, finds: &[Find], claim: Claim) {
        let rest = finds.iter().filter(|find| !find.is_given() && (claim != Claim::Sold || find.item.price > 0));
        rest.for_each(|find| self.give_find(find.id, claim));
    }

    fn beaten<'a>(&self, game: &'a Game) -> Vec<&'a Creature> {
        let mut monsters = game.monsters();
        monsters.retain(|who| who.is_dead() || self.credit_for(game, who) != Taker::Nobody);
        monsters
    }

    /// The fight's treasure, and what the beaten leave: gear as it now is, and body parts from the dead.
    pub fn finds(&self, game: &Game) -> Vec<Find> {
        let mut sources = Vec::from_iter(game.fight.iter().map(|fight| (LYING_AROUND, fight.treasure.items.clone())));
        for monster in self.beaten(game) {
            let mut items = monster.gear.clone();
            for part in monster.monster.iter().filter(|_| monster.is_dead()).flat_map(|block| &block.parts) {
                items.push(Item { name: part.clone(), ..Item::new("", 0, ItemKind::Plain) });
            }
            sources.push((monster.id, items));
        }
        let can_stand =
            |claim: &Claim| if let Claim::One(id) = *claim { Taker::One(id).is_present(game) } else { true };
        let mut finds = Vec::new();
        for (source, items) in sources {
            // Treasure was put there to be had, so overlooking it loses nothing.
            let usual = if source == LYING_AROUND && !is_lost(game) { Claim::Stash } else { Claim::Nobody };
            for (place, item) in (0..).zip(items).filter(|(_, item)| !item.is_natural()) {
                let claim = chosen(&self.loot, (source, place)).filter(can_stand).unwrap_or(usual);
                finds.push(Find { id: (source, place), item, claim });
            }
        }
        finds
    }

    /// The finds by kind: the dearest kind first, and in each the least worn first.
    pub fn piles(&self, game: &Game) -> Vec<Vec<Find>> {
        let mut piles: Vec<(Item, Vec<Find>)> = Vec::new();
        let mut finds = self.finds(game);
        finds.sort_by_key(|find| Reverse((find.item.price, find.item.stock().map(|stock| stock.left))));
        for find in finds {
            let kind = find.item.clone().loose().renewed();
            match piles.iter_mut().find(|pile| pile.0 == kind) {
                Some(pile) => pile.1.push(find),
                None => piles.push((kind, vec![find])),
            }
        }
        piles.into_iter().map(|pile| pile.1).collect()
    }

    /// The coins, without what is sold. Foes who win keep the treasure's.
    pub fn gold_found(&self, game: &Game) -> u32 {
        let treasure = game.fight.as_ref().filter(|_| !is_lost(game)).map_or(0, |fight| fight.treasure.gold);
        self.beaten(game).iter().fold(treasure, |sum, monster| add_wealth(sum, monster.gold))
    }

    /// The coins, and the price of what is sold.
    pub fn takings(&self, game: &Game) -> u32 {
        add_wealth(self.gold_found(game), claimed_among(&self.finds(game), Claim::Sold).resale())
    }

    /// `None` is the party's purse.
    pub fn gold_taker(&self, game: &Game) -> Option<Taker> {
        (!self.banked).then(|| self.gold.filter(|taker| taker.is_present(game)).unwrap_or(Taker::Everyone))
    }

    pub fn give_gold(&mut self, taker: Option<Taker>) {
        (self.gold, self.banked) = (taker, taker.is_none());
    }

    /// Where the takings go. The odd coins of a split go to the first in the order.
    pub fn gold_for(&self, game: &Game) -> Vec<(Recipient, u32)> {
        let takers = match self.gold_taker(game) {
            None => return vec![(Recipient::Party, self.takings(game))],
            Some(Taker::Nobody) => Vec::new(),
            Some(Taker::Everyone) => game.sharers(),
            Some(Taker::One(id)) => vec![id],
        };
        let shares = Payout::Split(self.takings(game)).shares(&takers);
        shares.into_iter().map(|(id, gold)| (Recipient::One(id), gold)).collect()
    }
}

fn is_lost(game: &Game) -> bool {
    game.winner() == Some(Side::Foes)
}

fn claimed_among(finds: &[Find], claim: Claim) -> Treasure {
    Treasure { gold: 0, items: finds.iter().filter(|find| find.claim == claim).map(|find| find.item.clone()).collect() }
}

impl Play<'_> {
    /// `before` is the game as the spoils were proposed for it.
    pub(super) fn share_out_loot(&mut self, spoils: &Spoils, before: &Game) -> Result<(), Refusal> {
        let (finds, shares) = (spoils.finds(before), spoils.gold_for(before));
        // Some of the beaten stay in the game, and must not keep what is taken from them.
        for beaten in spoils.beaten(before) {
            let is_taken = |find: &&Find| find.id.0 == beaten.id && find.claim != Claim::Nobody;
            let who = self.game.creature_mut(beaten.id)?;
            who.gear.retain(|item| !finds.iter().filter(is_taken).any(|find| find.item.id == item.id));
            who.gold = if shares.is_empty() { who.gold } else { 0 };
        }
        let sold = claimed_among(&finds, Claim::Sold);
        if !sold.is_empty() {
            self.tell_of_the_party(Handover::SoldLot(sold.items.len() as u32, sold.resale()));
        }
        for (to, gold) in shares {
            self.give_treasure(&Treasure { gold, items: Vec::new() }, to)?;
        }
        for who in before.survivors() {
            self.give_treasure(&claimed_among(&finds, Claim::One(who.id)), Recipient::One(who.id))?;
        }
        self.give_treasure(&claimed_among(&finds, Claim::Stash), Recipient::Party)
    }
}
