//! The character sheet: enough to play the whole game from.

pub mod check;
pub mod edit;
pub mod health;

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::game::log::Entry;
use d4::game::{Edit, EditSheet, Outcome, Roster};
use d4::rules::creature::Creature;
use d4::rules::skill::{Skill, SkillUse};
use d4::rules::stat::Stat;
use d4::{Id, dice::percent};
pub use health::bars;

use super::kit::*;
use super::{app, between, later, route};

state! {
    /// The character just rolled, and how the dice fell.
    NEWBORN: Option<(Id, Arc<Entry>)> = None;
}

pub fn path(id: Id) -> String {
    format!("characters/{id}")
}

/// Opens the sheet of whoever a command made.
pub fn open_new(outcome: &Outcome) {
    if let Some(id) = outcome.subject {
        NEWBORN.set(Some((id, outcome.entry.clone())));
        route::go(&path(id));
    }
}

pub fn epitaph(who: &Creature) -> String {
    who.epitaph()
}

pub fn view(id: Id) -> El {
    let world = app::world();
    let Ok(who) = world.game.creature(id) else {
        let gone = empty(Icon::CHARACTER, "This character is not in the open game. Redo or Undo may bring them back.");
        return screen("Nobody here", El::NONE)
            .child(gone.child(link("characters", "See the characters").class("button")));
    };
    let alive = !who.is_dead();
    let play =
        stack([health::view(who), alive.then(|| later::fight_panel(who)).into(), later::spell_panel(who), skills(who)]);
    let kit = stack([between::gear_panel(who), between::level_panel(who), notes(who)]);
    el(".screen sheet").with([head(who), shield_offer(who), el(".sheet-columns").with([play, kit]), birth(who)])
}

fn birth_of(who: &Creature) -> Option<Arc<Entry>> {
    NEWBORN.get().filter(|(id, _)| *id == who.id).map(|(_, entry)| entry)
}

fn head(who: &Creature) -> El {
    let id = who.id;
    let name = input("input.sheet-name", &who.name, move |name| app::send(EditSheet(id, Edit::Name(name))));
    let name = name.label("Name").attr("placeholder", "Nameless").attr("spellcheck", "false");
    let name = name.attr("style", format!("--letters:{}", who.name.chars().count().max(14)));
    let birth = birth_of(who);
    let stats = Stat::iter().map(|stat| {
        let rating = who.stat(stat);
        // The stats are the first things rolled.
        let fell = birth.as_ref().and_then(|entry| drawn_dice(&entry.events.get(stat as usize)?.into()));
        el("button.stat")
            .label(format!("{} {rating}: make a check", stat.name()))
            .with([el("b").child(rating.to_string()), el("span.stat-name").child(stat.short()), fell.into()])
            .on_tap(move || check::open_for_stat(id, stat))
    });
    let tools = el(".sheet-tools").with([
        action(Icon::COIN, "Shop", move || later::open_shop(id)).only_if(!who.is_dead()),
        action(Icon::MUG, "Tavern", move || later::open_tavern(id)).only_if(!who.is_dead()),
        action(Icon::SHARE, "Share", move || later::share_character(id)),
        action(Icon::PRINT, "Print", later::print_page),
        action(Icon::EDIT, "Edit", move || edit::open(id)),
    ]);
    el(".panel sheet-head").class_if(who.is_dead(), "grave").with([
        el("h1.unseen").text(who.called()),
        el(".sheet-title")
            .with([name, el("p.billing").child(if who.is_character() { who.billing() } else { "Monster".into() })]),
        el(".stats").attr("role", "group").label("Stats").with(stats),
        hint("Tap a stat to check it. Roll that number or less."),
        tools,
    ])
}

fn shield_offer(who: &Creature) -> El {
    let (id, Some(shield)) = (who.id, &who.passed_shield) else { return El::NONE };
    let text = format!("The dice also offered a shield ({}), but this weapon takes both hands.", shield.name);
    let swap = button("Keep the shield, re-roll the weapon", move || app::send(Roster::PreferShield(id)));
    el(".banner").with([el("p").child(text), swap]).only_if(birth_of(who).is_some() && !who.is_dead())
}

fn birth(who: &Creature) -> El {
    let Some(entry) = birth_of(who) else { return El::NONE };

    panel("How the dice fell")
        .class("birth")
        .child(el("ol.report").with(entry.events.iter().map(|event| line(&event.unnamed()))))
}

fn skills(who: &Creature) -> El {
    let id = who.id;
    let skill = |&skill: &Skill| {
        let check = skill.check();
        let roll = button(format!("{} {}", check.stat.short(), percent(check.terms(who).chance())), move || {
            check::open(id, check)
        });
        let is_rolled = skill.usage() == SkillUse::Check;
        el("li.item").with([
            el(".grow")
                .with([el("b").child(later::term(skill.name())), el("p.hint").child(later::prose(skill.about()))]),
            roll.label(format!("Check {}", skill.name())).only_if(is_rolled),
        ])
    };
    let none = hint("None. Edit the sheet to add some.").only_if(who.skills.is_empty());
    panel("Skills").with([el("ul.items").with(who.skills.iter().map(skill)), none])
}

fn notes(who: &Creature) -> El {
    let id = who.id;
    let field = input("textarea.ruled", &who.notes, move |notes| app::send(EditSheet(id, Edit::Notes(notes))));
    el(".panel")
        .with([el("h2").child("Notes"), field.label("Notes").attr("placeholder", "Grudges, debts, last words…")])
}
