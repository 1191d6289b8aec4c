//! A card for each spell, with the chosen caster's chances.

use d4::Id;
use d4::game::Roster;
use d4::rules::creation::Calling;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::{SPELLS, Spell};

use super::{luck, panel};
use crate::ui::kit::*;
use crate::ui::{app, dice, reference, sheet};

state! {
    CHOSEN: Option<Id> = None;
}

pub fn view() -> El {
    let world = app::world();
    let casters = world.game.creatures_who(&|who| who.has(Skill::MagicCasting) && !who.is_dead());
    let chosen = CHOSEN.get();
    let place = casters.iter().position(|who| Some(who.id) == chosen).unwrap_or(0);
    let caster = casters.get(place).copied();
    let mut spells: Vec<Spell> = SPELLS.results().collect();
    spells.sort_by_key(|&spell| (!knows(caster, spell), spell.name()));
    let rules = match world.game.house.no_unmemorized_casting {
        true => hint("Unmemorized casting is switched off in this game's house rules."),
        false => luck::rules(world.game.house.mishap_table),
    };
    stack([
        caster.map_or_else(nobody, |who| reader(who, &casters, place)),
        el("ul.cards").label("Spells").with(spells.into_iter().map(|spell| card(spell, caster))),
        rules,
    ])
}

fn knows(caster: Option<&Creature>, spell: Spell) -> bool {
    caster.is_some_and(|who| who.spells.contains(&spell))
}

fn nobody() -> El {
    let roll = || app::send_then(Roster::Roll(Calling::Caster), |outcome| CHOSEN.set(outcome.subject));
    el(".banner").with([
        el("p").child(
            "Nobody here can cast yet. A caster knows two spells, casts four a day, and needs Int or less on the dice.",
        ),
        action(Icon::SPELL, "Roll a caster", roll).class("primary"),
    ])
}

fn reader(who: &Creature, casters: &[&Creature], place: usize) -> El {
    let names: Vec<&str> = casters.iter().map(|who| who.called()).collect();
    let ids: Vec<Id> = casters.iter().map(|who| who.id).collect();
    el(".spell-reader").with([
        select("Caster", &names, place, move |place| CHOSEN.set(ids.get(place).copied())),
        link(&sheet::path(who.id), "Sheet").class("button"),
        panel::casts_left(who),
    ])
}

fn card(spell: Spell, caster: Option<&Creature>) -> El {
    let known = knows(caster, spell);
    let heading = el(".grow").with([el("h2").child(reference::term(spell.name())), panel::particulars(spell)]);
    let reversed = spell.reversed().map(|form| {
        el("p.hint").with([
            el("b").child(format!("Reversed (our ruling): {} ", form.name())),
            "— ".into(),
            dice::prose(form.effect()),
        ])
    });
    el("li.panel spell-card").key(spell as u64 + 1).class_if(known, "known").with([
        el(".spell-head").with([panel::sigil(spell), heading, tag("Known").only_if(known)]),
        el("p").child(dice::prose(spell.card().effect)),
        reversed.into(),
        caster.map(|who| panel::offer(who, spell)).into(),
    ])
}
