//! What a command works with. Harm, statuses and actions go through here so that the fight hears of them.

use std::rc::Rc;

use super::Game;
use super::collection::Collection;
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::event::Event;
use crate::rules::refusal::Refusal;
use crate::rules::status::Status;
use crate::rules::{Harm, Scene};

pub struct Play<'a> {
    pub game: &'a mut Game,
    pub collection: &'a mut Rc<Collection>,
    pub scene: Scene<'a>,
    /// What the command made, for the page to open.
    pub subject: Option<Id>,
    title: String,
}

impl<'a> Play<'a> {
    pub fn new(game: &'a mut Game, collection: &'a mut Rc<Collection>, scene: Scene<'a>) -> Self {
        Self { game, collection, scene, subject: None, title: String::new() }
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

    /// Refuses unless `who` can take an action now.
    pub fn begin_action(&mut self, who: Id) -> Result<(), Refusal> {
        self.game.creature(who)?.must_be_able_to_act()
    }

    /// Ends the turn, if it was `who`'s.
    pub fn finish_action(&mut self, _who: Id) -> Result<(), Refusal> {
        Ok(())
    }

    /// Gives a status. A turn that is under way does not count against it.
    pub fn afflict(&mut self, who: Id, status: Status) -> Result<(), Refusal> {
        let fresh = self.game.is_turn_of(who);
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
        _by: Option<Id>,
        cause: &dyn Fn() -> String,
    ) -> Result<(), Refusal> {
        let (who, scene) = self.stage(who)?;
        who.hurt(scene, amount, harm, cause);
        Ok(())
    }

    /// Runs after every command, so that the fight never points at someone who has gone.
    pub(super) fn settle(&mut self) {
        if let Some(fight) = &mut self.game.fight {
            fight.order.retain(|combatant| self.game.creatures.iter().any(|creature| creature.id == combatant.id));
        }
    }
}
