//! An attack as a command, and whom it can be made on.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::game::board::{Approach, Extent, OutOfReach};
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::rules::attack::{Aim, Attack, Situation};
use crate::rules::creature::Creature;
use crate::rules::limits::{self, MOST_SHIFT};
use crate::rules::refusal::Refusal;
use crate::rules::status::Condition;
use crate::rules::swing::Swing;

/// The Combat Dice that are offered outside a fight. A Difficulty modifier reaches the rest.
const USUAL_COMBAT_DICE: RangeInclusive<i32> = 0..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub by: Id,
    pub target: Target,
    pub attack: Attack,
    pub situation: Situation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Creature(Id),
    /// Something on the AAID's side of the table, known only by its Combat Dice.
    CombatDice(i32),
}

/// Whom to offer as targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Among {
    /// Those of the other side who are standing and no secret.
    #[default]
    Foes,
    Everyone,
}

impl Game {
    /// This attack on each target that is worth offering, in turn order, and then on the webs that hold friends.
    pub fn strikes(&self, who: &Creature, attack: Attack, among: Among) -> Vec<Strike> {
        let at = |target, aim| Strike {
            by: who.id,
            target,
            attack: Attack { aim, ..attack },
            situation: Situation::default(),
        };
        let cut_free = |held: &Creature| held.is(Condition::Webbed).then(|| at(Target::Creature(held.id), Aim::Web));
        if !self.is_fighting(who.id) {
            return USUAL_COMBAT_DICE
                .map(|dice| at(Target::CombatDice(dice), attack.aim))
                .chain(cut_free(who))
                .collect();
        }
        let (side, anyone) = (self.side_of(who.id), among == Among::Everyone);
        let (mut strikes, mut webs) = (Vec::new(), Vec::new());
        for combatant in self.order().iter().filter(|other| anyone || other.exit.is_none() && !other.secret) {
            let Some(other) = self.creature(combatant.id).ok().filter(|other| !other.is_dead()) else { continue };
            if other.id != who.id && (anyone || combatant.side != side) {
                strikes.push(at(Target::Creature(other.id), attack.aim));
            }
            webs.extend(cut_free(other).filter(|_| anyone || combatant.side == side));
        }
        [strikes, webs].concat()
    }

    /// The enemies who cannot be attacked until the AAID reveals them.
    pub fn secret_foes(&self, who: Id) -> Vec<&Creature> {
        let foes = self.order().iter().filter(|other| other.secret && other.side != self.side_of(who));
        foes.filter_map(|foe| self.standing(foe)).collect()
    }
}

impl Strike {
    pub fn new(by: Id, target: Id, attack: Attack) -> Self {
        Self { by, target: Target::Creature(target), attack, situation: Situation::default() }
    }

    /// On a map, the attack begins with this walk into reach. It is refused without one, unless the AAID overrules.
    ///
    /// # Errors
    /// Why the target cannot be reached in this turn.
    pub fn approach(&self, game: &Game) -> Result<Approach, OutOfReach> {
        let target = self.target_id().filter(|_| !self.situation.overruled).and_then(|id| game.square_of(id));
        let range = game.creature(self.by).map_or(0, |who| self.attack.range(who));
        game.approach(self.by, target, Extent::of_range(range))
    }

    /// The rolls it would take and so its chance, or why it cannot be made. [`Strike::approach`] says if it reaches.
    pub fn swing(&self, game: &Game) -> Result<Swing, Refusal> {
        game.must_be_able_to_act(self.by)?;
        let (who, victim) = (game.creature(self.by)?, self.victim(game)?);
        let Some(start) = game.square_of(self.by) else {
            return self.attack.swing(who, &victim, self.situation, &game.house);
        };
        let from = self.approach(game).ok().and_then(|walk| walk.path.last().copied()).unwrap_or(start);
        let [who, victim] = game.in_this_light([(who, Some(from)), (&victim, game.square_of(victim.id))]);
        self.attack.swing(&who, &victim, self.situation, &game.house)
    }

    /// The chance of its swing, unless it is at a monster whose numbers this device does not know.
    pub fn known_chance(&self, game: &Game, swing: &Swing) -> Option<f64> {
        self.victim(game).is_ok_and(|victim| !victim.is_unknown()).then(|| swing.chance())
    }

    /// Whom it is aimed at, if the game holds them.
    pub fn target_id(&self) -> Option<Id> {
        if let Target::Creature(id) = self.target { Some(id) } else { None }
    }

    fn victim(&self, game: &Game) -> Result<Arc<Creature>, Refusal> {
        Ok(match self.target {
            Target::Creature(id) => game.creatures[game.place_of(id)?].clone(),
            Target::CombatDice(combat_dice) => {
                limits::within("Combat Dice", combat_dice, 0, MOST_SHIFT)?;
                Arc::new(Creature { combat_dice, ..Creature::blank(Id(!self.by.0), "the target") })
            }
        })
    }

    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        limits::shift("The Difficulty modifier", self.situation.difficulty)?;
        limits::shift("The modifier", self.situation.modifier)?;
        play.reveal(self.by)?;
        let whom = (self.attack.aim != Aim::Web).then_some(self.victim(play.game)?.called().to_owned());
        play.title_for(Deed::Attack(whom), &[self.by])?;

        play.begin_action(self.by)?;
        play.walk(self.by, &self.approach(play.game)?.path)?;
        let swing = self.swing(play.game)?;
        if let (Aim::Throw, Some(weapon)) = (self.attack.aim, self.attack.weapon) {
            play.land_thrown(self.by, weapon, self.target_id());
        }
        if let Target::Creature(target) = self.target {
            play.deliver(&swing, play.game.place_of(self.by)?, play.game.place_of(target)?);
        } else {
            let victim = self.victim(play.game)?;
            let (by, referee) = play.with_referee(self.by)?;
            swing.spend(by, &referee.house);
            by.last_attack = Some((None, swing.attack));
            swing.roll(referee, by, &victim);
        }
        play.stop_hiding(self.by)?;
        play.finish_action(self.by);
        Ok(())
    }
}

impl Play<'_> {
    /// Rolls an attack between two places in the game's creatures, and applies it.
    pub(crate) fn deliver(&mut self, swing: &Swing, by: usize, target: usize) {
        let target_id = self.game.creatures[target].id;
        let attacker = Arc::make_mut(&mut self.game.creatures[by]);
        swing.spend(attacker, &self.referee.house);
        attacker.last_attack = Some((Some(target_id), swing.attack));

        let attacker = self.game.creatures[by].clone();
        let Some(damage) = swing.roll(&mut self.referee, &attacker, &self.game.creatures[target]) else { return };
        swing.land(&mut self.referee, &attacker, Arc::make_mut(&mut self.game.creatures[target]), damage);
        if swing.attack.aim != Aim::Web {
            self.credit(target_id, attacker.id);
        }
    }
}
