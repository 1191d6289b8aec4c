//! The one door. Undo, the log and saving all hang on it.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::log::{Entry, Log};
use super::patch::Patch;
use super::title::Title;
use super::{Game, Play, Topic, World};
use crate::Id;
use crate::dice::Dice;
use crate::rules::Referee;
use crate::rules::lineage::Occasion;
use crate::rules::refusal::Refusal;

const UNDO_STEPS: usize = 200;

/// A command that has run on a copy, and is yet to be committed.
pub struct Trial {
    world: World,
    pub entry: Entry,
    subject: Option<Id>,
    is_a_step: bool,
    typed_in: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub entry: Arc<Entry>,
    /// What the command made, such as a new character.
    pub subject: Option<Id>,
}

/// What one command changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    /// Its entry in the log.
    pub entry: Id,
    pub title: Title,
    pub patch: Patch,
}

/// The steps that can be undone and redone, each list with the next one last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    pub past: VecDeque<Step>,
    pub future: VecDeque<Step>,
}

#[derive(Clone)]
pub struct Tabletop {
    world: Arc<World>,
    log: Log,
    pub history: History,
    /// The real date that new entries get, in days since the start of 1970.
    pub date: Option<u32>,
    /// Tells this copy of the game from any other with its id, such as a restored backup.
    pub copy: Id,
    /// The field that the last step was typed in, and the world before its first keystroke.
    typing: Option<(Id, Arc<World>)>,
}

impl Tabletop {
    pub fn new(game: Game) -> Self {
        Self::resume(World { game, collection: Arc::default() }, Log::default())
    }

    /// Carries on from a save, with nothing to undo.
    pub fn resume(world: World, log: Log) -> Self {
        Self { world: Arc::new(world), log, history: History::default(), date: None, copy: Id(0), typing: None }
    }

    /// Carries on from what another tab made of the same game. Each step can still be undone unless that tab changed the same thing.
    pub fn take_in(&mut self, world: World, log: Log) {
        (self.world, self.log, self.typing) = (Arc::new(world), log, None);
    }

    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    pub fn game(&self) -> &Game {
        &self.world.game
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// # Errors
    /// The reason that nothing changed.
    pub fn run(&mut self, command: &dyn Topic, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let trial = self.try_out(command, dice)?;
        Ok(self.commit(trial))
    }

    /// As [`Tabletop::run`], for a game that has no use for a log or for undo.
    pub fn run_off_the_record(&mut self, command: &dyn Topic, dice: &mut dyn Dice) -> Result<Entry, Refusal> {
        let Trial { world, entry, .. } = self.try_out(command, dice)?;
        self.world = Arc::new(world);
        Ok(entry)
    }

    /// Runs a command on a copy. With real dice this happens once for each roll asked for.
    pub fn try_out(&self, command: &dyn Topic, dice: &mut dyn Dice) -> Result<Trial, Refusal> {
        self.try_typing(command, None, dice)
    }

    /// `typed_in` stands for a field that has the cursor. Each keystroke in it takes the place of the one before, so
    /// they are one step and one entry, and a half-typed value leaves no trace.
    pub fn try_typing(&self, command: &dyn Topic, typed_in: Option<Id>, dice: &mut dyn Dice) -> Result<Trial, Refusal> {
        let start = self.before_typing(typed_in).unwrap_or(&self.world);
        let (before, mut world) = (&start.game, World::clone(start));
        let id = Id::fresh(dice);
        let mut play = Play::new(&mut world.game, &mut world.collection, Referee::new(dice, before.house));
        let occasion = Occasion { home: Id(before.id.0 ^ self.copy.0), entry: id };
        play.occasion = occasion;
        command.run(&mut play)?;
        play.settle();
        let (subject, is_a_step) = (play.subject, play.is_a_step);
        let (title, mut events) = play.finish();

        world.game.validate()?;
        // The copy still shares every creature that the command left alone.
        for changed in world.game.creatures.iter_mut().filter_map(Arc::get_mut) {
            changed.validate()?;
            if let Ok(was) = before.creature(changed.id) {
                changed.stamp_changes(was, occasion);
            }
        }
        let is_secret =
            |id: Id| world.game.combatant(id).or(before.combatant(id)).is_some_and(|combatant| combatant.secret);
        let is_offstage = |id: Id| world.game.is_offstage(id) && before.is_offstage(id);
        for event in &mut events {
            event.secret = event.who.iter().chain(&event.whom).any(|who| is_secret(who.id) || is_offstage(who.id));
        }
        let entry = Entry { id, title, clock: before.clock, date: self.date, events, undone: false, abridged: false };
        Ok(Trial { world, entry, subject, is_a_step, typed_in })
    }

    fn before_typing(&self, typed_in: Option<Id>) -> Option<&Arc<World>> {
        self.typing.as_ref().filter(|(field, _)| Some(*field) == typed_in).map(|(_, start)| start)
    }

    pub fn commit(&mut self, trial: Trial) -> Outcome {
        let entry = Arc::new(trial.entry);
        let mut before = std::mem::replace(&mut self.world, Arc::new(trial.world));
        for combatant in self.world.game.order().iter().filter(|combatant| combatant.secret) {
            if before.game.combatant(combatant.id).is_some_and(|was| !was.secret) {
                self.log.conceal(combatant.id);
            }
        }
        if let Some((_, start)) = self.typing.take().filter(|(field, _)| Some(*field) == trial.typed_in)
            && let Some(replaced) = self.history.past.pop_back()
        {
            self.log.forget(replaced.entry);
            before = start;
        }
        // A stored recap cannot give back one entry's part, so undo stops short of it.
        if let Some(let_go) = self.log.add(entry.clone())
            && let Some(place) = self.history.past.iter().position(|step| step.entry == let_go)
        {
            self.history.past.drain(..=place);
        }
        if trial.is_a_step {
            if self.history.past.len() == UNDO_STEPS {
                self.history.past.pop_front();
            }
            let patch = Patch::between(&before, &self.world);
            self.history.past.push_back(Step { entry: entry.id, title: entry.title.clone(), patch });
            self.history.future.clear();
            self.typing = trial.typed_in.map(|field| (field, before));
        }
        Outcome { entry, subject: trial.subject }
    }

    pub fn next_undo(&self) -> Option<&Step> {
        self.history.past.back()
    }

    pub fn next_redo(&self) -> Option<&Step> {
        self.history.future.back()
    }

    /// Takes back the last step, if there is one, and gives the step that did so. Dice are not rewound.
    /// A step that no longer fits is refused and let go, so that those before it can still be reached.
    pub fn undo(&mut self) -> Option<Result<Step, Refusal>> {
        let step = self.history.past.pop_back()?;
        let back = Step { patch: step.patch.reversed(), ..step.clone() };
        Some(self.take(back, true).inspect(|_| self.history.future.push_back(step)))
    }

    pub fn redo(&mut self) -> Option<Result<Step, Refusal>> {
        let step = self.history.future.pop_back()?;
        Some(self.take(step, false).inspect(|step| self.history.past.push_back(step.clone())))
    }

    fn take(&mut self, step: Step, undone: bool) -> Result<Step, Refusal> {
        self.typing = None;
        let world = step.patch.applied_to(&self.world).ok_or_else(|| Refusal::ChangedSince(step.title.to_string()))?;
        self.world = Arc::new(world);
        self.log.mark(step.entry, undone);
        Ok(step)
    }
}
