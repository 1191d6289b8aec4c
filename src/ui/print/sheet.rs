//! The character sheet, made for a pencil. A quarter-page one is the same sheet in smaller type.

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::dice::percent;
use d4::game::parcel::Parcel;
use d4::rules::attack::{Aim, Attack, Situation};
use d4::rules::check::{Check, DIFFICULTIES};
use d4::rules::creature::{Creature, STARTING_COMBAT_DICE};
use d4::rules::house::HouseRules;
use d4::rules::item::{ArmorSlot, Item, Place, Stock};
use d4::rules::listing::chance_to_pass;
use d4::rules::skill::Skill;
use d4::rules::spell::SPELL_LIMIT;
use d4::rules::stat::Stat;
use d4::save::qr::Qr;
use d4::{Id, words};

use super::Page;
use super::parts::*;
use crate::ui::kit::*;
use crate::ui::{app, share, sheet};

/// A longer name is set smaller.
const SHORT_NAME: usize = 26;
/// Lines for more equipment, at most.
const SPARE_LINES: u32 = 6;
/// Any new character is within this.
const QUARTER_LINES: usize = 20;
/// A longer sheet may run on to another page.
const PAGE_LINES: usize = 36;

static WHOLE: Deck = Deck { class: "", to_a_page: 1, fits: |who| length(who) <= QUARTER_LINES, draw };
static QUARTERS: Deck = Deck { class: "print-quarters", to_a_page: 4, ..WHOLE };

pub fn pages(characters: Vec<Arc<Creature>>, compact: bool) -> Vec<Page> {
    if compact { &QUARTERS } else { &WHOLE }.deal(characters)
}

/// How much there is to say, roughly in lines of one column.
fn length(who: &Creature) -> usize {
    let mut lines = 2 * (who.skills.len() + who.spells.len() + who.statuses.len()) + who.max_hp as usize / 20;
    lines += who.name.len() / 40 + who.notes.lines().count() + who.notes.len() / 40 + 2 * usize::from(who.is_dead());
    for item in &who.gear {
        lines += 1 + item.name.len() / 40 + 2 * usize::from(item.weapon().is_some());
        lines += item.stock().map_or(0, |stock| stock.full as usize / 30);
    }
    lines
}

fn draw(who: &Creature) -> El {
    // Paper outlasts a status, so the numbers are those of a good day.
    let rested = &Creature { statuses: Vec::new(), hp: who.max_hp, ..who.clone() };
    let address = share::address();
    let code = Qr::of(&Parcel::of(&[who]), &address);
    let caption = match &code {
        None => "Too much for a QR code. Share a link instead.",
        Some(code) if code.without_notes => "Scan to play on a phone. The notes are left out.",
        Some(_) if address.is_empty() => "Scan this inside d4 Table.",
        Some(_) => "Scan to play on a phone.",
    };
    let mut stats = el(".print-stats").child(stat_key());
    for stat in Stat::iter() {
        let rating = who.stat(stat);
        let chance = |dice| percent(Check::new(stat, dice).chance_for(rating));
        stats = stats.child(stat_column(stat, &rating.to_string(), lines(&chance)));
    }
    let next = who.next_level_at().map_or(String::new(), |exp| format!(" of {}", words::grouped(exp)));
    let figures = [
        who.combat_dice.to_string(),
        format!("{} ft", rested.movement()),
        words::grouped(who.gold),
        words::grouped(who.exp) + &next,
    ];
    let mut health = part(&format!("Hit Points {}", who.max_hp)).child(hp_boxes(who));
    if who.is_dead() {
        health = health.child(el("p").child(sheet::epitaph(who)));
    }
    for status in &who.statuses {
        health = health.child(entry(&status.name, &[status.time_left(), status.about()].join(" · ")));
    }
    let name = el("h2").class_if(who.called().len() > SHORT_NAME, "long").text(who.called());
    let head = head(name, el("p").child(who.billing()), stats, code, caption);
    let parts = el(".print-columns").with([
        health,
        armor(who),
        weapons(rested),
        equipment(who),
        skills(rested),
        spells(rested),
    ]);
    frame(head, figures, parts, &who.notes).class_if(length(who) > PAGE_LINES, "print-long")
}

pub fn blank() -> El {
    let stats = el(".print-stats").with(Stat::iter().map(|stat| stat_column(stat, "", String::new())));
    let code = Some(share::address()).filter(|address| !address.is_empty()).and_then(|address| Qr::new(&address));
    let caption = if code.is_some() { "Or let a phone roll one." } else { "" };
    let head = head(gap("Name"), gap("Race and level"), stats, code, caption);
    let lined = |part: El, count| part.with((0..count).map(|_| gap("")));
    let mut armor = part("Armor");
    for slot in ArmorSlot::iter().take(4) {
        armor = armor.with([gap(&slot.to_string()), boxes(Stock::new(20))]);
    }
    let parts = el(".print-columns").with([
        part("Hit Points").with([gap("Maximum"), boxes(Stock::new(40))]),
        armor,
        lined(part("Weapons"), 2).child(el("p").with(["Ammunition ".into(), boxes(Stock::new(25))])),
        lined(part("Equipment"), 4),
        lined(part("Skills"), 3),
        lined(part("Spells").child(casts(Stock::new(SPELL_LIMIT))), 2),
        listing(&chance_to_pass(), false),
    ]);
    frame(head, [STARTING_COMBAT_DICE.to_string(), String::new(), String::new(), String::new()], parts, "")
        .class("print-page")
}

