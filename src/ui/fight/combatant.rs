//! What the AAID does to one combatant, or to several.

use d4::Id;
use d4::game::Game;
use d4::game::fight::{LineUp, Side, Turn};
use d4::rules::check::{Check, STANDARD_DIFFICULTY};
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;

use super::deeds::deed;
use super::{send, statuses};
use crate::ui::kit::*;
use crate::ui::{app, monsters, sheet};

state! {
    PICKED: Vec<Id> = Vec::new();
}

pub fn open(id: Id) {
    let Ok(name) = app::world().game.creature(id).map(|who| who.called().to_owned()) else { return };
    dialog::open(&name, move || app::with_creature(id, &|who| view(&app::world().game, who)));
}

fn view(game: &Game, who: &Creature) -> El {
    let id = who.id;
    let Some(combatant) = game.combatant(id) else { return hint("They have left the fight.") };
    let (alive, secret) = (!who.is_dead(), combatant.secret);
    let ties: Vec<String> = combatant.tie_breaks.iter().map(u32::to_string).collect();
    let moves = el(".row even").with([
        deed("Act now", Turn::GiveTo(id)).only_if(!game.is_turn_of(id) && Turn::GiveTo(id).check(game).is_ok()),
        deed("Back into the fight", LineUp::SetExit(id, None)).only_if(alive && combatant.exit.is_some()),
        deed("Roll a replacement", LineUp::Newcomer(Some(id))).class("primary").only_if(who.leaves_a_vacancy()),
        link(&sheet::path(id), "Open the sheet").class("button"),
        deed("Remove from the fight", LineUp::Remove(id)),
    ]);
    stack([
        sheet::bars(who),
        if alive { by_hand(vec![id]) } else { el("p.epitaph").child(sheet::epitaph(who)) },
        alive.then(|| statuses::held(who)).into(),
        choice("Side", &["Party", "Foes"], combatant.side as usize, move |side| {
            send(LineUp::SetSide(id, [Side::Party, Side::Foes][side]))
        }),
        checkbox("Secret from the players", secret, move || send(LineUp::SetSecret(id, !secret))),
        moves,
        hint(&format!("Vitality {}, then tie-breaks of {}.", who.stats.vit, ties.join(", "))).only_if(!ties.is_empty()),
        monsters::stat_block(who),
    ])
}

/// Each takes this dialog's place, so that finishing it leads straight back to the tracker.
fn by_hand(who: Vec<Id>) -> El {
    let tool = |picture, label, open: fn(Vec<Id>)| {
        let who = who.clone();
        action(picture, label, move || {
            if who.is_empty() {
                return notice::problem("Pick someone first.");
            }
            dialog::close();
            open(who.clone());
        })
    };
    el(".fight-by-hand").with([
        tool(Icon::SHIELD, "Damage", sheet::health::open_damage),
        tool(Icon::HEART, "Heal", sheet::health::open_healing),
        tool(Icon::MUG, "Status", super::open_status),
        tool(Icon::D4, "Check", |who| sheet::check::open_for_many(who, Check::new(Stat::Dex, STANDARD_DIFFICULTY))),
    ])
}

pub fn open_several() {
    PICKED.set(Vec::new());
    dialog::open("Several at once", || {
        let (world, picked) = (app::world(), PICKED.get());
        let game = &world.game;
        let (mut chips, mut sides, mut present) = (el(".row"), [Vec::new(), Vec::new()], Vec::new());
        for who in game.in_the_area() {
            let (id, ticked) = (who.id, picked.contains(&who.id));
            let toggle =
                move || PICKED.update(|ids| if ticked { ids.retain(|&other| other != id) } else { ids.push(id) });
            chips = chips.child(checkbox(who.called().to_owned(), ticked, toggle).class("chip"));
            sides[game.side_of(id) as usize].push(id);
            present.extend(ticked.then_some(id));
        }
        let all = |label: &'static str, ids: Vec<Id>| button(label, move || PICKED.set(ids.clone()));
        let (everyone, [party, foes]) = (sides.concat(), sides);
        stack([
            el(".row even").with([all("The party", party), all("The foes", foes), all("Everyone", everyone)]),
            chips,
            by_hand(present).class("actions"),
        ])
    });
}
