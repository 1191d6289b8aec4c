//! Everything that an adventure can call by name, whatever the case or the plural.

use std::collections::HashMap;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::needs::has_words;
use super::{Foes, Headcount, Venue, foes::FoeGroup};
use crate::Id;
use crate::game::collection::{Homemade, Kept};
use crate::game::encounter::Encounter;
use crate::rules::check::Check;
use crate::rules::creature::Creature;
use crate::rules::drink::DRINKS;
use crate::rules::item::Item;
use crate::rules::own_table::OwnTable;
use crate::rules::skill::{SKILLS, SkillUse};
use crate::rules::stat::Stat;
use crate::rules::status::{Condition, Status};
use crate::rules::{bestiary, catalogue, check, listing};
use crate::words::{folded, stem};

#[derive(Clone)]
pub(super) enum Thing {
    Check(Check),
    Monster(Arc<Creature>),
    Item(Item),
    Status(Status),
    Table(Arc<OwnTable>),
    Encounter(Arc<Foes>),
    Venue(Venue),
}

pub(super) struct Named {
    pub name: String,
    folded: String,
    pub thing: Thing,
    /// Set if it is homemade.
    pub kept: Option<Arc<Kept>>,
}

#[derive(Default)]
pub(super) struct KnownNames {
    /// Of two with one name, the earlier wins.
    all: Vec<Named>,
    by_stem: HashMap<String, Vec<usize>>,
}

impl KnownNames {
    /// The `cast` comes first, then the homemade things, then ours.
    pub fn new(homemade: &[Arc<Kept>], cast: &[(String, Id)]) -> Self {
        let mut names = Self::default();
        for (name, id) in cast {
            homemade.iter().filter(|kept| kept.id == *id).for_each(|kept| names.add_homemade(name, kept));
        }
        homemade.iter().for_each(|kept| names.add_homemade(kept.thing.name(), kept));
        let mut add = |name: &str, thing| names.add(name, thing, None);
        for stat in Stat::iter() {
            let check = Check::new(stat, check::STANDARD_DIFFICULTY);
            [stat.short(), stat.name()].into_iter().for_each(|name| add(name, Thing::Check(check)));
        }
        for skill in SKILLS.results().filter(|skill| skill.usage() != SkillUse::Automatic) {
            add(skill.name(), Thing::Check(skill.check()));
        }
        for monster in bestiary::all() {
            add(&monster.name.clone(), Thing::Monster(Arc::new(monster)));
        }
        for item in catalogue::all().into_iter().cloned().chain(DRINKS.results().map(Item::flask)) {
            add(&item.name.clone(), Thing::Item(item));
        }
        for condition in Condition::iter() {
            add(condition.name(), Thing::Status(condition.status()));
        }
        add("Tavern", Thing::Venue(Venue::Tavern));
        add("Shop", Thing::Venue(Venue::Shop));
        for table in listing::all().iter().filter_map(listing::Listing::table) {
            add(&table.name.clone(), Thing::Table(Arc::new(table)));
        }
        names
    }

    fn add_homemade(&mut self, name: &str, kept: &Arc<Kept>) {
        let thing = match &kept.thing {
            Homemade::Monster(monster) => {
                Thing::Monster(Arc::new(Creature { id: kept.id, ..Creature::clone(monster) }))
            }
            Homemade::Item(item) => Thing::Item(item.clone()),
            Homemade::Status(status) => Thing::Status(status.clone()),
            Homemade::Table(table) => Thing::Table(Arc::new(table.clone())),
            Homemade::Encounter(encounter) => Thing::Encounter(Arc::new(foes_of(encounter))),
            _ => return,
        };
        self.add(name, thing, Some(kept.clone()));
    }

    fn add(&mut self, name: &str, thing: Thing, kept: Option<Arc<Kept>>) {
        let folded = folded(name);
        if !folded.is_empty() {
            self.by_stem.entry(stem(&folded)).or_default().push(self.all.len());
            self.all.push(Named { name: name.into(), folded, thing, kept });
        }
    }

    /// The first of a `wanted` kind that is spelled so, or else the first that it could be the plural of.
    pub fn find(&self, name: &str, wanted: fn(&Thing) -> bool) -> Option<&Named> {
        let name = folded(name);
        let places = self.by_stem.get(&stem(&name))?;
        let mut alike = places.iter().map(|&place| &self.all[place]).filter(|named| wanted(&named.thing));
        alike.clone().find(|named| named.folded == name).or_else(|| alike.next())
    }

    pub fn has_an_item_with(&self, folded: &str) -> bool {
        self.all.iter().any(|named| matches!(named.thing, Thing::Item(_)) && has_words(&named.folded, folded))
    }

    pub fn nearest(&self, name: &str) -> Option<(usize, &str)> {
        nearest(name, &mut self.all.iter().map(|named| (named.folded.as_str(), named.name.as_str())))
    }
}

/// Of names that are each given folded and as written, the one most like `name`, after how far off it is.
pub(super) fn nearest<'a>(name: &str, among: &mut dyn Iterator<Item = (&'a str, &'a str)>) -> Option<(usize, &'a str)> {
    let name = folded(name);
    let (most, root) = (name.len().div_ceil(3), name.trim_end_matches('s'));
    let distance = |other: &str| {
        let is_of_a_length = other.len().abs_diff(name.len()) <= most;
        let slips = is_of_a_length.then(|| strsim::osa_distance(&name, other)).filter(|&slips| slips <= most);
        // "Troll" is most of the way to "Toll Troll".
        let is_part =
            || root.len() > 2 && other.match_indices(root).any(|(at, _)| at == 0 || other[..at].ends_with(' '));
        slips.or_else(|| is_part().then_some(most))
    };
    among.filter_map(|(folded, written)| Some((distance(folded)?, written))).min_by_key(|(distance, _)| *distance)
}

fn foes_of(encounter: &Encounter) -> Foes {
    let group =
        |(monster, count)| FoeGroup { monster: Arc::new(monster), count: Headcount::Flat(count), secret: false };
    Foes {
        groups: encounter.roster().into_iter().map(group).collect(),
        name: Some(encounter.called().into()),
        map: encounter.map.clone(),
        ..Foes::default()
    }
}
