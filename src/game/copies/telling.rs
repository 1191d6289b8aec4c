//! A merge in words, to be shown before it is made.

use super::combine::Blend;
use super::{Later, Merge, Pair};
use crate::rules::creature::Creature;
use crate::rules::figure::Figure;
use crate::rules::item::{Item, Place};
use crate::rules::lineage::{Detail, DetailKey, Facet, Spot};
use crate::rules::race::Race;

/// One detail, as each copy has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub key: DetailKey,
    pub what: String,
    pub ours: String,
    pub theirs: String,
    /// For a clash, what keeping both would give, if that means anything.
    pub both: Option<String>,
}

impl Merge {
    /// Their changes that are taken without a question.
    pub fn news(&self) -> Vec<Difference> {
        self.told(Later::Theirs)
    }

    /// Our changes that they lack, which stay.
    pub fn kept(&self) -> Vec<Difference> {
        self.told(Later::Ours)
    }

    pub fn clashes(&self) -> Vec<Difference> {
        self.told(Later::Neither)
    }

    fn told(&self, later: Later) -> Vec<Difference> {
        let tell = |pair: &Pair| Difference {
            key: pair.key,
            what: heading(if pair.ours.is_some() { &self.ours } else { &self.theirs }, pair.spot()),
            ours: reading(&self.ours, pair.ours),
            theirs: reading(&self.theirs, pair.theirs),
            both: pair.is_a_clash().then(|| self.blend(pair)).flatten().map(|blend| match blend {
                Blend::Figure(_, sum) => sum.to_string(),
                Blend::Notes(notes) => notes,
                Blend::Item => "one more".into(),
            }),
        };
        self.pairs.iter().filter(|pair| pair.differs && pair.later == later).map(tell).collect()
    }
}

fn heading(who: &Creature, spot: Spot) -> String {
    match spot {
        Spot::Name => "Name",
        Spot::Player => "Player",
        Spot::Notes => "Notes",
        Spot::Race => "Race",
        Spot::Portrait => "Portrait",
        Spot::Figure(figure) => figure.name(),
        Spot::Skill(skill) => skill.name(),
        Spot::Spell(spell) => spell.name(),
        Spot::Item(place) => return who.gear[place].title(),
        Spot::Status(place) => &who.statuses[place].name,
    }
    .into()
}

fn reading(who: &Creature, detail: Option<Detail>) -> String {
    let text = detail.map_or(String::new(), |Detail { key, spot, .. }| match spot {
        Spot::Name => who.name.clone(),
        Spot::Player => who.player.clone(),
        Spot::Notes => who.notes.clone(),
        Spot::Race => who.race.map_or("", Race::name).into(),
        Spot::Portrait => who.portrait.map_or("the first".into(), |roll| format!("number {roll}")),
        Spot::Figure(Figure::Hp) if who.is_dead() => format!("{} (dead)", who.hp),
        Spot::Figure(figure) => figure.of(who).to_string(),
        Spot::Skill(_) | Spot::Spell(_) => "known".into(),
        Spot::Item(place) => item(&who.gear[place], key.facet()),
        Spot::Status(place) => {
            let status = &who.statuses[place];
            let left = Some(status.time_left()).filter(|left| !left.is_empty()).unwrap_or("until removed".into());
            if status.condition.is_some() || key.facet() == Facet::Whole {
                left
            } else {
                format!("{left}. {}", status.about())
            }
        }
    });
    if text.trim().is_empty() { "none".into() } else { text }
}

fn item(item: &Item, facet: Facet) -> String {
    let place = match item.place {
        Place::Ready if item.needs_a_hand() => "in hand",
        Place::Ready => "worn",
        Place::Stowed => "carried",
        Place::Thrown => "thrown",
    };
    let stock = item.stock().map(|stock| format!("{} of {} left", stock.left, stock.full));
    let parts = match facet {
        Facet::Whole => [place.into(), stock.unwrap_or_default()],
        Facet::Make => [item.about(), format!("{} GP", item.price)],
        Facet::Place => return place.into(),
        Facet::Stock => return stock.unwrap_or_default(),
    };
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
