//! How fast one sender may send.

use super::Millis;

/// So many at once, and then so many a second.
const BURST: u64 = 30;
const EACH_SECOND: u64 = 10;
const COST: Millis = 1_000 / EACH_SECOND;

#[derive(Default)]
pub struct Allowance {
    /// When all that has been sent will have been paid for.
    paid_by: Millis,
}

impl Allowance {
    /// Says whether there is room for one more.
    pub fn spend(&mut self, now: Millis) -> bool {
        // The upper bound is for a clock that has been set back.
        let owed = self.paid_by.clamp(now, now + BURST * COST);
        let has_room = owed < now + BURST * COST;
        self.paid_by = if has_room { owed + COST } else { owed };
        has_room
    }
}
