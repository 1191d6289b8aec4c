//! Ordering drinks, and keeping them down.

use super::{Command, Play};
use crate::rules::Harm;
use crate::rules::drink::Drink;
use crate::rules::event::Tone;
use crate::rules::refusal::Refusal;
use crate::{Id, words};

/// Who pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bill {
    EachTheirOwn,
    OnTheHouse,
    On(Id),
}

/// One drink each. A round passes over whoever cannot lift a mug.
pub struct OrderDrinks(pub Vec<Id>, pub Drink, pub Bill);

impl Command for OrderDrinks {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(ref who, drink, bill) = *self;
        if let [one] = who[..] {
            play.title(format!("{} for {}", drink.name(), play.names(who)?));
            play.begin_action(one)?;
            play.charge(&[one], drink, bill)?;
            play.swallow(one, drink)?;
            return play.finish_action(one);
        }
        play.title(format!("A round of {}", drink.name()));
        let mut drinkers = Vec::new();
        for &id in who {
            let who = play.game.creature(id)?;
            match who.must_be_able_to_act() {
                Ok(()) => drinkers.push(id),
                Err(_) => play.scene.say(who, Tone::Plain, || "is in no state to drink.".into()),
            }
        }
        if drinkers.is_empty() {
            return Err(Refusal::because("Nobody is in a state to drink."));
        }
        play.charge(&drinkers, drink, bill)?;
        drinkers.iter().try_for_each(|&id| play.swallow(id, drink))
    }
}

impl Play<'_> {
    fn charge(&mut self, drinkers: &[Id], drink: Drink, bill: Bill) -> Result<(), Refusal> {
        let price = drink.label().price;
        match bill {
            Bill::OnTheHouse => Ok(()),
            Bill::EachTheirOwn => drinkers.iter().try_for_each(|&id| self.game.creature_mut(id)?.pay(price)),
            Bill::On(host) => {
                let total = price * drinkers.len() as u32;
                self.game.creature_mut(host)?.pay(total)?;
                self.tell_deed(host, "Pay", &words::gp(total), "")
            }
        }
    }

    /// The drink's Stamina check, and what failing it costs.
    pub(super) fn swallow(&mut self, id: Id, drink: Drink) -> Result<(), Refusal> {
        let label = drink.label();
        if label.check.roll(&mut self.scene, self.game.creature(id)?, &format!("Stamina against {}", label.name)) {
            return Ok(());
        }
        if label.hp_lost > 0 {
            self.hurt(id, label.hp_lost, Harm::StraightToHp, None, &|| format!("a {}", label.name))?;
        }
        self.afflict(id, label.on_failure.status())
    }
}
