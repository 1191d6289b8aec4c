//! What a move brought about, cut down to what one player on a phone wants to read.

use std::sync::Arc;

use super::{Moment, Outing};
use crate::Id;
use crate::game::log::Entry;
use crate::game::title::Deed;
use crate::game::wording::{Line, Weight};
use crate::rules::creature::Creature;
use crate::rules::fact::{Cause, Event, Fact, Handover, Happening, Tone};
use crate::rules::purpose::Purpose;
use crate::rules::skill::Skill;
use crate::words;

/// Part of what the last move brought about.
#[derive(Clone)]
pub enum Told {
    Words(String),
    /// What the rules did.
    Lines(Vec<Line>),
    /// The check that a choice hung on: its verdict with its dice, and then its working.
    Verdict(Line, String),
    /// GP and EXP that were gained.
    Haul(u32, u32),
    /// A hireling, and their introduction.
    Friend(Arc<Creature>, String),
    /// So many of a monster.
    Foes(Arc<Creature>, u32),
}

/// If it is a miss, whose.
fn misser(event: &Event) -> Option<Id> {
    event.who.as_ref().filter(|_| matches!(event.happening(), Some(Happening::Missed))).map(|who| who.id)
}

/// `is_an_echo` is for gifts whose words have just been told.
fn is_dull(event: &Event, entry: &Entry, is_an_echo: bool) -> bool {
    let is_a_monster = event.who.as_ref().is_some_and(|who| who.is_monster);
    let is_a_hit = |other: &Event| matches!(other.happening(), Some(Happening::Hit(..)));
    match &event.fact {
        Fact::Damaged(_) => is_an_echo && is_a_monster || entry.events.iter().any(is_a_hit),
        Fact::Healed { amount, .. } => *amount == 0,
        // It is said once, for the whole side.
        Fact::Public(Happening::LostTurn(None)) => true,
        Fact::Public(Happening::StatusGained(_)) => is_an_echo,
        // The tag that goes says as much.
        Fact::Public(Happening::StatusEnded(_)) => true,
        Fact::Handled(Handover::Looted(..)) => is_an_echo,
        Fact::Threw { .. } | Fact::FightEnded(_) | Fact::Overloaded(..) | Fact::Earned { .. } => true,
        Fact::Handled(handover) => {
            matches!(handover, Handover::SoldLot(..) | Handover::Pocketed(_))
        }
        Fact::Public(happening) => {
            matches!(
                happening,
                Happening::TimeIs(_) | Happening::Glowered | Happening::Untracked(_) | Happening::SensedMagic(_)
            )
        }
        _ => false,
    }
}

/// With the hero on first-name terms, and a monster's wounds and death told briefly.
fn line_for(event: &Event) -> Line {
    let mut event = event.clone();
    for who in event.who.iter_mut().chain(&mut event.whom).filter(|who| !who.is_monster) {
        // "Sir" would not do.
        let first = who.name.split_once(' ').filter(|(first, _)| first.len() > 3).or(who.name.split_once(" the "));
        who.name = first.map_or(&*who.name, |(first, _)| first).into();
    }
    match (&event.fact, event.who.as_ref().filter(|who| who.is_monster)) {
        (Fact::Public(Happening::Died(_)), Some(who)) => {
            Line { text: format!("{} is dead.", who.name), ..Line::from(&event) }
        }
        (Fact::Public(Happening::Died(Cause::Damage(_))), None) => {
            Line { text: "That was one thing too many.".into(), ..Line::from(&event) }
        }
        (Fact::Public(Happening::Rolled(rolled)) | Fact::RolledAside(rolled), _)
            if matches!(rolled.purpose, Purpose::SpellAmount(_) | Purpose::PoisonDamage) =>
        {
            Line { weight: Weight::Result, ..Line::from(&event) }
        }
        (Fact::Checked(Purpose::Skill(Skill::FirstAid), ..), Some(who)) => {
            Line { text: format!("{} tries First Aid.", who.name), ..Line::default() }
        }
        (Fact::Damaged(damage), Some(_)) => {
            Line::from(&Event { fact: Happening::Wounded(damage.amount).into(), ..event.clone() })
        }
        _ => Line::from(&event),
    }
}

impl Outing {
    /// Adds to the haul, of which a move has one.
    fn haul(&mut self, gold: u32, exp: u32) {
        match self.told.iter_mut().find(|told| matches!(told, Told::Haul(..))) {
            Some(Told::Haul(all_gold, all_exp)) => (*all_gold, *all_exp) = (*all_gold + gold, *all_exp + exp),
            _ => self.told.push(Told::Haul(gold, exp)),
        }
    }

    fn add_lines(&mut self, mut lines: Vec<Line>) {
        match self.told.last_mut() {
            _ if lines.is_empty() => {}
            Some(Told::Lines(earlier)) => earlier.append(&mut lines),
            _ => self.told.push(Told::Lines(lines)),
        }
    }

