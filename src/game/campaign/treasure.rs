//! Gold and things that no creature carries: the party's stash, what a scene adds to the spoils, what a table gives.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::Play;
use crate::game::collection::{Collection, Homemade};
use crate::game::log::Entry;
use crate::game::title::Deed;
use crate::rules::catalogue::{self, EQUIPMENT, LOWER_ARMOR, OTHER_ARMOR, UPPER_ARMOR, WEAPONS};
use crate::rules::drink::DRINKS;
use crate::rules::fact::{Fact, Handover};
use crate::rules::item::{Item, ItemId, ItemKind, Place};
use crate::rules::limits::{self, LONGEST_NAME, MOST_WEALTH, add_wealth};
use crate::rules::refusal::Refusal;
use crate::rules::{improvising, listing};
use crate::{Id, words};

const MOST_ITEMS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Treasure {
    pub gold: u32,
    pub items: Vec<Item>,
}

impl Item {
    /// As it is once nobody carries it, so that two of a kind are equal.
    #[must_use]
    pub fn loose(self) -> Self {
        Self { id: ItemId::default(), place: Place::Stowed, ..self }
    }
}

impl Treasure {
    pub fn is_empty(&self) -> bool {
        self.gold == 0 && self.items.is_empty()
    }

    pub fn add(&mut self, more: &Self) {
        self.gold = add_wealth(self.gold, more.gold);
        self.items.extend(more.items.iter().cloned().map(Item::loose));
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        limits::within("The party's gold", self.gold, 0, MOST_WEALTH)?;
        limits::at_most("things for one stash or treasure", self.items.len(), MOST_ITEMS)?;
        self.items.iter().try_for_each(|item| item.validate().and(item.must_come_off()))
    }
}

impl From<Item> for Treasure {
    fn from(item: Item) -> Self {
        Self { gold: 0, items: vec![item] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recipient {
    One(Id),
    /// The purse and the stash.
    Party,
    /// It is shared out when the fight ends.
    Spoils,
}

/// Treasure from nowhere: the AAID's gift, a scene's reward or a table's result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GiveTreasure(pub Treasure, pub Recipient);

impl GiveTreasure {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(treasure, to) = self;
        if treasure.is_empty() {
            return Err(Refusal::because("There is nothing to give."));
        }
        match *to {
            Recipient::One(id) => play.title_for(Deed::GiveTreasure, &[id])?,
            Recipient::Party => play.title(Deed::GiveTreasure),
            Recipient::Spoils => play.title(Deed::AddToSpoils),
        }
        play.give_treasure(treasure, *to)
    }
}

impl Play<'_> {
    /// What someone gets is told as found, and so is in the recap. What joins the spoils is told when it is taken.
    pub fn give_treasure(&mut self, treasure: &Treasure, to: Recipient) -> Result<(), Refusal> {
        treasure.validate()?;
        let found = super::recap::tally(treasure.items.iter().map(|item| (item.title(), 1)));
        let found = found.into_iter().map(|(item, count)| Handover::Looted(item, count));
        match to {
            Recipient::Spoils => self.game.fight.as_mut().ok_or(Refusal::NoFight)?.treasure.add(treasure),
            Recipient::Party => {
                Arc::make_mut(&mut self.game.stash).add(treasure);
                let gold = (treasure.gold > 0).then_some(Handover::Pocketed(treasure.gold));
                gold.into_iter().chain(found).for_each(|handover| self.referee.announce(|| Fact::Handled(handover)));
            }
            Recipient::One(id) => {
                self.pocket(id, treasure.gold)?;
                let who = self.game.creature_mut(id)?;
                treasure.items.iter().for_each(|item| who.acquire(item.clone()));
                found.into_iter().try_for_each(|handover| self.tell_handover(id, None, handover))?;
            }
        }
        Ok(())
    }
}

impl Collection {
    /// What a roll on a table came to, if it is something that could be given. Any result of the AAID's own could.
    pub fn treasure_rolled(&self, entry: &Entry) -> Option<Treasure> {
        let Some(Fact::TableGave(table, ..)) = entry.facts().last() else { return None };
        let lists_things = [EQUIPMENT.name, UPPER_ARMOR.name, LOWER_ARMOR.name, OTHER_ARMOR.name, WEAPONS.name];
        let is_own = self.tables().iter().any(|(_, own)| own.name == *table) || listing::named(table).is_none();
        let takes_anything = is_own || table == improvising::TREASURE;
        if !takes_anything && !lists_things.contains(&&**table) {
            return None;
        }
        let mut treasure = Treasure::default();
        let parts = entry.draw()?.parts;
        // A row may itself list several things: "A dagger + 5 GP".
        for result in parts.iter().flat_map(|part| part.split(" + ")).map(str::trim).filter(|it| !it.is_empty()) {
            if let Some((count, item)) =
                counted(result).and_then(|(count, name)| Some((count, self.item_called(name)?)))
            {
                treasure.items.extend(std::iter::repeat_n(item, count));
                continue;
            }
            let (name, price) = priced(result).unwrap_or((result, 0));
            let lower = LOWER_ARMOR.results().find(|item| table == LOWER_ARMOR.name && item.name == name);
            match lower.cloned().or_else(|| self.item_called(name)) {
                _ if name.is_empty() => treasure.gold = add_wealth(treasure.gold, price),
                Some(item) => treasure.items.push(if price > 0 { Item { price, ..item } } else { item }),
                None if takes_anything => {
                    let name = name.chars().take(LONGEST_NAME).collect::<String>().into();
                    treasure.items.push(Item { name, ..Item::new("", price, ItemKind::Plain) });
                }
                None => {}
            }
        }
        (!treasure.is_empty()).then_some(treasure)
    }

