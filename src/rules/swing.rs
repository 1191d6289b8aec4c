//! One attack on one target: its exact odds, its rolls and what a hit does.

use super::attack::{Aim, Attack, Reported};
use super::check::Terms;
use super::creature::Creature;
use super::fact::{Cause, Fact, Happening};
use super::house::HouseRules;
use super::item::{Place, Weapon};
use super::purpose::{Purpose, Upshot};
use super::skill::Skill;
use super::status::{Condition, Effect, Status};
use super::{Harm, Referee};
use crate::dice::{Formula, Read, Roll, ways};

/// An Invisible target is missed on a d4 of this or less.
const UNSEEN_MISS: i32 = 2;

/// Every roll that stands between an attacker and a target. The odds and the attack itself both follow it.
#[derive(Clone, Debug, Default)]
pub struct Swing {
    /// `None` when it cannot miss.
    pub to_hit: Option<Terms>,
    pub duelist: Option<Terms>,
    pub target_unseen: bool,
    pub dodge: Option<Terms>,
    /// Before Powerful.
    pub damage: i32,
    pub attack: Attack,
    pub reported: Option<Reported>,
}

impl Swing {
    /// The exact chance that it lands.
    pub fn chance(&self) -> f64 {
        let Some(to_hit) = &self.to_hit else { return 1.0 };
        let rescued = self.duelist.as_ref().map_or(0.0, |duelist| duelist.chance() * chance_of_rescue(to_hit));
        let found = if self.target_unseen { 1.0 - f64::from(UNSEEN_MISS) / 4.0 } else { 1.0 };
        (to_hit.chance() + rescued) * found * (1.0 - self.dodge.as_ref().map_or(0.0, Terms::chance))
    }

    /// Whether the chance is above 0, found without working it out.
    pub fn can_land(&self) -> bool {
        let always_dodged = self.dodge.as_ref().is_some_and(|dodge| dodge.passes(4 * dodge.dice() as i32));
        self.to_hit.as_ref().is_none_or(Terms::is_possible) && !always_dodged
    }

    /// Uses up the shot, or lets go of what is thrown.
    pub fn spend(&self, attacker: &mut Creature, house: &HouseRules) {
        if let Some(item) = self.attack.weapon.and_then(|id| attacker.item_mut(id).ok()) {
            if self.attack.aim == Aim::Throw {
                item.place = Place::Thrown;
            } else if let Some(ammunition) = item.stock_mut().filter(|_| !house.endless_ammunition) {
                ammunition.left -= 1;
            }
        }
    }

    /// Makes the attack, and gives the damage if it lands. [`Swing::land`] applies it.
    pub fn roll(&self, referee: &mut Referee<'_>, attacker: &Creature, target: &Creature) -> Option<i32> {
        let aim = self.attack.aim;
        referee.tell_of(attacker, target, || Happening::Attacks(aim, self.attack.armed_with(attacker)));
        if !self.connects(referee, attacker, target) {
            referee.tell_of(attacker, target, || Happening::Missed);
            return None;
        }
        let powerful = aim.deals_damage()
            && attacker.has(Skill::Powerful)
            && match self.reported {
                Some(reported) => reported == Reported::PowerfulHit,
                None => Skill::Powerful.check().roll(referee, attacker, &Purpose::Skill(Skill::Powerful)),
            };
        let damage = if aim.deals_damage() { self.damage + i32::from(powerful) } else { 0 };
        referee.tell_of(attacker, target, || Happening::Hit(aim, damage));
        Some(damage)
    }

    fn connects(&self, referee: &mut Referee<'_>, attacker: &Creature, target: &Creature) -> bool {
        if self.reported == Some(Reported::Miss) {
            return false;
        }
        let Some(to_hit) = &self.to_hit else { return true };
        if self.reported.is_none() {
            let read = if self.duelist.is_some() { Read::Faces } else { Read::Total };
            let roll = to_hit.roll_dice(referee, attacker, &Purpose::Attack, read);
            if !to_hit.passes(roll.total) && !self.duel(referee, attacker, to_hit, roll) {
                return false;
            }
        }
        let groping = |face| Some(Upshot::Happens(face > UNSEEN_MISS));
        if self.target_unseen
            && referee.roll_for(attacker, Formula::d4(1, 0), &Purpose::InvisibleTarget, &groping) <= UNSEEN_MISS
        {
            return false;
        }
        !self.dodge.as_ref().is_some_and(|dodge| dodge.roll(referee, target, &Purpose::Skill(Skill::Dodge)))
    }

    /// Whether Duelist turns this miss into a hit.
    fn duel(&self, referee: &mut Referee<'_>, attacker: &Creature, to_hit: &Terms, mut missed: Roll) -> bool {
        if !self
            .duelist
            .as_ref()
            .is_some_and(|duelist| duelist.roll(referee, attacker, &Purpose::Skill(Skill::Duelist)))
        {
            return false;
        }
        let again = referee.roll(attacker, Formula::d4(1, 0), &Purpose::DuelistsDie) as u32;
        if let Some(highest) = missed.faces.iter_mut().max() {
            *highest = again.min(*highest);
        }
        let roll = Roll::of_faces(4, missed.faces);
        let hit = to_hit.passes(roll.total);
        referee.tell(attacker, || Fact::Checked(Purpose::AttackAgain, to_hit.clone(), roll));
        hit
    }

    /// Applies a hit: the damage or the status, then whatever the weapon carries.
    pub fn land(&self, referee: &mut Referee<'_>, attacker: &Creature, target: &mut Creature, damage: i32) {
        match self.attack.aim {
            Aim::Web => return target.cut_web(referee, damage),
            Aim::Daze => target.gain(referee, Condition::Dazed.status()),
            Aim::KnockOut => target.gain(referee, Condition::KnockedOut.status()),
            Aim::Damage | Aim::Throw => {
                let cause = || Cause::Blow(attacker.called().into(), self.attack.armed_with(attacker));
                target.hurt(referee, damage, Harm::ArmorFirst, &cause);
            }
        }
        if let Some(id) = self.attack.weapon
            && let Ok(item) = attacker.item(id)
            && let Some(Weapon { inflicts: Some(inflicted), .. }) = item.weapon()
        {
            target.gain(referee, Status { fresh: false, ..(**inflicted).clone() });
        }
    }
}

impl Creature {
    pub fn cut_web(&mut self, referee: &mut Referee<'_>, damage: i32) {
        let mut effects = self.statuses.iter_mut().flat_map(|status| &mut status.effects);
        let Some(Effect::Web(hp)) = effects.find(|effect| matches!(effect, Effect::Web(_))) else { return };
        *hp -= damage;
        match *hp {
            left @ 1.. => referee.tell(self, || Happening::WebHolds(left)),
            _ => self.cure(referee, &|status| status.web().is_some_and(|hp| hp <= 0)),
        }
    }
}

/// The chance that the roll misses, and that re-rolling its highest die then makes it hit.
fn chance_of_rescue(to_hit: &Terms) -> f64 {
    let dice = to_hit.dice();
    let mut rescued = 0.0;
    let mut lower = ways(dice, 1);
    for highest in 2..=4 {
        let up_to = ways(dice, highest as u32);
        for (place, all) in up_to.iter().enumerate() {
            let total = dice as i32 + place as i32;
            if !to_hit.passes(total) {
                let saving_faces = (1..highest).filter(|face| to_hit.passes(total - highest + face)).count();
                rescued += (all - lower.get(place).unwrap_or(&0.0)) * saving_faces as f64 / 4.0;
            }
        }
        lower = up_to;
    }
    rescued / lower.iter().sum::<f64>()
}
