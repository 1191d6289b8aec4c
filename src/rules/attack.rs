//! Choosing an attack, and what stands between it and its target. A [`Swing`] then rolls it.

use serde::{Deserialize, Serialize};

use super::Text;
use super::check::{Check, CheckFor, Reason, Shift};
use super::creature::Creature;
use super::house::HouseRules;
use super::item::{Grip, ItemId, Place, Weapon};
use super::refusal::Refusal;
use super::skill::Skill;
use super::stat::Stat;
use super::status::Effect;
use super::swing::Swing;
use crate::words;

pub const BARE_HANDS: &str = "Fists";
static FISTS: Weapon = Weapon::melee(1, Grip::Natural);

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
    pub(super) fn armed_with(&self, attacker: &Creature) -> Option<Text> {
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
