//! The form that writes any item: carried, homemade or a monster's.

use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::dice::Formula;

use d4::rules::drink::Drink;
use d4::rules::item::{Armor, ArmorSlot, Grip, Item, ItemKind, Stock, Weapon};
use d4::rules::limits::{MOST_POINTS, MOST_STAT, MOST_WEALTH};
use d4::rules::status::Status;

use super::OnItem;
use crate::ui::fight;
use crate::ui::kit::*;

const KINDS: [&str; 7] = ["Weapon", "Armor", "Plain thing", "Container", "Potion", "Flask", "Supply"];
const GRIPS: [Grip; 4] = [Grip::OneHand, Grip::TwoHands, Grip::Knuckles, Grip::Natural];

/// A modest example of the kind at this place in [`KINDS`].
pub(super) fn example(kind: usize) -> ItemKind {
    match kind {
        0 => ItemKind::Weapon(Weapon::melee(3, Grip::OneHand)),
        1 => ItemKind::Armor(Armor { slot: ArmorSlot::Upper, hits: Stock::new(5) }),
        2 => ItemKind::Plain,
        3 => ItemKind::Container(3),
        4 => ItemKind::Potion(Formula::d4(1, 1)),
        5 => ItemKind::Flask(Drink::Ale),
        _ => ItemKind::Supply(Stock::new(10)),
    }
}

pub(super) fn kind_of(item: &Item) -> usize {
    match item.kind {
        ItemKind::Weapon(_) => 0,
        ItemKind::Armor(_) => 1,
        ItemKind::Plain => 2,
        ItemKind::Container(_) => 3,
        ItemKind::Potion(_) => 4,
        ItemKind::Flask(_) => 5,
        ItemKind::Supply(_) => 6,
    }
}

#[derive(Clone)]
struct Form(Rc<(Item, OnItem)>);

type Set = fn(&mut Item, i32);

impl Form {
    fn change(&self, change: &dyn Fn(&mut Item)) {
        let mut item = self.0.0.clone();
        change(&mut item);
        self.0.1(item);
    }

    fn between(&self, label: &str, value: i32, least: i32, most: i32, set: Set) -> El {
        let form = self.clone();
        stepper(label, value, least, most, move |value| form.change(&|item| set(item, value)))
    }

    fn number(&self, label: &str, value: u32, set: Set) -> El {
        self.between(label, value as i32, 0, MOST_POINTS, set)
    }

    fn pick(&self, label: &str, options: &[&str], chosen: usize, set: Set) -> El {
        let form = self.clone();
        select(label, options, chosen, move |place| form.change(&|item| set(item, place as i32)))
    }

    fn full(&self, label: &str) -> El {
        self.number(label, self.0.0.stock().map_or(0, |stock| stock.full), resize)
    }

    fn left(&self, label: &str) -> El {
        let Some(Stock { left, full }) = self.0.0.stock() else { return El::NONE };
        self.between(label, left as i32, 0, full as i32, |item, left| {
            if let Some(stock) = item.stock_mut() {
                stock.left = left as u32;
            }
        })
    }
}

/// Something full stays full, and a weapon with room for no ammunition does not shoot.
fn resize(item: &mut Item, full: i32) {
    let full = full as u32;
    let left = item.stock().filter(|old| old.left < old.full).map_or(full, |old| old.left.min(full));
    if let ItemKind::Weapon(weapon) = &mut item.kind {
        weapon.ammunition = (full > 0).then_some(Stock { left, full });
    } else if let Some(stock) = item.stock_mut() {
        *stock = Stock { left, full };
    }
}

/// A field's `Set`, for a part of one kind of item.
macro_rules! set {
    ($kind:ident($part:ident), $value:ident => $change:expr) => {
        |item, $value| {
            if let ItemKind::$kind($part) = &mut item.kind {
                $change;
            }
        }
    };
}

