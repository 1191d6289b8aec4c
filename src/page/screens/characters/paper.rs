//! Copying a character from paper. They join the game at the first keystroke, and every one is saved.

use std::sync::Arc;

use d4::Id;
use d4::game::{Edit, Roster};
use d4::rules::creature::Creature;
use d4::rules::figure::Figure;
use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::kit::{Hint, Show, TextField};
use crate::widgets::{Belongings, DoneFooter, SheetFields};

const FIGURES: &[Figure] = &[Figure::MaxHp, Figure::Hp, Figure::CombatDice, Figure::Level, Figure::Exp, Figure::Gold];

#[component]
pub fn FromPaper() -> impl IntoView {
    let app = use_app();
    let id = Id::fresh(&mut app.fresh_dice());
    let has_joined = move || app.world().game.creature(id).is_ok();
    // An undo may take them out again, which leaves the form blank.
    let who = Memo::new(move |_| Arc::new(app.world().game.creature(id).cloned().unwrap_or(Creature::blank(id, ""))));
    let write = move |edit| app.send_quietly(Roster::Transcribe(id, edit));
    let lacks_exp = move || who.with(|who| who.level > 1 && who.exp == 0);
    let finish = move || if has_joined() { app.go(Route::Sheet(id)) } else { app.close() };
    view! {
        <div class="stack wide">
            <Hint>
                "Copy what the paper says. Nothing is rolled or paid for, and the sheet can change it all later."
            </Hint>
            <TextField
                label="Character's name"
                value=Signal::derive(move || who.read().name.clone())
                on_input=move |name| write(Edit::Name(name))
            />
            <SheetFields who figures=FIGURES on_edit=write />
            <Show when=lacks_exp>
                <Hint>"Level and EXP are separate: copy both, or the next level will be a long way off."</Hint>
            </Show>
            <Show when=has_joined>
                <Belongings id />
            </Show>
            <DoneFooter on_done=finish />
        </div>
    }
}
