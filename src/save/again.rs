//! Making this tab's changes again, on top of another tab's.

use std::rc::Rc;

use super::records::Record;
use super::slot::Again;
use super::{Document, json};
use crate::Id;
use crate::dice::Tape;
use crate::game::collection::Collection;
use crate::game::{Command, Game, Tabletop, World};

/// The same command with the same dice.
pub(super) fn command(command: Rc<dyn Command>, tape: Tape, collection: Rc<Collection>) -> Again {
    Rc::new(move |document: &mut Document| {
        let saved = &mut document.games[0];
        let world = World { game: saved.game.clone(), collection: collection.clone() };
        let mut table = Tabletop::resume(world, saved.log.clone());
        let mut dice = tape.play();
        let fits = table.run(&*command, &mut dice).is_ok() && dice.into_need().is_none();
        if fits {
            (saved.game, saved.log) = (table.game().clone(), table.log().clone());
        }
        fits
    })
}

/// An undo or a redo, unless the other tab changed something that it would change.
pub(super) fn travel(from: Rc<World>, to: Rc<World>, entry: Id, undone: bool) -> Again {
    Rc::new(move |document: &mut Document| {
        let saved = &mut document.games[0];
        let bare = |game: &Game| json::write(&Game { creatures: Vec::new(), ..game.clone() });
        let mut game = match bare(&from.game) {
            before if before == bare(&to.game) => saved.game.clone(),
            before if before == bare(&saved.game) => to.game.clone(),
            _ => return false,
        };
        game.creatures = saved.game.creatures.clone();
        let fits = patch(&mut game.creatures, &from.game.creatures, &to.game.creatures) && game.validate().is_ok();
        if fits {
            saved.game = game;
            saved.log.mark(entry, undone);
        }
        fits
    })
}

/// The things that were added, changed or removed.
pub(super) fn homemade(from: Rc<Collection>, to: Rc<Collection>) -> Again {
    Rc::new(move |document: &mut Document| patch(&mut document.homemade, &from.kept, &to.kept))
}

pub(super) fn same<T: Record>(one: Option<&Rc<T>>, other: Option<&Rc<T>>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => Rc::ptr_eq(one, other) || json::write(&**one) == json::write(&**other),
        (one, other) => one.is_none() && other.is_none(),
    }
}

fn find<T: Record>(records: &[Rc<T>], id: Id) -> Option<&Rc<T>> {
    records.iter().find(|record| record.id() == id)
}

/// Carries the difference between `from` and `to` over to `records`. A record that someone else has changed as well
/// is left alone, and then the answer is false.
fn patch<T: Record>(records: &mut Vec<Rc<T>>, from: &[Rc<T>], to: &[Rc<T>]) -> bool {
    let mut fits = true;
    for id in from.iter().chain(to).map(|record| record.id()) {
        let (before, after, now) = (find(from, id), find(to, id), find(records, id));
        if same(before, after) || same(now, after) {
            continue;
        }
        if !same(now, before) {
            fits = false;
            continue;
        }
        match (records.iter().position(|record| record.id() == id), after) {
            (Some(place), Some(after)) => records[place] = after.clone(),
            (Some(place), None) => drop(records.remove(place)),
            (None, after) => records.extend(after.cloned()),
        }
    }
    fits
}
