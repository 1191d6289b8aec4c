//! What a creature carries: two hands, one piece of armor a slot, and too few spaces.

use strum::IntoEnumIterator;

use super::creature::Creature;
use super::item::{ArmorSlot, Grip, Item, ItemId, ItemKind, Place, Stock, Weapon};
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
    fn holding<'a>(items: impl IntoIterator<Item = &'a Item>) -> Self {
        let mut hands = Self::default();
        items.into_iter().for_each(|item| hands.hold(item));
        hands
    }

    /// How many weapons have Spiked Knuckles in the same hand.
    fn shared(&self) -> u32 {
        (self.weapons + self.shield + self.knuckles).saturating_sub(HANDS)
    }
    fn hold(&mut self, item: &Item) {
        match &item.kind {
            ItemKind::Weapon(weapon) => match weapon.grip {
                Grip::OneHand => self.weapons += 1,
                Grip::TwoHands => self.weapons += 2,
                Grip::Knuckles => self.knuckles += 1,
                Grip::Natural => {}
            },
            ItemKind::Armor(armor) if armor.slot == ArmorSlot::Shield => self.shield += 1,
            _ => {}
        }
    }
}

/// Whether one body can have all of these ready at once. Knuckles share a hand with a weapon, but not with a shield.
fn fit_together(items: &[&Item]) -> bool {
    let hands = Hands::holding(items.iter().copied());
    let worn_twice = |slot| items.iter().filter(|item| item.slot() == Some(slot)).count() > 1;
    hands.weapons.max(hands.knuckles) + hands.shield <= HANDS && !ArmorSlot::iter().any(worn_twice)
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

    pub fn worn(&self, slot: ArmorSlot) -> Option<&Item> {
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

    /// Adds an item: worn or in hand if there is room for that and it hampers nothing, and stowed if not.
    pub fn take(&mut self, mut item: Item) -> ItemId {
        // The lowest free id would let a stale command reach a newer item.
        let id = ItemId(self.gear.iter().map(|held| held.id.0 + 1).max().unwrap_or(1));
        item.id = id;
        let shared = Hands::holding(self.ready_gear()).shared();
        let hampers = Hands::holding(self.ready_gear().chain([&item])).shared() > shared;
        item.place = if hampers { Place::Stowed } else { self.place_for(&item) };
        self.gear.push(item);
        self.passed_shield = None;
        id
    }

    /// As [`Creature::take`], but it also replaces what it beats in every way. Any trade-off is left to the player.
    pub fn acquire(&mut self, item: Item) {
        let (id, before) = (self.take(item), self.gear.clone());
        let Some(new) = before.last().filter(|new| new.place == Place::Stowed) else { return };
        if self.make_ready(id).is_err() {
            return;
        }
        let was_ready = || before.iter().filter(|old| old.place == Place::Ready);
        let mut displaced =
            was_ready().filter(|old| self.item(old.id).is_ok_and(|now| now.place != Place::Ready)).peekable();
        let is_a_gain = displaced.peek().is_some()
            && displaced.all(|old| new.beats(old))
            && Hands::holding(self.ready_gear()).shared() <= Hands::holding(was_ready()).shared();
        if !is_a_gain {
            self.gear = before;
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

    /// Of two things that need the same hand or slot, the earlier in the list stays ready.
    pub(crate) fn stow_what_does_not_fit(&mut self) {
        let ready: Vec<usize> = (0..self.gear.len()).filter(|&place| self.gear[place].place == Place::Ready).collect();
        ready.iter().for_each(|&place| self.gear[place].place = Place::Stowed);
        for place in ready {
            self.gear[place].place = self.place_for(&self.gear[place]);
        }
    }

    /// Picks up every thrown weapon.
    pub fn pick_up_thrown(&mut self) {
        self.pick_up(&|_| true);
    }

    pub fn pick_up(&mut self, is_near: &dyn Fn(ItemId) -> bool) {
        for place in 0..self.gear.len() {
            if self.gear[place].place == Place::Thrown && is_near(self.gear[place].id) {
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
        let shared = Hands::holding(self.ready_gear()).shared();
        let held = self.ready_gear().filter(|item| matches!(item.grip(), Some(Grip::OneHand | Grip::TwoHands)));
        shared > 0 && held.rev().take(shared as usize).any(|item| item.id == weapon)
    }

    pub(super) fn gear_fits(&self) -> bool {
        self.ready_gear().all(Item::can_be_ready) && fit_together(&self.ready_gear().collect::<Vec<_>>())
    }
}

impl Item {
    /// Whether it is better than `other`, and can do all that `other` can.
    fn beats(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (ItemKind::Armor(new), ItemKind::Armor(old)) => new.slot == old.slot && new.hits.left > old.hits.left,
            (ItemKind::Weapon(new), ItemKind::Weapon(old)) => {
                let shots = |weapon: &Weapon| weapon.ammunition.map_or(u32::MAX, |stock| stock.left);
                new.damage > old.damage
                    && new.range >= old.range
                    && new.thrown_range >= old.thrown_range
                    && new.knocks_out >= old.knocks_out
                    && (old.inflicts.is_none() || new.inflicts == old.inflicts)
                    && (old.ammunition.is_some() && shots(new) > 0 || shots(new) >= shots(old))
            }
            _ => false,
        }
    }
    pub fn needs_a_hand(&self) -> bool {
        self.weapon().is_some() || self.slot() == Some(ArmorSlot::Shield)
    }

    pub fn must_come_off(&self) -> Result<(), Refusal> {
        if self.is_natural() { Err(Refusal::because(format!("{} does not come off.", self.name))) } else { Ok(()) }
    }

    pub fn can_be_ready(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon(_) | ItemKind::Armor(_))
    }
}
