//! What one step changed, in a form that can be taken back or made again after other things have changed too.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bin::Binned;
use super::campaign::SessionNotes;
use super::collection::{Collection, Kept};
use super::{Game, World};
use crate::Id;
use crate::rules::creature::Creature;

/// One of a list in which each has an id of its own.
pub trait Listed: Clone + PartialEq {
    fn id(&self) -> Id;

    /// `self` with the change from `before` to `after`, unless it has changed in the same place.
    fn patched(&self, before: &Self, after: &Self) -> Option<Self> {
        patched(self, before, after)
    }

    fn is_sound(&self) -> bool {
        true
    }

    fn is_unchanged_from(&self, before: &Self) -> bool {
        self == before
    }
}

fn patched<T: Clone + PartialEq>(now: &T, before: &T, after: &T) -> Option<T> {
    match now {
        _ if before == after || now == after => Some(now.clone()),
        _ => (now == before).then(|| after.clone()),
    }
}

/// Patches a struct a field at a time. The compiler sees to it that none is left out.
macro_rules! patched_fields {
($now:expr, $before:expr, $after:expr, $type:ident { $($field:ident),+ $(; $($own:ident: $value:expr),+)? }) => {
    Some($type { $($field: patched(&$now.$field, &$before.$field, &$after.$field)?,)+ $($($own: $value,)+)? })
};
}

impl Listed for Creature {
    fn id(&self) -> Id {
        self.id
    }

    fn patched(&self, before: &Self, after: &Self) -> Option<Self> {
        patched_fields!(
            self,
            before,
            after,
            Self {
                id,
                name,
                race,
                portrait,
                level,
                exp,
                stats,
                hp,
                max_hp,
                combat_dice,
                skills,
                spells,
                spell_limit,
                casts_today,
                unmemorized_today,
                gear,
                gold,
                statuses,
                notes,
                player,
                sits_out,
                cause_of_death,
                replaced,
                last_attack,
                passed_shield,
                monster;
                lineage: self.lineage_patched(before, after)
            }
        )
    }

    fn is_unchanged_from(&self, before: &Self) -> bool {
        self == before && Arc::ptr_eq(&self.lineage, &before.lineage)
    }

    fn is_sound(&self) -> bool {
        self.validate().is_ok()
    }
}

impl Listed for SessionNotes {
    fn id(&self) -> Id {
        Id(self.date.into())
    }
}

impl Listed for Kept {
    fn id(&self) -> Id {
        self.id
    }
}

impl Listed for Binned {
    fn id(&self) -> Id {
        self.id
    }
}

/// One that was added, changed or removed. Each side has its place in the list.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Swap<T> {
    id: Id,
    before: Option<(usize, Arc<T>)>,
    after: Option<(usize, Arc<T>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ListPatch<T>(Vec<Swap<T>>);

impl<T: Listed> ListPatch<T> {
    fn between(before: &[Arc<T>], after: &[Arc<T>]) -> Self {
        let mut old: HashMap<Id, usize> = before.iter().enumerate().map(|(place, one)| (one.id(), place)).collect();
        let mut swaps = Vec::new();
        for (place, new) in after.iter().enumerate() {
            let was = old.remove(&new.id()).map(|place| (place, before[place].clone()));
            // `Arc` compares addresses first, so whatever the step left alone costs nothing.
            if was.as_ref().is_none_or(|(_, was)| !Arc::ptr_eq(was, new) && !new.is_unchanged_from(was)) {
                swaps.push(Swap { id: new.id(), before: was, after: Some((place, new.clone())) });
            }
        }
        for (place, gone) in before.iter().enumerate().filter(|(_, one)| old.contains_key(&one.id())) {
            swaps.push(Swap { id: gone.id(), before: Some((place, gone.clone())), after: None });
        }
        Self(swaps)
    }

    fn reversed(&self) -> Self {
        Self(
            self.0
                .iter()
                .cloned()
                .map(|Swap { id, before, after }| Swap { id, before: after, after: before })
                .collect(),
        )
    }

    fn applied_to(&self, list: &[Arc<T>]) -> Option<Vec<Arc<T>>> {
        let (mut list, mut arrivals) = (list.to_vec(), Vec::new());
        for Swap { id, before, after } in &self.0 {
            match (list.iter().position(|one| one.id() == *id), before, after) {
                (Some(at), Some((_, before)), Some((_, after))) => {
                    list[at] = Arc::new(list[at].patched(before, after).filter(T::is_sound)?);
                }
                (Some(at), Some((_, before)), None) if list[at] == *before => drop(list.remove(at)),
                (Some(at), None, Some((_, after))) if list[at] == *after => {}
                (None, None, Some(arrival)) => arrivals.push(arrival.clone()),
                (None, _, None) => {}
                _ => return None,
            }
        }
        for (place, arrival) in arrivals {
            list.insert(place.min(list.len()), arrival);
        }
        Some(list)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Patch {
    /// The game without its creatures and its journal, before and after, if any of that changed.
    game: Option<Arc<(Game, Game)>>,
    creatures: ListPatch<Creature>,
    journal: ListPatch<SessionNotes>,
    homemade: ListPatch<Kept>,
    bin: ListPatch<Binned>,
}

impl Patch {
    pub fn between(before: &World, after: &World) -> Self {
        let games = (before.game.without_records(), after.game.without_records());
        let is_same = Arc::ptr_eq(&before.collection, &after.collection);
        let unchanged = Collection::default();
        let (old, new) = if is_same { (&unchanged, &unchanged) } else { (&*before.collection, &*after.collection) };
        Self {
            game: (games.0 != games.1).then(|| Arc::new(games)),
            creatures: ListPatch::between(&before.game.creatures, &after.game.creatures),
            journal: ListPatch::between(&before.game.journal, &after.game.journal),
            homemade: ListPatch::between(&old.kept, &new.kept),
            bin: ListPatch::between(&old.bin, &new.bin),
        }
    }

    #[must_use]
    pub fn reversed(&self) -> Self {
        Self {
            game: self.game.as_ref().map(|games| Arc::new((games.1.clone(), games.0.clone()))),
            creatures: self.creatures.reversed(),
            journal: self.journal.reversed(),
            homemade: self.homemade.reversed(),
            bin: self.bin.reversed(),
        }
    }

    pub fn touches_collection(&self) -> bool {
        !self.homemade.0.is_empty() || !self.bin.0.is_empty()
    }

    /// `None` if something that it changes has since been changed in another way.
    pub fn applied_to(&self, world: &World) -> Option<World> {
        let collection = match self.touches_collection() {
            true => Arc::new(self.applied_to_collection(&world.collection)?),
            false => world.collection.clone(),
        };
        Some(World { game: self.applied_to_game(&world.game)?, collection })
    }

    pub fn applied_to_game(&self, now: &Game) -> Option<Game> {
        let creatures = self.creatures.applied_to(&now.creatures)?;
        let journal = self.journal.applied_to(&now.journal)?;
        let game = match self.game.as_deref() {
            Some((before, after)) => patched_fields!(now, before, after, Game {
                id, name, house, clock, stash, fight, chosen, recent_casts, adventuring, old_school; creatures: creatures, journal: journal
            }),
            None => Some(Game { creatures, journal, ..now.without_records() }),
        };
        game.filter(|game| game.validate().is_ok())
    }

    pub fn applied_to_collection(&self, now: &Collection) -> Option<Collection> {
        Some(Collection { kept: self.homemade.applied_to(&now.kept)?, bin: self.bin.applied_to(&now.bin)? })
    }
}
