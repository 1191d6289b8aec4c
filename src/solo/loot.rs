//! What a fight leaves. One thing may be kept, and the rest is sold.

use super::might::{better_equipped, with_item};
use super::pick::{Move, ranked};
use super::{Manner, Moment, Outing, Pick};
use crate::game::fight::{Claim, EndFight, Find, FindId, Spoils};
use crate::game::narration::{Amount, Gift};
use crate::rules::creature::Creature;
use crate::rules::item::ItemKind;
use crate::rules::refusal::Refusal;
use crate::words::gp;

const MOST_FINDS: usize = 3;
/// For keeping nothing, so that even a souvenir has a price.
const GOLD_FOR_THE_LOT: u32 = 3;
/// Of a souvenir that is thrown.
pub(super) const SOUVENIR_DAMAGE: &str = "3d4";

impl Outing {
    /// There are none if there is nothing worth keeping.
    pub(super) fn finds(&self) -> Vec<Pick> {
        // Armor that the hero carries already would be put on with any find at all.
        let at_their_best = better_equipped(self.hero()).map_or_else(|| Creature::clone(self.hero()), |(_, who)| who);
        let anyway = self.merit_of_becoming(&at_their_best).max(0.0);
        let piles = Spoils::default().piles(self.game());
        let is_a_souvenir = |find: &&Find| {
            let is_a_foes = self.game().creature(find.id.0).is_ok_and(|who| who.person().is_none());
            is_a_foes && find.item.price == 0
        };
        // They all do the same, so one is enough to offer.
        let souvenir = piles.iter().filter_map(|pile| pile.first()).rfind(is_a_souvenir).map(|find| find.id);
        let offer = |pile: &Vec<Find>| {
            let Find { id, item, .. } = pile.first()?;
            let (owner, name) = (with_item(self.hero(), item), item.title());
            let (label, stakes, merit) = match self.merit_of_becoming(&owner) {
                merit if merit > anyway => (format!("Take the {name}"), self.change_to(&owner), 1.0 + merit),
                _ if matches!(item.kind, ItemKind::Potion(_)) => (format!("Take the {name}"), item.about(), 1.0),
                _ if item.price > 0 => return None,
                _ if !self.is_at_the_boss() && souvenir == Some(*id) => (
                    format!("Pocket “{name}”"),
                    format!("to throw in a later fight, for {SOUVENIR_DAMAGE} damage"),
                    0.5,
                ),
                _ if self.game().creature(id.0).is_ok_and(|foe| self.is_the_boss(foe)) => {
                    (format!("Carry off “{name}”"), "a trophy, to prove that it happened".into(), 99.0)
                }
                _ => return None,
            };
            Some(Pick::new(label, Manner::Knack, Move::Loot(Some(*id)), merit).for_stakes(stakes))
        };
        let mut finds = ranked(piles.iter().filter_map(offer).collect());
        finds.truncate(MOST_FINDS);
        if !finds.is_empty() {
            let stakes = format!("{} more than if you keep something", gp(GOLD_FOR_THE_LOT));
            finds.push(Pick::new("Sell the lot", Manner::Money, Move::Loot(None), 0.0).for_stakes(stakes));
        }
        finds
    }

    pub(super) fn loot(&mut self, kept: Option<FindId>) -> Result<(), Refusal> {
        let (hero, mut spoils) = (self.hero().id, Spoils::default());
        kept.inspect(|&find| spoils.give_find(find, Claim::One(hero)));
        let finds = spoils.finds(self.game());
        spoils.claim_the_rest(&finds, Claim::Sold);
        self.quietly(&EndFight::Propose(spoils))?;
        self.aloud(&EndFight::Finish)?;
        match finds.iter().find(|find| Some(find.id) == kept) {
            Some(Find { item, .. }) => {
                let held = self.hero().gear.iter().rfind(|held| held.name == item.name);
                let souvenir = held.filter(|held| held.price == 0 && held.kind == ItemKind::Plain).map(|held| held.id);
                self.souvenirs.extend(souvenir);
            }
            None => self.give(&[hero], &[Gift::Gold { amount: Amount::Flat(GOLD_FOR_THE_LOT), each: false }])?,
        }
        self.reward()?;
        self.moment = Moment::Resting;
        if self.is_at_the_boss() { self.move_on() } else { Ok(()) }
    }
}
