//! What a move brought about, cut down to what one player on a phone wants to read.

use std::sync::Arc;

use super::{Moment, Outing};
use crate::game::log::Entry;
use crate::game::title::Deed;
use crate::game::wording::{Line, Weight};
use crate::rules::creature::Creature;
use crate::rules::fact::{Cause, Event, Fact, Handover, Happening, Tone};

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

/// `is_an_echo` is for gifts whose words have just been told.
fn is_dull(event: &Event, entry: &Entry, is_an_echo: bool) -> bool {
    let monster = event.who.as_ref().filter(|who| who.is_monster).map(|who| who.id);
    let says_enough = |other: &Event| match other.happening() {
        Some(Happening::Hit(..)) => true,
        Some(Happening::Died(_)) => monster.is_some_and(|id| other.is_about(id)),
        _ => false,
    };
    match &event.fact {
        Fact::Damaged(_) => is_an_echo && monster.is_some() || entry.events.iter().any(says_enough),
        Fact::Public(Happening::StatusGained(_)) => is_an_echo,
        Fact::Public(Happening::StatusEnded(_)) => monster.is_some(),
        Fact::Threw { .. } | Fact::FightEnded(_) | Fact::Overloaded(..) | Fact::Earned { .. } => true,
        Fact::Handled(handover) => {
            matches!(handover, Handover::SoldLot(..) | Handover::Looted(..) | Handover::Pocketed(_))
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

    pub(super) fn tell(&mut self, entry: &Entry) {
        let is_an_echo = matches!((&entry.title.deed, self.told.last()), (Deed::Give(_), Some(Told::Words(_))));
        let is_ours = |id| self.game().creature(id).is_ok_and(Creature::outlasts_a_fight);
        let mut lines: Vec<Line> = Vec::new();
        for event in entry.events.iter().filter(|event| !is_dull(event, entry, is_an_echo)) {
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
        match (entry.story().headline, check) {
            (Some(verdict), Some(working)) if self.moment != Moment::Fighting || lines.is_empty() => {
                self.told.push(Told::Verdict(verdict, working));
            }
            (Some(headline), _) => lines.iter_mut().take(1).for_each(|first| first.dice.clone_from(&headline.dice)),
            _ => {}
        }
        match self.told.last_mut() {
            _ if lines.is_empty() => {}
            Some(Told::Lines(earlier)) => earlier.append(&mut lines),
            _ => self.told.push(Told::Lines(lines)),
        }
        for fact in entry.facts() {
            match *fact {
                Fact::Handled(Handover::Pocketed(gold)) => self.haul(gold, 0),
                Fact::Earned { exp, .. } => self.haul(0, exp),
                _ => {}
            }
        }
        self.events.extend_from_slice(&entry.events);
    }

    /// A rule, at the moment when it first matters.
    pub fn tip(&self) -> Option<&'static str> {
        Some(match (self.moment, self.place(), self.game().round()) {
            (Moment::Choosing, 0, _) => {
                "To pass a check, roll your stat or less. Low is good, and each extra die hurts."
            }
            (Moment::Choosing, 1, _) => {
                "Damage comes off your armor first, then your HP. At 0 you are fine, technically."
            }
            (Moment::Fighting, ..=2, 1) => "Tap a foe to attack it, or a shaded square to move first.",
            (Moment::Fighting, _, 1)
                if self.is_at_the_boss() && self.game().foes_in_view(self.hero().id).count() > 1 =>
            {
                "Beat the boss, and the rest will leave."
            }
            (Moment::Fighting, _, 1) if !self.is_at_the_boss() => {
                "Highest Vitality goes first. A trick takes your turn."
            }
            (Moment::Choosing, ..) if self.episode().venue.is_some() && self.has_just_arrived() => {
                "Your HP and spells are back. Armor stays broken until someone mends it."
            }
            _ => return None,
        })
    }
}
