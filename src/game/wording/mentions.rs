//! The words of a line that stand for something to look up or to roll. The event's facts say which there are.

use std::ops::Range;

use super::Story;
use crate::Id;
use crate::dice::{Roll, find_dice};
use crate::game::log::Entry;
use crate::rules::fact::{Aftereffect, Event, Fact, Happening, Rolled};
use crate::rules::purpose::Purpose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Creature(Id),
    /// A stat, skill, spell, status or item. The rules explain it, unless it is homemade.
    Rule,
    Dice,
}

impl Entry {
    /// As [`Entry::story`], with the mentions of each line.
    pub fn story_with_mentions(&self) -> Story {
        let mut story = self.story();
        for (line, event) in story.lines.iter_mut().zip(&self.events) {
            line.mentions = placed(event, &line.text);
        }
        story
    }
}

fn placed(event: &Event, text: &str) -> Vec<(Range<usize>, Mention)> {
    let subject = event.who.iter().filter(|who| !who.name.is_empty() && text.starts_with(&who.name));
    let mut placed: Vec<_> = subject.map(|who| (0..who.name.len(), Mention::Creature(who.id))).collect();
    let object = event.whom.iter().map(|whom| (whom.name.clone(), Mention::Creature(whom.id)));
    let rules = rules_in(&event.fact).into_iter().map(|name| (name.into(), Mention::Rule));
    let dice = dice_in(&event.fact).into_iter().map(|dice| (dice, Mention::Dice));
    for (words, mention) in object.chain(rules).chain(dice).filter(|(words, _)| !words.is_empty()) {
        let is_free = |span: &Range<usize>| {
            !text[..span.start].ends_with(char::is_alphanumeric)
                && !text[span.end..].starts_with(char::is_alphanumeric)
                && placed.iter().all(|(taken, _)| taken.end <= span.start || span.end <= taken.start)
        };
        if let Some(span) = text.match_indices(&words).map(|(at, _)| at..at + words.len()).find(is_free) {
            placed.insert(placed.partition_point(|(taken, _)| taken.start < span.start), (span, mention));
        }
    }
    placed
}

fn roll_in(fact: &Fact) -> Option<(&Purpose, &Roll)> {
    match fact {
        Fact::Checked(purpose, _, roll)
        | Fact::RolledAside(Rolled { purpose, roll, .. })
        | Fact::Public(Happening::Tried(purpose, roll, _) | Happening::Rolled(Rolled { purpose, roll, .. })) => {
            Some((purpose, roll))
        }
        _ => None,
    }
}

fn dice_in(fact: &Fact) -> Vec<String> {
    let written_in = |prose: &str| find_dice(prose).into_iter().map(|dice| prose[dice].into()).collect();
    match fact {
        Fact::Threw { notation, .. } => vec![notation.clone()],
        Fact::TableGave(_, _, text, _) | Fact::Public(Happening::OwnMishap { text, .. }) => written_in(text),
        Fact::Public(Happening::CameOut(form)) => written_in(form.effect()),
        _ => Vec::from_iter(roll_in(fact).map(|(_, roll)| format!("{}d{}", roll.count, roll.sides))),
    }
}

fn rules_in(fact: &Fact) -> Vec<&str> {
    let name = match fact {
        Fact::Damaged(damage) => return damage.soaked.iter().map(|soak| &*soak.armor).collect(),
        Fact::Levelled(_, gain) => Some(gain.name()),
        Fact::Handled(handover) => handover.item(),
        Fact::Public(Happening::Casts(spell)) => Some(spell.name()),
        Fact::Public(Happening::Immune(condition)) => Some(condition.name()),
        Fact::Public(
            Happening::StatusGained(status)
            | Happening::StatusChanged(status)
            | Happening::Untracked(Aftereffect::Status(status)),
        ) => Some(&*status.name),
        Fact::Public(
            Happening::Attacks(_, Some(name))
            | Happening::MagicFails(name)
            | Happening::StatusEnded(name)
            | Happening::StatusOutlasts(name)
            | Happening::LostTurn(Some(name))
            | Happening::Drank(name),
        ) => Some(&**name),
        _ => match roll_in(fact) {
            Some((Purpose::Stat(stat), _)) => Some(stat.name()),
            Some((Purpose::Skill(skill), _)) => Some(skill.name()),
            Some((Purpose::Casting(spell), _)) => Some(spell.name()),
            Some((Purpose::AgainstDrink(drink), _)) => Some(drink.name()),
            _ => None,
        },
    };
    Vec::from_iter(name)
}
