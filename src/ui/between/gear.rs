//! What a creature holds, wears and carries.

use d4::rules::figure::Figure;
use std::rc::Rc;

use d4::game::collection::{Collect, Homemade};
use d4::game::{Edit, EditSheet, Gear, Handling, UseItem};
use d4::rules::creature::Creature;
use d4::rules::item::{Item, ItemId, ItemKind, Place};
use d4::rules::limits::MOST_WEALTH;
use d4::{Id, words};

use super::{done, item_editor, wares};
use crate::ui::kit::*;
use crate::ui::{app, later, reference};

const SECTIONS: [&str; 4] = ["In hand", "Worn", "On the floor", "Pack"];
const PACK: usize = 3;

state! {
    RECEIVER: Id = Id(0);
    GIFT: i32 = 1;
}

pub fn gear_panel(who: &Creature) -> El {
    panel("Gear").child(view(who))
}

pub fn open(id: Id) {
    dialog::open("Gear", move || {
        app::with_creature(id, &|who| stack([el("h3").text(who.called()), view(who), done()]))
    });
}

/// The figures that gear decides.
pub(super) fn totals(who: &Creature) -> El {
    let spaces = who.spaces();
    el(".figures totals").with([
        figure("GP", &words::grouped(who.gold)),
        figure("Damage", &who.best_damage().to_string()),
        figure("Hits", &who.armor_hits().left.to_string()),
        figure("Spaces", &format!("{}/{}", spaces.used, spaces.total)).class_if(spaces.is_overfull(), "bad"),
    ])
}

pub(super) fn view(who: &Creature) -> El {
    let (id, spaces) = (who.id, who.spaces());
    let section_of = |item: &Item| match item.place {
        Place::Ready => usize::from(!item.needs_a_hand()),
        Place::Thrown => 2,
        Place::Stowed => PACK,
    };
    // One list, so that a row keeps the focus as it moves from hand to pack.
    let mut list = el("ul.items gear").label("Gear");
    for (section, name) in SECTIONS.into_iter().enumerate() {
        let mut items = who.gear.iter().filter(|item| section_of(item) == section).peekable();
        let note = match section {
            PACK => format!("{} of {} spaces", spaces.used, spaces.total),
            _ if items.peek().is_some() => String::new(),
            0 => "Just fists".into(),
            1 => "No armor".into(),
            _ => continue,
        };
        let head = el("li.gear-head").key(key_of(name)).with([el("b").child(name), " ".into(), el("span").child(note)]);
        list = list.child(head).with(items.map(|item| carried(id, item)));
    }
    let is_doubled = app::world().game.house.double_damage;
    stack([
        list,
        el("p.banner")
            .child("More than fits. Drop, sell or give something, or get a Backpack.")
            .only_if(spaces.is_overfull()),
        hint("House rule: every weapon does double this damage.").only_if(is_doubled),
        el(".row even").with([
            action(Icon::PLUS, "Add an item", move || later::open_finder(id)),
            button(icon(Icon::COIN), move || later::open_purse(id))
                .child(format!("Gold: {}", words::grouped(who.gold))),
        ]),
    ])
}

/// What it does, and how much of it is left.
pub(super) fn condition(item: &Item) -> String {
    let Some(stock) = item.stock() else { return item.about() };
    let left = format!("{}/{}", stock.left, stock.full);
    match &item.kind {
        ItemKind::Armor(armor) => format!("{}, {left} Hits", armor.slot),
        ItemKind::Weapon(_) if app::world().game.house.endless_ammunition => item.about(),
        ItemKind::Weapon(_) => format!("{}, {left} shots", item.about()),
        _ => format!("{left} left"),
    }
}

fn carried(who: Id, item: &Item) -> El {
    let id = item.id;
    let name = el("button.gear-name grow")
        .attr("aria-haspopup", "dialog")
        .with([el("b").text(item.called()).child(icon(Icon::EDIT)), " ".into(), el("small").child(condition(item))])
        .on_tap(move || later::open_item(who, id));
    let (verb, handling) = match (&item.kind, item.place) {
        (ItemKind::Potion(_) | ItemKind::Flask(_), _) => ("Drink", None),
        (ItemKind::Supply(_), _) => ("Use", None),
        _ if !item.can_be_ready() || item.is_natural() => ("", None),
        (_, Place::Ready) => ("Stow", Some(Handling::Stow(id))),
        (_, Place::Thrown) => ("Pick up", Some(Handling::Ready(id))),
        _ => (if item.needs_a_hand() { "Wield" } else { "Wear" }, Some(Handling::Ready(id))),
    };
    let act = button(verb, move || match handling.clone() {
        Some(handling) => app::send(Gear(who, handling)),
        None => app::send(UseItem(who, id)),
    });
    el("li.item").key(id.0.into()).with([name, act.label(format!("{verb} {}", item.title())).only_if(!verb.is_empty())])
}

fn hand_over(who: Id, handling: Handling) {
    app::send_then(Gear(who, handling), |outcome| {
        dialog::close();
        app::toast(&outcome.entry);
    });
}

/// A choice of the other characters, and the button that gives. Nothing when there is nobody else.
fn giving(from: Id, gift: Rc<dyn Fn(Id) -> Handling>) -> Option<El> {
    let world = app::world();
    let others = world.game.creatures_who(&|who| who.is_character() && !who.is_dead() && who.id != from);
    let chosen = others.iter().position(|who| who.id == RECEIVER.get()).unwrap_or(0);
    let to = others.get(chosen)?.id;
    let (names, ids): (Vec<&str>, Vec<Id>) = others.iter().map(|who| (who.called(), who.id)).unzip();
    Some(el(".giving").with([
        select("Give to", &names, chosen, move |place| RECEIVER.set(ids[place])),
        button("Give", move || hand_over(from, gift(to))),
    ]))
}

pub fn open_finder(id: Id) {
    wares::open_picker(Some(id), Rc::new(move |item| app::send(Gear(id, Handling::Add(item)))));
}

pub fn open_item(id: Id, item: ItemId) {
    dialog::open("Item", move || {
        app::with_creature(id, &|who| {
            let Ok(held) = who.item(item) else { return hint("That item is no longer here.") };
            let mut fresh = held.clone();
            if let Some(stock) = fresh.stock_mut() {
                stock.left = stock.full;
            }
            let keep =
                button("Keep a copy in the shop", move || app::send(Collect::Add(Homemade::Item(fresh.clone()))));
            stack([
                el("").with([el("h3").child(reference::term(held.called())), hint(&condition(held))]),
                giving(id, Rc::new(move |to| Handling::Give(item, to))).filter(|_| !held.is_natural()).into(),
                item_editor(held, Rc::new(move |item| app::send(Gear(id, Handling::Change(item))))),
                keep.class("quiet"),
                done().child(action(Icon::DELETE, "Drop", move || hand_over(id, Handling::Drop(item)))),
            ])
        })
    });
}

pub fn open_purse(id: Id) {
    GIFT.set(1);
    dialog::open("Gold", move || {
        app::with_creature(id, &|who| {
            let set = move |gold| app::send(EditSheet(id, Edit::Figure(Figure::Gold, gold)));
            let give = giving(id, Rc::new(|to| Handling::GiveGold(GIFT.get() as u32, to))).map(|give| {
                stack([stepper("GP to give away", GIFT.get(), 1, MOST_WEALTH, |gift| GIFT.set(gift)), give])
            });
            stack([stepper("GP in the purse", who.gold as i32, 0, MOST_WEALTH, set), give.into(), done()])
        })
    });
}
