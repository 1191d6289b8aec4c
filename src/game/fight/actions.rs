//! What a creature does with its turn, in a fight or alone with its sheet.

use std::rc::Rc;

use crate::Id;
use crate::dice::Formula;
use crate::game::{Command, Game, Play};
use crate::rules::Remedy;
use crate::rules::attack::{Aim, Attack, Situation, Swing};
use crate::rules::check::Check;
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::limits::{self, MOST_SHIFT};
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::status::{Condition, Status};

const FIRST_AID: Formula = Formula::d4(1, -1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub by: Id,
    pub target: Target,
    pub attack: Attack,
    pub situation: Situation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Creature(Id),
    /// Something on the AAID's side of the table, known only by its Combat Dice.
    CombatDice(i32),
}

impl Strike {
    pub fn new(by: Id, target: Id, attack: Attack) -> Self {
        Self { by, target: Target::Creature(target), attack, situation: Situation::default() }
    }

    /// The rolls it would take and so its chance, or why it cannot be made.
    pub fn swing(&self, game: &Game) -> Result<Swing, Refusal> {
        self.attack.swing(game.creature(self.by)?, &*self.victim(game)?, self.situation, &game.house)
    }

    fn victim(&self, game: &Game) -> Result<Rc<Creature>, Refusal> {
        Ok(match self.target {
            Target::Creature(id) => game.creatures[game.place_of(id)?].clone(),
            Target::CombatDice(combat_dice) => {
                limits::within("Combat Dice", combat_dice, 0, MOST_SHIFT)?;
                Rc::new(Creature { combat_dice, ..Creature::blank(Id(!self.by.0), "the target") })
            }
        })
    }
}

impl Command for Strike {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        limits::shift("The Difficulty modifier", self.situation.difficulty)?;
        limits::shift("The modifier", self.situation.modifier)?;
        let (by, victim) = (play.game.creature(self.by)?, self.victim(play.game)?);
        let whom = if self.attack.aim == Aim::Web { "the web" } else { victim.called() };
        play.title(format!("{} attacks {whom} ({})", by.called(), self.attack.name(by)));
        play.begin_action(self.by)?;
        let swing = self.swing(play.game)?;
        if let Target::Creature(target) = self.target {
            drop(victim);
            play.deliver(&swing, play.game.place_of(self.by)?, play.game.place_of(target)?);
        } else {
            let (by, scene) = play.stage(self.by)?;
            swing.spend(by, &scene.house);
            swing.roll(scene, by, &victim);
        }
        play.show_self(self.by)?;
        play.finish_action(self.by)
    }
}

impl Play<'_> {
    /// Rolls an attack between two places in the game's creatures, and applies it.
    pub(crate) fn deliver(&mut self, swing: &Swing, by: usize, target: usize) {
        let target_id = self.game.creatures[target].id;
        let attacker = Rc::make_mut(&mut self.game.creatures[by]);
        swing.spend(attacker, &self.scene.house);
        attacker.last_attack = Some((target_id, swing.attack));
        let attacker = self.game.creatures[by].clone();
        let Some(damage) = swing.roll(&mut self.scene, &attacker, &self.game.creatures[target]) else { return };
        let own_turn = self.is_in_own_turn(target_id);
        swing.land(&mut self.scene, &attacker, Rc::make_mut(&mut self.game.creatures[target]), damage, own_turn);
        if swing.attack.aim != Aim::Web {
            self.credit(target_id, attacker.id);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    FirstAid {
        by: Id,
        patient: Id,
    },
    Hide(Id),
    /// Looking takes no action.
    Seek {
        by: Id,
        hidden: Id,
    },
    /// For a player whom the AAID says was hit. The tracker rolls Dodge by itself.
    Dodge(Id),
    /// Gathers thrown weapons.
    PickUp(Id),
}

impl Act {
    /// Int at the standard Difficulty, with a die more against the Hide skill.
    pub fn seeking(hidden: &Creature) -> Check {
        let spot = Skill::Spot.check();
        Check { difficulty: spot.difficulty + i32::from(hidden.has(Skill::Hide)), ..spot }
    }
}

impl Command for Act {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (Self::FirstAid { by, .. } | Self::Seek { by, .. } | Self::Hide(by) | Self::Dodge(by) | Self::PickUp(by)) =
            *self;
        let who = play.game.creatures[play.game.place_of(by)?].clone();
        let name = who.called();
        match *self {
            Self::FirstAid { patient, .. } => {
                play.title(format!("{name} gives First Aid"));
                who.must_have(Skill::FirstAid)?;
                play.game.creature(patient)?.must_be_alive()?;
                play.begin_action(by)?;
                if Skill::FirstAid.check().roll(&mut play.scene, &who, "First Aid") {
                    let amount = play.scene.roll(&who, FIRST_AID, "HP patched up");
                    let (patient, scene) = play.stage(patient)?;
                    patient.heal(scene, amount, Remedy::Ordinary);
                }
                play.finish_action(by)?;
            }
            Self::Hide(_) => {
                play.title(format!("{name} hides"));
                play.begin_action(by)?;
                play.afflict(by, Condition::Hidden.status())?;
                play.finish_action(by)?;
            }
            Self::Seek { hidden, .. } => {
                play.title(format!("{name} looks for {}", play.names(&[hidden])?));
                who.must_be_able_to_act()?;
                play.seek(by, hidden)?;
            }
            Self::Dodge(_) => {
                play.title(format!("{name} tries to Dodge"));
                who.must_be_alive()?;
                who.must_have(Skill::Dodge)?;
                if !who.can_dodge() {
                    return Err(Refusal::because(format!("{name} is in no state to Dodge.")));
                }
                Skill::Dodge.check().roll(&mut play.scene, &who, "Dodge");
            }
            Self::PickUp(_) => {
                play.title(format!("{name} picks up what they threw"));
                who.must_be_able_to_act()?;
                play.game.creature_mut(by)?.pick_up_thrown();
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    pub(crate) fn seek(&mut self, by: Id, hidden: Id) -> Result<(), Refusal> {
        let check = Act::seeking(self.game.creature(hidden)?);
        if check.roll(&mut self.scene, self.game.creature(by)?, "Spot") { self.show_self(hidden) } else { Ok(()) }
    }
}

/// Replaces a status, or ends it with no check on the way out. It names the status as it was seen, and not its
/// place in the list, which another tab may have changed.
pub struct ChangeStatus(pub Id, pub Status, pub Option<Status>);

impl Command for ChangeStatus {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(id, ref old, ref changed) = *self;
        let who = play.game.creature(id)?;
        let place = who.statuses.iter().position(|status| status == old).ok_or(Refusal::Gone("status"))?;
        let verb = if changed.is_some() { "Change" } else { "End" };
        play.title(format!("{verb} {} for {}", old.name, who.called()));
        let (who, scene) = play.stage(id)?;
        match changed {
            Some(status) => {
                status.validate()?;
                who.statuses[place] = status.clone();
                scene.say(who, Tone::Plain, || format!("is now {}.", status.labelled()));
            }
            None => who.lose_status(scene, place),
        }
        Ok(())
    }
}
