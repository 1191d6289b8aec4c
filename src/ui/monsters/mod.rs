//! The bestiary, encounters, the forecast and the one-shot.

mod block;
mod editor;
mod encounters;
mod forecast;
mod list;
mod one_shot;
mod party;
mod slices;

pub use block::stat_block;
use d4::Id;
use d4::game::collection::{Collect, Homemade};
use d4::game::encounter::Encounter;
use d4::rules::bestiary;
use d4::rules::creature::Creature;
pub use forecast::forecast_panel;
pub use list::open_picker;
pub use one_shot::{adventure, way_back};

use super::kit::*;
use super::{app, dice, route, share};

const ENCOUNTERS: &str = "monsters/encounters";
/// Drafts: the ids that the latest blank pages will be kept under, once something on them is changed.
const NEW_MONSTER: &str = "new monster";
const NEW_ENCOUNTER: &str = "new encounter";

/// The page of a monster or an encounter.
pub fn path(id: Id) -> String {
    format!("monsters/{id}")
}

pub fn view(rest: &str) -> El {
    let id = match rest {
        "" => return home(),
        "encounters" => return encounters::list(),
        id => id.parse().unwrap_or_default(),
    };
    match (homemade(id), monster(id)) {
        (Some(Homemade::Encounter(encounter)), _) => encounters::builder(id, &encounter),
        (Some(_), Some(who)) => editor::view(&who),
        (None, Some(who)) => screen(who.called(), back("monsters")).child(el(".panel").child(entry(&who))),
        _ => {
            let gone = empty(Icon::MONSTER, "It is not on this device. If you just deleted it, Undo brings it back.");
            screen("It got away", back("monsters")).child(gone)
        }
    }
}

fn open_blank(draft: &str) {
    let id = Id::fresh(&mut app::fair_dice());
    app::set_draft(draft, &id.to_string());
    route::go(&path(id));
}

/// What is kept under this id, or the blank page that is waiting to be.
fn homemade(id: Id) -> Option<Homemade> {
    let is = |draft| app::draft(draft) == id.to_string();
    match app::world().collection.get(id) {
        None if is(NEW_MONSTER) => Some(Homemade::Monster(Box::new(bestiary::blank()))),
        None if is(NEW_ENCOUNTER) => Some(Homemade::Encounter(Encounter::default())),
        kept => kept.cloned(),
    }
}

fn monster(id: Id) -> Option<Creature> {
    match homemade(id) {
        Some(Homemade::Monster(who)) => Some(Creature { id, ..*who }),
        _ => bestiary::get(id),
    }
}

fn back(path: &'static str) -> El {
    link(path, icon(Icon::BACK)).class("button quiet").child(if path == ENCOUNTERS { "Encounters" } else { "Bestiary" })
}

/// The heading and the tabs that the two lists share.
fn tabbed(at: &str, actions: El) -> El {
    let tab = |(path, name): (&str, &'static str)| link(path, name).flag("aria-current", path == at);
    let tabs = [("monsters", "Bestiary"), (ENCOUNTERS, "Encounters")].map(tab);
    screen("Monsters", actions).child(el("nav.monster-tabs").label("Monsters").with(tabs))
}

/// Keeps something new, and opens its page.
fn keep(thing: Homemade) {
    app::send_then(Collect::Add(thing), |outcome| route::go(&path(outcome.subject.unwrap_or_default())));
}

/// Share and Delete, for something homemade that is listed at `list`.
fn tools(id: Id, list: &'static str) -> [El; 2] {
    let delete = move || {
        route::go(list);
        app::send(Collect::Discard(id));
    };
    let is_kept = app::world().collection.get(id).is_some();
    [
        action(Icon::SHARE, "Share", move || share::open_for_kept(id)).only_if(is_kept),
        action(Icon::DELETE, "Delete", delete).only_if(is_kept),
    ]
}

fn home() -> El {
    let new = action(Icon::PLUS, "New monster", || open_blank(NEW_MONSTER));
    tabbed("monsters", new).with([
        hint("The rulebook's monsters are lost, so these are ours. It is not their fault."),
        list::finder(el("ul.cards").label("Monsters"), &card),
    ])
}

fn card(who: &Creature, homemade: bool) -> El {
    let id = who.id;
    let blurb = who.monster.as_ref().map_or("", |monster| &monster.blurb);
    // A dialog keeps one's place in the list.
    let name = el("button.monster-name").text(who.called()).on_tap(move || match bestiary::get(id) {
        Some(who) => dialog::open(&who.name.clone(), move || entry(&who)),
        None => route::go(&path(id)),
    });
    el("li.panel monster-card").with([
        name,
        row([block::rating(who), tag("Yours").only_if(homemade)]),
        el("p").child(dice::prose(blurb)),
        hint(&format!("{} HP · {} Armor · {} Combat Dice", who.max_hp, who.armor_hits().full, who.combat_dice)),
    ])
}

fn entry(who: &Creature) -> El {
    let ours = tag("Ours, not the rulebook's").class("ours");
    stack([stat_block(who), row([ours]), row(uses(who.id)).class("even")])
}

/// What can be done with any monster.
fn uses(id: Id) -> [El; 3] {
    let with = move |job: fn(Creature)| move || monster(id).map_or((), job);
    [
        action(Icon::SWORD, "Add to the fight", with(party::add_to_fight)).class("primary"),
        action(Icon::COPY, "Copy and tweak", with(|who| keep(Homemade::Monster(Box::new(who.variant()))))),
        action(Icon::PLUS, "New encounter", with(|who| keep(Homemade::Encounter(who.alone())))),
    ]
}
