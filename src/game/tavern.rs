//! Ordering drinks, and keeping them down.

use serde::{Deserialize, Serialize};

use super::title::Deed;
use super::{Game, Play};
use crate::Id;
use crate::rules::Harm;
use crate::rules::creature::Creature;
use crate::rules::drink::Drink;
use crate::rules::fact::{Cause, Handover, Happening};
use crate::rules::purpose::Purpose;
use crate::rules::refusal::Refusal;

/// Who pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bill {
    EachTheirOwn,
    OnTheHouse,
    On(Id),
}

/// One drink each. A round passes over whoever cannot lift a mug.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrderDrinks(pub Vec<Id>, pub Drink, pub Bill);

impl OrderDrinks {
    /// Those who would be served.
    pub fn drinkers<'a>(&self, game: &'a Game) -> Vec<&'a Creature> {
        self.0.iter().filter_map(|&id| game.creature(id).ok()).filter(|who| who.must_be_able_to_act().is_ok()).collect()
    }

    /// Who would pay, and how much.
    pub fn charges(&self, game: &Game) -> Vec<(Id, u32)> {
        let (drinkers, price) = (self.drinkers(game), self.1.label().price);
        match self.2 {
            Bill::OnTheHouse => Vec::new(),
            Bill::EachTheirOwn => drinkers.iter().map(|who| (who.id, price)).collect(),
            Bill::On(host) => vec![(host, price * drinkers.len() as u32)],
        }
    }

    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(ref who, drink, bill) = *self;
        let alone = if let [one] = who[..] { Some(one) } else { None };
        play.title_for(if alone.is_some() { Deed::Order(drink) } else { Deed::Round(drink) }, who)?;
        if let Some(one) = alone {
            play.begin_action(one)?;
        }
        let drinkers: Vec<Id> = self.drinkers(play.game).iter().map(|who| who.id).collect();
        if drinkers.is_empty() {
            return Err(Refusal::because("Nobody is in a state to drink."));
        }
        for &id in who.iter().filter(|id| !drinkers.contains(id)) {
            play.tell(id, Happening::CannotDrink)?;
        }
        for (payer, price) in self.charges(play.game) {
            play.game.creature(payer)?.must_be_able_to_act()?;
            play.game.creature_mut(payer)?.pay(price)?;
            if bill != Bill::EachTheirOwn {
                play.tell_handover(payer, None, Handover::Paid(price))?;
            }
        }
        drinkers.iter().try_for_each(|&id| play.swallow(id, drink))?;
        if let Some(one) = alone {
            play.finish_action(one);
        }
        Ok(())
    }
}

impl Play<'_> {
    /// The drink's Stamina check, and what failing it costs.
    pub(super) fn swallow(&mut self, id: Id, drink: Drink) -> Result<(), Refusal> {
        let label = drink.label();
        if label.check.roll(&mut self.referee, self.game.creature(id)?, &Purpose::AgainstDrink(drink)) {
            return Ok(());
        }
        if label.hp_lost > 0 {
            self.hurt(id, label.hp_lost, Harm::StraightToHp, None, &|| Cause::Drink(drink))?;
        }
        self.afflict(id, label.on_failure.status())
    }
}
