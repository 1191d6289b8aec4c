//! What a command works with. Harm, statuses and actions go through here so that the fight hears of them.

use std::sync::Arc;

use super::Game;
use super::collection::Collection;
use super::fight::TurnStanding;
use super::title::{Deed, Names, Title};
use crate::Id;
use crate::map::Atlas;
use crate::rules::creature::Creature;
use crate::rules::fact::{Cause, Event, Fact, Happening};
use crate::rules::lineage::Occasion;
use crate::rules::refusal::Refusal;
use crate::rules::status::{Effect, Status};
use crate::rules::{Harm, Referee};

pub struct Play<'a> {
    pub game: &'a mut Game,
    pub collection: &'a mut Arc<Collection>,
    pub referee: Referee<'a>,
    /// What the command made, for the page to open.
    pub subject: Option<Id>,
    /// Whether Undo stops at it.
    pub is_a_step: bool,
    pub(super) occasion: Occasion,
    title: Option<Title>,
    /// Whoever is in the middle of the action that their turn is for.
    acting: Option<Id>,
    /// What the tactics have learned of the map. A forecast hands it from one fight to the next.
    pub(super) atlas: Option<Arc<Atlas>>,
    /// By the tactics: monsters' turns, and characters'.
    pub(super) turns_played: [u32; 2],
}

impl<'a> Play<'a> {
    pub fn new(game: &'a mut Game, collection: &'a mut Arc<Collection>, referee: Referee<'a>) -> Self {
        let (atlas, turns_played) = (None, [0; 2]);
        Self {
            game,
            collection,
            referee,
            subject: None,
            is_a_step: true,
            occasion: Occasion::default(),
            title: None,
            acting: None,
            atlas,
            turns_played,
        }
    }

    /// Names the step in the log and on the Undo button. The first name stands, so one command can run others.
    pub fn title(&mut self, title: impl Into<Title>) {
        self.title.get_or_insert(title.into());
    }

    /// Names a step that is done by or for these creatures.
    pub fn title_for(&mut self, deed: Deed, who: &[Id]) -> Result<(), Refusal> {
        let names = match who {
            [] => return Err(Refusal::because("Pick someone first.")),
            [one] => Names::One(self.game.creature(*one)?.called().into()),
            many => Names::Creatures(many.len()),
        };
        self.title(deed.of(names));
        Ok(())
    }

    pub(super) fn finish(self) -> (Title, Vec<Event>) {
        (self.title.expect("every command names itself"), self.referee.into_events())
    }

    /// A creature to change, and the referee to change it before.
    #[inline]
    pub fn with_referee(&mut self, id: Id) -> Result<(&mut Creature, &mut Referee<'a>), Refusal> {
        Ok((self.game.creature_mut(id)?, &mut self.referee))
    }

    pub fn tell(&mut self, who: Id, fact: impl Into<Fact>) -> Result<(), Refusal> {
        self.referee.tell(self.game.creature(who)?, || fact);
        Ok(())
    }

    /// Refuses unless `who` can take an action now. In a fight it is their turn's action: if the turn is still to
    /// come they take it early, and if it has gone by the AAID is taken to have allowed one more.
    pub fn begin_action(&mut self, who: Id) -> Result<(), Refusal> {
        self.game.must_be_able_to_act(who)?;
        self.game.set_leftover(None);
        let standing = self.game.turn_standing(who);
        if standing.is_out_of_turn() {
            self.tell(who, Happening::OutOfTurn)?;
        }
        if standing == TurnStanding::StillToCome {
            self.begin_turn(who);
        }
        self.acting = (standing != TurnStanding::Spent).then_some(who);
        Ok(())
    }

    /// Ends the turn, if it was `who`'s. On a map, they can still use the rest of their movement.
    pub fn finish_action(&mut self, who: Id) {
        self.acting = None;
        if self.game.is_turn_of(who) {
            let leftover = self.game.leftover_of(who);
            self.end_turn();
            self.game.set_leftover(leftover);
        }
    }

    /// Attacking or casting gives away someone who is Hidden.
    pub fn stop_hiding(&mut self, who: Id) -> Result<(), Refusal> {
        let (who, referee) = self.with_referee(who)?;
        who.cure(referee, &|status| status.effects.contains(&Effect::Hidden));
        Ok(())
    }

    /// Gives a status. A turn counts against it unless that turn's action had already begun.
    pub fn afflict(&mut self, who: Id, status: Status) -> Result<(), Refusal> {
        let fresh = self.acting == Some(who);
        let (who, referee) = self.with_referee(who)?;
        who.gain(referee, Status { fresh, ..status });
        Ok(())
    }

    /// Deals damage. `by` gets the credit if it kills.
    pub fn hurt(
        &mut self,
        who: Id,
        amount: i32,
        harm: Harm,
        by: Option<Id>,
        cause: &dyn Fn() -> Cause,
    ) -> Result<(), Refusal> {
        if let Some(by) = by
            && !self.game.creature(who)?.is_dead()
        {
            self.credit(who, by);
        }
        let (who, referee) = self.with_referee(who)?;
        who.hurt(referee, amount, harm, cause);
        Ok(())
    }

    pub(super) fn credit(&mut self, victim: Id, by: Id) {
        if let Some(combatant) = self.game.combatant_mut(victim) {
            combatant.beaten_by = Some(by);
        }
    }
}
