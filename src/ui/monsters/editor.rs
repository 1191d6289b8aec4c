//! The page of a homemade monster. Every keystroke is saved.

use d4::rules::figure::Figure;
use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::Id;

use d4::game::collection::{Collect, Homemade};
use d4::game::forecast::Appraisal;
use d4::rules::bestiary;
use d4::rules::creature::{Creature, Monster};
use d4::rules::item::{ArmorSlot, Item, ItemId};
use d4::rules::limits::MOST_WEALTH;
use d4::rules::refusal::Refusal;
use d4::rules::status::{Condition, Status};

use super::{back, slices, stat_block, tools, uses};
use crate::ui::kit::*;
use crate::ui::{app, between, dice, fight, sheet};

state! {
    APPRAISING: bool = false;
}

fn try_change(id: Id, edit: &dyn Fn(&mut Creature) -> Result<(), Refusal>) {
    let Some(mut who) = super::monster(id) else { return };
    match edit(&mut who) {
        Ok(()) => app::send(Collect::Change(id, Homemade::Monster(Box::new(who)))),
        Err(refusal) => notice::problem(refusal.to_string()),
    }
}

fn change(id: Id, edit: &dyn Fn(&mut Creature)) {
    try_change(id, &|who| {
        edit(who);
        Ok(())
    });
}

fn change_block(id: Id, edit: &dyn Fn(&mut Monster)) {
    change(id, &|who| edit(who.monster.get_or_insert_default()));
}

pub fn view(who: &Creature) -> El {
    let (id, Some(monster)) = (who.id, &who.monster) else { return El::NONE };
    let words = panel("Who it is").with([
        text_field("Monster name", &who.name, move |name| change(id, &|who| who.name.clone_from(&name))),
        text_area("Description", &monster.blurb, move |text| change_block(id, &|it| it.blurb = text.clone().into())),
        text_field("Threat it shouts", &monster.threat, move |text| {
            change_block(id, &|it| it.threat = text.clone().into())
        }),
        text_area("Body parts to loot, one a line", &monster.parts.join("\n"), move |text| {
            change_block(id, &|it| it.list_parts(&text))
        }),
        text_area("Notes", &who.notes, move |notes| change(id, &|who| who.notes.clone_from(&notes))),
    ]);
    let on_edit: sheet::edit::OnEdit = Rc::new(move |edit| try_change(id, &|who| edit.apply(who)));
    let numbers =
        panel("Numbers").child(sheet::edit::form(who, &[Figure::MaxHp, Figure::CombatDice, Figure::Gold], &on_edit));
    let preview = panel("Stat block").with([stat_block(who), row(uses(id)).class("even").with(tools(id, "monsters"))]);
    screen(who.called(), back("monsters")).class("monster-page").child(el(".monster-columns").with([
        stack([words, numbers, gear(who), traits(who, monster), worth(id, monster)]),
        preview.class("monster-preview"),
    ]))
}

/// A line of a list, with buttons to change and remove it.
fn entry(name: &str, about: &str, edit: Rc<dyn Fn()>, remove: Rc<dyn Fn()>) -> El {
    el("li.item").with([
        el(".grow").with([el("b").text(name), dice::remark(about)]),
        icon_button(Icon::EDIT, &format!("Edit {name}"), move || edit()),
        icon_button(Icon::DELETE, &format!("Remove {name}"), move || {
            app::stop_typing();
            remove();
        }),
    ])
}

type PartForm = Rc<dyn Fn(&Creature) -> Option<El>>;

/// A dialog over a part of the monster, which an undo may take away.
fn open_part(id: Id, title: &str, form: PartForm) {
    dialog::open(title, move || {
        let form = super::monster(id).and_then(|who| form(&who));
        let done = el(".actions").child(button("Done", dialog::close).class("primary"));
        stack([form.unwrap_or_else(|| hint("That is no longer here.")), done])
    });
}

fn edit_item(id: Id, item: ItemId) {
    let rewrite = Rc::new(move |item: Item| try_change(id, &|who| who.rewrite(item.clone())));
    open_part(
        id,
        "Attack, armor or loot",
        Rc::new(move |who| Some(between::item_editor(who.item(item).ok()?, rewrite.clone()))),
    );
}

