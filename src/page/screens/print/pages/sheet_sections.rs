//! The headed sections of a character sheet.

use d4::Id;
use d4::dice::percent;
use d4::rules::attack::{Aim, Attack, Situation};
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::item::{ArmorSlot, Item, Place, Stock};
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::parts::*;

/// Lines for more equipment, at most.
const SPARE_LINES: u32 = 6;

/// A name, a figure at the far end of its line, and an explanation below.
#[component]
fn Explained(name: &'static str, figure: String, #[prop(into)] about: String) -> impl IntoView {
    view! {
        <p>
            <i>{figure}</i>
            <b>{name}</b>
            <span class="print-about">{about}</span>
        </p>
    }
}

#[component]
pub fn CastBoxes(stock: Stock) -> impl IntoView {
    view! { <p>"Casts, back at midnight "<Boxes stock /></p> }
}

fn headed(title: String, lines: Vec<AnyView>) -> AnyView {
    view! { <Headed title>{lines}</Headed> }.into_any()
}

fn odds(check: Check, who: &Creature) -> String {
    let terms = check.terms(who);
    format!("{} {}d4: {}", check.stat.short(), terms.dice(), percent(terms.chance()))
}

pub fn health(who: &Creature) -> AnyView {
    let mut lines = vec![view! { <Boxes stock=hit_points(who) /> }.into_any()];
    lines.extend(who.is_dead().then(|| view! { <p>{who.fate()}</p> }.into_any()));
    for status in &who.statuses {
        let text = [status.time_left(), status.about()].join(" · ");
        lines.push(view! { <Lead lead=&*status.name text /> }.into_any());
    }
    headed(format!("Hit Points {}", who.max_hp), lines)
}

pub fn armor(who: &Creature) -> AnyView {
    let piece = |slot: ArmorSlot| {
        let item = who.worn(slot)?;
        // Chain Mail comes in both halves.
        let half = matches!(slot, ArmorSlot::Upper | ArmorSlot::Lower).then(|| format!(" ({slot})"));
        let name = item.name.to_string() + &half.unwrap_or_default();
        Some(
            view! { <p class="print-piece">{name}{item.stock().map(|stock| view! { <Boxes stock /> })}</p> }.into_any(),
        )
    };
    headed(format!("Armor {}", who.armor_hits().full), ArmorSlot::iter().filter_map(piece).collect())
}

pub fn weapons(who: &Creature, house: HouseRules) -> AnyView {
    let chance = |item: Option<&Item>, combat_dice: i32| {
        let attack = Attack { weapon: item.map(|item| item.id), aim: Aim::Damage };
        let foe = Creature { combat_dice, ..Creature::blank(Id(!who.id.0), "") };
        let swing = attack.swing(who, &foe, Situation::default(), &HouseRules { endless_ammunition: true, ..house });
        Some(format!("{combat_dice}:\u{a0}{}", percent(swing.ok()?.chance())))
    };
    let weapon = |item: Option<&Item>| {
        let (name, about) = match item {
            Some(item) => (item.name.to_string(), item.about()),
            None => ("Fists".into(), format!("{} damage", who.best_damage())),
        };
        let chances = Vec::from_iter((1..=3).filter_map(|combat_dice| chance(item, combat_dice))).join(" · ");
        view! {
            <p>
                <b>{name}</b>
                {format!(" {about}")}
                <small>{format!("Vs Combat Dice {chances}")}</small>
                {item.and_then(Item::stock).map(|stock| view! { <Boxes stock /> })}
            </p>
        }
        .into_any()
    };
    let mut lines: Vec<AnyView> =
        who.ready_gear().filter(|item| item.weapon().is_some()).map(Some).map(weapon).collect();
    if lines.is_empty() {
        lines.push(weapon(None));
    }
    headed(if house.double_damage { "Weapons (double the damage)" } else { "Weapons" }.into(), lines)
}

pub fn equipment(who: &Creature) -> AnyView {
    let spaces = who.spaces();
    let carried = |item: &Item| view! { <Lead lead=&*item.name text=item.about() stock=item.stock() /> }.into_any();
    let mut lines: Vec<AnyView> = who.gear.iter().filter(|item| item.place != Place::Ready).map(carried).collect();
    lines.push(view! { <Gaps count=spaces.total.saturating_sub(spaces.used).min(SPARE_LINES) /> }.into_any());
    headed(format!("Equipment {} of {}", spaces.used, spaces.total), lines)
}

pub fn skills(who: &Creature) -> AnyView {
    let skill = |&skill: &Skill| {
        // Hiding is not rolled for: the seeker makes the check.
        let is_rolled = !matches!(skill, Skill::CombatTraining | Skill::MagicCasting | Skill::Hide);
        let figure = if is_rolled { odds(skill.check(), who) } else { String::new() };
        view! { <Explained name=skill.name() figure about=skill.about() /> }.into_any()
    };
    headed("Skills".into(), who.skills.iter().map(skill).collect())
}

pub fn spells(who: &Creature) -> AnyView {
    let spell = |spell: &Spell| {
        let (card, figure) = (spell.card(), odds(spell.check(), who));
        view! { <Explained name=card.name figure about=format!("{}. {}", card.range, card.effect) /> }.into_any()
    };
    let stock = Stock { left: who.casts_left(), full: who.spell_limit };
    let casts = view! { <CastBoxes stock /> }.into_any();
    headed("Spells".into(), [casts].into_iter().chain(who.spells.iter().map(spell)).collect())
}
