//! What a creature carries: two hands, one piece of armor a slot, and too few spaces.

use super::creature::Creature;
use super::item::{Grip, Item, ItemId, ItemKind, Place, Slot, Stock, Weapon};
use super::refusal::Refusal;

const HANDS: u32 = 2;
const BASE_SPACES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spaces {
    /// May be more than `total`: the sheet flags it, and nothing is dropped.
    pub used: u32,
    pub total: u32,
}

impl Spaces {
    pub fn is_overfull(self) -> bool {
        self.used > self.total
    }
}

/// Hands taken by each kind of thing that needs one.
#[derive(Default)]
struct Hands {
    weapons: u32,
    shield: u32,
    knuckles: u32,
}

impl Hands {
    fn hold(&mut self, item: &Item) {
        match &item.kind {
            ItemKind::Weapon(weapon) => match weapon.grip {
                Grip::OneHand => self.weapons += 1,
                Grip::TwoHands => self.weapons += 2,
                Grip::Knuckles => self.knuckles += 1,
                Grip::Natural => {}
            },
            ItemKind::Armor(armor) if armor.slot == Slot::Shield => self.shield += 1,
            _ => {}
        }
    }
}

/// Whether one body can have all of these ready at once. Knuckles share a hand with a weapon, but not with a shield.
fn fit_together(items: &[&Item]) -> bool {
    let mut hands = Hands::default();
    items.iter().for_each(|item| hands.hold(item));
    let worn_twice = |slot| items.iter().filter(|item| item.slot() == Some(slot)).count() > 1;
    hands.weapons.max(hands.knuckles) + hands.shield <= HANDS && !Slot::ALL.into_iter().any(worn_twice)
}

impl Creature {
    pub fn item(&self, id: ItemId) -> Result<&Item, Refusal> {
        Ok(&self.gear[self.place_of(id)?])
    }

    pub fn item_mut(&mut self, id: ItemId) -> Result<&mut Item, Refusal> {
        let place = self.place_of(id)?;
        Ok(&mut self.gear[place])
    }

    fn place_of(&self, id: ItemId) -> Result<usize, Refusal> {
        match self.gear.iter().position(|item| item.id == id) {
            Some(place) => Ok(place),
            None => Err(Refusal::Gone("item")),
        }
    }

    /// What is worn or in hand.
    #[inline(always)]
    pub fn ready_gear(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.gear.iter().filter(|item| item.place == Place::Ready)
    }

    pub fn worn(&self, slot: Slot) -> Option<&Item> {
        self.ready_gear().find(|item| item.slot() == Some(slot))
    }

    /// The Hits of everything worn.
    pub fn armor_hits(&self) -> Stock {
        let worn = self.ready_gear().filter_map(Item::armor);
        worn.fold(Stock::new(0), |sum, armor| Stock {
            left: sum.left + armor.hits.left,
            full: sum.full + armor.hits.full,
        })
    }

    pub fn spaces(&self) -> Spaces {
        let mut spaces = Spaces { used: 0, total: BASE_SPACES };
        for item in self.gear.iter().filter(|item| item.place == Place::Stowed && !item.is_natural()) {
            spaces.used += 1;
            if let ItemKind::Container(extra) = item.kind {
                spaces.total += extra;
            }
        }
        spaces
    }

    /// Adds an item: worn or in hand if there is room for that, and stowed if not.
    pub fn take(&mut self, mut item: Item) -> ItemId {
        // The lowest free id would let a stale command reach a newer item.
        let id = ItemId(self.gear.iter().map(|held| held.id.0 + 1).max().unwrap_or(1));
        item.id = id;
        item.place = self.place_for(&item);
        self.gear.push(item);
        self.passed_shield = None;
        id
    }

    /// As [`Creature::take`], but it also replaces the armor or weapon that it beats.
    pub fn acquire(&mut self, item: Item) {
        let is_better = match &item.kind {
            ItemKind::Weapon(weapon) => weapon.damage > self.best_damage(),
            ItemKind::Armor(new) => {
                self.worn(new.slot).and_then(Item::stock).is_some_and(|old| new.hits.left > old.left)
            }
            _ => false,
        };
        let id = self.take(item);
        if is_better {
            _ = self.make_ready(id);
        }
    }

