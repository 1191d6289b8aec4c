//! The hero's one companion: finding, mending and mourning them.

use std::sync::Arc;

use super::episode::repertoire;
use super::itinerary::hireling_for;
use super::{Outing, Told};
use crate::Id;
use crate::game::Roster;
use crate::rules::creature::{Creature, Person};
use crate::rules::refusal::Refusal;

impl Outing {
    /// Finds a hireling, if the post is vacant.
    pub(super) fn hire(&mut self) -> Result<(), Refusal> {
        let found = hireling_for(self.hero(), self.ticket().seed, &|id| self.game().creature(id).is_ok());
        let Some((hireling, kind)) =
            found.filter(|_| self.hireling().is_none()).and_then(|it| Some((it, it.star.as_ref()?)))
        else {
            return Ok(());
        };
        let mut who =
            Creature { id: hireling.scene.id, name: hireling.title().into(), gold: 0, ..Creature::clone(kind) };
        let block = who.monster.get_or_insert_default();
        (block.picture, block.person) = (Some(kind.id), Some(Person { has_stats: true, is_ally: true }));
        self.quietly(&Roster::Add(vec![who.clone()]))?;
        self.told.push(Told::Friend(Arc::new(who), hireling.opening.join(" ")));
        Ok(())
    }

    /// Says a few words over a hireling.
    pub(super) fn mourn(&mut self, id: Id) {
        if let Some(hireling) = repertoire().hirelings.iter().find(|hireling| hireling.scene.id == id) {
            self.told.extend(hireling.epitaph.clone().map(Told::Words));
            self.record(&format!("{} did not make it.", hireling.title()));
        }
    }

    /// Their upkeep is their own affair.
    pub(super) fn mend_the_hireling(&mut self) -> Result<(), Refusal> {
        if let Some(hireling) = self.hireling().cloned() {
            let mut mended = Creature { hp: hireling.max_hp, statuses: Vec::new(), ..Creature::clone(&hireling) };
            mended.restore_armor();
            self.quietly(&Roster::Add(vec![mended]))?;
        }
        Ok(())
    }
}
