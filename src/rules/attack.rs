//! An attack, from choosing the weapon to the damage, and its exact odds.

use serde::{Deserialize, Serialize};

use super::check::{Check, CheckFor, Reason, Shift, Terms};
use super::creature::Creature;
use super::fact::{Cause, Fact, Happening};
use super::house::HouseRules;
use super::item::{Grip, ItemId, Place, Weapon};
use super::purpose::{Purpose, Upshot};
use super::refusal::Refusal;
use super::skill::Skill;
use super::stat::Stat;
use super::status::{Condition, Effect, Status};
use super::{Harm, Referee, Text};
use crate::dice::{Formula, Read, Roll, ways};
use crate::words;

pub const BARE_HANDS: &str = "Fists";
static FISTS: Weapon = Weapon::melee(1, Grip::Natural);

/// An Invisible target is missed on a d4 of this or less.
const UNSEEN_MISS: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// `None` is bare hands.
    pub weapon: Option<ItemId>,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Damage,
    Throw,
    Daze,
    KnockOut,
    /// At the web that holds the target.
    Web,
}

impl Aim {
    /// The name of an attack with this weapon.
    pub fn with(self, weapon: &str) -> String {
        match self {
            Self::Damage => weapon.into(),
            Self::Throw => format!("Throw {weapon}"),
            Self::Daze => format!("Daze with {weapon}"),
            Self::KnockOut => format!("Knock Out with {weapon}"),
            Self::Web => format!("Cut the web with {weapon}"),
        }
    }

    pub const fn deals_damage(self) -> bool {
        !matches!(self, Self::Daze | Self::KnockOut)
    }
}

/// The AAID's say in one attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub difficulty: i32,
    pub modifier: i32,
    /// It hits, with no roll and no Dodge.
    pub called_hit: bool,
    /// It reaches from where the attacker stands, whatever the map says.
    #[serde(default)]
    pub overruled: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reported: Option<Reported>,
}

/// How an attack went, says a player who rolled it on their own device or at the table. It stands for the attacker's
/// rolls only: whether an Invisible target is found, and whether it Dodges, are still the AAID's to roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reported {
    Miss,
    Hit,
    /// A hit, and a pass at Powerful.
    PowerfulHit,
}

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

impl Weapon {
    #[inline(always)]
    fn damage_under(&self, house: &HouseRules) -> i32 {
        if house.double_damage { self.damage * 2 } else { self.damage }
    }

    /// Whether it has a shot left, or needs none.
    #[inline(always)]
    pub fn is_loaded(&self, house: &HouseRules) -> bool {
        house.endless_ammunition || self.ammunition.is_none_or(|stock| stock.left > 0)
    }
}

