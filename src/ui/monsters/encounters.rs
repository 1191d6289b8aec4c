//! Saved encounters, and the builder.

use d4::Id;
use d4::game::collection::{Collect, Homemade};
use d4::game::encounter::{Encounter, MOST_MONSTERS};
use d4::game::forecast::{Outlook, Suggestion};
use d4::rules::creature::Creature;
use d4::words;

use super::block::{rating, stat_block};
use super::{
    ENCOUNTERS, NEW_ENCOUNTER, back, homemade, keep, open_blank, open_picker, party, path, slices, tabbed, tools,
};
use crate::browser::location;
use crate::ui::app;
use crate::ui::kit::*;

state! {
    SEARCHING: Option<Outlook> = None;
}

pub fn list() -> El {
    let world = app::world();
    let mut cards = Vec::new();
    for kept in world.collection.kept.iter().rev() {
        if let Homemade::Encounter(encounter) = &kept.thing {
            let name = link(&path(kept.id), encounter.called().to_owned()).class("monster-name");
            let card = [name, el("p").child(encounter.summary()), party::start_button(encounter)];
            cards.push(el("li.panel monster-card").key(kept.id.0).with(card));
        }
    }
    let none =
        empty(Icon::MONSTER, "No encounters yet. Build one, ask for a suggestion, or borrow three from the one-shot.");
    let none = none.child(link("adventure", "Read the one-shot").class("button")).only_if(cards.is_empty());
    let new = action(Icon::PLUS, "New encounter", || open_blank(NEW_ENCOUNTER));
    tabbed(ENCOUNTERS, new).with([
        suggestions(None),
        party::chooser(),
        el("ul.cards").label("Encounters").with(cards),
        none,
    ])
}

fn change(id: Id, edit: &dyn Fn(&mut Encounter)) {
    if let Some(Homemade::Encounter(mut encounter)) = homemade(id) {
        edit(&mut encounter);
        app::send(Collect::Change(id, Homemade::Encounter(encounter)));
    }
}

/// A change that is an undo step of its own.
fn step(id: Id, edit: &dyn Fn(&mut Encounter)) {
    app::stop_typing();
    change(id, edit);
    app::stop_typing();
}

/// The result replaces the monsters of the encounter `into`, or else is a new encounter.
fn suggestions(into: Option<Id>) -> El {
    let searching = SEARCHING.get();
    let choice = |wanted: Outlook| {
        let label = if searching == Some(wanted) { "Auditioning…".into() } else { wanted.to_string() };
        button(label, move || suggest(wanted, into)).flag("aria-disabled", searching.is_some())
    };
    el("fieldset.field")
        .with([el("legend").child("Suggest an encounter"), row(Suggestion::CHOICES.map(choice)).class("even")])
}

fn suggest(wanted: Outlook, into: Option<Id>) {
    if SEARCHING.get().is_some() {
        return;
    }
    let mut search = match Suggestion::new(party::game(), wanted, app::fair_dice()) {
        Ok(search) => search,
        Err(refusal) => return notice::problem(refusal.to_string()),
    };
    SEARCHING.set(Some(wanted));
    let asked_at = location::path();
    slices::start(Box::new(move || {
        if location::path() == asked_at {
            let Some(found) = search.work() else { return true };
            notice::announce(format!("Suggested: {}", found.summary()));
            match into {
                Some(id) => step(id, &|encounter| encounter.recast(&found)),
                None => keep(Homemade::Encounter(found)),
            }
        }
        SEARCHING.set(None);
        false
    }));
}

pub fn builder(id: Id, encounter: &Encounter) -> El {
    let group = |(who, count): (Creature, u32)| {
        let (monster, name) = (who.id, who.called().to_owned());
        let set = move |count: i32| step(id, &|encounter| encounter.set_count(monster, count as u32));
        let title = el("button.monster-pick").child(el("span").with([el("b").text(&name), " ".into(), rating(&who)]));
        el("li.item monster-group").key(monster.0).with([
            title.on_tap(move || open_block(who.clone())),
            row([
                stepper(&format!("Number of {name}"), count as i32, 1, MOST_MONSTERS as i32, set),
                icon_button(Icon::DELETE, &format!("Remove {name}"), move || set(0)),
            ]),
        ])
    };
    let add = move || open_picker(move |who, count| step(id, &|encounter| encounter.add(who, count)));
    let total = match encounter.groups.is_empty() {
        true => "An empty room. Add monsters, or ask for a suggestion.".into(),
        false => format!("{} EXP in all.", words::grouped(encounter.worth())),
    };
    let line_up = panel("Line-up").with([
        text_field("Encounter name", &encounter.name, move |name| change(id, &|it| it.name.clone_from(&name))),
        el("ul.items").label("Monsters").with(encounter.roster().into_iter().map(group)),
        hint(&total),
        row([
            action(Icon::PLUS, "Add monsters", add),
            party::start_button(encounter),
            party::surprise_button(encounter),
        ])
        .class("even"),
        suggestions(Some(id)),
    ]);
    let forecast = (!encounter.groups.is_empty()).then(|| party::forecast(encounter));
    screen(encounter.called(), back(ENCOUNTERS)).class("monster-page").with([
        el(".monster-columns").with([line_up, stack([forecast.into(), party::chooser()])]),
        text_area("Notes", &encounter.notes, move |notes| change(id, &|it| it.notes.clone_from(&notes))),
        row(tools(id, ENCOUNTERS)),
    ])
}

pub fn open_block(who: Creature) {
    let title = who.called().to_owned();
    dialog::open(&title, move || stat_block(&who));
}
