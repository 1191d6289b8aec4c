//! The page's side of the one door.

use std::cell::RefCell;
use std::rc::Rc;

use d4::Id;
use d4::dice::{Fair, Tape};
use d4::game::log::{Entry, Line};
use d4::game::{Command, Outcome, Tabletop, World};
use d4::rules::creature::Creature;
use d4::rules::event::Tone;
use d4::save::Session;

use super::dice::ask;
pub use super::drafts::{draft, preference, set_draft, set_preference};
use super::kit::{El, hint, notice};
use super::saving;

/// A longer entry is told by its title and its deaths, or else its end.
const TOAST_LINES: usize = 3;

thread_local! {
    static DICE: RefCell<Fair> = RefCell::new(Fair::from_entropy().expect("every browser with wasm has crypto"));
}

/// Fresh dice that no other roll shares.
pub fn fair_dice() -> Fair {
    DICE.with_borrow_mut(Fair::split)
}

/// The game and the collection as they stand.
pub fn world() -> Rc<World> {
    table(|table| table.world().clone())
}

/// For the log and the undo steps.
pub fn table<R>(reader: impl FnOnce(&Tabletop) -> R) -> R {
    saving::read(|session| reader(session.table()))
}

/// Whether nothing has been done or undone since this entry, so that its result is still worth showing.
pub fn is_latest(entry: &Entry) -> bool {
    table(|table| table.next_undo().is_some_and(|last| last.id == entry.id))
}

/// Draws a creature, unless an undo or another tab has taken it away.
pub fn with_creature(id: Id, view: &dyn Fn(&Creature) -> El) -> El {
    world().game.creature(id).map_or_else(|gone| hint(&gone.to_string()), view)
}

/// Sends a command, and says in a toast what happened. Typing gets no toast.
#[inline(always)]
pub fn send(command: impl Command + 'static) {
    send_told(Rc::new(command));
}

fn send_told(command: Rc<dyn Command>) {
    let typed = command.typing().is_some();
    begin(
        command,
        Rc::new(move |outcome| {
            if !typed {
                toast(&outcome.entry)
            }
        }),
    );
}

/// Sends a command whose result the caller shows. `then` runs only if it goes through, which with real dice is later.
#[inline(always)]
pub fn send_then(command: impl Command + 'static, then: impl Fn(&Outcome) + 'static) {
    begin(Rc::new(command), Rc::new(then));
}

type Then = Rc<dyn Fn(&Outcome)>;

fn begin(command: Rc<dyn Command>, then: Then) {
    run(command, ask::blank_tape(), then);
}

fn run(command: Rc<dyn Command>, tape: Tape, then: Then) {
    saving::change(Session::catch_up);
    let mut dice = tape.play();
    let attempt = table(|table| table.attempt(&*command, &mut dice));
    let told = attempt.as_ref().map_or(&[][..], |attempt| attempt.lines());
    let again = (command.clone(), then.clone());
    if ask::interrupts(dice, told, Rc::new(move |tape| run(again.0.clone(), tape, again.1.clone()))) {
        return;
    }
    match attempt {
        Err(refusal) => notice::problem(refusal.to_string()),
        Ok(attempt) => {
            notice::clear_problem();
            let outcome = saving::change(|session| session.commit(attempt, command.clone(), tape));
            if command.typing().is_none() {
                notice::announce(summary(&outcome.entry));
            }
            then(&outcome);
        }
    }
}

pub fn toast(entry: &Entry) {
    notice::toast(summary(entry));
}

fn summary(entry: &Entry) -> String {
    let texts =
        |wanted: fn(&Line) -> bool| entry.lines.iter().filter(|line| wanted(line)).map(|line| &*line.text).collect();
    let (all, deaths): (Vec<&str>, Vec<&str>) = (texts(|_| true), texts(|line| line.tone == Tone::Death));
    let toll = format!("{} are dead.", deaths.len());
    let end = match deaths.len() {
        _ if (1..=TOAST_LINES).contains(&all.len()) => return all.join("\n"),
        0 => &all[all.len().saturating_sub(TOAST_LINES)..],
        1..=TOAST_LINES => &deaths,
        _ => &[&*toll][..],
    };
    [&[&*entry.title][..], end].concat().join("\n")
}

pub fn stop_typing() {
    saving::change(Session::stop_typing);
}

pub fn undo() {
    match saving::change(Session::undo) {
        Some(title) => notice::toast(format!("Undone: {title}")),
        None if saving::read(Session::is_overtaken) => {
            notice::toast("Another tab has changed the game since, so earlier steps can no longer be undone.");
        }
        None => {}
    }
}

pub fn redo() {
    if let Some(title) = saving::change(Session::redo) {
        notice::toast(format!("Redone: {title}"));
    }
}
