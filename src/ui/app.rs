//! The page's side of the one door.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::dice::Fair;
use d4::game::collection::Collect;
use d4::game::fight::EndFight;
use d4::game::log::Entry;
use d4::game::old_school::EditOldSchool;
use d4::game::{Choose, Command, Edit, EditSheet, Gear, Handling, Outcome, Setup, Tabletop, Topic, World};
use d4::rules::creature::Creature;
use d4::rules::refusal::Refusal;
use d4::save::{Sent, Session, Unfinished};

pub use super::drafts::{draft, preference, set_draft, set_preference};
use super::kit::{El, hint, key_of, notice};
use super::{later, saving};

thread_local! {
    static DICE: RefCell<Fair> = RefCell::new(Fair::from_entropy().expect("every browser with wasm has crypto"));
    /// How many times the cursor has left a field.
    static VISITS: Cell<u32> = const { Cell::new(0) };
}

/// Fresh dice that no other roll shares.
pub fn fair_dice() -> Fair {
    DICE.with_borrow_mut(Fair::split)
}

/// The game and the collection as they stand.
pub fn world() -> Arc<World> {
    table(|table| table.world().clone())
}

/// For the log and the undo steps.
pub fn table<R>(reader: impl FnOnce(&Tabletop) -> R) -> R {
    saving::read(|session| reader(session.table()))
}

/// Whether nothing has been done or undone since this entry, so that its result is still worth showing.
pub fn is_latest(entry: &Entry) -> bool {
    table(|table| table.next_undo().is_some_and(|last| last.entry == entry.id))
}

/// Draws a creature, unless an undo or another tab has taken it away.
pub fn with_creature(id: Id, view: &dyn Fn(&Creature) -> El) -> El {
    world().game.creature(id).map_or_else(|gone| hint(&gone.to_string()), view)
}

/// Sends a command, and says in a toast what happened. Typing gets no toast.
#[inline(always)]
pub fn send(command: impl Topic + 'static) {
    send_told(Rc::new(command));
}

fn send_told(command: Rc<dyn Topic>) {
    let typed = typed_in(&*command).is_some();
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
pub fn send_then(command: impl Topic + 'static, then: impl Fn(&Outcome) + 'static) {
    begin(Rc::new(command), Rc::new(then));
}

pub type Then = Rc<dyn Fn(&Outcome)>;

/// The field that a command comes from, if it is sent at every keystroke.
fn typed_in(command: &dyn Topic) -> Option<Id> {
    let field = match command.to_command() {
        Command::EditSheet(EditSheet(who, Edit::Name(_))) => format!("name {who}"),
        Command::EditSheet(EditSheet(who, Edit::Notes(_))) => format!("notes {who}"),
        Command::EditSheet(EditSheet(who, Edit::Figure(figure, _))) => format!("{} {who}", figure.name()),
        Command::Gear(Gear(who, Handling::Change(item))) => format!("item {} {who}", item.id.0),
        Command::Choose(Choose::Name(_)) => "chosen name".into(),
        Command::Collect(Collect::Change(id, _)) => format!("homemade {id}"),
        Command::EndFight(EndFight::Propose(_)) => "spoils".into(),
        Command::Setup(Setup::Rename(_)) => "game name".into(),
        Command::EditOldSchool(EditOldSchool::Name(who, _)) => format!("name {who}"),
        Command::EditOldSchool(EditOldSchool::Attempts(who, _)) => format!("attempts {who}"),
        Command::EditOldSchool(EditOldSchool::Bystanders(_)) => "bystanders".into(),
        Command::EditOldSchool(EditOldSchool::List(class, level, _)) => format!("{} {level}", class.name()),
        _ => return None,
    };
    Some(Id(key_of(&format!("{field} {}", VISITS.get()))))
}

pub fn begin(command: Rc<dyn Topic>, then: Then) {
    let is_held_up = saving::read(|session| session.unfinished().iter().any(Unfinished::holds_up_play));
    let typed_in = typed_in(&*command);
    let sent = saving::change(|session| session.send(command, typed_in));
    follow(sent, if is_held_up { Rc::new(|outcome| toast(&outcome.entry)) } else { then }, typed_in.is_some());
}

pub fn follow(sent: Result<Sent, Refusal>, then: Then, typed: bool) {
    match sent {
        Err(refusal) => notice::problem(refusal.to_string()),
        Ok(Sent::Waiting(roll)) => later::ask(roll, then),
        Ok(Sent::Done(outcome)) => {
            notice::clear_problem();
            if !typed {
                notice::announce(outcome.entry.summary());
            }
            then(&outcome);
        }
    }
}

pub fn toast(entry: &Entry) {
    notice::toast(entry.summary());
}

pub fn stop_typing() {
    VISITS.set(VISITS.get() + 1);
}

pub fn undo() {
    travel(Session::undo, "Undone");
}

pub fn redo() {
    travel(Session::redo, "Redone");
}

fn travel(go: fn(&mut Session) -> Option<Result<String, Refusal>>, done: &str) {
    match saving::change(go) {
        Some(Ok(title)) => notice::toast(format!("{done}: {title}")),
        Some(Err(refusal)) => notice::problem(refusal.to_string()),
        None => {}
    }
}
