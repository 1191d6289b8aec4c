//! What a creature does when nobody decides for it. The tracker's monsters and both sides of a forecast use this,
//! so the common path neither allocates nor words anything.

mod footwork;
mod on_map;
mod spells;

pub use on_map::MAP_TACTICS;

use super::board::Extent;
use super::{Play, UseItem};
use crate::Id;
use crate::rules::attack::{Aim, Attack, Situation};
use crate::rules::creature::Creature;
use crate::rules::fact::Happening;
use crate::rules::house::HouseRules;
use crate::rules::item::{ItemId, ItemKind, Place};
use crate::rules::refusal::Refusal;
use crate::rules::side::Side;
use crate::rules::status::Effect;
use crate::rules::swing::Swing;

/// The tactics with no map, for people. [`SPELL_TACTIC`](super::SPELL_TACTIC) says when a caster does better.
pub const TACTICS: &str = "A creature picks at random among the enemies it can see and hit, and keeps at that one with \
    its hardest-hitting weapon. Down to a third of its HP, it drinks a potion if it has one. It never runs away.";

/// How much damage a creature would give up to pass on a status that its target does not yet have.
const WORTH_OF_A_STATUS: i32 = 2;

/// The hardest-hitting weapon in this place that has a shot left and reaches so many feet, or else bare hands.
fn best_weapon(who: &Creature, place: Place, target: Option<&Creature>, feet: u32, house: &HouseRules) -> Attack {
    let (mut best, mut most) = (None, 0);
    for item in &who.gear {
        if let Some(weapon) = item.weapon()
            && item.place == place
            && weapon.is_loaded(house)
            && Extent::of_range(weapon.range).feet >= feet
        {
            let is_news = weapon.inflicts.as_ref().is_some_and(|inflicted| {
                !target.is_some_and(|target| target.statuses.iter().any(|status| status.name == inflicted.name))
            });
            let worth = weapon.damage + if is_news { WORTH_OF_A_STATUS } else { 0 };
            if worth > most {
                (best, most) = (Some(item.id), worth);
            }
        }
    }
    Attack { weapon: best, aim: Aim::Damage }
}

/// A potion to drink, once a third of its HP or less is left.
#[inline(always)]
fn potion_needed(who: &Creature) -> Option<ItemId> {
    if !who.needs_magic_healing() {
        return None;
    }
    who.gear.iter().find(|item| matches!(item.kind, ItemKind::Potion(_))).map(|item| item.id)
}

impl Creature {
    /// The attack to offer first: the last one if it can be repeated, or else the hardest.
    pub fn usual_attack(&self, house: &HouseRules) -> Attack {
        let last = self.last_attack.map(|(_, attack)| attack);
        last.filter(|attack| attack.aim != Aim::Web && attack.usable(self, house).is_ok())
            .unwrap_or_else(|| best_weapon(self, Place::Ready, None, 0, house))
    }
}

