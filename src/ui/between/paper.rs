//! Copying a character from paper. They join the game at the first keystroke, and every one is saved.

use d4::rules::figure::Figure;
use std::rc::Rc;

use d4::Id;
use d4::game::{Edit, EditSheet, Roster};
use d4::rules::creature::Creature;

use super::gear;
use crate::ui::kit::*;
use crate::ui::sheet::edit::{OnEdit, form};
use crate::ui::{app, route, sheet};

const FIGURES: [Figure; 6] = [Figure::MaxHp, Figure::Hp, Figure::CombatDice, Figure::Level, Figure::Exp, Figure::Gold];

pub fn enter_from_paper() {
    let id = Id::fresh(&mut app::fair_dice());
    let has_joined = move || app::world().game.creature(id).is_ok();
    let on_edit: OnEdit = Rc::new(move |edit| {
        if !has_joined() {
            app::send_then(Roster::Add(vec![Creature::blank(id, "")]), |_| {});
        }
        app::send_then(EditSheet(id, edit), |_| {});
    });
    dialog::close_all();
    dialog::open("Copy from paper", move || {
        let (world, blank, rename) = (app::world(), Creature::blank(id, ""), on_edit.clone());
        let who = world.game.creature(id).unwrap_or(&blank);
        let done = move || if has_joined() { route::go(&sheet::path(id)) } else { dialog::close() };
        el(".stack wide").with([
            hint("Copy what the paper says. Nothing is rolled or paid for, and the sheet can change it all later."),
            text_field("Character's name", &who.name, move |name| rename(Edit::Name(name))),
            form(who, &FIGURES, &on_edit),
            hint("Level and EXP are separate: copy both, or the next level will be a long way off.")
                .only_if(who.level > 1 && who.exp == 0),
            has_joined().then(|| gear::view(who)).into(),
            el(".actions").child(button("Done", done).class("primary")),
        ])
    });
}
