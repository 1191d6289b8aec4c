//! Puts the facts that rules report into words.

use super::log::Line;
use crate::rules::check::Terms;
use crate::rules::event::{Event, Fact, Soak, Tone};
use crate::{dice::Roll, words};

impl From<Event> for Line {
    fn from(Event { who, fact }: Event) -> Self {
        let name = who.as_ref().map_or("", |(_, name)| name);
        let (tone, text) = match &fact {
            Fact::Checked { what, terms, roll } => {
                let tone = if terms.passes(roll.total) { Tone::Good } else { Tone::Bad };
                (tone, format!("{}: {}", heading(name, what), checked(terms, roll)))
            }
            Fact::Rolled { what, roll, plus, result } => {
                let dash = if result.is_empty() { "" } else { " → " };
                let bonus = if *plus == 0 { String::new() } else { format!(" {}", words::signed(*plus)) };
                (
                    Tone::Plain,
                    format!("{}: {}{bonus} = {}{dash}{result}", heading(name, what), fell(roll), roll.total + plus),
                )
            }
            Fact::Damaged { amount, soaked, hp_lost, hp } => {
                (Tone::Bad, format!("{name} takes {amount} damage{}.", damage(soaked, *hp_lost, *hp)))
            }
            Fact::Healed { amount, hp } => (Tone::Good, format!("{name} regains {amount} HP, and has {hp}.")),
            Fact::Died { cause } => (Tone::Death, format!("{name} is dead, thanks to {cause}.")),
            Fact::StatusGained(status) => (Tone::Plain, format!("{name} is {}.", status.labelled())),
            Fact::StatusEnded(status) => (Tone::Plain, format!("{name} is no longer {status}.")),
            Fact::Said(tone, text) if name.is_empty() => (*tone, text.clone()),
            Fact::Said(tone, text) => (*tone, format!("{name} {text}")),
        };
        let dice = match fact {
            Fact::Checked { roll, .. } | Fact::Rolled { roll, .. } if roll.count > 0 => {
                Some((roll.sides, roll.faces.to_vec()))
            }
            _ => None,
        };
        Self { who: who.map(|(id, _)| id), text, tone, dice }
    }
}

fn heading(name: &str, what: &str) -> String {
    if name.is_empty() { what.into() } else { format!("{name}, {what}") }
}

/// "2d4 [3, 4]", or "2d4 [7 in all]" when a person gave only the total.
fn fell(roll: &Roll) -> String {
    let faces: Vec<String> = roll.faces.iter().map(u32::to_string).collect();
    match (roll.count, faces.len()) {
        (0, _) => "no dice".into(),
        (count, 0) => format!("{count}d{} [{} in all]", roll.sides, roll.total),
        (count, _) => format!("{count}d{} [{}]", roll.sides, faces.join(", ")),
    }
}

/// "2d4 [3, 4] +2 Tipsy = 9, needed 5 or less. Failed."
fn checked(terms: &Terms, roll: &Roll) -> String {
    let (added, reasons) = terms.explained();
    if terms.doomed {
        return format!("failed without a roll{reasons}.");
    }
    let verdict = if terms.passes(roll.total) { "Passed" } else { "Failed" };
    format!(
        "{}{added} = {}, needed {} or less{reasons}. {verdict}.",
        fell(roll),
        roll.total + terms.modifier,
        terms.needed
    )
}

fn damage(soaked: &[Soak], hp_lost: i32, hp: i32) -> String {
    let mut parts: Vec<String> =
        soaked.iter().map(|soak| format!("{} to {} ({} left)", soak.hits, soak.armor, soak.left)).collect();
    if hp_lost > 0 {
        parts.push(format!("{hp_lost} to HP ({} left)", words::number(hp)));
    }
    if parts.is_empty() { String::new() } else { format!(": {}", words::list(&parts)) }
}
