//! What every rule needs besides its creatures: dice, the house rules, and someone to note what happens.

use super::check::Factor;
use super::creature::Creature;
use super::fact::{Event, Fact, Happening, Rolled};
use super::house::HouseRules;
use super::purpose::{Purpose, Upshot};
use crate::dice::{Dice, Formula, Read, Request, Roll, Roller};

pub struct Referee<'a> {
    pub dice: &'a mut dyn Dice,
    pub house: HouseRules,
    /// `None` in a forecast, where noting events would cost more than the rules.
    events: Option<Vec<Event>>,
}

impl<'a> Referee<'a> {
    pub fn new(dice: &'a mut dyn Dice, house: HouseRules) -> Self {
        Self { dice, house, events: Some(Vec::new()) }
    }

    /// A referee who keeps no events.
    pub fn silent(dice: &'a mut dyn Dice, house: HouseRules) -> Self {
        Self { dice, house, events: None }
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events.unwrap_or_default()
    }

    #[inline(always)]
    pub fn is_heard(&self) -> bool {
        self.events.is_some()
    }

    /// Somewhere to list a check's modifiers, if anyone will read them.
    #[inline(always)]
    pub(crate) fn parts(&self) -> Option<Vec<Factor>> {
        self.is_heard().then(Vec::new)
    }

    #[inline(always)]
    pub fn tell<F: Into<Fact>>(&mut self, who: &Creature, fact: impl FnOnce() -> F) {
        if self.is_heard() {
            self.note(Some(who), None, fact().into());
        }
    }

    /// Tells of something that `who` did to `whom`.
    #[inline(always)]
    pub fn tell_of<F: Into<Fact>>(&mut self, who: &Creature, whom: &Creature, fact: impl FnOnce() -> F) {
        if self.is_heard() {
            self.note(Some(who), Some(whom), fact().into());
        }
    }

    /// Tells something that is about nobody in particular.
    #[inline(always)]
    pub fn announce<F: Into<Fact>>(&mut self, fact: impl FnOnce() -> F) {
        if self.is_heard() {
            self.note(None, None, fact().into());
        }
    }

    pub fn note(&mut self, who: Option<&Creature>, whom: Option<&Creature>, fact: Fact) {
        if let Some(events) = &mut self.events {
            events.push(Event::new(who, whom, fact));
            self.dice.note_progress(events.len());
        }
    }

    /// Rolls for `who` and tells nobody.
    #[inline]
    pub fn throw(&mut self, who: &Creature, count: u32, sides: u32, read: Read, purpose: &Purpose) -> Roll {
        let roller = if who.is_character() { Roller::Player(who.id) } else { Roller::Aaid };
        let (who, is_routine) = (if self.is_heard() { who.called() } else { "" }, matches!(purpose, Purpose::TieBreak));
        self.dice.roll(&Request { count, sides, read, roller, who, why: purpose, is_routine })
    }

    /// Rolls for `who`, tells how it fell, and gives the total.
    pub fn roll(&mut self, who: &Creature, formula: Formula, purpose: &Purpose) -> i32 {
        self.roll_for(who, formula, purpose, &|_| None)
    }

    /// As [`Referee::roll`], with what the total stands for.
    pub fn roll_for(
        &mut self,
        who: &Creature,
        formula: Formula,
        purpose: &Purpose,
        upshot: &dyn Fn(i32) -> Option<Upshot>,
    ) -> i32 {
        let roll = self.throw(who, formula.count, formula.sides, Read::Total, purpose);
        let total = roll.total + formula.plus;
        self.tell(who, || {
            Happening::Rolled(Rolled { purpose: purpose.clone(), roll, plus: formula.plus, upshot: upshot(total) })
        });
        total
    }
}
