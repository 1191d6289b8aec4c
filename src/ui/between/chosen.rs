//! Making a character by choice, a step at a time, beside a preview.

use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::dice::percent;
use d4::game::{Choose, Chosen, CreationStep};
use d4::rules::creature::Creature;
use d4::rules::item::Item;
use d4::rules::race::RACES;
use d4::rules::skill::{SKILLS, Skill};
use d4::rules::spell::SPELLS;
use d4::rules::stat::Stat;

use super::{OnItem, gear, gp, listing, wares};
use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{app, later, route, sheet};

const TITLE: &str = "Choose a character";
const HEADINGS: [&str; 4] = ["Place your rolls", "Pick a race", "Pick two skills", "Go shopping"];

state! {
    /// The stat that is waiting for another to swap with.
    LIFTED: Option<Stat> = None;
}

fn choose(choice: Choose) {
    app::send_then(choice, |_| {});
}

fn go(choice: Choose) {
    app::send_then(choice, |outcome| {
        LIFTED.set(None);
        wares::DEPARTMENT.set(0);
        page::find("#top").as_ref().map(page::focus);
        leptos::prelude::window().scroll_to_with_x_and_y(0.0, 0.0);
        if outcome.entry.events.len() == 1 {
            app::toast(&outcome.entry);
        }
    });
}

pub fn view() -> El {
    let world = app::world();
    let Some(draft) = &world.game.chosen else {
        let pitch = "Roll six stats and put them where you like. Then pick a race and two skills, and spend your gold on \
            everything you own.";
        let begin = button("Roll six stats", || go(Choose::Begin)).class("primary big");
        return screen(TITLE, El::NONE).child(empty(Icon::D4, pitch).child(begin));
    };
    let (who, step) = (&draft.who, draft.step);
    let tab = |(name, to): (String, CreationStep)| {
        let tab = button(name, move || go(Choose::Step(to))).class_if(draft.may_go_to(to).is_err(), "dear");
        if to == step { tab.attr("aria-current", "step") } else { tab }
    };
    let body = match step {
        CreationStep::Stats => stats(who),
        CreationStep::Race => races(who),
        CreationStep::Skills => skills(who),
        _ => shopping(who),
    };
    let onward = match step {
        CreationStep::Gear => button("Finish", || {
            app::send_then(Choose::Finish, |outcome| route::go(&sheet::path(outcome.subject.unwrap_or_default())));
        }),
        _ => button("Next", move || go(Choose::Step(step.next().unwrap_or(step)))),
    };
    let back =
        button("Back", move || go(Choose::Step(step.previous().unwrap_or(step)))).only_if(step > CreationStep::Stats);
    let purse = (step == CreationStep::Gear).then(|| el("b").child(format!("{} left", gp(who.gold))));
    let work = panel(HEADINGS[step as usize])
        .with([body.key(step as u64 + 1), el(".onward").with([back, purse.into(), onward.class("primary")])]);
    screen(TITLE, El::NONE).class("sheet").with([
        el("nav.steps").label("Steps").with(CreationStep::iter().map(|step| (step.to_string(), step)).map(tab)),
        el(".sheet-columns").with([work, preview(draft)]),
    ])
}

/// A row that is picked by tapping anywhere on it.
fn pick(name: &str, about: &str, is_picked: bool, choice: Choose) -> El {
    el("button.pick")
        .pressed(is_picked)
        .with([el("b").text(name), " ".into(), el("small").text(about)])
        .on_tap(move || choose(choice.clone()))
}

fn stats(who: &Creature) -> El {
    let lifted = LIFTED.get();
    let stat = |stat: Stat| {
        let words = el("span").with([el("b").child(stat.name()), " ".into(), el("small").child(stat.about())]);
        el("button.pick placed")
            .pressed(lifted == Some(stat))
            .with([words, " ".into(), el("b.roll").child(who.stats[stat].to_string())])
            .on_tap(move || {
                LIFTED.set(lifted.is_none().then_some(stat));
                if let Some(other) = lifted.filter(|&other| other != stat) {
                    choose(Choose::Swap(other, stat));
                }
            })
    };
    let advice = match lifted {
        Some(stat) => format!("Now tap the stat that should get the {}.", who.stats[stat]),
        None => "Tap two stats to swap them. High is good.".into(),
    };
    stack([hint(&advice).attr("aria-live", "polite"), el(".picks").with(Stat::iter().map(stat))])
}

fn races(who: &Creature) -> El {
    el(".picks").with(RACES.results().map(|race| {
        let about = format!("{}: {}", race.skill().name(), race.skill().about());
        pick(race.name(), &about, who.race == Some(race), Choose::Race(race))
    }))
}

fn skills(who: &Creature) -> El {
    let racial = who.race.map(|race| race.skill());
    let skills = SKILLS.results().filter(|&skill| Some(skill) != racial);
    let spells = || {
        stack([
            el("h3").child("And two spells"),
            el(".picks").with(SPELLS.results().map(|spell| {
                let card = spell.card();

                let about = format!("{} to cast. {}", percent(spell.check().terms(who).chance()), card.effect);
                pick(card.name, &about, who.spells.contains(&spell), Choose::Spell(spell))
            })),
        ])
    };
    stack([
        el(".picks").with(skills.map(|skill| pick(skill.name(), skill.about(), who.has(skill), Choose::Skill(skill)))),
        who.has(Skill::MagicCasting).then(spells).into(),
    ])
}

fn shopping(who: &Creature) -> El {
    let buy: OnItem = Rc::new(|item| app::send(Choose::Buy(item)));
    let goods = match wares::DEPARTMENT.get() {
        wares::OWN_GEAR if who.gear.is_empty() => empty(Icon::COIN, "You own nothing yet, not even trousers."),
        wares::OWN_GEAR => el("ul.items").label("Bought").with(who.gear.iter().map(bought)),
        _ => wares::shelves(Some(who), false, &buy),
    };
    stack([gear::totals(who), wares::tabs(Some("Yours")), goods])
}

fn bought(item: &Item) -> El {
    let id = item.id;
    let put_back = button("Put back", move || choose(Choose::PutBack(id))).label(format!("Put back {}", item.title()));
    listing(item.called(), &item.about(), El::NONE).key(id.0.into()).child(put_back)
}

fn preview(draft: &Chosen) -> El {
    let who = &draft.who;
    let listed = |title: &'static str, names: Vec<String>| {
        el("p").with([el("b").child(title), later::terms(&names.join(", "))]).only_if(!names.is_empty())
    };
    let hp = match draft.reached {
        CreationStep::Stats => "HP will be 3d4 plus Vitality".into(),
        _ => format!("{} HP: {} rolled, plus Vitality", who.max_hp, draft.hp_roll),
    };
    panel("So far").class("preview").with([
        text_field("Name", &who.name, |name| choose(Choose::Name(name))),
        el("p.billing").child(who.billing()),
        el(".figures").with(Stat::iter().map(|stat| figure(stat.short(), &who.stat(stat).to_string()))),
        el("p").child(later::prose(&format!("{hp}. Moves {} ft a turn.", who.movement()))),
        listed("Skills: ", who.skills.iter().map(|skill| skill.name().into()).collect()),
        listed("Spells: ", who.spells.iter().map(|spell| spell.name().into()).collect()),
        listed("Gear: ", who.gear.iter().map(Item::title).collect()),
        button("Start over", || app::send(Choose::Abandon)).class("quiet"),
    ])
}
