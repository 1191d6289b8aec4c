//! Things that can be carried, worn or swung. Printed and homemade ones are the same type.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use super::Text;
use super::drink::Drink;
use super::refusal::Refusal;
use super::status::Status;
use crate::dice::Formula;

/// Tells one creature's items apart, so that a command still means the same item after the list has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub name: Text,
    /// In GP, when new.
    pub price: u32,
    pub place: Place,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Worn or in hand.
    Ready,
    /// Takes an equipment space.
    Stowed,
    /// On the floor until it is picked up.
    Thrown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ItemKind {
    Plain,
    Weapon(Weapon),
    Armor(Armor),
    /// Adds this many equipment spaces.
    Container(u32),
    /// Heals this much, by magic.
    Potion(Formula),
    /// One serving.
    Flask(Drink),
    /// Used up one at a time, like matches.
    Supply(Stock),
}

/// How much is left of something that starts full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    pub left: u32,
    pub full: u32,
}

impl Stock {
    pub const fn new(full: u32) -> Self {
        Self { left: full, full }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub damage: i32,
    /// In feet. 0 is arm's length.
    pub range: u32,
    pub grip: Grip,
    /// A weapon with ammunition shoots.
    pub ammunition: Option<Stock>,
    /// The range of a weapon made for throwing, which takes no penalty for it.
    pub thrown_range: Option<u32>,
    pub knocks_out: bool,
    /// Given by every hit.
    pub inflicts: Option<Box<Status>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grip {
    OneHand,
    TwoHands,
    /// Can share a hand with another weapon.
    Knuckles,
    /// Teeth and claws: no hand, no space, no loot.
    Natural,
}

/// How far anything with Range 0 can be thrown, in feet.
const IMPROVISED_THROW: u32 = 20;

impl Weapon {
    pub const fn melee(damage: i32, grip: Grip) -> Self {
        Self { damage, range: 0, grip, ammunition: None, thrown_range: None, knocks_out: false, inflicts: None }
    }

    /// How far it can be thrown, if it can.
    pub fn throw(&self) -> Option<u32> {
        self.thrown_range.or((self.range == 0 && self.grip != Grip::Natural).then_some(IMPROVISED_THROW))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armor {
    pub slot: ArmorSlot,
    pub hits: Stock,
}

/// In the order that damage drains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum ArmorSlot {
    Shield,
    Helmet,
    Upper,
    Lower,
    /// A monster's own scales or blubber.
    Natural,
}

impl Item {
    pub const fn new(name: &'static str, price: u32, kind: ItemKind) -> Self {
        Self { id: ItemId(0), name: Text::Borrowed(name), price, place: Place::Stowed, kind }
    }

    pub fn flask(drink: Drink) -> Self {
        Self {
            name: format!("Flask of {}", drink.name()).into(),
            ..Self::new("", drink.label().price, ItemKind::Flask(drink))
        }
    }

    /// The name, or something to show while it is blank.
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { "Something" } else { &self.name }
    }

    /// The name, with "(lower)" on leg armor, since three printed names are on both tables.
    pub fn title(&self) -> String {
        [self.called(), if self.slot() == Some(ArmorSlot::Lower) { " (lower)" } else { "" }].concat()
    }

    #[inline(always)]
    pub fn weapon(&self) -> Option<&Weapon> {
        match &self.kind {
            ItemKind::Weapon(weapon) => Some(weapon),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn armor(&self) -> Option<&Armor> {
        match &self.kind {
            ItemKind::Armor(armor) => Some(armor),
            _ => None,
        }
    }

    pub fn slot(&self) -> Option<ArmorSlot> {
        self.armor().map(|armor| armor.slot)
    }

    pub fn grip(&self) -> Option<Grip> {
        self.weapon().map(|weapon| weapon.grip)
    }

    /// Refuses while it lies where it was thrown.
    pub fn must_be_at_hand(&self) -> Result<(), Refusal> {
        if self.place == Place::Thrown { Err(Refusal::OnTheFloor(self.name.clone())) } else { Ok(()) }
    }

    /// Part of the body it came with.
    pub fn is_natural(&self) -> bool {
        self.slot() == Some(ArmorSlot::Natural) || self.grip() == Some(Grip::Natural)
    }

    /// What wears down or runs out: Hits, ammunition or matches.
    pub fn stock(&self) -> Option<Stock> {
        match &self.kind {
            ItemKind::Armor(armor) => Some(armor.hits),
            ItemKind::Weapon(weapon) => weapon.ammunition,
            ItemKind::Supply(stock) => Some(*stock),
            _ => None,
        }
    }

    pub fn stock_mut(&mut self) -> Option<&mut Stock> {
        match &mut self.kind {
            ItemKind::Armor(armor) => Some(&mut armor.hits),
            ItemKind::Weapon(weapon) => weapon.ammunition.as_mut(),
            ItemKind::Supply(stock) => Some(stock),
            _ => None,
        }
    }

    /// With all its Hits, ammunition or matches.
    #[must_use]
    pub fn renewed(mut self) -> Self {
        if let Some(stock) = self.stock_mut() {
            stock.left = stock.full;
        }
        self
    }

    /// What it does, in a line, leaving out how much is left. Empty for a plain item.
    pub fn about(&self) -> String {
        match &self.kind {
            ItemKind::Plain | ItemKind::Supply(_) => String::new(),
            ItemKind::Weapon(weapon) => weapon.about(),
            ItemKind::Armor(armor) => format!("{}, {} Hits", armor.slot, armor.hits.full),
            ItemKind::Container(spaces) => format!("Adds {spaces} spaces"),
            ItemKind::Potion(heals) => format!("Heals {heals} HP"),
            ItemKind::Flask(drink) => drink.about(),
        }
    }
}

impl Weapon {
    fn about(&self) -> String {
        let notes = [
            Some(format!("{} damage", self.damage)),
            (self.range > 0).then(|| format!("{} ft", self.range)),
            self.thrown_range.map(|feet| format!("thrown {feet} ft")),
            (self.grip == Grip::TwoHands).then(|| "two hands".into()),
            (self.grip == Grip::Knuckles).then(|| "can share a hand".into()),
            self.knocks_out.then(|| "can Knock Out".into()),
            self.inflicts.as_ref().map(|status| format!("leaves the target {}", status.name)),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
