//! The one game clock. Everything happens at a fixed moment on it, so one long skip equals many short ones.

use std::sync::Arc;

use super::fight::Stage;
use super::title::Deed;
use super::{DAY_SECONDS, Game, Play};
use crate::rules::fact::Happening;
use crate::rules::limits::MOST_SECONDS;
use crate::rules::refusal::Refusal;
use crate::rules::status::ROUND_SECONDS;
use crate::{Id, words};

/// The whole days that a saved clock can hold, about 68 years. Then it is day 1 again, so time never has to stop.
const CALENDAR_SECONDS: u32 = i32::MAX as u32 / DAY_SECONDS * DAY_SECONDS;

/// Lets this many seconds go by for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PassTime(pub u32);

/// Whose turn timers the clock runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turns {
    OfEveryone,
    /// At the end of a round, when the rest have had their turns.
    OfBystanders,
}

/// "08:05".
pub fn time_of_day(clock: u32) -> String {
    format!("{:02}:{:02}", clock / 3600 % 24, clock / 60 % 60)
}

/// "Day 2".
pub fn day(clock: u32) -> String {
    format!("Day {}", words::grouped(clock / DAY_SECONDS + 1))
}

/// "Day 2, 08:05".
pub fn day_and_time(clock: u32) -> String {
    format!("{}, {}", day(clock), time_of_day(clock))
}

impl Game {
    /// Seconds until the clock next shows this time of day: 0 is midnight. Never less than 1.
    pub fn seconds_until(&self, time_of_day: u32) -> u32 {
        DAY_SECONDS - (self.clock + DAY_SECONDS - time_of_day % DAY_SECONDS) % DAY_SECONDS
    }

    fn had_a_turn(&self, who: Id) -> bool {
        self.combatant(who).is_some_and(|combatant| combatant.stage == Stage::Done)
            || self.fight.as_ref().is_some_and(|fight| fight.departed.contains(&who))
    }
}

impl PassTime {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        if self.0 == 0 || self.0 > MOST_SECONDS {
            return Err(Refusal::because("Time passes by at least a second and at most ten years at once."));
        }

        play.title(Deed::PassTime(self.0));
        play.run_clock(self.0, Turns::OfEveryone);
        let now = play.game.clock;
        play.referee.announce(|| Happening::TimeIs(now));
        Ok(())
    }
}

impl Play<'_> {
    /// Steps by rounds while turn timers run, and otherwise jumps to the next expiry or midnight.
    pub(super) fn run_clock(&mut self, mut seconds: u32, turns: Turns) {
        while seconds > 0 {
            let mut step = seconds.min(self.game.seconds_until(0));
            let mut is_quiet = true;
            for who in &self.game.creatures {
                if who.statuses.is_empty() {
                    continue;
                }
                is_quiet = false;
                if who.has_turn_timers() {
                    step = step.min(ROUND_SECONDS - self.game.clock % ROUND_SECONDS);
                }
                step = step.min(who.next_expiry().unwrap_or(step));
            }
            seconds -= step;
            self.game.clock = (self.game.clock + step) % CALENDAR_SECONDS;
            if !is_quiet {
                self.run_timers(step, turns);
            }
            if self.game.clock.is_multiple_of(DAY_SECONDS) {
                self.strike_midnight();
            }
        }
    }

    fn run_timers(&mut self, passed: u32, turns: Turns) {
        let ends_a_round = self.game.clock.is_multiple_of(ROUND_SECONDS);
        for place in 0..self.game.creatures.len() {
            let who = &self.game.creatures[place];
            let takes_turn =
                ends_a_round && who.has_turn_timers() && (turns == Turns::OfEveryone || !self.game.had_a_turn(who.id));
            if takes_turn || who.next_expiry().is_some() {
                let who = Arc::make_mut(&mut self.game.creatures[place]);
                if takes_turn {
                    who.start_turn(&mut self.referee);
                    who.end_turn(&mut self.referee);
                }
                who.pass_seconds(&mut self.referee, passed);
            }
        }
    }

    fn strike_midnight(&mut self) {
        let mut told = false;
        for who in &mut self.game.creatures {
            if who.gains_from_midnight(&self.referee.house) {
                if !std::mem::replace(&mut told, true) {
                    self.referee.announce(|| Happening::Midnight(self.game.clock));
                }
                Arc::make_mut(who).see_midnight(&mut self.referee);
            }
        }
    }
}
