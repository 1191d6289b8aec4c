//! What Detect Magic can find: the casts of the last five game hours.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::game::{Game, Play};
use crate::rules::fact::{Happening, Traced};
use crate::rules::limits;
use crate::rules::refusal::Refusal;

const LINGERS_SECONDS: u32 = 5 * 3600;
/// Past this many in five hours, the oldest are forgotten.
const MOST_TRACES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub clock: u32,
    pub deed: Traced,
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
    pub(super) fn leave_trace(&mut self, deed: Traced) {
        let (clock, traces) = (self.clock, Arc::make_mut(&mut self.recent_casts));
        while traces.first().is_some_and(|oldest| oldest.age(clock).is_none() || traces.len() >= MOST_TRACES) {
            traces.remove(0);
        }
        traces.push(Trace { clock, deed });
    }
}

impl Play<'_> {
    /// There is no map, so every cast is listed and the AAID judges which were near.
    pub(super) fn detect_magic(&mut self, who: Id) -> Result<(), Refusal> {
        let (who, now) = (self.game.creature(who)?, self.game.clock);
        let found = self.game.recent_casts.iter().any(|trace| trace.age(now).is_some());
        self.referee.tell(who, || Happening::SensedMagic(found));
        for trace in self.game.recent_casts.iter().rev() {
            if let Some(age) = trace.age(now) {
                self.referee.announce(|| Happening::Sensed(age, trace.deed.clone()));
            }
        }
        Ok(())
    }
}
