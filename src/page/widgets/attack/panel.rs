//! Attacking from a sheet, with or without a tracker.

use d4::Id;
use d4::dice::percent;
use d4::game::Game;
use d4::game::fight::{Act, Turn, TurnStanding};
use d4::rules::refusal::Refusal;
use d4::rules::skill::Skill;
use leptos::prelude::*;

use super::{AttackPlan, Targets, Weapons};
use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, Hint, Look, Panel};
use crate::widgets::{Link, ResultOf};

#[component]
pub fn AttackPanel(id: Id) -> impl IntoView {
    let app = use_app();
    let (who, result) = (app.creature(id), app.last_result());
    let plan = AttackPlan::new(app, Some(id).into(), Callback::new(move |strike| result.send(strike)));
    let standing = app.watch(move |game| game.turn_standing(id));
    // At someone else's table, only the AAID lets anyone act out of turn.
    let must_wait = move |game: &Game| app.is_guest() && game.fight.is_some() && !game.is_turn_of(id);
    let hindrance = app.watch(move |game| {
        let wait = if game.is_fighting(id) { "Wait for your turn." } else { "Wait for the AAID to bring you in." };
        game.must_be_able_to_act(id).err().or(must_wait(game).then(|| Refusal::because(wait)))
    });
    let can_end_turn = app.watch(move |game| Turn::EndFor(id).check(game).is_ok() && !must_wait(game));
    let is_untracked = Memo::new(move |_| standing.get() == TurnStanding::Untracked);

    let advice = move || match standing.get() {
        TurnStanding::Untracked => "Ask the AAID for the target's Combat Dice, and tap that number.",
        TurnStanding::Now => "It is this creature's turn. Attacking ends it.",
        TurnStanding::StillToCome => "It is someone else's turn. Attacking now uses up this round's.",
        TurnStanding::Spent => "This round's turn is over. Attack only if the AAID says so.",
    };
    let attacks = move || match hindrance.get() {
        Some(why) => view! { <Hint>{why.to_string()}</Hint> }.into_any(),
        None => view! {
            <div class="fight-options">
                <Weapons plan />
                <Hint>{advice}</Hint>
                <Targets plan />
            </div>
        }
        .into_any(),
    };
    let buttons = move || {
        let who = who.get();
        // With no tracker, nothing else tells the sheet that a turn has gone by.
        let is_counting = is_untracked.get() && who.has_turn_timers();
        let dodge = format!("Dodge: {}", percent(Skill::Dodge.check().terms(&who).chance()));
        view! {
            {is_counting
                .then(|| {
                    view! {
                        <p class="banner">"Tap End turn after each of your turns, so that your statuses count down."</p>
                    }
                })}
            <div class="row even">
                {(is_untracked.get() && who.can_dodge())
                    .then(|| view! { <Button on_press=move || result.send(Act::Dodge(id))>{dodge}</Button> })}
                {hindrance
                    .read()
                    .is_none()
                    .then(|| {
                        view! { <Button on_press=move || app.open(Dialog::OtherActions(id))>"More actions"</Button> }
                    })}
                {can_end_turn
                    .get()
                    .then(|| {
                        view! {
                            <Button
                                look=if is_counting { Look::Primary } else { Look::Plain }
                                on_press=move || result.send(Turn::EndFor(id))
                            >
                                "End turn"
                            </Button>
                        }
                    })}
                {(!is_untracked.get())
                    .then(|| {
                        view! {
                            <Link to=Route::Fight look=Look::Plain>
                                {if app.is_guest() { "See the fight" } else { "Tracker" }}
                            </Link>
                        }
                    })}
            </div>
        }
    };
    view! {
        <Panel title="Attack" class:untracked=is_untracked>
            {attacks}
            <ResultOf result />
            {buttons}
        </Panel>
    }
}
