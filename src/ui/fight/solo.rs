//! Fighting from a sheet, with or without a tracker.

use d4::dice::percent;
use d4::game::fight::{Act, Turn};
use d4::game::title::Names;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;

use super::{attack, deeds, last_result, send};
use crate::ui::app;
use crate::ui::kit::*;

pub fn sheet_panel(who: &Creature) -> El {
    let (world, id) = (app::world(), who.id);
    let game = &world.game;
    let is_fighting = game.is_fighting(id);
    let advice = if !is_fighting {
        "Ask the AAID for the target's Combat Dice, and tap them to attack."
    } else if game.is_turn_of(id) {
        "It is this creature's turn. Tap a target to attack."
    } else {
        "It is someone else's turn in the tracker. Acting now uses up this round's turn, if it is still to come."
    };
    let attacks = match who.must_be_able_to_act() {
        Ok(()) => el(".fight-options").with([attack::weapons(game, who), hint(advice), attack::targets(game, who)]),
        Err(why) => hint(&why.to_string()),
    };
    let dodge = (who.can_dodge() && !is_fighting).then(|| {
        button(format!("Dodge: {}", percent(Skill::Dodge.check().terms(who).chance())), move || send(Act::Dodge(id)))
    });
    let buttons = el(".row even").with([
        dodge.into(),
        button("Other actions", move || deeds::open(id)).only_if(who.must_be_able_to_act().is_ok()),
        button("End turn", move || send(Turn::EndFor(id))).only_if(Turn::EndFor(id).check(game).is_ok()),
        link("fight", "Tracker").class("button").only_if(is_fighting),
    ]);
    let result =
        last_result().filter(|entry| entry.concerns(id) || entry.title.who == Some(Names::One(who.called().into())));
    let result = result.map(|entry| el(".fight-result").with([el("p").text(&entry.title.to_string()), report(&entry)]));
    panel("Fighting").class_if(!is_fighting, "fight-solo").with([attacks, buttons, result.into()])
}
