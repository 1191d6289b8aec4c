//! Making a check: pick the Difficulty, see the chance, roll, and read the dice.

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::Id;
use d4::dice::percent;
use d4::game::RollCheck;
use d4::game::log::Entry;
use d4::game::wording::Line;
use d4::rules::check::{Check, CheckFor, DIFFICULTIES, STANDARD_DIFFICULTY};
use d4::rules::creature::Creature;
use d4::rules::limits::MOST_SHIFT;

use d4::rules::stat::Stat;

use crate::ui::kit::*;
use crate::ui::{app, later};

state! {
    CHECK: Check = Check::new(Stat::Str, STANDARD_DIFFICULTY);
    ROLLED: Option<Arc<Entry>> = None;
}

pub fn open_for_stat(who: Id, stat: Stat) {
    open(who, Check::new(stat, STANDARD_DIFFICULTY));
}

pub fn open(who: Id, check: Check) {
    open_for_many(vec![who], check);
}

/// One check, which each of them makes with their own modifiers.
pub fn open_for_many(who: Vec<Id>, check: Check) {
    choose(check);
    dialog::open(if who.len() > 1 { "Group check" } else { "Make a check" }, move || view(&who));
}

/// A check that a story calls for, under what it says will come of it.
pub fn open_with_stakes(title: &str, who: Vec<Id>, check: Check, stakes: Box<dyn Fn() -> El>) {
    choose(check);
    dialog::open(title, move || stack([stakes(), view(&who)]));
}

fn choose(check: Check) {
    CHECK.set(check);
    ROLLED.set(None);
}

fn view(ids: &[Id]) -> El {
    let (world, check) = (app::world(), CHECK.get());
    let who: Vec<&Creature> = ids.iter().filter_map(|&id| world.game.creature(id).ok()).collect();
    let alone = if let [one] = who[..] { Some(one) } else { None };
    let difficulty = |(name, difficulty): (&&'static str, i32)| {
        let other = Check { difficulty, ..check };
        let chance = alone.map(|who| el("small").child(percent(other.terms(who).chance())));
        let key = el("button.button difficulty").child(el("b").child(difficulty.to_string())).child(chance);
        key.label(format!("Difficulty {difficulty}, {name}"))
            .pressed(difficulty == check.difficulty)
            .on_tap(move || choose(other))
    };
    let called =
        DIFFICULTIES.get((check.difficulty as usize).wrapping_sub(1)).map_or(String::new(), |name| format!(": {name}"));
    let ids = ids.to_vec();
    let roll = move || app::send_then(RollCheck(ids.clone(), check), |outcome| ROLLED.set(Some(outcome.entry.clone())));
    stack([
        el(".field").with([
            el("span").child(format!("{} at Difficulty {}{called}", check.name(), check.difficulty)),
            el(".difficulties").with(DIFFICULTIES.iter().zip(1..).map(difficulty)),
        ]),
        if alone.is_some() {
            fold("check options", "Stat, skill and modifier".into(), &|| options(check, alone))
        } else {
            options(check, None)
        },
        el(".verdict").child(ROLLED.get().map_or_else(|| chances(&who, check), |entry| result(&entry))),
        el(".actions").child(action(Icon::D4, "Roll", roll).class("primary big").flag("autofocus", true)),
    ])
}

fn options(check: Check, who: Option<&Creature>) -> El {
    let skills = RollCheck::skills_for(&[who.unwrap_or(&Creature::blank(Id(0), ""))]);
    let names: Vec<&str> = ["None"].into_iter().chain(skills.iter().map(|skill| skill.name())).collect();
    let chosen = skills.iter().position(|&skill| check.attempt == CheckFor::Skill(skill)).map_or(0, |place| place + 1);
    let pick_skill = move |place: usize| {
        let suggested = place.checked_sub(1).map_or(Check::new(check.stat, 0), |place| skills[place].check());
        choose(Check { stat: suggested.stat, attempt: suggested.attempt, ..check });
    };
    el(".fields").with([
        select("Stat", &Vec::from_iter(Stat::iter().map(Stat::name)), check.stat as usize, move |place| {
            choose(Check { stat: Vec::from_iter(Stat::iter())[place], ..check })
        }),
        select("Skill", &names, chosen, pick_skill),
        stepper("Difficulty", check.difficulty, 0, MOST_SHIFT, move |difficulty| choose(Check { difficulty, ..check })),
        stepper("Modifier", check.modifier, -MOST_SHIFT, MOST_SHIFT, move |modifier| {
            choose(Check { modifier, ..check })
        }),
    ])
}

fn chances(who: &[&Creature], check: Check) -> El {
    let chance = |who: &Creature| {
        let terms = check.terms(who);
        let words = terms.to_string();
        (percent(terms.chance()), el("p.hint").child(later::prose(&words)))
    };
    if let [one] = who {
        let (chance, terms) = chance(one);
        return el("").with([el("p.headline").child(chance).child(el("small").child(" to pass")), terms]);
    }
    el("ul.items").with(who.iter().map(|who| {
        let (chance, terms) = chance(who);
        el("li.item").with([el(".grow").with([el("b").text(who.called()), terms]), el("b").child(chance)])
    }))
}

fn result(entry: &Entry) -> El {
    let Line { text: headline, tone, .. } = entry.story().headline.unwrap_or_default();
    let tone: &'static str = tone.into();
    el(".result")
        .class_if(entry.events.len() == 1, "single")
        .key(entry.id.0)
        .with([el("p.headline").class(tone).child(headline), report(entry)])
}
