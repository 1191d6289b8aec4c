//! Spell cards and monster cards.

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::dice::percent;
use d4::rules::bestiary;
use d4::rules::creature::Creature;
use d4::rules::spell::Spell;
use d4::rules::stat::Stat;
use d4::words;

use super::Page;
use super::parts::*;
use crate::ui::kit::*;

const SPELLS_TO_A_PAGE: usize = 9;

static MONSTERS: Deck = Deck { class: "print-monsters", to_a_page: 6, fits: fits_a_card, draw: monster };

pub fn spells(spells: &[Spell]) -> Vec<Page> {
    let mut pages = Vec::<Page>::new();
    for hand in spells.chunks(SPELLS_TO_A_PAGE).map(<[_]>::to_vec) {
        pages.push(Box::new(move || cut_out("print-spells", 3, hand.iter().map(spell).collect())));
    }
    pages
}

fn spell(spell: &Spell) -> El {
    let card = spell.card();
    let mut chances = el(".print-stats");
    for rating in 3..=8 {
        let chance = percent(spell.check().chance_for(rating));
        chances = chances.child(el("").with([el("b").child(format!("Int {rating}")), chance.into()]));
    }
    let reversed = spell
        .reversed()
        .map(|form| el("small").child(format!("Reversed (our ruling): “{}” {}", form.name(), form.effect())));
    el("").with([
        triangle(&card.difficulty.to_string()),
        el("h2").child(card.name),
        el("p").child(format!("Difficulty {} · {}", card.difficulty, card.range)),
        el("p.print-effect").child(card.effect),
        reversed.into(),
        chances,
    ])
}

pub fn monsters(monsters: Vec<Arc<Creature>>) -> Vec<Page> {
    MONSTERS.deal(monsters)
}

/// Counts lines, roughly. Every monster of the bestiary fits.
fn fits_a_card(who: &Creature) -> bool {
    let mut lines = who.name.len() / 30 + who.notes.lines().count() + who.notes.len() / 60;
    lines += who.monster.as_ref().map_or(0, |monster| (monster.blurb.len() + monster.threat.len()) / 60);
    lines += (who.max_hp as usize + who.armor_hits().full as usize) / 30;
    who.stat_lines().iter().fold(lines, |lines, (_, text)| lines + 1 + text.len() / 60) <= 13
}

fn monster(who: &Creature) -> El {
    let stat = |stat: Stat| el("").with([triangle(&who.stat(stat).to_string()), el("b").child(stat.short())]);
    let armor = who.armor_hits();
    let figures = format!("{} · Move {} ft", who.combat_dice, who.movement());
    el(".print-monster").with([
        el("h2").text(who.called()),
        el("p.print-rating")
            .with([el("i").child("d4 Table bestiary").only_if(bestiary::get(who.id).is_some()), rating(who).into()]),
        who.monster.as_ref().map(|monster| el("p").text(&monster.blurb)).into(),
        el(".print-stats").with(Stat::iter().map(stat)),
        entry("Combat Dice", &figures),
        entry(&format!("HP {}", who.max_hp), "").child(hp_boxes(who)),
        entry(&format!("Hits {}", armor.full), "").child(boxes(armor)).only_if(armor.full > 0),
        traits(who),
    ])
}

fn rating(who: &Creature) -> String {
    format!("{} · {} EXP", who.danger(), words::grouped(who.worth()))
}

/// Attacks, loot, the threat and the like.
fn traits(who: &Creature) -> El {
    let threat = who.monster.as_ref().filter(|monster| !monster.threat.is_empty());
    el(".print-traits").with(who.stat_lines().iter().map(|(heading, text)| entry(heading, text))).with([
        prose(&who.notes),
        threat.map(|monster| el("p.print-threat").child(format!("“{}”", monster.threat))).into(),
    ])
}

/// A stat block in a few lines, for pages that hold several.
pub fn brief(name: &str, who: &Creature) -> El {
    let stats = Stat::iter().map(|stat| format!("{} {}", stat.short(), who.stat(stat))).collect::<Vec<_>>().join(" · ");
    let (hp, hits, dice, feet) = (who.max_hp, who.armor_hits().full, who.combat_dice, who.movement());
    el(".print-part print-brief").with([
        el("h3").with([el("i").child(rating(who)), name.to_owned().into()]),
        entry(&format!("HP {hp} · Hits {hits} · Combat Dice {dice}"), &format!("· Move {feet} ft")),
        el("p").child(stats),
        traits(who),
    ])
}
