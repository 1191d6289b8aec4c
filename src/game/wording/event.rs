//! A line for each event.

use super::phrases::{fought, handing, leaving};
use super::{Line, Weight};
use crate::dice::{Roll, history};
use crate::game::Verdict;
use crate::game::clock::{day, day_and_time};
use crate::rules::attack::{Aim, BARE_HANDS};
use crate::rules::fact::Tone::{Bad, Death, Good, Plain};
use crate::rules::fact::{Aftereffect, Damage, Event, Fact, Handover, Happening, OldSchoolFate, Rolled, Tone};
use crate::rules::house::HouseRules;
use crate::rules::level::Gain;
use crate::rules::mishap::Mishap;
use crate::rules::purpose::Purpose;
use crate::rules::race::Race;
use crate::rules::spell::retort;
use crate::words::{self, count, gp, grouped};

impl From<&Event> for Line {
    fn from(event: &Event) -> Self {
        Self { who: event.who.as_ref().map(|who| who.id), ..Teller::of(event).fact(event) }
    }
}

impl Event {
    /// Its line without the name of whoever it is about, for a list that is all about them.
    pub fn unnamed(&self) -> Line {
        Teller { who: "", ..Teller::of(self) }.fact(self)
    }
}

struct Teller<'a> {
    who: &'a str,
    whom: &'a str,
}

fn line(tone: Tone, text: impl Into<String>) -> Line {
    Line { text: text.into(), tone, ..Line::default() }
}

impl Line {
    fn weighing(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }
}

impl<'a> Teller<'a> {
    fn of(event: &'a Event) -> Self {
        let [who, whom] = [&event.who, &event.whom].map(|who| who.as_ref().map_or("", |who| &*who.name));
        Self { who, whom }
    }

    /// `rest` is worded to follow the name.
    fn says(&self, tone: Tone, rest: &str) -> Line {
        line(tone, format!("{} {rest}", self.who).trim_start())
    }

    fn rolls(&self, tone: Tone, purpose: &Purpose, roll: &Roll, working: &str) -> Line {
        let comma = if self.who.is_empty() { "" } else { ", " };
        Line {
            dice: (roll.count > 0).then(|| (roll.sides, roll.faces.to_vec())),
            weight: if *purpose == Purpose::TieBreak { Weight::Routine } else { Weight::Working },
            ..line(tone, format!("{}{comma}{purpose}: {working}", self.who))
        }
    }

    fn rolled(&self, rolled: &Rolled) -> Line {
        self.rolls(Plain, &rolled.purpose, &rolled.roll, &rolled.worded(self.whom))
    }

    fn fact(&self, event: &Event) -> Line {
        match &event.fact {
            Fact::Public(happening) => match Verdict::told_by(event) {
                Some(Verdict::Mishap { name, text, .. }) => {
                    line(Tone::Mishap, format!("{name}! {text}")).weighing(Weight::Grave)
                }
                _ => self.happening(happening),
            },
            Fact::Checked(purpose, terms, roll) => {
                self.rolls(if terms.passes(roll.total) { Good } else { Bad }, purpose, roll, &terms.worded(roll))
            }
            Fact::RolledAside(rolled) => self.rolled(rolled),
            Fact::Damaged(damage) => self.says(Bad, &damaged(damage)),
            Fact::Healed { amount, hp } => self.says(Good, &format!("regains {amount} HP, and has {hp}.")),
            Fact::Changed { figure, from, to } => {
                self.says(Plain, &format!("goes from {from} to {to} {}.", figure.name()))
            }
            Fact::Earned { exp, total, new_level } => {
                let news = if *new_level { " Time to level up!" } else { "" };
                self.says(Good, &format!("gains {} EXP, and has {}.{news}", grouped(*exp), grouped(*total)))
            }
            Fact::Levelled(level, gain) => {
                let verb = if matches!(gain, Gain::Stat(_)) { "raises" } else { "learns" };
                self.says(Good, &format!("reaches level {level} and {verb} {}.", gain.name()))
            }
            Fact::Handled(handover) if event.who.is_none() => Teller { who: "The party", whom: "" }.handled(handover),
            Fact::Handled(handover) => self.handled(handover),
            Fact::Overloaded(used, total) => self.says(Bad, &format!("has {used} things for {total} spaces.")),
            Fact::Revealed(Purpose::Gold, total) => self.says(Plain, &format!("rolls {total} on 5d4 for gold.")),
            Fact::Revealed(_, total) => self.says(Plain, &format!("rolls {total} on 3d4 for HP, plus Vitality.")),
            Fact::TurnedUp { level, race, hp } => {
                self.says(Good, &format!("turns up: Level {level} {}, {hp} HP.", race.map_or("adventurer", Race::name)))
            }
            Fact::TableGave(table, _, text, _) => line(Plain, format!("{table}: {text}")),
            Fact::Threw { notation, throws, .. } => line(Plain, format!("{notation}: {}", history::tell(throws))),
            Fact::HouseRule(rule, place) => {
                let option =
                    rule.options(HouseRules::default()).get(*place).map_or("One of your own", |option| option.0);
                line(Plain, format!("{}: {option}.", rule.name()))
            }
            Fact::FightEnded(summary) => line(Plain, fought(summary).concat()).weighing(Weight::Grave),
            Fact::Omitted(lines) => line(Plain, format!("({lines} lines are not kept.)")).weighing(Weight::Working),
            Fact::Written(written) => Line { dice: written.dice.clone(), ..line(written.tone, &written.text) },
        }
    }

