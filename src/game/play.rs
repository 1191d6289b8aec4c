//! What a command works with. Harm, statuses and actions go through here so that the fight hears of them.

use std::rc::Rc;

use super::Game;
use super::collection::Collection;
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::event::{Event, Tone};
use crate::rules::refusal::Refusal;
use crate::rules::status::{Effect, Status};
use crate::rules::{Harm, Scene};

pub struct Play<'a> {
    pub game: &'a mut Game,
    pub collection: &'a mut Rc<Collection>,
    pub scene: Scene<'a>,
    /// What the command made, for the page to open.
    pub subject: Option<Id>,
    title: String,
    /// Whoever is in the middle of an action with no tracker running their turn.
    acting_alone: Option<Id>,
}

impl<'a> Play<'a> {
    pub fn new(game: &'a mut Game, collection: &'a mut Rc<Collection>, scene: Scene<'a>) -> Self {
        Self { game, collection, scene, subject: None, title: String::new(), acting_alone: None }
    }

    /// Names the step in the log and on the Undo button. The first name stands, so one command can run others.
    pub fn title(&mut self, title: impl Into<String>) {
        if self.title.is_empty() {
            self.title = title.into();
        }
    }

    pub(super) fn finish(self) -> (String, Vec<Event>) {
        (self.title, self.scene.into_events())
    }

    /// A creature to change, and the scene to change it in.
    #[inline]
    pub fn stage(&mut self, id: Id) -> Result<(&mut Creature, &mut Scene<'a>), Refusal> {
        Ok((self.game.creature_mut(id)?, &mut self.scene))
    }

    /// "Odo", or "3 creatures".
    pub fn names(&self, who: &[Id]) -> Result<String, Refusal> {
        match who {
            [] => Err(Refusal::because("Pick someone first.")),
            [one] => Ok(self.game.creature(*one)?.called().into()),
            many => Ok(format!("{} creatures", many.len())),
        }
    }

    /// Refuses unless `who` can take an action now. In a fight it is their turn's action: if the turn is still to
    /// come they take it early, and if it has gone by the AAID is taken to have allowed one more.
    pub fn begin_action(&mut self, who: Id) -> Result<(), Refusal> {
        let creature = self.game.creature(who)?;
        creature.must_be_able_to_act()?;
        if !self.game.is_fighting(who) {
            self.acting_alone = Some(who);
        } else if !self.game.is_turn_of(who) {
            self.scene.say(creature, Tone::Plain, || "acts out of turn.".into());
            if self.game.has_turn_left(who) {
                self.begin_turn(who);
            }
        }
        Ok(())
    }

    /// Ends the turn, if it was `who`'s.
    pub fn finish_action(&mut self, who: Id) -> Result<(), Refusal> {
        self.acting_alone = None;
        if self.game.is_turn_of(who) {
            self.end_turn();
        }
        Ok(())
    }

    /// Attacking or casting gives away someone who is Hidden, or a secret.
    pub fn show_self(&mut self, who: Id) -> Result<(), Refusal> {
        if let Some(combatant) = self.game.combatant_mut(who) {
            combatant.secret = false;
        }
        let (who, scene) = self.stage(who)?;
        who.cure(scene, &|status| status.effects.contains(&Effect::Hidden));
        Ok(())
    }

    #[inline]
    pub(super) fn is_in_own_turn(&self, who: Id) -> bool {
        self.game.is_turn_of(who) || self.acting_alone == Some(who)
    }

    /// Gives a status. A turn that is under way does not count against it.
    pub fn afflict(&mut self, who: Id, status: Status) -> Result<(), Refusal> {
        let fresh = self.is_in_own_turn(who);
        let (who, scene) = self.stage(who)?;
        who.gain(scene, Status { fresh, ..status });
        Ok(())
    }

    /// Deals damage. `by` gets the credit if it kills, and `cause` goes on the gravestone.
    pub fn hurt(
        &mut self,
        who: Id,
        amount: i32,
        harm: Harm,
        by: Option<Id>,
        cause: &dyn Fn() -> String,
    ) -> Result<(), Refusal> {
        if let Some(by) = by
            && !self.game.creature(who)?.is_dead()
        {
            self.credit(who, by);
        }
        let (who, scene) = self.stage(who)?;
        who.hurt(scene, amount, harm, cause);
        Ok(())
    }

    pub(super) fn credit(&mut self, victim: Id, by: Id) {
        if let Some(combatant) = self.game.combatant_mut(victim) {
            combatant.beaten_by = Some(by);
        }
    }
}
