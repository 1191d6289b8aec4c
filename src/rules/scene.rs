//! What every rule needs besides its creatures: dice, the house rules, and someone to tell.

use super::check::Part;
use super::creature::Creature;
use super::event::{Event, Fact, Tone};
use super::house::HouseRules;
use crate::dice::{Dice, Formula, Read, Request, Roll, Roller};

pub struct Scene<'a> {
    pub dice: &'a mut dyn Dice,
    pub house: HouseRules,
    /// `None` in a forecast, where wording events would cost more than the rules.
    events: Option<Vec<Event>>,
}

impl<'a> Scene<'a> {
    pub fn new(dice: &'a mut dyn Dice, house: HouseRules) -> Self {
        Self { dice, house, events: Some(Vec::new()) }
    }

    /// A scene that keeps no events.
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
    pub(crate) fn parts(&self) -> Option<Vec<Part>> {
        if self.is_heard() { Some(Vec::new()) } else { None }
    }

    #[inline(always)]
    pub fn tell(&mut self, who: &Creature, fact: impl FnOnce() -> Fact) {
        if self.is_heard() {
            self.record(Some(who), fact());
        }
    }

    /// Tells something about `who`, worded to follow their name: "hides".
    #[inline(always)]
    pub fn say(&mut self, who: &Creature, tone: Tone, text: impl FnOnce() -> String) {
        self.tell(who, || Fact::Said(tone, text()));
    }

    /// Tells something that is about nobody in particular.
    #[inline(always)]
    pub fn announce(&mut self, tone: Tone, text: impl FnOnce() -> String) {
        if self.is_heard() {
            self.record(None, Fact::Said(tone, text()));
        }
    }

    pub fn record(&mut self, who: Option<&Creature>, fact: Fact) {
        if let Some(events) = &mut self.events {
            events.push(Event { who: who.map(|who| (who.id, who.called().into())), fact });
            self.dice.note_progress(events.len());
        }
    }

    /// Rolls for `who` and tells nobody.
    #[inline]
    pub fn throw(&mut self, who: &Creature, count: u32, sides: u32, read: Read, why: &str) -> Roll {
        let roller = if who.is_character() { Roller::Player } else { Roller::Aaid };
        self.dice.roll(&Request {
            count,
            sides,
            read,
            roller,
            who: if self.events.is_some() { who.called() } else { &who.name },
            why,
        })
    }

    /// Rolls for `who`, tells how it fell, and gives the total.
    pub fn roll(&mut self, who: &Creature, formula: Formula, why: &str) -> i32 {
        self.roll_for(who, formula, why, &|_| String::new())
    }

    /// As [`Scene::roll`], with what the total stands for.
    pub fn roll_for(&mut self, who: &Creature, formula: Formula, why: &str, result: &dyn Fn(i32) -> String) -> i32 {
        let roll = self.throw(who, formula.count, formula.sides, Read::Total, why);
        let total = roll.total + formula.plus;
        self.tell(who, || Fact::Rolled { what: why.into(), roll, plus: formula.plus, result: result(total) });
        total
    }
}
