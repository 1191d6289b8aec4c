//! Something that the player may do now.

use super::episode::{Episode, Ploy};
use crate::Id;
use crate::game::fight::FindId;
use crate::game::{Command, OrderDrinks};
use crate::picture::Likeness;
use crate::rules::check::Terms;
use crate::rules::item::ItemId;
use crate::rules::spell::Spell;
use crate::rules::status::Status;
use crate::words;

/// Anything less likely is not worth a button.
const LONGEST_SHOT: f64 = 0.05;

#[derive(Clone)]
pub struct Pick {
    pub label: String,
    /// What it takes, such as "Dex: 5 or less on 2d4".
    pub terms: String,
    /// What it may bring, such as "2d4 GP, or else a fight".
    pub stakes: String,
    pub chance: Option<f64>,
    pub manner: Manner,
    /// Whom it would bring the hero to meet.
    pub likeness: Option<Likeness>,
    /// The foe that it is an attack on.
    pub target: Option<Id>,
    pub(super) step: Move,
    /// The highest goes first.
    pub(super) merit: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Onward,
    Dice,
    /// Open only to someone with the right gear, skill or race.
    Knack,
    Magic,
    Violence,
    Defense,
    Money,
    Healing,
    Drink,
    PlayOut,
    Flight,
    /// One attack too many for a phone. It has no button, but a tap on its target makes it.
    Unlisted,
}

#[derive(Clone)]
pub(super) enum Move {
    Onward,
    /// With the spell that it is done by.
    Try(&'static Ploy, Option<Spell>),
    Trick(&'static Ploy),
    /// One of the ways at a fork.
    Go(&'static Episode),
    Hire(&'static Episode),
    /// Begins the fight, with a status for one of the party.
    Plan(Id, Status),
    /// A souvenir.
    Hurl(ItemId),
    PlayOut,
    Flee,
    Order(OrderDrinks),
    /// Whatever is only the rules.
    Send(Vec<Command>),
    Loot(Option<FindId>),
}

impl Pick {
    pub(super) fn new(label: impl Into<String>, manner: Manner, step: Move, merit: f64) -> Self {
        let (terms, stakes) = Default::default();
        Self { label: label.into(), terms, stakes, chance: None, manner, likeness: None, target: None, step, merit }
    }

    pub(super) fn sending(label: impl Into<String>, manner: Manner, command: Command, merit: f64) -> Self {
        Self::new(label, manner, Move::Send(vec![command]), merit)
    }

    pub(super) fn on_terms(self, terms: impl Into<String>) -> Self {
        Self { terms: terms.into(), ..self }
    }

    pub(super) fn for_stakes(self, stakes: impl Into<String>) -> Self {
        Self { stakes: stakes.into(), ..self }
    }

    pub(super) fn has_a_hope(&self) -> bool {
        self.chance.is_none_or(|chance| chance >= LONGEST_SHOT)
    }

    /// Spells the check out, which is how the rule gets learned.
    pub(super) fn rolling(self, name: &str, check: &Terms) -> Self {
        let plus = if check.modifier == 0 { String::new() } else { words::signed(check.modifier) };
        let terms = match check.dice() {
            0 => format!("{name}: no roll needed"),
            dice => format!("{name}: {} or less on {dice}d4{plus}", check.needed),
        };
        Self { chance: Some(check.chance()), terms, ..self }
    }
}

/// The best first, and equals as they were.
pub(super) fn ranked(picks: Vec<Pick>) -> Vec<Pick> {
    let mut ranked: Vec<Pick> = Vec::new();
    for pick in picks {
        ranked.insert(ranked.partition_point(|other| other.merit >= pick.merit), pick);
    }
    ranked
}
