//! The one door. Undo, the log and saving all hang on it.

use std::mem;
use std::rc::Rc;

use super::log::{Entry, Line, Log};
use super::{Game, Play, World};
use crate::Id;
use crate::dice::Dice;
use crate::rules::Scene;
use crate::rules::refusal::Refusal;

const UNDO_STEPS: usize = 200;

/// One intention, as plain data. It may stop half-way with a refusal, because it runs on a copy.
pub trait Command {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal>;

    /// The field that this sets outright, if it is a keystroke. Each keystroke replaces the one before,
    /// so a half-typed value leaves no trace.
    fn typing(&self) -> Option<Typing> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typing {
    pub owner: Id,
    pub field: &'static str,
}

/// A command that has run and is yet to be committed.
pub struct Attempt {
    world: World,
    typing: Option<Typing>,
    entry: Entry,
    subject: Option<Id>,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub entry: Rc<Entry>,
    /// What the command made, such as a new character.
    pub subject: Option<Id>,
}

/// The world on the other side of one command.
#[derive(Clone)]
struct Step {
    world: Rc<World>,
    entry: Rc<Entry>,
}

#[derive(Clone)]
pub struct Tabletop {
    world: Rc<World>,
    log: Log,
    past: Vec<Step>,
    future: Vec<Step>,
    typing: Option<Typing>,
}

impl Attempt {
    pub fn lines(&self) -> &[Line] {
        &self.entry.lines
    }
}

impl Tabletop {
    pub fn new(game: Game) -> Self {
        Self::resume(World { game, collection: Rc::default() }, Log::default())
    }

    /// Carries on from a save, with nothing to undo.
    pub fn resume(world: World, log: Log) -> Self {
        Self { world: Rc::new(world), log, past: Vec::new(), future: Vec::new(), typing: None }
    }

    pub fn world(&self) -> &Rc<World> {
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
    pub fn run(&mut self, command: &dyn Command, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        let attempt = self.attempt(command, dice)?;
        Ok(self.commit(attempt))
    }

    /// Runs a command on a copy. With real dice this happens once for each roll asked for.
    pub fn attempt(&self, command: &dyn Command, dice: &mut dyn Dice) -> Result<Attempt, Refusal> {
        let typing = command.typing();
        let before = self.past.last().filter(|_| self.continues(typing)).map_or(&self.world, |step| &step.world);
        let mut world = World::clone(before);
        let id = Id::fresh(dice);
        let scene = Scene::new(dice, world.game.house);
        let mut play = Play::new(&mut world.game, &mut world.collection, scene);
        command.run(&mut play)?;
        play.settle();
        let subject = play.subject;
        let (title, events) = play.finish();

        world.game.validate()?;
        // The snapshot still shares every creature that the command left alone.
        for changed in world.game.creatures.iter().filter(|creature| Rc::strong_count(creature) == 1) {
            changed.validate()?;
        }
        let lines = events.into_iter().map(Line::from).collect();
        let entry = Entry { id, title, clock: before.game.clock, lines, undone: false };
        Ok(Attempt { world, typing, entry, subject })
    }

    pub fn commit(&mut self, attempt: Attempt) -> Outcome {
        let entry = Rc::new(attempt.entry);
        let mut world = mem::replace(&mut self.world, Rc::new(attempt.world));
        if self.continues(attempt.typing)
            && let Some(replaced) = self.past.pop()
        {
            self.log.forget(replaced.entry.id);
            world = replaced.world;
        }
        if self.past.len() == UNDO_STEPS {
            self.past.remove(0);
        }
        self.log.add(entry.clone());
        self.past.push(Step { world, entry: entry.clone() });
        self.future.clear();
        self.typing = attempt.typing;
        Outcome { entry, subject: attempt.subject }
    }

    fn continues(&self, typing: Option<Typing>) -> bool {
        typing.is_some() && typing == self.typing
    }

    /// The cursor has left the field, so the next keystroke begins a new step.
    pub fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub fn next_undo(&self) -> Option<&Entry> {
        self.past.last().map(|step| &*step.entry)
    }

    pub fn next_redo(&self) -> Option<&Entry> {
        self.future.last().map(|step| &*step.entry)
    }

    /// Takes back the last step and says which it was. Dice are not rewound.
    pub fn undo(&mut self) -> Option<Rc<Entry>> {
        self.travel(true)
    }

    pub fn redo(&mut self) -> Option<Rc<Entry>> {
        self.travel(false)
    }

    fn travel(&mut self, back: bool) -> Option<Rc<Entry>> {
        let (from, to) = if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Step { world, entry } = from.pop()?;
        to.push(Step { world: mem::replace(&mut self.world, world), entry: entry.clone() });
        self.log.mark(entry.id, back);
        self.typing = None;
        Some(entry)
    }
}

impl Command for Rc<dyn Command> {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        (**self).run(play)
    }

    fn typing(&self) -> Option<Typing> {
        (**self).typing()
    }
}
