//! How statuses arrive, count down and end.

use super::check::{Check, Terms};
use super::creature::Creature;
use super::fact::{Cause, Happening};
use super::purpose::Purpose;
use super::stat::Stat;
use super::status::{Effect, Lasts, ROUND_SECONDS, Status};
use super::{Harm, Referee};

/// A waking check with less chance than this is not rolled while time is skipped, or a year would be millions of rolls.
const HOPELESS: f64 = 0.001;

impl Status {
    fn seconds_left(&self) -> u32 {
        match self.lasts {
            Lasts::Turns(turns) => (turns + u32::from(self.fresh)) * ROUND_SECONDS,
            Lasts::Seconds(seconds) => seconds,
            Lasts::UntilRemoved => u32::MAX,
        }
    }

    fn has_its_own_timer(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Poison(..) | Effect::Elsewhere))
    }

    fn wake_check(&self) -> Option<Check> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::WakeCheck(difficulty) => Some(Check::of_recovery(Stat::Vit, difficulty)),
            _ => None,
        })
    }
}

impl Creature {
    /// Gains a status. A repeat keeps the later expiry, but each dose of poison has its own timer.
    pub fn gain(&mut self, referee: &mut Referee<'_>, status: Status) {
        if self.is_dead() {
            return;
        }
        if let (Some(monster), Some(condition)) = (&self.monster, status.condition)
            && monster.immunities.contains(&condition)
        {
            return referee.tell(self, || Happening::Immune(condition));
        }
        if !status.has_its_own_timer()
            && let Some(place) = self.statuses.iter().position(|held| held.name == status.name)
        {
            if self.statuses[place].seconds_left() > status.seconds_left() {
                return referee.tell(self, || Happening::StatusOutlasts(status.name));
            }
            self.statuses.remove(place);
        }
        referee.tell(self, || Happening::StatusGained((&status).into()));
        self.statuses.push(status);
    }

    /// Ends the statuses that `which` picks, with no check on the way out.
    pub fn cure(&mut self, referee: &mut Referee<'_>, which: &dyn Fn(&Status) -> bool) {
        while let Some(place) = self.statuses.iter().position(which) {
            self.lose_status(referee, place);
        }
    }

    pub fn lose_status(&mut self, referee: &mut Referee<'_>, place: usize) {
        let status = self.statuses.remove(place);
        referee.tell(self, || Happening::StatusEnded(status.name));
    }

    /// The check that would end a status whose turns have run out, unless it could never pass.
    fn waking(&self, status: &Status) -> Option<Terms> {
        let check = status.wake_check().filter(|_| status.lasts == Lasts::Turns(0))?;
        Some(check.terms(self)).filter(Terms::is_possible)
    }

    /// Whether passing time should give it turns.
    pub fn has_turn_timers(&self) -> bool {
        let running = |status: &Status| match status.lasts {
            Lasts::Turns(0) if status.wake_check().is_some() => {
                self.waking(status).is_some_and(|terms| terms.dice() <= 4 || terms.chance() >= HOPELESS)
            }
            lasts => matches!(lasts, Lasts::Turns(_)),
        };
        !self.is_dead() && self.statuses.iter().any(running)
    }

    /// The time until a status on the game clock ends.
    pub fn next_expiry(&self) -> Option<u32> {
        let timed = |status: &Status| if let Lasts::Seconds(seconds) = status.lasts { Some(seconds) } else { None };
        self.statuses.iter().filter(|_| !self.is_dead()).filter_map(timed).min()
    }

    /// Someone whose time on the floor is up tries to come round, in time to act.
    pub fn start_turn(&mut self, referee: &mut Referee<'_>) {
        for place in (0..self.statuses.len()).rev() {
            if self.waking(&self.statuses[place]).is_some_and(|terms| terms.roll(referee, self, &Purpose::Waking)) {
                self.lose_status(referee, place);
            }
        }
    }

    /// Durations in turns count down, except in the turn they began.
    pub fn end_turn(&mut self, referee: &mut Referee<'_>) {
        for status in &mut self.statuses {
            if !std::mem::take(&mut status.fresh)
                && let Lasts::Turns(turns) = &mut status.lasts
            {
                *turns = turns.saturating_sub(1);
            }
        }
        self.expire(referee);
    }

    pub fn pass_seconds(&mut self, referee: &mut Referee<'_>, passed: u32) {
        for status in &mut self.statuses {
            if let Lasts::Seconds(seconds) = &mut status.lasts {
                *seconds = seconds.saturating_sub(passed);
                if *seconds == 0 {
                    status.lasts = Lasts::Turns(0);
                }
            }
        }
        self.expire(referee);
    }

    fn expire(&mut self, referee: &mut Referee<'_>) {
        let is_up = |status: &Status| status.lasts == Lasts::Turns(0) && status.wake_check().is_none();
        while let Some(place) = self.statuses.iter().position(is_up) {
            let status = self.statuses.remove(place);
            for &effect in &status.effects {
                if let Effect::Poison(difficulty, damage) = effect
                    && !self.is_dead()
                    && !Check::of_recovery(Stat::Sta, difficulty).roll(referee, self, &Purpose::AgainstPoison)
                {
                    let amount = referee.roll(self, damage, &Purpose::PoisonDamage);
                    self.hurt(referee, amount, Harm::StraightToHp, &|| Cause::Poison);
                }
            }
            // Told last, or a poison would seem to be cured before it bites.
            if !self.is_dead() {
                referee.tell(self, || Happening::StatusEnded(status.name));
            }
        }
    }
}
