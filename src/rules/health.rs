//! Damage, healing and death.

use super::Referee;
use super::creature::Creature;
use super::fact::{Cause, Damage, Fact, Happening, Soak};
use super::house::{ArmorReturns, HouseRules};
use super::item::{Item, ItemKind, Place};
use super::refusal::Refusal;
use super::status::{Condition, Effect, Lasts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    ArmorFirst,
    /// Poison, Troll-whomper and Cause Wounds.
    StraightToHp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Ordinary,
    /// Spells and potions, which a mishap can block.
    Magical,
}

impl Creature {
    /// Takes damage. HP is never clamped, because death is below 0.
    pub fn hurt(&mut self, referee: &mut Referee<'_>, amount: i32, harm: Harm, cause: &dyn Fn() -> Cause) {
        if self.is_dead() {
            return;
        }
        let amount = amount.max(0);
        let mut rest = amount as u32;
        let mut soaked = Vec::new();
        while rest > 0
            && harm == Harm::ArmorFirst
            && let Some(place) = self.outermost_armor()
        {
            let item = &mut self.gear[place];
            let ItemKind::Armor(armor) = &mut item.kind else { break };
            let hits = rest.min(armor.hits.left);
            armor.hits.left -= hits;
            rest -= hits;
            if referee.is_heard() {
                soaked.push(Soak { armor: item.name.clone(), hits, left: armor.hits.left });
            }
        }
        self.hp -= rest as i32;
        referee.tell(self, || Fact::Damaged(Damage { amount, soaked, hp_lost: rest as i32, hp: self.hp }));
        if self.is_dead() {
            self.die(referee, cause);
        }
    }

    /// The place in the gear of the worn piece that the next Hit comes off.
    fn outermost_armor(&self) -> Option<usize> {
        let (mut found, mut outermost) = (None, u8::MAX);
        for (place, item) in self.gear.iter().enumerate() {
            if let ItemKind::Armor(armor) = &item.kind
                && item.place == Place::Ready
                && armor.hits.left > 0
                && (armor.slot as u8) < outermost
            {
                (found, outermost) = (Some(place), armor.slot as u8);
            }
        }
        found
    }

    /// Dies outright, whatever HP is left.
    pub fn die(&mut self, referee: &mut Referee<'_>, cause: &dyn Fn() -> Cause) {
        self.hp = self.hp.min(-1);
        self.shed_passing_statuses();
        if referee.is_heard() {
            self.cause_of_death = Some(cause());
            referee.tell(self, || Happening::Died(cause()));
        }
    }

    /// Leaves what is part of the creature, such as a curse or a ghost's invisibility.
    pub(super) fn shed_passing_statuses(&mut self) {
        self.statuses.retain(|status| {
            status.lasts == Lasts::UntilRemoved && status.web().is_none() && !status.is(Condition::Hidden)
        });
    }

    /// Regains HP, never above the maximum and never once dead.
    pub fn heal(&mut self, referee: &mut Referee<'_>, amount: i32, remedy: Remedy) {
        if self.is_dead() {
            return referee.tell(self, || Happening::PastHealing);
        }
        if remedy == Remedy::Magical
            && let Some(status) = self.under(Effect::NoMagicHealing)
        {
            return referee.tell(self, || Happening::MagicFails(status.name.clone()));
        }
        let amount = amount.min(self.max_hp - self.hp).max(0);
        self.hp += amount;
        referee.tell(self, || Fact::Healed { amount, hp: self.hp });
    }

    /// Refuses where a potion would be poured away for nothing.
    pub fn must_gain_from_magic(&self) -> Result<(), Refusal> {
        let reason = match self.under(Effect::NoMagicHealing) {
            Some(status) => format!("is {}", status.name),
            None if self.hp == self.max_hp => "is at full HP".into(),
            None => return Ok(()),
        };
        Err(Refusal::because(format!("{} {reason}, so a potion would be wasted.", self.called())))
    }

    /// Down to a third of its HP, and open to a potion or a spell. The tactics heal at this point.
    #[inline(always)]
    pub(crate) fn needs_magic_healing(&self) -> bool {
        self.hp * 3 <= self.max_hp && self.hp < self.max_hp && !self.is_under(Effect::NoMagicHealing)
    }

    fn night_of_rest(&self) -> i32 {
        let rest = if self.is_under(Effect::NoMagicHealing) { self.stats.vit / 2 } else { self.stats.vit };
        rest.min(self.max_hp - self.hp)
    }

    /// Whether [`Creature::see_midnight`] would change anything.
    pub fn gains_from_midnight(&self, house: &HouseRules) -> bool {
        let is_dented = || self.gear.iter().filter_map(Item::armor).any(|armor| armor.hits.left < armor.hits.full);
        !self.is_dead()
            && (self.night_of_rest() > 0
                || self.casts_today + self.unmemorized_today > 0
                || house.armor_returns == ArmorReturns::AtMidnight && is_dented())
    }

    /// Midnight restores Vitality in HP to the living, and the day's casts.
    pub fn see_midnight(&mut self, referee: &mut Referee<'_>) {
        if self.is_dead() {
            return;
        }
        if self.night_of_rest() > 0 {
            self.heal(referee, self.night_of_rest(), Remedy::Ordinary);
        }
        if self.casts_today + self.unmemorized_today > 0 {
            (self.casts_today, self.unmemorized_today) = (0, 0);
            referee.tell(self, || Happening::NewSpells);
        }
        if referee.house.armor_returns == ArmorReturns::AtMidnight && self.restore_armor() {
            referee.tell(self, || Happening::ArmorRestored);
        }
    }
}
