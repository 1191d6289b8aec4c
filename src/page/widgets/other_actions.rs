//! Everything a creature can do besides a plain attack or a spell.

use d4::Id;
use d4::dice::percent;
use d4::game::fight::{Act, Exit, LineUp, Turn};
use d4::game::{Command, Game, TACTICS, UseItem};
use d4::rules::creature::Creature;
use d4::rules::item::ItemKind;
use d4::rules::skill::Skill;
use leptos::prelude::*;

use crate::app::{Dialog, use_app};
use crate::kit::{Button, Hint, Look};

#[component]
pub fn OtherActions(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    move || {
        let (game, who) = (&app.world().game, who.get());
        // The AAID may let anyone act out of turn, but a phone would be refused.
        let must_wait = app.is_guest() && game.must_wait(id);
        let deed = move |(label, deed): (String, Command)| view! { <Button on_press=move || app.send_and_close(deed.clone())>{label}</Button> };
        let deeds = deeds(game, &who).into_iter().filter(|_| !must_wait).map(deed).collect_view();
        let autopilot = game.is_turn_of(id).then(|| {
            view! {
                <Button look=Look::Quiet on_press=move || app.send_and_close(Turn::Play)>
                    "Let the app play this turn"
                </Button>
                <Hint>{TACTICS}</Hint>
            }
        });
        view! {
            <div class="stack">
                <h3>{who.called().to_owned()}</h3>
                {must_wait.then(|| view! { <Hint>"Other actions must wait for your turn."</Hint> })}
                <div class="row even">
                    {deeds}
                    {(who.has(Skill::FirstAid) && !must_wait)
                        .then(|| {
                            view! {
                                <Button on_press=move || app.open_instead(Dialog::FirstAid(id))>"First Aid"</Button>
                            }
                        })} <Button on_press=move || app.open_instead(Dialog::Gear(id))>"Change weapons"</Button>
                </div>
                {autopilot}
            </div>
        }
    }
}

/// Those that would not be refused, and a drink of each kind, which says why if it would be wasted.
fn deeds(game: &Game, who: &Creature) -> Vec<(String, Command)> {
    let (id, mut deeds) = (who.id, Vec::new());
    for item in who.gear.iter().filter(|item| matches!(item.kind, ItemKind::Potion(_) | ItemKind::Flask(_))) {
        if who.gear.iter().find(|first| first.name == item.name).is_some_and(|first| first.id == item.id) {
            deeds.push((format!("Drink {}", item.called()), Command::UseItem(UseItem(id, item.id))));
        }
    }
    let seeking = game.hiders_from(id).into_iter().map(|hider| {
        let chance = percent(Act::seeking(hider).terms(who).chance());
        let chance = if hider.is_unknown() { String::new() } else { format!(": {chance}") };
        (format!("Look for {}{chance}", hider.called()), Act::Seek { by: id, hidden: hider.id })
    });
    let acts =
        [("Hide".into(), Act::Hide(id)), ("Pick up thrown weapons".into(), Act::PickUp(id))].into_iter().chain(seeking);
    deeds.extend(acts.filter(|(_, act)| act.check(game).is_ok()).map(|(label, act)| (label, Command::Act(act))));

    let turns = [("Pass", Turn::Next), ("Wait", Turn::Wait)]
        .into_iter()
        .filter(|(_, turn)| game.is_turn_of(id) && turn.check(game).is_ok());
    deeds.extend(turns.map(|(label, turn)| (label.into(), Command::Turn(turn))));
    let exits = [("Flee", Exit::Fled), ("Surrender", Exit::Surrendered)].into_iter().filter(|_| game.is_fighting(id));
    deeds.extend(exits.map(|(label, exit)| (label.into(), Command::LineUp(LineUp::SetExit(id, Some(exit))))));
    deeds
}