impl Attack {
    fn weapon<'a>(&self, attacker: &'a Creature) -> Result<&'a Weapon, Refusal> {
        let Some(id) = self.weapon else { return Ok(&FISTS) };
        let item = attacker.item(id)?;
        match item.weapon() {
            Some(weapon) if item.place == Place::Ready => Ok(weapon),
            _ => Err(Refusal::NotInHand(item.name.clone())),
        }
    }

    /// The name of the weapon, unless it is bare hands.
    fn armed_with(&self, attacker: &Creature) -> Option<Text> {
        Some(attacker.item(self.weapon?).ok()?.name.clone())
    }

    pub fn weapon_name<'a>(&self, attacker: &'a Creature) -> &'a str {
        self.weapon.and_then(|id| attacker.item(id).ok()).map_or(BARE_HANDS, |item| &item.name)
    }

    /// "Mace", "Throw Dagger", "Knock Out with Mace".
    pub fn name(&self, attacker: &Creature) -> String {
        self.aim.with(self.weapon_name(attacker))
    }

    /// How far it reaches, in feet.
    pub fn range(&self, attacker: &Creature) -> u32 {
        let reach = |weapon: &Weapon| weapon.throw().filter(|_| self.aim == Aim::Throw).unwrap_or(weapon.range);
        self.weapon(attacker).map_or(0, reach)
    }

    /// What a hit does and from how far, in a few words: "3 damage, 80 ft, 19 shots".
    pub fn summary(&self, attacker: &Creature, house: &HouseRules) -> String {
        let Ok(weapon) = self.weapon(attacker) else { return String::new() };
        let mut summary = match self.aim {
            Aim::Daze | Aim::KnockOut => return "+1 die".into(),
            Aim::Throw => return format!("{}, {} ft", self.weapon_name(attacker), self.range(attacker)),
            Aim::Damage | Aim::Web => format!("{} damage", weapon.damage_under(house)),
        };
        if weapon.range > 0 {
            summary += &format!(", {} ft", weapon.range);
        }
        if let Some(shots) = weapon.ammunition.filter(|_| !house.endless_ammunition) {
            summary += &format!(", {}", words::count(shots.left, "shot"));
        }
        if let Some(status) = &weapon.inflicts {
            summary += &format!(", {}", status.name);
        }
        summary
    }

    /// The weapon, if the attacker can make this attack with it right now.
    pub fn usable<'a>(&self, attacker: &'a Creature, house: &HouseRules) -> Result<&'a Weapon, Refusal> {
        let weapon = self.weapon(attacker)?;
        if self.aim != Aim::Throw && !weapon.is_loaded(house) {
            return Err(Refusal::NoAmmunition(self.weapon_name(attacker).to_owned().into()));
        }
        match self.aim {
            Aim::Throw if weapon.throw().is_none() => Err(Refusal::because("That cannot be thrown.")),
            Aim::Daze if weapon.range > 0 => Err(Refusal::because("Only fists or a Range 0 weapon can Daze.")),
            Aim::KnockOut if !weapon.knocks_out => Err(Refusal::because("It takes a Club or a Mace to Knock Out.")),
            _ => Ok(weapon),
        }
    }

    /// Every attack that the creature could make on another: weapons first, and each one's plain blow first.
    pub fn options(attacker: &Creature, house: &HouseRules) -> Vec<Self> {
        let weapons = attacker.ready_gear().map(|item| Some(item.id)).chain([None]);
        let all = weapons
            .flat_map(|weapon| [Aim::Damage, Aim::Throw, Aim::Daze, Aim::KnockOut].map(|aim| Self { weapon, aim }));
        all.filter(|attack| attack.usable(attacker, house).is_ok()).collect()
    }

    /// The options worth a button: one way to Daze, and no fists for a monster that has something better.
    pub fn distinct_options(attacker: &Creature, house: &HouseRules) -> Vec<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for attack in Self::options(attacker, house) {
            let is_spare = match attack.aim {
                Aim::Daze => kept.iter().any(|earlier| earlier.aim == Aim::Daze),
                _ => attack.weapon.is_none() && !attacker.is_character() && !kept.is_empty(),
            };
            if !is_spare {
                kept.push(attack);
            }
        }
        kept
    }

    pub fn swing(
        &self,
        attacker: &Creature,
        target: &Creature,
        situation: Situation,
        house: &HouseRules,
    ) -> Result<Swing, Refusal> {
        let mut swing = Swing::default();
        self.line_up(&mut swing, attacker, target, situation, house, true)?;
        Ok(swing)
    }

    /// Writes the swing in place, since moving one about is a large part of a forecast's time in wasm.
    pub(crate) fn line_up(
        &self,
        swing: &mut Swing,
        attacker: &Creature,
        target: &Creature,
        situation: Situation,
        house: &HouseRules,
        explained: bool,
    ) -> Result<(), Refusal> {
        let parts = || if explained { Some(Vec::new()) } else { None };
        attacker.must_be_able_to_act()?;
        target.must_be_alive()?;
        let weapon = self.usable(attacker, house)?;
        swing.to_hit = None;
        swing.duelist = None;
        swing.dodge = None;
        swing.reported = situation.reported;
        (swing.target_unseen, swing.damage, swing.attack) = (false, weapon.damage_under(house), *self);
        if self.aim == Aim::Web && !target.statuses.iter().any(|status| status.web().is_some()) {
            return Err(Refusal::Gone("web"));
        }
        if self.aim != Aim::Web && attacker.id == target.id {
            return Err(Refusal::because("Pick someone else to attack."));
        }
        if self.aim == Aim::Web || situation.called_hit {
            return Ok(());
        }

        let attempt = if self.aim == Aim::Throw { CheckFor::Skill(Skill::Throw) } else { CheckFor::Plain };
        let check = Check { attempt, ..Check::new(Stat::Com, target.defence(Some(attacker), house)) };
        let to_hit = swing.to_hit.insert(check.terms_facing(attacker, Some(target), parts()));
        match self.aim {
            Aim::Throw if weapon.thrown_range.is_none() => to_hit.add(|| Reason::Thrown, Shift::Difficulty(1)),
            Aim::Daze => to_hit.add(|| Reason::ToDaze, Shift::Difficulty(1)),
            Aim::KnockOut => to_hit.add(|| Reason::ToKnockOut, Shift::Difficulty(1)),
            _ => {}
        }
        if self.weapon.is_some_and(|id| attacker.shares_a_hand(id)) {
            to_hit.add(|| Reason::SharedHand, Shift::Difficulty(1));
        }
        if situation.difficulty != 0 || situation.modifier != 0 {
            to_hit.add(|| Reason::Situation, Shift::Difficulty(situation.difficulty));
            to_hit.add(|| Reason::Situation, Shift::Total(situation.modifier));
        }

        if attacker.has(Skill::Duelist) && to_hit.dice() > 0 && !to_hit.doomed {
            swing.duelist = Some(Skill::Duelist.check().terms_facing(attacker, Some(target), parts()));
        }
        swing.target_unseen = target.is_invisible_to(Some(attacker));
        if target.can_dodge() && !attacker.is_invisible_to(Some(target)) && !attacker.is_under(Effect::Hidden) {
            swing.dodge = Some(Skill::Dodge.check().terms_facing(target, None, parts()));
        }
        Ok(())
    }
}

impl Creature {
    /// Whether it could Dodge an attacker in plain view.
    pub fn can_dodge(&self) -> bool {
        let hindered = |effect| self.is_under(effect);
        self.has(Skill::Dodge) && ![Effect::Blind, Effect::Defenceless, Effect::Held].into_iter().any(hindered)
    }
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
