//! Copying a character from paper. They join the game at once, so that every keystroke is saved.

use std::rc::Rc;

use d4::Id;
use d4::game::{Edit, EditSheet, Figure, Roster};
use d4::rules::creature::Creature;

use super::{done, gear};
use crate::ui::kit::*;
use crate::ui::sheet::edit::{OnEdit, form};
use crate::ui::{app, route, sheet};

const FIGURES: [Figure; 6] = [Figure::MaxHp, Figure::Hp, Figure::CombatDice, Figure::Level, Figure::Exp, Figure::Gold];

pub fn enter_from_paper() {
    let id = Id::fresh(&mut app::fair_dice());
    let on_edit: OnEdit = Rc::new(move |edit| app::send_then(EditSheet(id, edit), |_| {}));
    app::send_then(Roster::Add(vec![Creature::blank(id, "")]), move |_| {
        route::go(&sheet::path(id));
        let on_edit = on_edit.clone();
        dialog::open("Copy from paper", move || {
            app::with_creature(id, &|who| {
                el(".stack wide").with([
                    hint("Copy what the paper says. Nothing is rolled or paid for, and the sheet can change it all later."),
                    text_field("Character's name", &who.name, move |name| app::send(EditSheet(id, Edit::Name(name)))),
                    form(who, &FIGURES, &on_edit),
                    gear::view(who),
                    done(),
                ])
            })
        });
    });
}
