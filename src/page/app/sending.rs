//! The page's side of the one door.

use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::dice::Answer;
use d4::game::log::Entry;
use d4::game::{Outcome, Topic};
use d4::rules::refusal::Refusal;
use d4::save::{Sent, Session};
use leptos::prelude::*;

use super::seat::Errand;
use super::{App, Dialog, Route};

/// What follows a command that has gone through. It says whether the screen shows the result.
pub(super) type Sequel = Rc<dyn Fn(&Outcome) -> bool>;

impl App {
    /// Sends a command, and says in a toast what happened.
    pub fn send(self, command: impl Topic + 'static) {
        self.dispatch(Rc::new(command), Rc::new(|_| false));
    }

    /// Sends a command whose result is on the screen anyway.
    pub fn send_quietly(self, command: impl Topic + 'static) {
        self.dispatch(Rc::new(command), Rc::new(|_| true));
    }

    /// Sends a command whose result the caller shows. `then` runs only if it goes through, which with real dice is later.
    pub fn send_then(self, command: impl Topic + 'static, then: impl Fn(&Outcome) + 'static) {
        self.dispatch(
            Rc::new(command),
            Rc::new(move |outcome| {
                then(outcome);
                true
            }),
        );
    }

    /// Sends a dialog's command. If it goes through, the dialog closes and a toast says what happened.
    pub fn send_and_close(self, command: impl Topic + 'static) {
        let dialog = self.dialogs.read_untracked().last().map(|dialog| dialog.0);
        self.dispatch(
            Rc::new(command),
            Rc::new(move |_| {
                dialog.inspect(|&dialog| self.close_dialog(dialog));
                false
            }),
        );
    }

    fn dispatch(self, command: Rc<dyn Topic>, sequel: Sequel) {
        if self.slip.take() {
            return;
        }
        let (typed_in, turn) = (self.typing.field(), self.world.read_untracked().game.turn());
        if self.send_to_table(|| Errand::Send(command.clone(), typed_in, sequel.clone())) {
            return;
        }
        let held_up: Vec<Id> = self
            .session
            .with_value(Session::unfinished)
            .iter()
            .filter(|roll| roll.holds_up_play())
            .map(|roll| roll.id)
            .collect();
        match self.change_session(|session| session.send(command, typed_in)) {
            Ok(Sent::Done(outcome)) if typed_in.is_some() => _ = sequel(&outcome),
            Ok(Sent::Done(outcome)) => self.conclude(&outcome, Some(sequel), turn),
            Ok(Sent::Waiting(roll)) => {
                // A mishap that was already waiting holds up this command, which has not run.
                if !held_up.contains(&roll.id) {
                    self.sequels.write_value().push((roll.id, sequel));
                }
                self.open(Dialog::Unfinished(roll.id));
            }
            Err(refusal) => self.notices.problem(refusal),
        }
    }

    /// Answers what an unfinished command asks, or with `None` takes the last answer back.
    pub fn answer(self, roll: Id, answer: Option<Answer>) {
        if self.send_to_table(|| Errand::Answer(roll, answer.clone())) {
            return;
        }
        let turn = self.world.read_untracked().game.turn();
        let sent = self.change_session(|session| session.answer(roll, answer));
        if matches!(sent, Ok(Sent::Waiting(_))) {
            return self.notices.clear_problem();
        }
        let sequel = self.take_sequel(roll);
        self.close();
        match sent {
            Ok(Sent::Done(outcome)) => self.conclude(&outcome, sequel, turn),
            _ => sent.err().into_iter().for_each(|refusal| self.notices.problem(refusal)),
        }
    }

    /// Takes back an unfinished command, dice and all.
    pub fn abandon(self, roll: Id) {
        if self.send_to_table(|| Errand::Abandon(roll)) {
            return;
        }
        self.take_sequel(roll);
        if let Some(roll) = self.change_session(|session| session.abandon(roll)).filter(|roll| roll.has_begun()) {
            self.notices.toast(format!("Undone: {}", roll.title));
        }
    }

    /// Its dialog has been closed. What has been rolled stands, but whoever asked for it may be gone when it is finished.
    pub(super) fn set_aside(self, roll: Id) {
        self.take_sequel(roll);
        match self.session.with_value(Session::unfinished).iter().find(|other| other.id == roll) {
            Some(unfinished) if unfinished.has_begun() => {
                // The banner that leads back to it is at the top of the screen.
                self.close_all();
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Some(_) => self.abandon(roll),
            None => {}
        }
    }

    fn take_sequel(self, roll: Id) -> Option<Sequel> {
        let mut sequels = self.sequels.write_value();
        let place = sequels.iter().position(|sequel| sequel.0 == roll)?;
        Some(sequels.remove(place).1)
    }

    pub(super) fn conclude(self, outcome: &Outcome, sequel: Option<Sequel>, turn_before: Option<Id>) {
        self.notices.clear_problem();
        let mut news = outcome.entry.summary();
        let game = &self.world.get_untracked().game;
        if let Some(acting) =
            game.turn().filter(|&turn| Some(turn) != turn_before).and_then(|turn| game.creature(turn).ok())
        {
            news += &format!("\n{}'s turn.", acting.called());
        }
        // First, so that a sequel may say something better.
        self.notices.announce(&news);
        let is_shown = sequel.is_some_and(|sequel| sequel(outcome));
        if !is_shown && (outcome.entry.is_loose_dice() || !self.is_watching_the_fight()) {
            self.notices.toast(news);
        }
    }

    /// The tracker tells the last action itself.
    pub(super) fn is_watching_the_fight(self) -> bool {
        self.route.get_untracked() == Route::Fight
            && self.world.read_untracked().game.round() > 0
            && self.dialogs.read_untracked().is_empty()
    }

    pub fn undo(self) {
        if !self.send_to_table(|| Errand::Undo) {
            self.travel(Session::undo, "Undone");
        }
    }

    pub fn redo(self) {
        if self.seat.read_untracked().is_none() {
            self.travel(Session::redo, "Redone");
        }
    }

    fn travel(self, step: fn(&mut Session) -> Option<Result<String, Refusal>>, verb: &str) {
        match self.change_session(step) {
            Some(Ok(title)) => self.notices.toast(format!("{verb}: {title}")),
            Some(Err(refusal)) => self.notices.problem(refusal),
            None => {}
        }
    }

    /// Somewhere for a component to keep the result of its last command.
    pub fn last_result(self) -> LastResult {
        let sent = RwSignal::new(None);
        // At a live table, others act while this is still being read.
        let entry = Memo::new(move |_| {
            self.log(|log| match self.live_end() {
                Some(_) => log.entries.iter().rfind(|entry| Some(entry.id) == sent.get() && !entry.undone).cloned(),
                None => log.latest().filter(|latest| Some(latest.id) == sent.get()).cloned(),
            })
        });
        LastResult { app: self, sent, entry }
    }
}

/// What a component's last command did, until that is undone or something else is done.
#[derive(Clone, Copy)]
pub struct LastResult {
    app: App,
    sent: RwSignal<Option<Id>>,
    pub entry: Memo<Option<Arc<Entry>>>,
}

impl LastResult {
    pub fn send(self, command: impl Topic + 'static) {
        self.app.send_then(command, move |outcome| self.keep(outcome));
    }

    pub fn keep(self, outcome: &Outcome) {
        self.sent.try_set(Some(outcome.entry.id));
    }

    pub fn forget(self) {
        self.sent.set(None);
    }
}