    /// The printed damage of the hardest-hitting weapon in hand, or of a fist.
    pub fn best_damage(&self) -> i32 {
        self.ready_gear().filter_map(Item::weapon).fold(1, |best, weapon| best.max(weapon.damage))
    }

    /// Replaces the item with this one's id. It stays worn or in hand if it still can be.
    pub fn rewrite(&mut self, item: Item) -> Result<(), Refusal> {
        let (id, old) = (item.id, self.item_mut(item.id)?);
        let place = match old.place {
            _ if !item.can_be_ready() => Place::Stowed,
            _ if item.is_natural() => Place::Ready,
            place => place,
        };
        *old = Item { place, ..item };
        self.passed_shield = None;
        if place == Place::Ready { self.make_ready(id) } else { Ok(()) }
    }

    fn place_for(&self, item: &Item) -> Place {
        let mut ready: Vec<&Item> = self.ready_gear().collect();
        ready.push(item);
        if item.can_be_ready() && fit_together(&ready) { Place::Ready } else { Place::Stowed }
    }

    pub fn give_up(&mut self, id: ItemId) -> Result<Item, Refusal> {
        let place = self.place_of(id)?;
        self.passed_shield = None;
        Ok(self.gear.remove(place))
    }

    /// Wears or wields an item, and stows whatever is in its way. A shield is kept before a second weapon.
    pub fn make_ready(&mut self, id: ItemId) -> Result<(), Refusal> {
        let chosen = self.item(id)?;
        if !chosen.can_be_ready() {
            return Err(Refusal::because(format!("{} cannot be worn or wielded.", chosen.name)));
        }
        let others = || self.ready_gear().filter(|item| item.id != id);
        let mut kept = vec![chosen];
        for item in others().filter(|item| item.armor().is_some()).chain(others().filter(|item| item.armor().is_none()))
        {
            kept.push(item);
            if !fit_together(&kept) {
                kept.pop();
            }
        }
        let kept: Vec<ItemId> = kept.iter().map(|item| item.id).collect();
        for item in &mut self.gear {
            if kept.contains(&item.id) {
                item.place = Place::Ready;
            } else if item.place == Place::Ready {
                item.place = Place::Stowed;
            }
        }
        Ok(())
    }

    /// Picks up every thrown weapon.
    pub fn pick_up_thrown(&mut self) {
        for place in 0..self.gear.len() {
            if self.gear[place].place == Place::Thrown {
                self.gear[place].place = self.place_for(&self.gear[place]);
            }
        }
    }

    /// Gives back the Hits of all armor, worn or stowed, and says whether any were missing.
    pub fn restore_armor(&mut self) -> bool {
        let mut restored = false;
        for item in &mut self.gear {
            if let ItemKind::Armor(armor) = &mut item.kind {
                restored |= armor.hits.left < armor.hits.full;
                armor.hits.left = armor.hits.full;
            }
        }
        restored
    }

    /// Whether the weapon is in a hand that also wears Spiked Knuckles. They go on the last weapon first.
    pub fn shares_a_hand(&self, weapon: ItemId) -> bool {
        if !self.gear.iter().any(|item| matches!(item.kind, ItemKind::Weapon(Weapon { grip: Grip::Knuckles, .. }))) {
            return false;
        }
        let mut hands = Hands::default();
        self.ready_gear().for_each(|item| hands.hold(item));
        let shared = (hands.weapons + hands.shield + hands.knuckles).saturating_sub(HANDS);
        let held = self.ready_gear().filter(|item| matches!(item.grip(), Some(Grip::OneHand | Grip::TwoHands)));
        shared > 0 && held.rev().take(shared as usize).any(|item| item.id == weapon)
    }

    pub(super) fn gear_fits(&self) -> bool {
        self.ready_gear().all(Item::can_be_ready) && fit_together(&self.ready_gear().collect::<Vec<_>>())
    }
}

impl Item {
    pub fn needs_a_hand(&self) -> bool {
        self.weapon().is_some() || self.slot() == Some(Slot::Shield)
    }

    pub fn must_come_off(&self) -> Result<(), Refusal> {
        if self.is_natural() { Err(Refusal::because(format!("{} does not come off.", self.name))) } else { Ok(()) }
    }

    pub fn can_be_ready(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon(_) | ItemKind::Armor(_))
    }
}
