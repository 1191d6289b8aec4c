//! The hero's one companion: finding, mending and mourning them.

use std::sync::Arc;

use super::episode::{Episode, repertoire};
use super::itinerary::shuffled;
use super::might::{chance_to_hit, might};
use super::pick::{Move, ranked};
use super::{Manner, Outing, Pick, Told};
use crate::Id;
use crate::game::Roster;
use crate::rules::creature::{Creature, Person};
use crate::rules::refusal::Refusal;

/// Those who apply would bring the two of them near to this.
const PARTY_MIGHT: f64 = 100.0;
const APPLICANTS: usize = 3;
/// They are drawn from so many of the most suitable, so that a hero does not always meet the same three.
const SHORTLIST: usize = 5;

impl Outing {
    /// Those who would best make up what the hero lacks. There are none while the post is filled.
    pub(super) fn applicants(&self) -> Vec<Pick> {
        let is_free =
            |hireling: &&Episode| self.hireling().is_none() && self.game().creature(hireling.scene.id).is_err();
        let offer = |hireling: &'static Episode| {
            let kind = hireling.star.as_deref()?;
            let (damage, hits) = (2 * kind.best_damage(), 100.0 * chance_to_hit(kind, 0));
            let merit = might(&[self.hero(), kind]);
            let pick = Pick::new(format!("Hire {}", hireling.title()), Manner::Knack, Move::Hire(hireling), merit);
            let stakes = format!("{} HP, and {damage} damage {hits:.0}% of the time", kind.hp);
            Some(Pick { likeness: Some(kind.likeness()), ..pick.on_terms(kind.called()).for_stakes(stakes) })
        };
        let mut picks = ranked(repertoire().hirelings.iter().filter(is_free).filter_map(offer).collect());
        let miss = |pick: &Pick| (pick.merit - PARTY_MIGHT).abs();
        while picks.len() > SHORTLIST {
            let last = picks.len() - 1;
            picks.remove(if miss(&picks[0]) > miss(&picks[last]) { 0 } else { last });
        }
        let mut picks = shuffled(picks.into_iter(), self.ticket().seed, |pick| Id::named(&pick.label));
        picks.truncate(APPLICANTS);
        picks
    }

    pub(super) fn hire(&mut self, hireling: &Episode) -> Result<(), Refusal> {
        let kind = hireling.star.as_deref().ok_or(Refusal::Gone("hireling"))?;
        let mut who = Creature { id: hireling.scene.id, name: hireling.title().into(), gold: 0, ..kind.clone() };
        let block = who.monster.get_or_insert_default();
        (block.picture, block.person) = (Some(kind.id), Some(Person { has_stats: true, is_ally: true }));
        self.quietly(&Roster::Add(vec![who.clone()]))?;
        self.told.push(Told::Friend(Arc::new(who), hireling.opening.join(" ")));
        self.move_on()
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
            if mended != *hireling {
                self.quietly(&Roster::Add(vec![mended]))?;
            }
        }
        Ok(())
    }
}
