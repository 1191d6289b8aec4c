//! What Detect Magic can find: the casts of the last five game hours.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::game::{Game, Play};
use crate::map::Square;
use crate::rules::fact::{Happening, Traced};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::rules::spell::Spell;

const LINGERS_SECONDS: u32 = 5 * 3600;
/// Past this many in five hours, the oldest are forgotten.
const MOST_TRACES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub clock: u32,
    pub deed: Traced,
    /// Where the caster stood, if that was on the latest map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
}

impl Trace {
    /// How long ago it was, if it can still be felt.
    fn age(&self, now: u32) -> Option<u32> {
        now.checked_sub(self.clock).filter(|&age| age <= LINGERS_SECONDS)
    }
}

pub(in crate::game) fn validate(traces: &[Trace]) -> Result<(), Refusal> {
    limits::at_most("recent casts", traces.len(), MOST_TRACES)?;
    traces.iter().try_for_each(|trace| limits::prose(&trace.deed.to_string()))
}

impl Game {
    /// The squares of one map mean nothing on the next.
    pub(in crate::game) fn forget_where_spells_were_cast(&mut self) {
        Arc::make_mut(&mut self.recent_casts).iter_mut().for_each(|trace| trace.square = None);
    }

    pub(super) fn leave_trace(&mut self, deed: Traced, square: Option<Square>) {
        let (clock, traces) = (self.clock, Arc::make_mut(&mut self.recent_casts));
        while traces.first().is_some_and(|oldest| oldest.age(clock).is_none() || traces.len() >= MOST_TRACES) {
            traces.remove(0);
        }
        traces.push(Trace { clock, deed, square });
    }
}

impl Play<'_> {
    /// It feels through walls. A cast that the map cannot place is listed, and the AAID judges whether it was near.
    pub(super) fn detect_magic(&mut self, who: Id) -> Result<(), Refusal> {
        let (here, who, now) = (self.game.square_of(who), self.game.creature(who)?, self.game.clock);
        let feet_to = |trace: &Trace| Some(here?.feet_to(trace.square?));
        let near = self.game.recent_casts.iter().filter(|trace| feet_to(trace) <= Spell::DetectMagic.radius());
        let found: Vec<(u32, &Trace)> = near.rev().filter_map(|trace| Some((trace.age(now)?, trace))).collect();
        let is_measured = here.is_some() && found.iter().all(|(_, trace)| trace.square.is_some());
        let verdict = if is_measured { Happening::SensedNearby } else { Happening::SensedMagic };
        self.referee.tell(who, || verdict(!found.is_empty()));
        for (age, trace) in found {
            self.referee.announce(|| Happening::Sensed(age, trace.deed.clone()));
        }
        Ok(())
    }
}
