//! Everything a creature can do besides a plain attack or a spell.

use d4::Id;
use d4::dice::percent;
use d4::game::fight::{Act, Exit, LineUp, Turn};
use d4::game::{Command, Game, TACTICS, Topic, UseItem};
use d4::rules::creature::Creature;
use d4::rules::item::{ItemKind, Place};
use d4::rules::skill::Skill;
use d4::rules::status::Condition;

use super::attack;
use crate::ui::kit::*;
use crate::ui::{app, between};

/// In a crowd, only this many patients or hiding places get a button.
const MOST_LISTED: usize = 12;

/// A button that closes the dialog and sends a command.
#[inline(always)]
pub fn deed(label: &str, command: impl Topic + 'static) -> El {
    #[inline(never)]
    fn bare(label: &str, command: Command) -> El {
        button(label.to_owned(), move || {
            dialog::close();
            super::send(command.clone());
        })
    }
    bare(label, command.to_command())
}

pub fn open(id: Id) {
    dialog::open("Other actions", move || app::with_creature(id, &|who| view(&app::world().game, who)));
}

/// A button for each kind of potion or flask carried.
fn drinks(who: &Creature) -> El {
    let mut buttons = Vec::new();
    for (place, item) in who.gear.iter().enumerate() {
        if matches!(item.kind, ItemKind::Potion(_) | ItemKind::Flask(_))
            && !who.gear[..place].iter().any(|earlier| earlier.name == item.name)
        {
            buttons.push(deed(&format!("Drink {}", item.called()), UseItem(who.id, item.id)));
        }
    }
    if buttons.is_empty() { El::NONE } else { el(".row even").with(buttons) }
}

fn view(game: &Game, who: &Creature) -> El {
    let id = who.id;
    let (has_turn, is_fighting) = (game.is_turn_of(id), game.is_fighting(id));
    let has_thrown = who.gear.iter().any(|item| item.place == Place::Thrown);
    let gear = move || {
        dialog::close();
        between::open_gear(id);
    };
    let general = el(".row even").with([
        deed("Hide", Act::Hide(id)),
        deed("Pass", Turn::Next).only_if(has_turn),
        deed("Wait", Turn::Wait).only_if(has_turn && Turn::Wait.check(game).is_ok()),
        deed("Flee", LineUp::SetExit(id, Some(Exit::Fled))).only_if(is_fighting),
        deed("Surrender", LineUp::SetExit(id, Some(Exit::Surrendered))).only_if(is_fighting),
        deed("Pick up thrown weapons", Act::PickUp(id)).only_if(has_thrown),
        button("Change weapons", gear),
    ]);
    let (mut patients, mut hiders) = (Vec::new(), Vec::new());
    for other in game.in_the_area() {
        let name = other.called();
        if who.has(Skill::FirstAid) && other.hp < other.max_hp {
            let label = format!("First Aid for {name} ({}/{} HP)", other.hp, other.max_hp);
            let place = if game.side_of(other.id) == game.side_of(id) { 0 } else { patients.len() };
            patients.insert(place, deed(&label, Act::FirstAid { by: id, patient: Some(other.id) }));
        }
        if other.id != id && other.is(Condition::Hidden) {
            let chance = percent(Act::seeking(other).terms(who).chance());
            hiders.push(deed(&format!("Look for {name}: {chance}"), Act::Seek { by: id, hidden: other.id }));
        }
    }
    patients.truncate(MOST_LISTED);
    hiders.truncate(MOST_LISTED);
    if who.has(Skill::FirstAid) && !is_fighting {
        patients.push(deed("First Aid for someone else", Act::FirstAid { by: id, patient: None }));
    }
    let first_aid = who.has(Skill::FirstAid).then(|| {
        let chance = percent(Skill::FirstAid.check().terms(who).chance());
        let need = if patients.is_empty() { " Nobody needs it." } else { "" };
        hint(&format!("First Aid has a {chance} chance.{need}"))
    });
    stack([
        el("p").child(el("b").text(who.called())),
        drinks(who),
        general,
        first_aid.into(),
        el(".row even").with(patients).with(hiders),
        has_turn
            .then(|| el("").with([deed("Let the app play this turn", Turn::Play), hint(TACTICS)]).class("stack"))
            .into(),
        el("h3").child("The next attack"),
        attack::situation(game, who),
        el(".actions").child(button("Pick a target", dialog::close).class("primary")),
    ])
}