    /// A homemade or a printed item, whatever its case or plural, and with or without "a".
    fn item_called(&self, name: &str) -> Option<Item> {
        let name = words::folded(name);
        let bare = ["a ", "an "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(&name);
        let homemade = self.kept.iter().filter_map(|kept| match &kept.thing {
            Homemade::Item(item) => Some(item.clone()),
            _ => None,
        });
        let printed = catalogue::all().into_iter().cloned().chain(DRINKS.results().map(Item::flask));
        let stems = [words::stem(&name), words::stem(bare)];
        homemade.chain(printed).find(|item| stems.contains(&words::stem(&words::folded(&item.title()))))
    }
}

/// The count and the name in "3 Daggers".
fn counted(text: &str) -> Option<(usize, &str)> {
    let (count, name) = text.split_once(' ')?;
    Some((count.parse().ok().filter(|&count| count <= MOST_ITEMS)?, name))
}

/// The name and the price in "Crown (5 GP)", "Crown, 5 gold" or "Crown worth 5 GP". "5 GP" alone has no name.
fn priced(text: &str) -> Option<(&str, u32)> {
    let (text, lower) = (text.trim_end_matches([')', '.']), text.to_ascii_lowercase());
    let unit =
        ["gp", "gold", "gold pieces", "gold coins"].into_iter().find(|unit| lower[..text.len()].ends_with(unit))?;
    let text = text[..text.len() - unit.len()].trim_end();
    let before = text.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ',');
    let figure = &text[before.len()..];
    let price = figure.replace(',', "").parse::<u32>().ok()?.min(MOST_WEALTH as u32);
    let marks = ['(', ',', ':', '-', '–', ' '];
    let name = before.trim_end().trim_end_matches("worth").trim_end_matches(marks);
    // "10-20 gold" names no one sum.
    if !name.is_empty() && !name.contains(char::is_alphabetic) {
        return None;
    }
    // In "A purse with 10 GP", the gold is part of the name.
    (name.is_empty() || name.len() < before.trim_end().len() || figure.starts_with(',')).then_some((name, price))
}
