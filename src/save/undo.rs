//! Undo and redo in one tab, and the steps that it keeps through a reload.

use super::{Session, json, replay};
use crate::game::{History, Step, Tabletop};
use crate::rules::refusal::Refusal;

/// How many steps each way outlive a reload.
const STEPS_KEPT: usize = 20;

impl Session {
    /// The title of what [`Self::undo`] would take back.
    pub fn next_undo(&self) -> Option<String> {
        let unfinished = self.unfinished_since_last_step().map(|roll| roll.title);
        let step = unfinished.or_else(|| Some(self.table.next_undo()?.title.clone()));
        step.map(|title| title.to_string()).or_else(|| Some(self.last_games_change()?.into()))
    }

    /// Takes back this tab's last step, or an unfinished roll that came after it, and gives its title.
    pub fn undo(&mut self) -> Option<Result<String, Refusal>> {
        self.readers().map_or_else(|refusal| Some(Err(refusal)), |readers| (readers.undo)(self))
    }

    pub fn redo(&mut self) -> Option<Result<String, Refusal>> {
        self.readers().map_or_else(|refusal| Some(Err(refusal)), |readers| (readers.redo)(self))
    }

    pub(super) fn step_back(&mut self) -> Option<Result<String, Refusal>> {
        if let Some(roll) = self.unfinished_since_last_step() {
            self.abandon(roll.id);
            return Some(Ok(roll.title.to_string()));
        }
        self.travel(Tabletop::undo, true).or_else(|| self.take_back().map(Ok))
    }

    pub(super) fn step_forward(&mut self) -> Option<Result<String, Refusal>> {
        self.travel(Tabletop::redo, false)
    }

    fn travel(
        &mut self,
        go: fn(&mut Tabletop) -> Option<Result<Step, Refusal>>,
        back: bool,
    ) -> Option<Result<String, Refusal>> {
        self.catch_up();
        let before = self.table.world().clone();
        Some(go(&mut self.table)?.map(|step| {
            let title = step.title.to_string();
            self.store_table(
                &before,
                &format!("{}: {title}", if back { "Undo" } else { "Redo" }),
                None,
                replay::step(step, back),
            );
            title
        }))
    }

    /// The latest steps, for this tab to keep through a reload. With `halvings`, fewer of them.
    pub fn steps_as_text(&self, halvings: u32) -> String {
        self.readers().map(|readers| (readers.steps_as_text)(self, halvings)).unwrap_or_default()
    }

    pub(super) fn write_steps(&self, halvings: u32) -> String {
        let mut history = self.table.history.clone();
        for steps in [&mut history.past, &mut history.future] {
            steps.drain(..steps.len().saturating_sub(STEPS_KEPT >> halvings));
        }
        json::write(&(self.key(), history)).get().into()
    }

    /// Takes back what [`Self::steps_as_text`] gave, if it was for the game that is open.
    pub fn resume_steps(&mut self, text: &str) {
        if let Ok((key, history)) = json::read::<(String, History)>(text)
            && key == self.key()
        {
            self.table.history = history;
        }
    }
}
