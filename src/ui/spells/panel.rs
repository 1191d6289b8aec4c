//! A caster's spells on their sheet, and the pieces that the spellbook and the casting dialog share with it.

use d4::dice::percent;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::{SPELLS, Spell};
use d4::words;

use super::casting;
use crate::ui::kit::*;
use crate::ui::{app, reference};

/// A larger Spell Limit is left to the words.
const MOST_PIPS: u32 = 8;

/// In the order of [`Spell`].
static SIGILS: [&str; 13] = [
    "M12 3a9 9 0 100 18 9 9 0 000-18M7 8l3 2M17 8l-3 2M9 14h6v3H9z",
    "M12 3l6 10H6zM8 17h8M3 21h18",
    "M19 15A9 9 0 119 4a8 8 0 0010 11M17 4v4M15 6h4",
    "M12 2l2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z",
    "M12 20L4 12a5 5 0 018-6 5 5 0 018 6zM12 10v5M9.5 12.5h5",
    "M12 9l3 5H9zM6 7a8 8 0 000 10M18 7a8 8 0 010 10M9 3h6M9 21h6",
    "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
    "M12 2v20M3 7l18 10M3 17L21 7M12 5l6 3.5v7L12 19l-6-3.5v-7z",
    "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 1-4 3-6l1 3c2-3 3-6 3-10M12 15l2 3h-4z",
    "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M4 21L20 3",
    "M12 12a2 2 0 114 0 4.5 4.5 0 01-9 0 7 7 0 0114 0c0 11-18 12-18 0",
    "M14 2L5 14h6l-1 8 9-12h-6z",
    "M5 21V10a7 7 0 0114 0v11l-3.5-3-3.5 3-3.5-3zM10 10v1M14 10v1",
];

pub(super) fn sigil(spell: Spell) -> El {
    el("span.sigil").child(icon(Icon::drawn(SIGILS[spell as usize])))
}

/// "Difficulty 2 · 40 ft".
pub(super) fn particulars(spell: Spell) -> El {
    hint(&format!("Difficulty {} · {}", spell.card().difficulty, spell.card().range))
}

pub(super) fn casts_left(who: &Creature) -> El {
    let pips = (0..who.spell_limit.min(MOST_PIPS)).map(|pip| el("i").class_if(pip >= who.casts_left(), "spent"));
    let pushed = (who.unmemorized_today > 0).then(|| tag(&attempts(who.unmemorized_today)).class("risky"));
    el("p.casts-left").with([
        el("span.pips").with(pips).only_if(who.spell_limit <= MOST_PIPS),
        el("b").child(format!("{} of {} left today ", who.casts_left(), words::count(who.spell_limit, "cast"))),
        pushed.into(),
    ])
}

pub(super) fn attempts(made: u32) -> String {
    format!("{} today", words::count(made, "unmemorized attempt"))
}

/// The chance of success and the button that casts it, or why it cannot be cast.
pub(super) fn offer(who: &Creature, spell: Spell) -> El {
    let id = who.id;
    let prospect = match who.prospect(spell, &app::world().game.house) {
        Ok(prospect) => prospect,
        Err(refusal) => return el(".spell-offer").child(hint(&refusal.to_string())),
    };
    let ([success, _, mishap], risky) = (prospect.chances(), prospect.risk.is_some());
    let chance = el("p").with([
        el("b").child(percent(success)),
        " success".into(),
        risky.then(|| el("small").child(format!(" {} mishap", percent(mishap)))).into(),
    ]);
    let (verb, joint) = if risky { ("Push your luck", " with ") } else { ("Cast", " ") };
    let cast = button(verb, move || casting::open(id, spell)).label([verb, joint, spell.name()].concat());
    el(".spell-offer").with([chance, cast.class(if risky { "risky" } else { "primary" })])
}

pub fn sheet_panel(who: &Creature) -> El {
    if who.spells.is_empty() && !who.has(Skill::MagicCasting) {
        return El::NONE;
    }
    let (id, house) = (who.id, app::world().game.house);
    let known = |&spell: &Spell| {
        let heading = el("").with([el("b").child(reference::term(spell.name())), particulars(spell)]);
        el("li.known-spell").with([sigil(spell), heading, el("p").child(spell.card().effect), offer(who, spell)])
    };
    let unknown = [Spell::Fireball]
        .into_iter()
        .chain(SPELLS.results())
        .find(|spell| !who.spells.contains(spell) && who.prospect(*spell, &house).is_ok());
    panel("Spells").with([
        casts_left(who),
        el("ul.items").with(who.spells.iter().map(known)),
        hint("None known. Edit the sheet to add some.").only_if(who.spells.is_empty()),
        unknown.map(|spell| button("Try an unknown spell", move || casting::open(id, spell)).class("risky")).into(),
    ])
}
