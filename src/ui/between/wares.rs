//! Every item there is, printed or homemade, by department: for buying, finding and arming monsters.

use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::game::collection::{Collect, Homemade};
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::rules::drink::Drink;
use d4::rules::item::Item;
use d4::rules::trade::GearChange;
use d4::{Id, words};

use super::item_form::{example, item_editor, kind_of};
use super::{OnItem, done, gp, listing};
use crate::ui::app;
use crate::ui::kit::*;

const DEPARTMENTS: [&str; 3] = ["Weapons", "Armor", "Other"];
/// The place of the tab that follows the departments, for what the customer already has.
pub(super) const OWN_GEAR: usize = DEPARTMENTS.len();
const PAGE: usize = 30;

state! {
    pub(super) DEPARTMENT: usize = 0;
    SHOWN: usize = PAGE;
}

pub(super) fn tabs(own_gear: Option<&str>) -> El {
    let mut names = DEPARTMENTS.to_vec();
    names.extend(own_gear);
    let tabs = choice("Department", &names, DEPARTMENT.get().min(names.len() - 1), |place| {
        DEPARTMENT.set(place);
        SHOWN.set(PAGE);
    });
    tabs.class("departments")
}

/// Offers every item for nothing, and closes once one is picked.
pub fn pick_item(on_pick: OnItem) {
    open_picker(
        None,
        Rc::new(move |item| {
            dialog::close();
            on_pick(item);
        }),
    );
}

pub(super) fn open_picker(who: Option<Id>, on_pick: OnItem) {
    DEPARTMENT.set(0);
    dialog::open("Add an item", move || {
        let world = app::world();
        let who = who.and_then(|who| world.game.creature(who).ok());
        stack([el(".counter").child(tabs(None)), shelves(who, true, &on_pick), done()])
    });
}

/// The open department, with what each item would change for `who`.
pub(super) fn shelves(who: Option<&Creature>, is_free: bool, on_pick: &OnItem) -> El {
    let department = DEPARTMENT.get().min(OWN_GEAR - 1);
    let (world, flasks) = (app::world(), Vec::from_iter(Drink::iter().map(Item::flask)));
    let mut printed: Vec<&Item> = catalogue::all();
    printed.sort_by_key(|item| (item.slot().map(|slot| u8::MAX - slot as u8), item.price));
    printed.extend(&flasks);

    let mut wares: Vec<(&Item, Option<Id>)> = Vec::new();
    for kept in world.collection.kept.iter().rev() {
        if let Homemade::Item(item) = &kept.thing {
            wares.push((item, Some(kept.id)));
        }
    }
    wares.extend(printed.into_iter().map(|item| (item, None)));
    wares.retain(|(item, _)| kind_of(item).min(OWN_GEAR - 1) == department);

    let shown = SHOWN.get();
    let rows = wares.iter().take(shown).map(|&(item, kept)| ware(item, kept, who, is_free, on_pick));
    stack([
        el("ul.items").label(DEPARTMENTS[department]).key(department as u64 + 1).with(rows),
        button("Show more", move || SHOWN.set(shown + PAGE)).only_if(wares.len() > shown),
        action(Icon::EDIT, "Make your own", move || invent(department)),
    ])
}

fn ware(item: &Item, kept: Option<Id>, who: Option<&Creature>, is_free: bool, on_pick: &OnItem) -> El {
    let short = who.filter(|_| !is_free).map_or(0, |who| who.short_of(item.price));
    let change = |change: &GearChange| {
        tag(&format!("{} {} → {}", change.what, words::number(change.from), words::number(change.to)))
            .class(if change.is_welcome() { "good" } else { "plain" })
            .class_if(change.to < 0, "bad")
    };
    let tags = el(".tags")
        .with(who.map(|who| who.fitting(item)).unwrap_or_default().iter().map(change))
        .child((short > 0).then(|| tag(&format!("{} short", gp(short))).class("bad")))
        .child(kept.map(|_| tag("Homemade").class("ours")));
    let (title, picked, on_pick) = (item.title(), item.clone(), on_pick.clone());
    let (word, name) = match is_free {
        true => ("Take".into(), format!("Take {title}")),
        false => (gp(item.price), format!("Buy {title} for {}", gp(item.price))),
    };
    // It stays a live button when too dear, so that a tap can say why.
    let get = button(word, move || on_pick(picked.clone())).class("price").class_if(short > 0, "dear").label(name);
    let edit = kept.map(|id| icon_button(Icon::EDIT, &format!("Edit {title}"), move || open_homemade(id)));
    listing(item.called(), &item.about(), tags).key(kept.unwrap_or_default().0).child(edit).child(get)
}

fn invent(department: usize) {
    let name = ["Pointy Thing", "Sturdy Thing", "Curious Thing"][department];
    app::send_then(Collect::Add(Homemade::Item(Item::new(name, 5, example(department)))), |outcome| {
        open_homemade(outcome.subject.unwrap_or_default());
    });
}

fn open_homemade(id: Id) {
    let on_change: OnItem = Rc::new(move |item| {
        let department = kind_of(&item).min(OWN_GEAR - 1);
        app::send_then(Collect::Change(id, Homemade::Item(item)), move |_| DEPARTMENT.set(department));
    });
    dialog::open("Homemade item", move || {
        let world = app::world();
        let Some(Homemade::Item(item)) = world.collection.get(id) else { return hint("That item is no longer here.") };
        let delete = action(Icon::DELETE, "Delete", move || {
            dialog::close();
            app::send(Collect::Discard(id));
        });
        stack([
            item_editor(item, on_change.clone()),
            hint("It is on sale in every game on this device. Copies already carried stay as they are."),
            done().child(delete),
        ])
    });
}