    /// A line that is the AAID's own, and not the rules'.
    pub(super) fn remark(&mut self, tone: Tone, text: &str) {
        self.add_lines(vec![Line { text: text.into(), tone, ..Line::default() }]);
    }

    /// Everyone else's misses share a line, which is not worth having once the fight is over.
    pub(super) fn tell_the_misses(&mut self) {
        let missers = std::mem::take(&mut self.missers);
        let standing = missers.into_iter().filter_map(|id| self.game().creature(id).ok()).filter(|who| !who.is_dead());
        let missers: Vec<String> = standing.map(|who| who.called().into()).collect();
        match (self.moment, missers.len()) {
            (Moment::Fighting, 0) if self.told.is_empty() => {
                self.told.push(Told::Words("Everyone is looking at you. It must be your turn.".into()));
            }
            (Moment::Fighting, 1) => self.remark(Tone::Plain, &format!("{} misses.", missers[0])),
            (Moment::Fighting, 2..) => self.remark(Tone::Plain, &format!("{} miss.", words::list(&missers))),
            _ => {}
        }
    }

    pub(super) fn tell(&mut self, entry: &Entry) {
        let miss = entry.events.iter().find_map(misser).filter(|&id| id != self.hero().id);
        self.missers.extend(miss.filter(|id| !self.missers.contains(id)));
        let is_an_echo = matches!((&entry.title.deed, self.told.last()), (Deed::Give(_), Some(Told::Words(_))));
        let is_ours = |id| self.game().creature(id).is_ok_and(Creature::outlasts_a_fight);
        let mut lines: Vec<Line> = Vec::new();
        for event in entry.events.iter().filter(|event| !is_dull(event, entry, is_an_echo)) {
            if miss.is_some() && misser(event).is_some() {
                continue;
            }
            let mut line = line_for(event);
            // A foe's good news is the player's bad.
            line.tone = match line.tone {
                Tone::Good if line.who.is_some_and(|id| !is_ours(id)) => Tone::Bad,
                Tone::Bad if line.who.is_some_and(|id| !is_ours(id)) => Tone::Good,
                tone => tone,
            };
            lines.extend((line.weight >= Weight::Result).then_some(line));
        }
        let check = entry.events.iter().find_map(|event| match &event.fact {
            Fact::Checked(_, terms, roll) => {
                Some(format!("Rolled {}, needing {} or less", roll.total + terms.modifier, terms.needed))
            }
            _ => None,
        });
        // A headline is only wanted for its verdict or its dice.
        let headline = check.as_ref().filter(|_| miss.is_none()).and_then(|_| entry.story().headline);
        match (headline, check) {
            (Some(verdict), Some(working)) if self.moment != Moment::Fighting || lines.is_empty() => {
                self.told.push(Told::Verdict(verdict, working));
            }
            (Some(headline), _) => lines.iter_mut().take(1).for_each(|first| first.dice.clone_from(&headline.dice)),
            _ => {}
        }
        self.add_lines(lines);
        for fact in entry.facts() {
            match *fact {
                Fact::Handled(Handover::Pocketed(gold)) => self.haul(gold, 0),
                Fact::Earned { exp, .. } => self.haul(0, exp),
                _ => {}
            }
        }
        self.events.extend_from_slice(&entry.events);
    }

    /// The events of the last move that are worth a float or a sound. A crowd's misses would bury the map.
    pub fn impacts(&self) -> Vec<Event> {
        let is_felt = |event: &&Event| misser(event).is_none_or(|id| id == self.hero().id);
        self.events.iter().filter(is_felt).cloned().collect()
    }

    /// A rule, at the moment when it first matters.
    pub fn tip(&self) -> Option<&'static str> {
        Some(match (self.moment, self.place(), self.game().round()) {
            (Moment::Choosing, 0, _) => {
                "To pass a check, roll your stat or less. Low is good, and each extra die hurts."
            }
            (Moment::Planning, ..=2, _) => "Attacks are checks too, so a minus is good, and so is a foe's extra die.",
            (Moment::Choosing, 1, _) if self.beat.blocks_the_road() => {
                "Damage comes off your armor first, then your HP. At 0 you are fine, technically."
            }
            (Moment::Fighting, ..=2, 1) => "Tap a foe to attack it, or a shaded square to move first.",
            (Moment::Fighting, _, 1)
                if self.is_at_the_boss() && self.game().foes_in_view(self.hero().id).count() > 1 =>
            {
                "Beat the boss, and the rest will leave. Tricks fall on the boss."
            }
            (Moment::Fighting, ..=4, 1) => "Highest Vitality goes first. A trick falls on the nearest foe.",
            (Moment::Choosing, ..) if self.episode().venue.is_some() && self.has_just_arrived() => {
                "Your HP and spells are back. Armor stays broken until someone mends it."
            }
            _ => return None,
        })
    }
}
