//! Making this tab's changes again, on top of another tab's.

use std::rc::Rc;
use std::sync::Arc;

use super::Document;
use crate::Id;
use crate::dice::Tape;
use crate::game::collection::Collection;
use crate::game::patch::Patch;
use crate::game::{Step, Tabletop, Topic, World};

/// Makes a change again, on whatever the document has become. It leaves the document alone if it no longer fits.
pub(super) type Replay = Rc<dyn Fn(&mut Document) -> bool>;

/// The same command with the same dice, which make the same `entry`.
pub(super) fn command(
    entry: Id,
    command: Rc<dyn Topic>,
    tape: Tape,
    collection: Arc<Collection>,
    date: Option<u32>,
    copy: Id,
) -> Replay {
    Rc::new(move |document| {
        let saved = &mut document.games[0];
        // Two tabs can both give the last answer to one unfinished roll.
        if saved.log.entries.iter().any(|logged| logged.id == entry) {
            return true;
        }
        let mut table =
            Tabletop::resume(World { game: saved.game.clone(), collection: collection.clone() }, saved.log.clone());
        (table.date, table.copy) = (date, copy);
        let mut dice = tape.play();
        let fits = table.run(&*command, &mut dice).is_ok() && dice.into_pause().is_none();
        if fits {
            (saved.game, saved.log) = (table.game().clone(), table.log().clone());
        }
        fits
    })
}

/// An undo or a redo, unless the other tab changed something that it would change.
pub(super) fn step(step: Step, undone: bool) -> Replay {
    Rc::new(move |document| {
        let saved = &mut document.games[0];
        let Some(game) = step.patch.applied_to_game(&saved.game) else { return false };
        saved.game = game;
        saved.log.mark(step.entry, undone);
        true
    })
}

/// The homemade things that were added, changed or removed.
pub(super) fn homemade(patch: Patch) -> Replay {
    Rc::new(move |document| {
        patch.applied_to_collection(&document.collection).map(|patched| document.collection = patched).is_some()
    })
}