fn gear(who: &Creature) -> El {
    let id = who.id;
    let give = move |item: Item| {
        app::stop_typing();
        change(id, &|who| _ = who.take(item.clone()));
    };
    let grow = move |item: fn() -> Item| {
        move || {
            give(item());
            if let Some(item) = super::monster(id).and_then(|mut who| who.gear.pop()) {
                edit_item(id, item.id);
            }
        }
    };
    let line = |item: &Item| {
        let held = item.id;
        let remove = move || try_change(id, &|who| who.give_up(held).map(drop));
        entry(&item.name, &item.about(), Rc::new(move || edit_item(id, held)), Rc::new(remove))
    };
    panel("Attacks and armor").with([
        el("ul.items").with(who.gear.iter().map(line)),
        row([
            action(Icon::SWORD, "Add an attack", grow(bestiary::claws)),
            action(Icon::SHIELD, "Add a hide", grow(bestiary::hide)).only_if(who.worn(ArmorSlot::Natural).is_none()),
            action(Icon::COIN, "Add gear", move || between::pick_item(Rc::new(give))),
        ])
        .class("even"),
    ])
}

fn edit_status(id: Id, place: usize) {
    let rewrite = Rc::new(move |status: Status| {
        change(id, &|who| _ = who.statuses.get_mut(place).map(|old| *old = status.clone()))
    });
    open_part(
        id,
        "Starting status",
        Rc::new(move |who| Some(fight::status_editor(who.statuses.get(place)?, rewrite.clone()))),
    );
}

fn traits(who: &Creature, monster: &Monster) -> El {
    let (id, count) = (who.id, who.statuses.len());
    let immunity = |condition: Condition| {
        let immune = monster.immunities.contains(&condition);
        let toggle = move |it: &mut Monster| match immune {
            true => it.immunities.retain(|&other| other != condition),
            false => it.immunities.push(condition),
        };
        checkbox(condition.name(), immune, move || change_block(id, &toggle)).class("chip")
    };
    let status = |(place, status): (usize, &Status)| {
        let remove = move || change(id, &|who| _ = (place < who.statuses.len()).then(|| who.statuses.remove(place)));
        entry(&status.name, &status.about(), Rc::new(move || edit_status(id, place)), Rc::new(remove))
    };
    let add_status = move || {
        change(id, &|who| who.statuses.push(bestiary::lasting_invisibility()));
        edit_status(id, count);
    };
    panel("Traits").with([
        row([
            checkbox("Flies", monster.flies, move || change_block(id, &|it| it.flies ^= true)).class("chip"),
            checkbox("Sees the invisible", monster.sees_invisible, move || {
                change_block(id, &|it| it.sees_invisible ^= true)
            })
            .class("chip"),
        ]),
        el("fieldset.field").with([el("legend").child("Can never be"), row(Condition::iter().map(immunity))]),
        el("ul.items").with(who.statuses.iter().enumerate().map(status)),
        action(Icon::PLUS, "Add a starting status", add_status),
    ])
}

fn worth(id: Id, monster: &Monster) -> El {
    let busy = APPRAISING.get();
    let set = move |worth: i32| change_block(id, &|it| it.worth = worth as u32);
    let appraise = move || {
        let Some(who) = super::monster(id).filter(|_| !busy) else { return };
        let mut appraisal = Appraisal::new(who);
        APPRAISING.set(true);
        slices::start(Box::new(move || {
            let Some(worth) = appraisal.work() else { return true };
            APPRAISING.set(false);
            app::stop_typing();
            set(worth as i32);
            notice::toast(format!("Worth {worth} EXP, say the survivors."));
            false
        }));
    };
    panel("What it is worth").with([
        el(".fields").with([
            stepper("EXP", monster.worth as i32, 0, MOST_WEALTH, set),
            button(if busy { "Fighting it…" } else { "Work it out" }, appraise).flag("aria-disabled", busy),
        ]),
        hint("Working it out feeds it a few thousand new characters, as was done for the bestiary."),
    ])
}