fn frame(head: El, figures: [String; 4], parts: El, notes: &str) -> El {
    let mut strip = el(".print-figures");
    for (name, value) in ["Combat Dice", "Move", "Gold", "EXP"].iter().zip(&figures) {
        strip = strip.child(el("p").text(name).child(el("b").text(value)));
    }
    let notes = el(".print-notes").class_if(notes.trim().is_empty(), "bare").with([
        el("h3").child("Notes"),
        prose(notes),
        ruled(),
    ]);
    el(".print-sheet").with([head, strip, parts, notes, el(".print-foot").with([reminder(), credit()])])
}

fn head(name: El, billing: El, stats: El, code: Option<Qr>, caption: &'static str) -> El {
    el(".print-head").with([
        el("").with([name, el(".print-billing").with([billing, gap("Player")]), stats]),
        el(".print-code").with([code.as_ref().map(share::qr).into(), caption.into()]),
    ])
}

/// A line for each Difficulty.
fn lines(line: &dyn Fn(i32) -> String) -> String {
    (1..=DIFFICULTIES.len() as i32).map(line).collect::<Vec<_>>().join("\n")
}

fn stat_key() -> El {
    el(".print-key").with([el("b").child("Chance"), lines(&|dice| format!("{dice}d4")).into()])
}

fn stat_column(stat: Stat, rating: &str, chances: String) -> El {
    el("").with([triangle(rating), el("b").child(stat.short()), chances.into()])
}

/// A name, a figure at the far end of its line, and an explanation below.
fn explained(name: &str, figure: String, about: &str) -> El {
    el("p").with([el("i").child(figure), el("b").text(name), el("span.print-about").text(about)])
}

fn odds(check: Check, who: &Creature) -> String {
    let terms = check.terms(who);
    format!("{} {}d4: {}", check.stat.short(), terms.dice(), percent(terms.chance()))
}

fn armor(who: &Creature) -> El {
    let mut armor = part(&format!("Armor {}", who.armor_hits().full));
    for slot in ArmorSlot::iter() {
        if let Some(item) = who.worn(slot) {
            // Chain Mail comes in both halves.
            let half = matches!(slot, ArmorSlot::Upper | ArmorSlot::Lower).then(|| format!(" ({})", slot));
            let name = item.name.to_string() + &half.unwrap_or_default();
            armor = armor.child(el("p.print-piece").child(name).child(item.stock().map(boxes)));
        }
    }
    armor
}

fn weapons(who: &Creature) -> El {
    let house = app::world().game.house;
    let mut weapons = part(if house.double_damage { "Weapons (double the damage)" } else { "Weapons" });
    let house = HouseRules { endless_ammunition: true, ..house };
    let mut add = |name: &str, about: &str, item: Option<&Item>| {
        let attack = Attack { weapon: item.map(|item| item.id), aim: Aim::Damage };
        let mut chances = Vec::new();
        for combat_dice in 1..=3 {
            let foe = Creature { combat_dice, ..Creature::blank(Id(!who.id.0), "") };
            if let Ok(swing) = attack.swing(who, &foe, Situation::default(), &house) {
                chances.push(format!("{combat_dice}:\u{a0}{}", percent(swing.chance())));
            }
        }
        let chances = el("small").child(format!("Vs Combat Dice {}", chances.join(" · ")));
        let line = entry(name, about).child(chances).child(item.and_then(Item::stock).map(boxes));
        weapons = std::mem::take(&mut weapons).child(line);
    };
    let held: Vec<&Item> = who.ready_gear().filter(|item| item.weapon().is_some()).collect();
    held.iter().for_each(|item| add(&item.name, &item.about(), Some(item)));
    if held.is_empty() {
        add("Fists", &format!("{} damage", who.best_damage()), None);
    }
    weapons
}

fn equipment(who: &Creature) -> El {
    let spaces = who.spaces();
    let mut equipment = part(&format!("Equipment {} of {}", spaces.used, spaces.total));
    for item in who.gear.iter().filter(|item| item.place != Place::Ready) {
        equipment = equipment.child(entry(&item.name, &(item.about() + " ")).child(item.stock().map(boxes)));
    }
    equipment.with((0..spaces.total.saturating_sub(spaces.used).min(SPARE_LINES)).map(|_| gap("")))
}

fn skills(who: &Creature) -> El {
    let skill = |&skill: &Skill| {
        let is_rolled = !matches!(skill, Skill::CombatTraining | Skill::MagicCasting);
        explained(skill.name(), if is_rolled { odds(skill.check(), who) } else { String::new() }, skill.about())
    };
    part("Skills").with(who.skills.iter().map(skill))
}

fn casts(stock: Stock) -> El {
    el("p").with(["Casts, back at midnight ".into(), boxes(stock)])
}

fn spells(who: &Creature) -> El {
    let mut spells = part("Spells").child(casts(Stock { left: who.casts_left(), full: who.spell_limit }));
    for spell in &who.spells {
        let card = spell.card();
        spells =
            spells.child(explained(card.name, odds(spell.check(), who), &format!("{}. {}", card.range, card.effect)));
    }
    spells.only_if(who.has(Skill::MagicCasting) || !who.spells.is_empty())
}
