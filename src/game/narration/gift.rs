//! What a scene gives to characters, or does to them.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::dice::{Notation, Roller};
use crate::game::campaign::{Recipient, Treasure};
use crate::game::{Advance, Award, ByHand, Payout, Play};
use crate::rules::fact::{Fact, Handover, Happening};
use crate::rules::item::Item;
use crate::rules::limits::{self, MOST_POINTS, MOST_WEALTH};
use crate::rules::refusal::Refusal;
use crate::rules::status::Status;
use crate::rules::{Harm, Remedy};

/// Of one item, in one gift.
const MOST_ALIKE: i32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amount {
    Flat(u32),
    /// In the tray's notation. It is rolled once, however many share in it.
    Rolled(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    /// Unless it is for `each`, it is split.
    Gold {
        amount: Amount,
        each: bool,
    },
    /// Unless they are for `each`, they are dealt round.
    Items {
        item: Item,
        count: Amount,
        each: bool,
    },
    /// Each pays this many GP, or all that they have.
    Fee(Amount),
    Exp(Amount),
    Damage(Amount),
    Healing(Amount),
    FullHealing,
    /// Of armor.
    Mending,
    Status(Status),
}

impl Gift {
    /// Whether it could lie in a heap until someone takes it.
    pub const fn is_treasure(&self) -> bool {
        matches!(self, Self::Gold { each: false, .. } | Self::Items { each: false, .. })
    }

    /// A reward is given once. A trap or a fountain works as often as anyone tries it.
    pub const fn is_a_reward(&self) -> bool {
        matches!(self, Self::Gold { .. } | Self::Items { .. } | Self::Exp(_))
    }

    /// How many people these can reach, if they are only so many items to deal round.
    pub fn most_takers(gifts: &[Self]) -> Option<usize> {
        gifts
            .iter()
            .try_fold(0_usize, |sum, gift| match *gift {
                Self::Items { count: Amount::Flat(count @ 1..), each: false, .. } => sum.checked_add(count as usize),
                _ => None,
            })
            .filter(|&most| most > 0)
    }

    /// Its amount, what that is called, and the most that it may be.
    const fn measure(&self) -> Option<(&Amount, &'static str, i32)> {
        match self {
            Self::Gold { amount, .. } | Self::Fee(amount) => Some((amount, "Gold", MOST_WEALTH)),
            Self::Items { count, .. } => Some((count, "The number of an item", MOST_ALIKE)),
            Self::Exp(amount) => Some((amount, "EXP", MOST_WEALTH)),
            Self::Damage(amount) => Some((amount, "Damage", MOST_POINTS)),
            Self::Healing(amount) => Some((amount, "Healing", MOST_POINTS)),
            Self::FullHealing | Self::Mending | Self::Status(_) => None,
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        if let Some((&Amount::Flat(amount), what, most)) = self.measure() {
            limits::within(what, amount, 1, most)?;
        }
        match self {
            Self::Items { item, .. } => item.validate(),
            Self::Status(status) => status.validate(),
            _ => Ok(()),
        }
    }
}

impl Play<'_> {
    /// A roll is held to between 0 and `most`.
    pub(super) fn roll_amount(&mut self, amount: &Amount, what: &str, most: i32) -> Result<u32, Refusal> {
        let typed = match amount {
            Amount::Flat(amount) => return Ok(*amount),
            Amount::Rolled(typed) => typed,
        };
        let rolled = typed.parse::<Notation>().and_then(|dice| dice.roll(self.referee.dice, Roller::Aaid, what));
        let mut throws = rolled.map_err(|bad| Refusal::because(bad.to_string()))?;
        let total = throws.first().map_or(0, |throw| throw.total.clamp(0, most.into())) as u32;
        let undrawn = crate::game::free_roll::keep_the_first_dice(&mut throws);
        self.referee.announce(|| Fact::Threw { notation: format!("{typed} # {what}"), throws, undrawn });
        Ok(total)
    }

    /// How much of it there is. That is 1 for a gift with no amount.
    pub(super) fn weigh(&mut self, gift: &Gift) -> Result<u32, Refusal> {
        gift.validate()?;
        gift.measure().map_or(Ok(1), |(amount, what, most)| self.roll_amount(amount, what, most))
    }

    pub(super) fn give_all(&mut self, gifts: &[Gift], who: &[Id]) -> Result<(), Refusal> {
        let mut dealt = 0;
        for gift in gifts {
            // An earlier part may have killed someone.
            let who: Vec<Id> =
                who.iter().copied().filter(|&id| self.game.creature(id).is_ok_and(|who| !who.is_dead())).collect();
            let amount = self.weigh(gift)?;
            if amount == 0 || who.is_empty() {
                continue;
            }
            match gift {
                Gift::Gold { each: true, .. } => Advance::AwardGold(who, Payout::Each(amount)).run(self)?,
                Gift::Gold { .. } => Advance::AwardGold(who, Payout::Split(amount)).run(self)?,
                Gift::Fee(_) => {
                    for id in who {
                        let payer = self.game.creature_mut(id)?;
                        let paid = amount.min(payer.gold);
                        payer.pay(paid)?;
                        self.tell_handover(id, None, Handover::Paid(paid))?;
                    }
                }
                Gift::Exp(_) => Advance::AwardExp(who, Award::Flat(amount)).run(self)?,
                Gift::Damage(_) => ByHand::Damage(who, amount as i32, Harm::ArmorFirst).run(self)?,
                Gift::Healing(_) => ByHand::Heal(who, amount as i32).run(self)?,
                Gift::Status(status) => ByHand::Status(who, status.clone()).run(self)?,
                Gift::Items { item, each, .. } => {
                    // The deal goes on from whoever had the last item.
                    let (people, amount) = (who.len(), amount as usize);
                    for (turn, &id) in who.iter().cycle().skip(dealt % people).take(people).enumerate() {
                        let share = if *each { amount } else { amount.saturating_sub(turn).div_ceil(people) };
                        self.give_treasure(
                            &Treasure { gold: 0, items: vec![item.clone(); share] },
                            Recipient::One(id),
                        )?;
                    }
                    dealt += if *each { 0 } else { amount };
                }
                Gift::FullHealing | Gift::Mending => {
                    for id in who {
                        let (who, referee) = self.with_referee(id)?;
                        if *gift == Gift::Mending && who.restore_armor() {
                            referee.tell(who, || Happening::ArmorRestored);
                        } else if *gift == Gift::FullHealing && who.hp < who.max_hp {
                            who.heal(referee, who.max_hp, Remedy::Ordinary);
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
