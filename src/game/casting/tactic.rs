//! Which spell a creature casts when the app plays it.

use super::Cast;
use crate::Id;
use crate::game::Game;
use crate::map::{Square, Terrain};
use crate::rules::Text;
use crate::rules::creature::Creature;
use crate::rules::side::Side;
use crate::rules::skill::Skill;
use crate::rules::spell::Reach;
use crate::rules::spell::Spell::{self, *};
use crate::rules::status::{Condition, Effect};

pub const SPELL_TACTIC: &str = "A caster with casts left heals a friend at a third of their HP or less, turns invisible, \
    or else casts its hardest-hitting spell, and then one that blinds, dazes or webs. A Fireball catches three foes and \
    no friends. It skips a spell that a roll of all 2s would fail, and never pushes its luck.";

const FAVORITES: [Spell; 9] =
    [HealWounds, Invisibility, Fireball, YourFace, LightningBolt, KineticBurst, Blind, Daze, SpidersWeb];
const FIREBALL_CATCHES: usize = 3;

impl Game {
    /// What `who` casts in place of attacking `foe`, by [`SPELL_TACTIC`].
    pub fn spell_tactic(&self, who: Id, foe: Id) -> Option<Cast> {
        let (caster, foe) = (self.creature(who).ok()?, self.creature(foe).ok()?);
        caster.spells_worth_casting().find_map(|spell| self.aim(caster, spell, foe))
    }

    /// The likeliest way to cast a spell, for a person to correct: help for the friend who needs it most, and harm
    /// for the foe last attacked. A blast starts with nobody in it, or on a map where it would do the most good.
    pub fn suggest_cast(&self, caster: &Creature, spell: Spell) -> Cast {
        let target = if spell == HealWounds {
            let lost = |who: &Creature| who.max_hp - who.hp;
            let mut friends = self.siding_with(caster.id, true);
            friends.retain(|who| self.combatant(who.id).is_none_or(|seat| !seat.secret && seat.exit.is_none()));
            Some(friends.into_iter().fold(caster, |worst, who| if lost(who) > lost(worst) { who } else { worst }))
        } else if spell.is_helpful() || spell == Light {
            Some(caster)
        } else {
            let last = caster.last_target();
            self.foes_in_view(caster.id).find(|foe| Some(foe.id) == last).or(self.foes_in_view(caster.id).next())
        };
        let mut cast = Cast::new(caster.id, spell, &[]);
        cast.point_at(target.filter(|_| spell.reach() != Reach::Crowd));
        if spell.reach() == Reach::Crowd {
            cast.at = self.suggest_square(&cast).or_else(|| self.square_of(target?.id));
        } else if !spell.is_helpful() && cast.landing(self).approach.is_err() {
            let is_in_reach = |foe: &&Creature| Cast::new(caster.id, spell, &[foe.id]).landing(self).approach.is_ok();
            cast.point_at(self.foes_in_view(caster.id).find(is_in_reach).or(target));
        }
        cast
    }

    /// Everyone whom a spell could be aimed at: friends first for a helpful one, and foes first for the rest.
    pub fn spell_targets(&self, caster: Id, spell: Spell) -> Vec<&Creature> {
        [spell.is_helpful(), !spell.is_helpful()].map(|friends| self.siding_with(caster, friends)).concat()
    }

    /// The water nearest to whoever the cast was pointed at.
    pub fn nearest_water(&self, cast: &Cast) -> Option<Square> {
        let near = self.square_of(*cast.targets.first().unwrap_or(&cast.who))?;
        self.board()?.map.squares_of(Terrain::Water).min_by_key(|square| square.stride_to(near))
    }

    /// Those of a side who are standing and no secret.
    fn in_play(&self, side: Side) -> impl Iterator<Item = &Creature> {
        self.order()
            .iter()
            .filter_map(move |seat| if seat.side == side && !seat.secret { self.standing(seat) } else { None })
    }

    /// The enemies that `who` would aim at: standing, no secret, and not Hidden.
    pub fn foes_in_view(&self, who: Id) -> impl Iterator<Item = &Creature> {
        self.in_play(self.side_of(who).other()).filter(|foe| !foe.is_under(Effect::Hidden))
    }

    pub(in crate::game) fn aim(&self, caster: &Creature, spell: Spell, foe: &Creature) -> Option<Cast> {
        let at = |target: &Creature| Cast::new(caster.id, spell, &[target.id]);
        let unless = |target: &Creature, condition: Condition| {
            let immune = target.monster.as_ref().is_some_and(|monster| monster.immunities.contains(&condition));
            (!immune && !target.is(condition)).then(|| at(target))
        };
        match spell {
            HealWounds => self.in_play(self.side_of(caster.id)).find(|who| who.needs_magic_healing()).map(at),
            Invisibility => unless(caster, Condition::Invisible),
            Fireball => {
                let mut cast = at(foe);
                for other in self.foes_in_view(caster.id) {
                    if cast.targets.len() < FIREBALL_CATCHES && other.id != foe.id {
                        cast.targets.push(other.id);
                    }
                }
                Some(cast)
            }
            YourFace => foe.threat().map(|threat| Cast { threat: Some(threat), ..at(foe) }),
            Blind => unless(foe, Condition::Blinded),
            Daze => unless(foe, Condition::Dazed),
            SpidersWeb => unless(foe, Condition::Webbed),
            _ => Some(at(foe)),
        }
    }
}

impl Cast {
    /// Picks the one target. A monster is taken to have made the threat in its stat block.
    pub fn point_at(&mut self, target: Option<&Creature>) {
        self.targets.clear();
        self.targets.extend(target.map(|target| target.id));
        self.threat = target.filter(|target| !target.is_character()).and_then(Creature::threat);
    }
}

impl Creature {
    /// Its memorized spells that a roll of all 2s would pass, best first.
    pub(in crate::game) fn spells_worth_casting(&self) -> impl Iterator<Item = Spell> {
        let favorites = if self.casts_left() > 0 && self.has(Skill::MagicCasting) { &FAVORITES[..] } else { &[] };
        favorites.iter().copied().filter(|&spell| {
            self.has_memorized(spell) && !self.cannot_aim(spell) && {
                let check = spell.check().terms_facing(self, None, None);
                check.passes(2 * check.dice() as i32)
            }
        })
    }
    /// What it is taken to have shouted. Adventurers always have; a monster, only if its stat block says so.
    fn threat(&self) -> Option<Text> {
        match &self.monster {
            Some(monster) => Some(monster.threat.clone()).filter(|threat| !threat.trim().is_empty()),
            None => Some("I'm going to loot you!".into()),
        }
    }
}