/// `on_change` gets the whole item after every keystroke.
pub fn item_editor(item: &Item, on_change: OnItem) -> El {
    let form = Form(Rc::new((item.clone(), on_change)));
    let named = form.clone();
    let name = text_field("Item name", &item.name, move |name| named.change(&|item| item.name = name.clone().into()));
    let fields = el(".fields").with([
        form.pick("Kind", &KINDS, kind_of(item), |item, kind| item.kind = example(kind as usize)),
        form.between("Price in GP", item.price as i32, 0, MOST_WEALTH, |item, price| item.price = price as u32),
    ]);
    let fields = match &item.kind {
        ItemKind::Plain => fields,
        ItemKind::Weapon(weapon) => weapon_fields(fields, &form, weapon),
        ItemKind::Armor(armor) => fields.with([
            form.full("Hits when new"),
            form.left("Hits left"),
            form.pick(
                "Worn as",
                &["Shield", "Helmet", "Upper", "Lower", "Natural"],
                armor.slot as usize,
                set!(Armor(armor), place => armor.slot = Vec::from_iter(ArmorSlot::iter())[place as usize]),
            ),
        ]),
        ItemKind::Container(spaces) => fields.child(form.between(
            "Spaces added",
            *spaces as i32,
            0,
            MOST_STAT,
            set!(Container(spaces), to => *spaces = to as u32),
        )),
        ItemKind::Potion(heals) => fields.with([
            form.between(
                "Healing dice",
                heals.count as i32,
                0,
                100,
                set!(Potion(heals), to => heals.count = to as u32),
            ),
            form.between("Sides", heals.sides as i32, 1, 100, set!(Potion(heals), to => heals.sides = to as u32)),
            form.between("Plus", heals.plus, -MOST_POINTS, MOST_POINTS, set!(Potion(heals), to => heals.plus = to)),
        ]),
        ItemKind::Flask(drink) => fields.child(form.pick(
            "Filled with",
            &Vec::from_iter(Drink::iter().map(Drink::name)),
            *drink as usize,
            set!(Flask(drink), place => *drink = Vec::from_iter(Drink::iter())[place as usize]),
        )),
        ItemKind::Supply(_) => fields.with([form.full("Uses when new"), form.left("Uses left")]),
    };
    stack([name, fields, item.weapon().map(|weapon| inflicted(&form, weapon.inflicts.as_deref())).into()])
}

fn weapon_fields(fields: El, form: &Form, weapon: &Weapon) -> El {
    fields.with([
        form.number("Damage", weapon.damage as u32, set!(Weapon(weapon), to => weapon.damage = to)),
        form.pick(
            "Held in",
            &["One hand", "Two hands", "A shared hand", "No hand (claws)"],
            weapon.grip as usize,
            set!(Weapon(weapon), place => weapon.grip = GRIPS[place as usize]),
        ),
        form.number("Range in ft", weapon.range, set!(Weapon(weapon), to => weapon.range = to as u32)),
        form.number(
            "Made to throw, ft",
            weapon.thrown_range.unwrap_or(0),
            set!(Weapon(weapon), to => weapon.thrown_range = (to > 0).then_some(to as u32)),
        ),
        form.full("Shots when full"),
        form.left("Shots left"),
        form.pick(
            "Can Knock Out",
            &["No", "Yes"],
            weapon.knocks_out.into(),
            set!(Weapon(weapon), place => weapon.knocks_out = place == 1),
        ),
    ])
}

fn inflicted(form: &Form, now: Option<&Status>) -> El {
    let form = form.clone();
    let set = move |status: Option<Status>| {
        form.change(&|item| {
            if let ItemKind::Weapon(weapon) = &mut item.kind {
                weapon.inflicts = status.clone().map(Box::new);
            }
        });
    };
    match now {
        Some(status) => button(format!("Stop causing {}", status.labelled()), move || set(None)),
        None => button("Make hits cause a status", move || {
            let set = set.clone();
            fight::pick_status(Rc::new(move |status| set(Some(status))));
        }),
    }
}
