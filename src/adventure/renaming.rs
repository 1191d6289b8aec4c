//! A scene's id is made from its title. One that is renamed in place keeps the id that it had, and so its ticks.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Adventure, MOST_SCENES};
use crate::Id;
use crate::game::narration::Manuscript;
use crate::words::folded;

/// In a manuscript's cast, a renamed scene is listed as this and the id that its title would give it.
const SCENE: &str = "##";

pub(super) fn is_a_scene(entry: &(String, Id)) -> bool {
    entry.0.starts_with(SCENE)
}

fn listed_as(by_title: Id) -> String {
    format!("{SCENE}{by_title}")
}

fn ids_by_title(titles: &[String]) -> Vec<Id> {
    let mut seen = HashMap::<&str, u64>::new();
    let mut ids = Vec::new();
    for title in titles {
        let earlier = seen.entry(title).or_default();
        ids.push(Id(Id::named(title).0.wrapping_add(*earlier)));
        *earlier += 1;
    }
    ids
}

/// Of scenes with these folded titles.
pub(super) fn scene_ids(titles: &[String], cast: &[(String, Id)]) -> Vec<Id> {
    let id = |by_title: Id| {
        let (name, mut free) = (listed_as(by_title), by_title);
        if let Some(renamed) = cast.iter().find(|entry| entry.0 == name) {
            return renamed.1;
        }
        // A new scene may take the title that another has given up, but not its ticks.
        while cast.iter().any(|entry| entry.1 == free) {
            free = Id(free.0.wrapping_add(1 << 32));
        }
        free
    };
    ids_by_title(titles).into_iter().map(id).collect()
}

/// Whether the scenes are the same ones in the same places, though some have new titles.
fn is_a_renaming(old: &[String], new: &[String]) -> bool {
    let changed: Vec<_> = old.iter().zip(new).filter(|(old, new)| old != new).collect();
    let has_moved = || changed.iter().any(|(was, is)| new.contains(was) || old.contains(is));
    old.len() == new.len() && (changed.len() == 1 || (1..=old.len() / 2).contains(&changed.len()) && !has_moved())
}

/// `written` with a new text. `before` is what its old text reads as, and `after` the new.
pub fn rewritten(written: &Manuscript, text: Arc<str>, before: &Adventure, after: &Adventure) -> Manuscript {
    let [old, new] = [before, after].map(|read| Vec::from_iter(read.scenes.iter().map(|scene| folded(&scene.title))));
    let mut cast = written.cast.clone();
    if is_a_renaming(&old, &new) {
        for (by_title, id) in ids_by_title(&new).into_iter().zip(scene_ids(&old, &written.cast)) {
            let name = listed_as(by_title);
            cast.retain(|entry| entry.0 != name && entry.1 != id);
            cast.extend((by_title != id).then_some((name, id)));
        }
        // A scene that was cut may yet be pasted back, so those that are gone are forgotten only for lack of room.
        let mut spare = cast.iter().filter(|entry| is_a_scene(entry)).count().saturating_sub(MOST_SCENES);
        cast.retain(|entry| {
            let is_forgotten = spare > 0 && is_a_scene(entry);
            spare -= usize::from(is_forgotten);
            !is_forgotten
        });
    }
    Manuscript { name: after.title.clone(), text, cast }
}
