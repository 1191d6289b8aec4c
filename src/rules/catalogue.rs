//! The printed equipment, armor and weapons, in the order of their tables.

use super::item::Grip::{Knuckles, OneHand, TwoHands};
use super::item::{Armor, ArmorSlot, Grip, Item, ItemKind, Stock, Weapon};
use super::table::Row::{Gives, RollAgain};
use super::table::{Table, table};
use crate::dice::Formula;

/// A row of the equipment table.
#[derive(Clone, Copy, Debug)]
pub enum Equipment {
    Item(&'static Item),
    /// Filled from the alcohol table.
    Flask,
}

const fn plain(name: &'static str, price: u32) -> Item {
    Item::new(name, price, ItemKind::Plain)
}

pub static EQUIPMENT: Table<Equipment> = table!(
    "Equipment",
    4,
    [
        Equipment::Item(&plain("Grappling Hook and Rope", 5)),
        Equipment::Item(&plain("30 ft Rope", 2)),
        Equipment::Item(&plain("Bag of Marbles", 2)),
        Equipment::Item(&plain("Fishing Pole", 3)),
        Equipment::Item(&plain("Tent", 4)),
        Equipment::Item(&CANDLE),
        Equipment::Item(&Item::new("Backpack", 1, ItemKind::Container(3))),
        Equipment::Item(&plain("Deck of Cards", 3)),
        Equipment::Flask,
        Equipment::Item(&TORCH),
        Equipment::Item(&Item::new("Box of Matches", 3, ItemKind::Supply(Stock::new(20)))),
        Equipment::Item(&Item::new("Healing Potion", 10, ItemKind::Potion(Formula::d4(1, 1)))),
        Equipment::Item(&Item::new("Bag of Holding", 25, ItemKind::Container(4))),
    ]
);

static CANDLE: Item = plain("Candle", 1);
static TORCH: Item = plain("Torch", 1);

impl Item {
    /// The feet that it lights on a map, if it is the catalogue's Torch or Candle. The distances are our rulings.
    #[inline(always)]
    pub fn light(&self) -> Option<u32> {
        match self.kind {
            ItemKind::Plain if self.name == TORCH.name => Some(15),
            ItemKind::Plain if self.name == CANDLE.name => Some(5),
            _ => None,
        }
    }
}

/// The rulebook prices the hook and its rope apart, so the shop sells it alone too.
static HOOK: Item = plain("Grappling Hook", 3);

pub const fn armor(name: &'static str, slot: ArmorSlot, hits: u32, price: u32) -> Item {
    Item::new(name, price, ItemKind::Armor(Armor { slot, hits: Stock::new(hits) }))
}

pub static UPPER_ARMOR: Table<&Item> = Table {
    name: "Upper Armor",
    dice: Formula::d4(2, 0),
    rows: &[
        Gives(&armor("Chain Mail", ArmorSlot::Upper, 18, 15)),
        Gives(&armor("Plain Ol' Shirt", ArmorSlot::Upper, 0, 1)),
        Gives(&armor("Studded Leather", ArmorSlot::Upper, 10, 8)),
        Gives(&armor("Leather Jerkin", ArmorSlot::Upper, 5, 5)),
        Gives(&armor("Jacket", ArmorSlot::Upper, 2, 2)),
        RollAgain,
        Gives(&armor("Splint Mail", ArmorSlot::Upper, 22, 20)),
    ],
};

pub static LOWER_ARMOR: Table<&Item> = Table {
    name: "Lower Armor",
    dice: Formula::d4(2, 0),
    rows: &[
        Gives(&armor("Chain Mail", ArmorSlot::Lower, 20, 18)),
        Gives(&armor("Plain Ol' Pants", ArmorSlot::Lower, 0, 1)),
        Gives(&armor("Studded Leather", ArmorSlot::Lower, 12, 10)),
        Gives(&armor("Leather", ArmorSlot::Lower, 6, 6)),
        Gives(&armor("Reinforced Trousers", ArmorSlot::Lower, 3, 2)),
        RollAgain,
        Gives(&armor("Splint Mail", ArmorSlot::Lower, 25, 22)),
    ],
};

pub static OTHER_ARMOR: Table<Option<&Item>> = Table {
    name: "Other Armor",
    dice: Formula::d4(2, 0),
    rows: &[
        RollAgain,
        Gives(Some(&armor("Wooden Shield", ArmorSlot::Shield, 6, 5))),
        Gives(Some(&armor("Helmet", ArmorSlot::Helmet, 4, 3))),
        Gives(None),
        Gives(None),
        Gives(Some(&armor("Iron Shield", ArmorSlot::Shield, 10, 9))),
        Gives(None),
    ],
};

const fn melee(name: &'static str, grip: Grip, damage: i32, price: u32) -> Item {
    Item::new(name, price, ItemKind::Weapon(Weapon::melee(damage, grip)))
}

const fn blunt(name: &'static str, damage: i32, price: u32) -> Item {
    let mut weapon = Weapon::melee(damage, OneHand);
    weapon.knocks_out = true;
    Item::new(name, price, ItemKind::Weapon(weapon))
}

const fn bow(name: &'static str, grip: Grip, range: u32, shots: u32, damage: i32, price: u32) -> Item {
    let mut weapon = Weapon::melee(damage, grip);
    weapon.range = range;
    weapon.ammunition = Some(Stock::new(shots));
    Item::new(name, price, ItemKind::Weapon(weapon))
}

const fn spear() -> Item {
    let mut weapon = Weapon::melee(3, OneHand);
    weapon.range = 5;
    weapon.thrown_range = Some(25);
    Item::new("Spear", 5, ItemKind::Weapon(weapon))
}

pub static WEAPONS: Table<&Item> = table!(
    "Weapons",
    5,
    [
        &bow("Heavy Crossbow", TwoHands, 100, 20, 4, 15),
        &bow("Longbow", TwoHands, 110, 25, 3, 11),
        &bow("Light Crossbow", TwoHands, 80, 20, 3, 12),
        &spear(),
        &bow("Hand Crossbow", OneHand, 60, 20, 2, 9),
        &melee("Hand Axe", OneHand, 3, 6),
        &melee("Spiked Knuckles", Knuckles, 2, 5),
        &melee("Dagger", OneHand, 2, 3),
        &blunt("Mace", 3, 8),
        &blunt("Club", 2, 2),
        &melee("War Hammer", OneHand, 3, 8),
        &melee("Short Sword", OneHand, 3, 7),
        &bow("Short Bow", TwoHands, 80, 25, 2, 8),
        &melee("Longsword", OneHand, 4, 9),
        &melee("Battle Axe", TwoHands, 4, 9),
        &melee("Broadsword", TwoHands, 5, 14),
    ]
);

/// Every printed weapon, piece of armor and piece of equipment except the flask, which needs a drink.
pub fn all() -> Vec<&'static Item> {
    let mut items = Vec::new();
    for table in [&WEAPONS, &UPPER_ARMOR, &LOWER_ARMOR] {
        items.extend(table.results());
    }
    items.extend(OTHER_ARMOR.results().flatten());
    for row in EQUIPMENT.results() {
        if let Equipment::Item(item) = row {
            items.push(item);
        }
    }
    items.push(&HOOK);
    items
}

/// The printed item of this name. Where the upper and lower tables share a name, the upper one.
pub fn named(name: &str) -> Option<Item> {
    all().into_iter().find(|item| item.name == name).cloned()
}
