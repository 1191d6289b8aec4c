//! A monster's stat block.

use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use d4::words;
use strum::IntoEnumIterator;

use crate::ui::kit::*;
use crate::ui::{dice, reference};

/// The threat rating as triangles and a word, then the EXP.
pub fn rating(who: &Creature) -> El {
    let pips = el("i.monster-pips").attr("style", format!("--pips:{}", who.danger() as u32 + 1));
    el("span.monster-rating").with([pips, format!("{} · {} EXP", who.danger(), words::grouped(who.worth())).into()])
}

/// Everything but the name.
pub fn stat_block(who: &Creature) -> El {
    let Some(monster) = &who.monster else { return El::NONE };
    let number = |caption, value: i32| figure(caption, &value.to_string());
    let line = |(heading, text): (&'static str, String)| {
        el("").with([el("dt").child(heading), el("dd").child(reference::terms(&text))])
    };
    el(".stack monster-block").with([
        rating(who),
        el("p").child(dice::prose(&monster.blurb)).only_if(!monster.blurb.is_empty()),
        el("p.monster-threat").text(&monster.threat).only_if(!monster.threat.is_empty()),
        el(".figures").with([
            number("HP", who.max_hp),
            number("Armor", who.armor_hits().full as i32),
            number("Combat Dice", who.combat_dice),
            number("Feet", who.movement()),
        ]),
        el(".figures monster-stats").with(Stat::iter().map(|stat| number(stat.short(), who.stat(stat)))),
        el("dl").with(who.stat_lines().into_iter().map(line)),
        el("p.monster-notes").child(dice::prose(&who.notes)).only_if(!who.notes.is_empty()),
    ])
}
