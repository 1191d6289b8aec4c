//! Creatures in rows: the party summary and the encounter sheet.

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::dice::Fair;
use d4::game::encounter::Encounter;
use d4::game::fight::{LineUp, Side};
use d4::game::{Game, Tabletop, particulars};
use d4::rules::creature::Creature;
use d4::rules::item::Stock;
use d4::rules::stat::Stat;
use d4::words;

use super::parts::*;
use super::{Page, cards, one};
use crate::ui::app;
use crate::ui::kit::*;

/// A larger party gets one line each, to stay on one page.
const DETAILED_PARTY: usize = 10;
const ROUND_BOXES: u32 = 30;

fn table() -> El {
    let heads = cells("th", &["Name", "HP", "Armor", "Combat Dice", "Move"])
        .with(Stat::iter().map(|stat| el("th").child(stat.short())));
    el("table.print-line-up").child(el("thead").child(heads))
}

/// The numbers in a row, and the `details` below them.
fn rows(name: &str, aside: &str, who: &Creature, details: Option<El>) -> El {
    let (armor, number) = (who.armor_hits(), |text: String| el("td").child(text));
    let numbers = el("tr")
        .with([
            el("td").child(entry(name, aside)),
            number(format!("{}/{}", words::number(who.hp), who.max_hp)),
            number(format!("{}/{}", armor.left, armor.full)),
            number(who.combat_dice.to_string()),
            number(who.movement().to_string()),
        ])
        .with(Stat::iter().map(|stat| number(who.stat(stat).to_string())));
    el("tbody").with([numbers, details.map(|details| el("tr").child(details.attr("colspan", "11"))).into()])
}

pub fn party(party: Vec<Arc<Creature>>) -> Vec<Page> {
    if party.is_empty() {
        return Vec::new();
    }
    one(move || {
        let mut table = table();
        for who in &party {
            let details = (party.len() <= DETAILED_PARTY).then(|| {
                let mut details = el("td.print-details");
                for (heading, text) in particulars::lists(who) {
                    details = details.child(entry(heading, &text).only_if(!text.is_empty()));
                }
                details.with([entry("Gold", &words::grouped(who.gold)), entry("EXP", &words::grouped(who.exp))])
            });
            table = table.child(rows(who.called(), &who.billing(), who, details));
        }
        let subtitle = format!("{} · {}", app::world().game.name, words::count(party.len() as u32, "character"));
        titled("print-party", "The Party", &subtitle).with([table, ruled()])
    })
}

/// The fight in the tracker, as it stands.
pub fn fight() -> Vec<Page> {
    if app::world().game.order().is_empty() {
        return Vec::new();
    }
    one(|| turn_order(&app::world().game, "The Fight", ""))
}

/// An encounter against the party, mustered in a game of its own so that the tracker's rules set the order.
pub fn planned(encounter: Encounter) -> Vec<Page> {
    one(move || {
        let world = app::world();
        let (mut game, mut party) = (Game::new(world.game.id, ""), Vec::new());
        for who in world.game.party() {
            party.push(who.id);
            game.creatures.push(who.clone().into());
        }
        // Seeded, so that the preview and the paper break ties alike.
        let (mut table, mut dice) = (Tabletop::new(game), Fair::seeded(world.game.id.0));
        for (like, count) in encounter.roster() {
            _ = table.run(&LineUp::Monsters { like: like.into(), count, side: Side::Foes, secret: false }, &mut dice);
        }
        _ = table.run(&LineUp::Characters(party, Side::Party), &mut dice);
        turn_order(table.game(), encounter.called(), &encounter.notes)
    })
}

fn turn_order(game: &Game, title: &str, notes: &str) -> El {
    let (mut table, mut blocks, mut kinds) = (table(), el(".print-columns"), Vec::new());
    for (combatant, seat) in game.order().iter().zip(1..) {
        let Ok(who) = game.creature(combatant.id) else { continue };
        let mut aside = vec![combatant.side.to_string()];
        aside.extend(combatant.exit.map(|exit| exit.to_string()));
        for (is_so, word) in
            [(who.is_dead(), "Dead"), (combatant.secret, "Secret"), (game.is_turn_of(who.id), "Acting")]
        {
            aside.extend(is_so.then(|| word.into()));
        }
        let [.., (_, statuses)] = particulars::lists(who);
        let armor = who.armor_hits();
        let details = el("td.print-details").with([
            entry("Armor", "").child(boxes(armor)).only_if(armor.full > 0),
            entry("HP", "").child(hp_boxes(who)),
            el("p").child(statuses),
        ]);
        table = table.child(rows(&format!("{seat}. {}", who.called()), &aside.join(", "), who, Some(details)));
        // Goblin 1 and Goblin 2 share a stat block. Their statuses are in their rows.
        let who = &Creature { statuses: Default::default(), ..who.clone() };
        let kind = (
            who.called().trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end().to_owned(),
            who.stats,
            who.stat_lines(),
        );
        if !who.is_character() && !kinds.contains(&kind) {
            blocks = blocks.child(cards::brief(&kind.0, who));
            kinds.push(kind);
        }
    }
    let rounds = boxes(Stock { left: ROUND_BOXES.saturating_sub(game.round().saturating_sub(1)), full: ROUND_BOXES });
    titled("print-encounter print-long", title, "In turn order: highest Vitality first, with ties already rolled.")
        .with([prose(notes), entry("Rounds", "").child(rounds), table, blocks])
}
