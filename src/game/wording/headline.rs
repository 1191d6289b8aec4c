//! The gist of a whole step, in a few words.

use super::Line;
use crate::game::Verdict;
use crate::rules::fact::{Event, Fact, Happening, Tone};
use crate::rules::purpose::Purpose;
use crate::rules::skill::Skill;

pub(super) fn of(events: &[Event]) -> Option<Line> {
    let (tone, text) = attacks(events).or_else(|| cast(events)).or_else(|| checks(events))?;
    // One blow or one check has its dice beside it. More than that would be a heap.
    let mut deciding =
        events.iter().filter(|event| check_in(event).is_some_and(|(purpose, _)| is_deciding(purpose, events.len())));
    let dice = deciding.next().filter(|_| deciding.next().is_none()).and_then(|event| Line::from(event).dice);
    Some(Line { text, tone, dice, ..Line::default() })
}

fn is_deciding(purpose: &Purpose, events: usize) -> bool {
    events == 1
        || matches!(
            purpose,
            Purpose::Attack | Purpose::Casting(_) | Purpose::AgainstDrink(_) | Purpose::Skill(Skill::FirstAid)
        )
}

/// What was checked, and whether it passed.
fn check_in(event: &Event) -> Option<(&Purpose, bool)> {
    match &event.fact {
        Fact::Checked(purpose, terms, roll) => Some((purpose, terms.passes(roll.total))),
        Fact::Public(Happening::Tried(purpose, _, passed)) => Some((purpose, *passed)),
        _ => None,
    }
}

/// "Three misses", "one hit".
fn spelled(count: usize, one: &str, many: &str) -> String {
    const NUMBERS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = NUMBERS.get(count - 1).map_or(count.to_string(), |&word| word.into());
    format!("{number} {}", if count == 1 { one } else { many })
}

fn capitalized(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}

fn attacks(events: &[Event]) -> Option<(Tone, String)> {
    let (mut hits, mut misses, mut damage) = (0, 0, 0_i32);
    for happening in events.iter().filter_map(Event::happening) {
        match happening {
            Happening::Hit(_, dealt) => (hits, damage) = (hits + 1, damage.saturating_add(*dealt)),
            Happening::Missed => misses += 1,
            _ => {}
        }
    }
    let dealt = |lead: &str| if damage > 0 { format!("{lead}{damage} damage") } else { String::new() };
    let is_dodged = || events.iter().any(|event| check_in(event) == Some((&Purpose::Skill(Skill::Dodge), true)));
    Some(match (hits, misses) {
        (0, 0) => return None,
        (1, 0) => (Tone::Good, format!("Hit!{}", dealt(" "))),
        (0, 1) => (Tone::Bad, if is_dodged() { "Dodged!" } else { "Miss" }.into()),
        (0, _) => (Tone::Bad, capitalized(spelled(misses, "miss", "misses"))),
        (_, 0) => (Tone::Good, capitalized(spelled(hits, "hit", "hits")) + &dealt(": ")),
        _ => (
            Tone::Plain,
            format!(
                "{}, {}{}",
                capitalized(spelled(hits, "hit", "hits")),
                spelled(misses, "miss", "misses"),
                dealt(": ")
            ),
        ),
    })
}

fn cast(events: &[Event]) -> Option<(Tone, String)> {
    let mut spells = events
        .iter()
        .filter_map(|event| if let Happening::Casts(spell) = event.happening()? { Some(spell) } else { None });
    let spell = spells.next()?;
    Some(match Verdict::of(events) {
        _ if spells.next().is_some() => (Tone::Plain, "Spells fly".into()),
        Verdict::Worked => (Tone::Good, format!("{}!", spell.name().trim_end_matches('!'))),
        Verdict::Fizzled => (Tone::Bad, "Fizzle…".into()),
        Verdict::Mishap { .. } => (Tone::Mishap, "Mishap!".into()),
    })
}

/// Checks that were made for their own sake, and not those that time brought round.
fn checks(events: &[Event]) -> Option<(Tone, String)> {
    let made: Vec<(&Purpose, bool)> = events
        .iter()
        .filter_map(check_in)
        .filter(|(purpose, _)| !matches!(purpose, Purpose::AgainstPoison | Purpose::Waking))
        .collect();
    let passed = made.iter().filter(|(_, passed)| *passed).count();
    let text = match made[..] {
        [] => return None,
        [(Purpose::Skill(Skill::Dodge), passed)] => if passed { "Dodged!" } else { "Not dodged" }.into(),
        [(Purpose::AgainstDrink(_), passed)] => if passed { "Down it goes" } else { "Hic!" }.into(),
        [(_, passed)] => if passed { "Passed!" } else { "Failed" }.into(),
        [(Purpose::AgainstDrink(_), _), ..] => format!("{passed} of {} hold their drink", made.len()),
        _ => format!("{passed} of {} passed", made.len()),
    };
    Some((if passed > 0 { Tone::Good } else { Tone::Bad }, text))
}