    fn happening(&self, happening: &Happening) -> Line {
        let whom = self.whom;
        let (tone, rest) = match happening {
            Happening::Rolled(rolled) => return self.rolled(rolled),
            Happening::Tried(purpose, roll, passed) => {
                let (tone, verdict) = if *passed { (Good, "Passed") } else { (Bad, "Failed") };
                return self.rolls(tone, purpose, roll, &format!("{roll}. {verdict}."));
            }
            Happening::Attacks(aim, weapon) => {
                let attack = aim.with(weapon.as_deref().unwrap_or(BARE_HANDS));
                return self.says(Plain, &format!("attacks {whom} ({attack}).")).weighing(Weight::Working);
            }
            Happening::Casts(spell) => (Plain, format!("casts {}.", spell.name())),
            Happening::Died(cause) => {
                return self.says(Death, &format!("is dead, thanks to {cause}.")).weighing(Weight::Grave);
            }
            Happening::RoundBegan(round) => return line(Plain, format!("Round {round}.")).weighing(Weight::Routine),
            Happening::Walked(feet) => return self.says(Plain, &format!("moves {feet} ft.")).weighing(Weight::Working),
            Happening::OwnRowCannotApply => {
                return line(Plain, "That cannot apply, so roll again.").weighing(Weight::Working);
            }
            Happening::Mishap(_) | Happening::OwnMishap { .. } => unreachable!("a mishap is told by its verdict"),

            Happening::Wounded(amount) => (Bad, format!("takes {amount} damage.")),
            Happening::Mended(amount) => (Good, format!("regains {amount} HP.")),
            Happening::Missed => (Bad, format!("misses {whom}.")),
            Happening::Hit(Aim::Web, damage) => (Good, format!("hits the web on {whom} for {damage} damage.")),
            Happening::Hit(aim, damage) if aim.deals_damage() => (Good, format!("hits {whom} for {damage} damage.")),
            Happening::Hit(..) => (Good, format!("hits {whom}.")),
            Happening::WebHolds(hp) => (Plain, format!("is still stuck: the web has {hp} HP left.")),
            Happening::PastHealing => (Plain, "is past healing.".into()),
            Happening::MagicFails(status) => (Bad, format!("gains nothing from magic: {status}.")),
            Happening::ArmorRestored => (Good, "finds their armor as good as new.".into()),

            Happening::StatusGained(status) => (Plain, format!("is {status}.")),
            Happening::StatusChanged(status) => (Plain, format!("is now {status}.")),
            Happening::StatusEnded(status) => (Plain, format!("is no longer {status}.")),
            Happening::Immune(condition) => (Plain, format!("cannot be {}.", condition.name())),
            Happening::StatusOutlasts(status) => (Plain, format!("is already {status} for longer than that.")),
            Happening::Drank(name) => (Plain, format!("drinks {name}.")),
            Happening::CannotDrink => (Plain, "is in no state to drink.".into()),

            Happening::Midnight(clock) => (Plain, format!("Midnight. {} begins.", day(*clock))),
            Happening::TimeIs(clock) => (Plain, format!("{}.", day_and_time(*clock))),
            Happening::NewSpells => (Good, "has a new day's spells.".into()),
            Happening::OutOfTurn => (Plain, "acts out of turn.".into()),
            Happening::Waited => (Plain, "waits until later in the round.".into()),
            Happening::SteppedIn => (Plain, "steps in.".into()),
            Happening::LostTurn(status) => {
                (Plain, format!("is {} and loses the turn.", status.as_deref().unwrap_or("surprised")))
            }
            Happening::Glowered => (Plain, "has nobody to hit, and glowers.".into()),
            Happening::OpenedDoor => (Plain, "opens a door.".into()),
            Happening::Left(exit) => (Plain, format!("{}.", leaving(Some(*exit)))),
            Happening::Returned => (Plain, format!("{}.", leaving(None))),
            Happening::FilledVacancy => (Good, "happened to be passing, and hears there is a vacancy.".into()),
            Happening::Stayed(None) => (Good, "sticks around.".into()),
            Happening::Stayed(Some(name)) => (Good, format!("sticks around, and would rather be called {name}.")),
            Happening::Buried => (Death, "goes to the graveyard.".into()),

            Happening::Retorted(threat) => (Plain, format!("points and shouts: “{}”", retort(threat))),
            Happening::OutOfRange => (Bad, "is out of range.".into()),
            Happening::Fizzled => (Bad, "The spell fizzles.".into()),
            Happening::OwnTableGivesWay => {
                (Plain, "Your own table is gone or has no row that applies, so the posted one stands in.".into())
            }
            Happening::CameOut(form) => (Plain, format!("Out comes “{}”. {}", form.name(), form.effect())),
            Happening::Centered(form) => (Bad, format!("is at the very center of the {}.", form.name())),
            Happening::AlsoCaught => (Plain, "is caught in it too.".into()),
            Happening::StrayedOff => (Good, "It misses everybody and wanders off.".into()),
            Happening::Untracked(Aftereffect::Damage(amount)) => {
                (Good, format!("Whatever it lands on takes {amount} damage."))
            }
            Happening::Untracked(Aftereffect::Healing(amount)) => {
                (Good, format!("Whoever it was for regains {amount} HP."))
            }
            Happening::Untracked(Aftereffect::Status(status)) => (Good, format!("Whatever it lands on is {status}.")),
            Happening::SensedMagic(true) => {
                (Good, "senses magic. The AAID says which of these were within 50 ft.".into())
            }
            Happening::SensedMagic(false) => (Good, "senses nothing: no other spell in the last five hours.".into()),
            Happening::SensedNearby(true) => (Good, "senses magic within 50 ft.".into()),
            Happening::SensedNearby(false) => (Good, "senses nothing within 50 ft.".into()),
            Happening::InTheWay => (Bad, "is in the way.".into()),
            Happening::CaughtNobody => (Plain, "It catches nobody, but it looks marvelous.".into()),
            Happening::Sensed(0, cast) => (Plain, format!("Just now: {cast}")),
            Happening::Sensed(age, cast) => (Plain, format!("{} ago: {cast}", words::span(*age))),
            Happening::OldSchool(fate @ OldSchoolFate::TakesEffect(_)) => (Good, old_school(fate)),
            Happening::OldSchool(fate) => (Bad, old_school(fate)),
        };
        self.says(tone, &rest)
    }

