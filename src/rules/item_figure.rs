//! The numbers on an item, any of which may be written over.

use std::ops::RangeInclusive;

use super::item::{Item, ItemKind, Stock};
use super::limits::{MOST_DICE, MOST_POINTS, MOST_SIDES, MOST_STAT, MOST_WEALTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum ItemFigure {
    Price,
    Damage,
    Range,
    /// 0 for a weapon that is not made for throwing.
    ThrownRange,
    /// 0 for a weapon that does not shoot.
    Shots,
    ShotsLeft,
    Hits,
    HitsLeft,
    Uses,
    UsesLeft,
    Spaces,
    HealingDice,
    HealingSides,
    HealingBonus,
}

use ItemFigure::*;

impl ItemFigure {
    pub const fn name(self) -> &'static str {
        match self {
            Price => "Price in GP",
            Damage => "Damage",
            Range => "Range in ft",
            ThrownRange => "Made to throw, ft",
            Shots => "Shots when full",
            ShotsLeft => "Shots left",
            Hits => "Hits when new",
            HitsLeft => "Hits left",
            Uses => "Uses when new",
            UsesLeft => "Uses left",
            Spaces => "Spaces added",
            HealingDice => "Healing dice",
            HealingSides => "Sides",
            HealingBonus => "Plus",
        }
    }

    /// Whether it counts what is left, and so says nothing of a new item.
    pub const fn is_remainder(self) -> bool {
        matches!(self, ShotsLeft | HitsLeft | UsesLeft)
    }

    /// `None` if this kind of item has no such number.
    pub fn of(self, item: &Item) -> Option<i32> {
        Some(match (self, &item.kind) {
            (Price, _) => item.price as i32,
            (Damage, ItemKind::Weapon(weapon)) => weapon.damage,
            (Range, ItemKind::Weapon(weapon)) => weapon.range as i32,
            (ThrownRange, ItemKind::Weapon(weapon)) => weapon.thrown_range.unwrap_or(0) as i32,
            (Shots, ItemKind::Weapon(_)) | (Hits, ItemKind::Armor(_)) | (Uses, ItemKind::Supply(_)) => {
                item.stock().map_or(0, |stock| stock.full as i32)
            }
            (ShotsLeft, ItemKind::Weapon(_)) | (HitsLeft, ItemKind::Armor(_)) | (UsesLeft, ItemKind::Supply(_)) => {
                item.stock()?.left as i32
            }
            (Spaces, ItemKind::Container(spaces)) => *spaces as i32,
            (HealingDice, ItemKind::Potion(heals)) => heals.count as i32,
            (HealingSides, ItemKind::Potion(heals)) => heals.sides as i32,
            (HealingBonus, ItemKind::Potion(heals)) => heals.plus,
            _ => return None,
        })
    }

    pub fn range(self, item: &Item) -> RangeInclusive<i32> {
        match self {
            Price => 0..=MOST_WEALTH,
            Damage | Range | ThrownRange | Shots | Hits | Uses => 0..=MOST_POINTS,
            ShotsLeft | HitsLeft | UsesLeft => 0..=item.stock().map_or(0, |stock| stock.full as i32),
            Spaces => 0..=MOST_STAT,
            HealingDice => 0..=MOST_DICE,
            HealingSides => 1..=MOST_SIDES,
            HealingBonus => -MOST_POINTS..=MOST_POINTS,
        }
    }

    /// Does nothing to an item that has no such number. Making room for more never adds to what is left, so no order
    /// of changes is a free repair.
    pub fn set(self, item: &mut Item, value: i32) {
        let count = value as u32;
        let resized = |old: Stock| Stock { left: old.left.min(count), full: count };
        match (self, &mut item.kind) {
            (Price, _) => item.price = count,
            (Damage, ItemKind::Weapon(weapon)) => weapon.damage = value,
            (Range, ItemKind::Weapon(weapon)) => weapon.range = count,
            (ThrownRange, ItemKind::Weapon(weapon)) => weapon.thrown_range = (count > 0).then_some(count),
            (Shots, ItemKind::Weapon(weapon)) => {
                weapon.ammunition = (count > 0).then(|| weapon.ammunition.map_or(Stock::new(count), resized));
            }
            (ShotsLeft, ItemKind::Weapon(weapon)) => weapon.ammunition.iter_mut().for_each(|shots| shots.left = count),
            (Hits, ItemKind::Armor(armor)) => armor.hits = resized(armor.hits),
            (HitsLeft, ItemKind::Armor(armor)) => armor.hits.left = count,
            (Uses, ItemKind::Supply(uses)) => *uses = resized(*uses),
            (UsesLeft, ItemKind::Supply(uses)) => uses.left = count,
            (Spaces, ItemKind::Container(spaces)) => *spaces = count,
            (HealingDice, ItemKind::Potion(heals)) => (heals.count, heals.sides) = (count, heals.sides.max(1)),
            (HealingSides, ItemKind::Potion(heals)) => heals.sides = count,
            (HealingBonus, ItemKind::Potion(heals)) => heals.plus = value,
            _ => {}
        }
    }
}
