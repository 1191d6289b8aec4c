//! Wearing, stowing, using and handing over what a creature carries.

use serde::{Deserialize, Serialize};

use super::title::Deed;
use super::{Game, Play};
use crate::Id;
use crate::rules::Remedy;
use crate::rules::creature::Creature;
use crate::rules::fact::{Fact, Handover, Happening};
use crate::rules::item::{ArmorSlot, Item, ItemId, ItemKind, Place};
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::purpose::Purpose;
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handling {
    /// Wears it, wields it, or picks it up.
    Ready(ItemId),
    Stow(ItemId),
    Drop(ItemId),
    /// The dead can give too: that is looting.
    Give(ItemId, Id),
    GiveGold(u32, Id),
    /// Found, or given by the AAID.
    Add(Item),
    /// Rewrites the item with this one's id.
    Change(Item),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear(pub Id, pub Handling);

/// Drinks a potion or a flask, which is the turn's action, or uses up one of a supply, which is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UseItem(pub Id, pub ItemId);

impl Gear {
    /// Whether it would take the turn's action.
    ///
    /// # Errors
    /// Why the creature cannot do it now.
    pub fn takes_the_action(&self, game: &Game) -> Result<bool, Refusal> {
        let who = game.creature(self.0)?;
        let item = match self.1 {
            Handling::Add(_) | Handling::Change(_) => return Ok(false),
            Handling::GiveGold(..) => None,
            Handling::Ready(item) | Handling::Stow(item) | Handling::Drop(item) | Handling::Give(item, _) => {
                Some(who.item(item)?)
            }
        };
        if let (Some(item), Handling::Stow(_) | Handling::Give(..)) = (item, &self.1) {
            item.must_be_at_hand()?;
        }
        // Whoever goes through the pockets of the dead is doing the work.
        if who.is_dead() {
            return Ok(false);
        }
        game.must_be_able_to_act(self.0)?;
        let Some(item) = item else { return Ok(false) };
        if matches!(self.1, Handling::Ready(_)) && !game.is_at_hand(self.0, item.id) {
            return Err(Refusal::because(format!("{} is out of reach. Walk over to it first.", item.called())));
        }
        let is_worn_on_body = item.slot().is_some_and(|slot| slot != ArmorSlot::Shield);
        let takes_effort = match self.1 {
            Handling::Ready(_) if item.place == Place::Thrown => true,
            Handling::Ready(_) => item.armor().is_some(),
            _ => is_worn_on_body && item.place == Place::Ready,
        };
        if takes_effort {
            who.must_be_free_to_move()?;
        }
        Ok(game.is_fighting(self.0) && (takes_effort || matches!(self.1, Handling::Give(..))))
    }

    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (Self(id, handling), is_action) = (self, self.takes_the_action(play.game)?);
        if is_action {
            play.begin_action(*id)?;
        }
        let who = play.game.creature_mut(*id)?;
        let (handover, to) = match *handling {
            Handling::Ready(item) => (make_ready(who, item)?, None),
            Handling::Stow(item) => {
                let item = who.item_mut(item)?;
                item.must_come_off()?;
                item.place = Place::Stowed;
                (Handover::Stowed(item.title()), None)
            }
            Handling::Drop(item) => (Handover::Dropped(who.give_up(item)?.title()), None),
            Handling::Give(item, to) => {
                let item = who.give_up(item)?;
                item.must_come_off()?;
                let handover = Handover::Gave(item.title());
                play.game.creature_mut(to)?.take(item);
                (handover, Some(to))
            }
            Handling::GiveGold(amount, to) => {
                limits::within("A gift of gold", amount, 1, MOST_WEALTH)?;
                who.pay(amount)?;
                play.game.creature_mut(to)?.gold += amount;
                (Handover::GaveGold(amount), Some(to))
            }
            Handling::Add(ref item) => {
                who.acquire(item.clone());
                (Handover::Got(item.title()), None)
            }
            Handling::Change(ref item) => {
                who.rewrite(item.clone())?;
                return play.title_for(Deed::EditItem(item.name.clone()), &[*id]);
            }
        };
        play.tell_handover(*id, to, handover)?;
        if is_action {
            play.finish_action(*id);
        }
        Ok(())
    }
}

fn make_ready(who: &mut Creature, id: ItemId) -> Result<Handover, Refusal> {
    let item = who.item(id)?;
    let handover = match item.place {
        Place::Thrown => Handover::PickedUp(item.title()),
        _ if item.needs_a_hand() => Handover::Wielded(item.title()),
        _ => Handover::Wore(item.title()),
    };
    who.make_ready(id).map(|()| handover)
}

impl UseItem {
    /// # Errors
    /// Why it cannot be used now, or would be wasted.
    pub fn check(&self, game: &Game) -> Result<(), Refusal> {
        let who = game.creature(self.0)?;
        let item = who.item(self.1)?;
        game.must_be_able_to_act(self.0)?;
        match item.kind {
            ItemKind::Potion(_) => who.must_gain_from_magic(),
            ItemKind::Flask(_) => Ok(()),
            ItemKind::Supply(stock) if stock.left > 0 => Ok(()),
            _ => Err(Refusal::because(format!("{} has nothing to use up.", item.name))),
        }
    }

    /// Whether it would take the turn's action.
    ///
    /// # Errors
    /// As [`UseItem::check`].
    pub fn takes_the_action(&self, game: &Game) -> Result<bool, Refusal> {
        self.check(game)?;
        Ok(game.is_fighting(self.0) && !matches!(game.creature(self.0)?.item(self.1)?.kind, ItemKind::Supply(_)))
    }

    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(id, item) = *self;
        self.check(play.game)?;
        let who = play.game.creature_mut(id)?;
        let Item { name, kind, .. } = who.item(item)?.clone();
        if let ItemKind::Supply(mut stock) = kind {
            stock.left -= 1;
            who.item_mut(item)?.kind = ItemKind::Supply(stock);
            if stock.left == 0 {
                who.give_up(item)?;
            }
            return play.tell_handover(id, None, Handover::Used(name.into(), stock.left));
        }
        who.give_up(item)?;
        play.title(Deed::Drink(name.clone()));
        play.begin_action(id)?;
        play.tell(id, Happening::Drank(name.clone()))?;
        if let ItemKind::Potion(heals) = kind {
            let amount = play.referee.roll(play.game.creature(id)?, heals, &Purpose::Named(name));
            play.heal(id, amount, Remedy::Magical)?;
        } else if let ItemKind::Flask(drink) = kind {
            play.swallow(id, drink)?;
        }
        play.finish_action(id);
        Ok(())
    }
}

impl Play<'_> {
    /// Tells of it, names the step for it, and warns whoever is left with too much.
    pub(super) fn tell_handover(&mut self, who: Id, to: Option<Id>, handover: Handover) -> Result<(), Refusal> {
        self.title(Deed::Handle(handover.clone()));
        let (who, to) = (self.game.creature(who)?, to.map(|to| self.game.creature(to)).transpose()?);
        let is_gold = matches!(
            handover,
            Handover::GaveGold(_)
                | Handover::Paid(_)
                | Handover::Pocketed(_)
                | Handover::Deposited(_)
                | Handover::Withdrew(_)
        );
        self.referee.note(Some(who), to, Fact::Handled(handover));
        for who in to.into_iter().chain([who]).filter(|_| !is_gold) {
            let spaces = who.spaces();
            if spaces.is_overfull() {
                self.referee.tell(who, || Fact::Overloaded(spaces.used, spaces.total));
            }
        }
        Ok(())
    }
}