    fn handled(&self, handover: &Handover) -> Line {
        let rest = match handover {
            Handover::Gave(_) | Handover::GaveGold(_) => format!(" to {}", self.whom),
            Handover::Used(_, left) => format!(", leaving {left}"),
            Handover::Bought(_, price)
            | Handover::Sold(_, price)
            | Handover::SoldLot(_, price)
            | Handover::Repaired(_, price)
            | Handover::Refilled(_, price) => format!(" for {}", gp(*price)),
            _ => String::new(),
        };
        let ([_, does], thing) = handing(handover);
        let tone = if matches!(handover, Handover::Looted(..) | Handover::Pocketed(_)) { Good } else { Plain };
        self.says(tone, &format!("{does} {thing}{rest}."))
    }
}

fn damaged(damage: &Damage) -> String {
    let mut parts: Vec<String> =
        damage.soaked.iter().map(|soak| format!("{} to {} ({} left)", soak.hits, soak.armor, soak.left)).collect();
    if damage.hp_lost > 0 {
        parts.push(format!("{} to HP ({} left)", damage.hp_lost, words::number(damage.hp)));
    }
    format!("takes {} damage{}{}.", damage.amount, if parts.is_empty() { "" } else { ": " }, words::list(&parts))
}

fn old_school(fate: &OldSchoolFate) -> String {
    const EVERYONE: &str = "and everyone else in the party";
    let form = |spell: &str, reversed: bool| format!("{}{spell}", if reversed { "reversed " } else { "" });
    match *fate {
        OldSchoolFate::TakesEffect(ref spell) => format!("{spell} takes effect."),
        OldSchoolFate::Takes(damage) => format!("takes {damage} damage."),
        OldSchoolFate::Reverses(ref spell) => format!("casts the reverse of {spell}."),
        OldSchoolFate::AffectedBy(ref spell, reversed) => format!("is affected by {}.", form(spell, reversed)),
        OldSchoolFate::AtCenterOf(ref spell, reversed) => {
            format!("is at the very center of {}.", form(spell, reversed))
        }
        OldSchoolFate::ChangesSides(ref spell, true) => {
            format!("is hit by {spell}, with the whole party if it takes in several.")
        }
        OldSchoolFate::ChangesSides(ref spell, false) => format!("casts {spell} on the enemy instead."),
        OldSchoolFate::Suffers(mishap, level) => {
            let (hours, days) = (count(level, "hour"), count(level, "day"));
            match mishap {
                Mishap::Blackout => format!("is unconscious for {} minutes.", u64::from(level) * 10),
                Mishap::Slowness => format!("moves at half speed for {hours}."),
                Mishap::PartySlowness => format!("{EVERYONE} move at half speed for {hours}."),
                Mishap::NoHealing => {
                    format!("gets nothing from magical healing for {days}, and rests back only 1 HP per 2 days.")
                }
                Mishap::PartyNoHealing => format!(
                    "{EVERYONE} get nothing from magical healing for {days}, and rest back only 1 HP per 2 days."
                ),
                Mishap::PartyDamage => format!("{EVERYONE} take {level} damage each."),
                Mishap::Death => "dies on the spot.".into(),
                other => format!("suffers {}.", other.name()),
            }
        }
    }
}