impl Play<'_> {
    /// Plays a started fight until a side falls. `None` is a stalemate after `most_rounds` more, or nobody left.
    pub fn play_out(&mut self, most_rounds: u32) -> Result<Option<Side>, Refusal> {
        let last_round = self.game.round().saturating_add(most_rounds);
        let mut dead = usize::MAX;
        if self.game.turn().is_none() {
            self.end_turn();
        }
        while self.game.turn().is_some() && self.game.round() < last_round {
            // Only a death can decide it, and the dead are quicker to count than the sides.
            let before = std::mem::replace(&mut dead, 0);
            for who in &self.game.creatures {
                dead += usize::from(who.is_dead());
            }
            if dead != before && self.game.is_decided() {
                break;
            }
            self.play_turn()?;
        }
        Ok(self.game.winner())
    }

    /// Plays the acting creature's turn, and moves on.
    pub fn play_turn(&mut self) -> Result<(), Refusal> {
        let Some(acting) = self.game.turn().and_then(|id| self.game.combatant(id)) else {
            return Err(Refusal::NoFight);
        };
        let (id, enemies, lurks) = (acting.id, acting.side.other(), acting.secret || acting.surprised);
        let square = acting.square.filter(|_| self.game.board().is_some());
        let Some((place, who)) = self.game.find(id) else { return Err(Refusal::Gone("creature")) };
        if lurks || who.is_dead() || who.is_under(Effect::LoseTurn) {
            self.end_turn();
            return Ok(());
        }
        self.turns_played[usize::from(who.is_character())] += 1;
        if let Some(potion) = potion_needed(who) {
            UseItem(id, potion).run(self)?;
            self.game.set_leftover(None);
            return Ok(());
        }
        if let Some(square) = square {
            return self.play_on_map(id, place, enemies, square);
        }
        let is_caster = !who.spells.is_empty();
        let swing = &mut Swing::default();
        let plan = self.pick_target(swing, place, enemies);
        if is_caster {
            // Nobody dodges a spell, so a foe that no blow can touch will still do.
            let any_foe = || self.game.order().iter().find_map(|other| self.in_view(other.id, enemies));
            let foe = plan.or_else(any_foe);
            if let Some(cast) = foe.and_then(|foe| self.game.spell_tactic(id, self.game.creatures[foe].id)) {
                return cast.run(self);
            }
        }
        match plan {
            Some(target) => self.attack(place, target, swing)?,
            None => match self.game.hiders_from(id).first().map(|hider| hider.id) {
                Some(hider) => self.seek(id, hider)?,
                None => self.tell(id, Happening::Glowered)?,
            },
        }
        self.end_turn();
        Ok(())
    }

    fn attack(&mut self, place: usize, target: usize, swing: &mut Swing) -> Result<(), Refusal> {
        let id = self.game.creatures[place].id;
        if swing.attack.weapon.is_none()
            && let Some(spare) =
                best_weapon(&self.game.creatures[place], Place::Stowed, None, 0, &self.game.house).weapon
        {
            self.game.creature_mut(id)?.make_ready(spare)?;
            self.swing_at(swing, place, target)?;
        }
        let is_hidden = self.game.creatures[place].is_under(Effect::Hidden);
        self.deliver(swing, place, target);
        if is_hidden { self.stop_hiding(id) } else { Ok(()) }
    }

    /// It keeps to its last target while that can be hit, and otherwise picks at random among those that can.
    /// `swing` is left aimed at the one picked.
    fn pick_target(&mut self, swing: &mut Swing, place: usize, enemies: Side) -> Option<usize> {
        if let Some(last) = self.game.creatures[place].last_target()
            && let Some(plan) = self.plan_against(swing, place, last, enemies)
        {
            return Some(plan);
        }
        let mut picked = None;
        let mut highest = 0;
        for other in
            self.game.order().iter().filter(|other| other.side == enemies && self.game.standing(other).is_some())
        {
            let lot = self.referee.dice.draw();
            if lot >= highest && self.plan_against(swing, place, other.id, enemies).is_some() {
                (picked, highest) = (Some(other.id), lot);
            }
        }
        self.plan_against(swing, place, picked?, enemies)
    }

    /// The place among the game's creatures of an enemy who is standing and can be seen.
    fn in_view(&self, target: Id, enemies: Side) -> Option<usize> {
        self.game.combatant(target).filter(|other| other.side == enemies && !other.secret && other.exit.is_none())?;
        let (place, whom) = self.game.find(target)?;
        (!whom.is_dead() && !whom.is_under(Effect::Hidden)).then_some(place)
    }

    fn plan_against(&self, swing: &mut Swing, place: usize, target: Id, enemies: Side) -> Option<usize> {
        let target = self.in_view(target, enemies)?;
        (self.swing_at(swing, place, target).is_ok() && swing.can_land()).then_some(target)
    }

    fn swing_at(&self, swing: &mut Swing, place: usize, target: usize) -> Result<(), Refusal> {
        let (who, whom, house) = (&self.game.creatures[place], &self.game.creatures[target], &self.game.house);
        let attack = best_weapon(who, Place::Ready, Some(whom), 0, house);
        attack.line_up(swing, who, whom, Situation::default(), house, self.referee.is_heard())
    }
}
