//! What a step should feel like: who was hurt or healed, and by how much, and the one noise that sums it up.

use crate::Id;
use crate::rules::fact::{Damage, Event, Fact, Happening};

/// All that one step did to one creature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Impact {
    pub who: Id,
    /// Armor's share included.
    pub damage: i32,
    pub healing: i32,
    pub was_missed: bool,
}

/// From least to most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Noise {
    Dice,
    Miss,
    Healing,
    Hit,
    Mishap,
    Death,
}

impl Impact {
    /// One for each creature, in the order that they were first touched.
    pub fn all_in(events: &[Event]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for one in events.iter().filter_map(Self::of) {
            match all.iter_mut().find(|sum| sum.who == one.who) {
                Some(sum) => {
                    sum.damage = sum.damage.saturating_add(one.damage);
                    sum.healing = sum.healing.saturating_add(one.healing);
                    sum.was_missed |= one.was_missed;
                }
                None => all.push(one),
            }
        }
        all
    }

    fn of(event: &Event) -> Option<Self> {
        let none = Self { who: event.who.as_ref()?.id, ..Self::default() };
        Some(match event.fact {
            Fact::Damaged(Damage { amount: damage @ 1.., .. }) | Fact::Public(Happening::Wounded(damage @ 1..)) => {
                Self { damage, ..none }
            }
            Fact::Healed { amount: healing @ 1.., .. } | Fact::Public(Happening::Mended(healing @ 1..)) => {
                Self { healing, ..none }
            }
            Fact::Public(Happening::Missed) => Self { who: event.whom.as_ref()?.id, was_missed: true, ..none },
            _ => return None,
        })
    }
}

impl Noise {
    /// A secret makes none, because the table would hear it.
    pub fn of(events: &[Event]) -> Option<Self> {
        let noise = |event: &Event| match (event.happening(), Impact::of(event)) {
            (Some(Happening::Died(_)), _) => Some(Self::Death),
            (Some(Happening::Mishap(_) | Happening::OwnMishap { .. }), _) => Some(Self::Mishap),
            (Some(Happening::Missed), _) => Some(Self::Miss),
            (Some(Happening::Hit(..)), _) | (_, Some(Impact { damage: 1.., .. })) => Some(Self::Hit),
            (_, Some(_)) => Some(Self::Healing),
            _ => event.is_a_roll().then_some(Self::Dice),
        };
        events.iter().filter(|event| !event.secret).filter_map(noise).max()
    }
}
