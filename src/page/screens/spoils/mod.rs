//! The one screen that ends a fight. Each choice is stored at once, so a reload loses none.

mod loot;

use d4::Id;
use d4::game::fight::{EndFight, Side, Spoils, Taker};
use d4::game::{Game, Roster};
use d4::rules::creature::Creature;
use d4::rules::limits::MOST_WEALTH;
use d4::words;
use leptos::prelude::*;

use self::loot::Loot;
use crate::app::{App, Route, use_app};
use crate::kit::{
    Alternative, Button, Checkbox, EachId, Fold, Hint, Look, Panel, Screen, Select, Show, Stepper, Tag, TextField,
    picks,
};
use crate::widgets::{Epitaph, Face, Link};

fn with_spoils<R: Default>(app: App, read: impl FnOnce(&Game, &Spoils) -> R) -> R {
    let game = &app.world().game;
    game.fight.as_ref().map(|fight| read(game, &fight.spoils)).unwrap_or_default()
}

fn propose(app: App, change: impl FnOnce(&mut Spoils)) {
    let mut spoils = with_spoils(app, |_, spoils| spoils.clone());
    change(&mut spoils);
    app.send_quietly(EndFight::Propose(spoils));
}

#[component]
pub fn SpoilsScreen() -> impl IntoView {
    let app = use_app();
    // Ending the fight leaves this address, and so does arriving at it with no fight to end.
    Effect::new(move || {
        if app.world().game.fight.is_none() {
            app.move_on(Route::Fight);
        }
    });
    view! {
        <Screen
            title="EXP and loot"
            actions=|| {
                view! {
                    <Link to=Route::Fight look=Look::Plain>
                        "Back to the fight"
                    </Link>
                }
            }
        >
            <TextField
                label="What the journal will call this fight"
                placeholder="A fight"
                value=Signal::derive(move || {
                    app.world().game.fight.as_ref().map(|fight| fight.name.clone()).unwrap_or_default()
                })
                on_input=move |name| app.send(EndFight::Name(name))
            />
            <div class="cards fight-spoils">
                <div class="stack">
                    <Experience />
                    <Graves />
                    <HangersOn />
                </div>
                <Loot />
            </div>
            <Button look=Look::Primary class="big fight-finish" on_press=move || app.send_quietly(EndFight::Finish)>
                "End the fight"
            </Button>
        </Screen>
    }
}

/// Nobody, everyone, and each survivor.
fn takers(game: &Game) -> Vec<(Taker, &str)> {
    let survivors = game.survivors().into_iter().map(|who| (Taker::One(who.id), who.called()));
    [(Taker::Nobody, "Nobody"), (Taker::Everyone, "Even shares")].into_iter().chain(survivors).collect()
}

#[component]
fn TakerRow(name: String, about: String, #[prop(into)] options: Callback<(), Vec<Alternative>>) -> impl IntoView {
    let label = format!("{name} {about}").trim().to_owned();
    view! {
        <div>
            <div>
                <b>{name}</b>
                <p class="hint">{about}</p>
            </div>
            <Select label unlabelled=true options />
        </div>
    }
}

#[component]
fn Experience() -> impl IntoView {
    let app = use_app();
    let awards = Memo::new(move |_| {
        with_spoils(app, |game, spoils| spoils.awards(game).iter().map(|(who, exp)| (who.id, *exp)).collect::<Vec<_>>())
    });
    let award = move |id: Id| {
        let who = app.creature(id);
        let exp = move || awards.read().iter().find(|award| award.0 == id).map_or(0, |award| award.1);
        view! {
            <li>
                <Stepper
                    label=format!("EXP for {}", who.read().called())
                    value=Signal::derive(move || exp() as i32)
                    range=0..=MOST_WEALTH
                    on_change=move |exp: i32| propose(app, |spoils| spoils.set_exp(id, exp as u32))
                />
                <Show when=move || Spoils::levels_up(&who.read(), exp())>
                    <Tag text="Level up!" class="good" />
                </Show>
            </li>
        }
        .into_any()
    };
    let credit = move |game: &Game, spoils: &Spoils, monster: &Creature| {
        let id = monster.id;
        let exit = game.combatant(id).and_then(|combatant| combatant.exit);
        let fate = if monster.is_dead() { "Dead".into() } else { exit.map_or("Alive".into(), |exit| exit.to_string()) };
        let chosen = spoils.credit_for(game, monster);
        let give = move |taker| propose(app, |spoils| spoils.give_credit(id, taker));
        let about = format!("{fate}, {} EXP", words::grouped(monster.worth()));
        view! { <TakerRow name=monster.called().into() about options=move || picks(takers(&app.world().game), chosen, give) /> }
    };
    let credits = move || {
        with_spoils(app, |game, spoils| game.monsters().into_iter().map(|who| credit(game, spoils, who)).collect_view())
    };
    let is_adjusted = Memo::new(move |_| with_spoils(app, |_, spoils| !spoils.exp.is_empty()));
    let game = &untrack(|| app.world()).game;
    let has_escapees = game.monsters().iter().any(|who| !who.is_dead() && game.side_of(who.id) == Side::Foes);
    let rule = match game.house.shared_exp {
        true => "The survivors share the EXP evenly. ",
        false => "Only the killing blow earns a monster's EXP. To share it this once, open Who beat what. ",
    };
    view! {
        <Panel title="Experience">
            <Hint>{rule} "The house rule is Who gains EXP, in " <Link to=Route::Settings>"Settings"</Link> "."</Hint>
            <ul class="items fight-awards">
                <EachId ids=Signal::derive(move || awards.read().iter().map(|award| award.0).collect()) item=award />
            </ul>
            <Show when=move || is_adjusted.get()>
                <Button look=Look::Quiet on_press=move || propose(app, |spoils| spoils.exp.clear())>
                    "Go back to the rule's EXP"
                </Button>
            </Show>
            <Fold summary=|| "Who beat what" open=has_escapees>
                <Hint>
                    "Each monster's EXP is divided by the level of whoever gets it. To count one that ran or gave up, name someone."
                </Hint>
                <div class="fight-takers">{credits}</div>
            </Fold>
        </Panel>
    }
}

/// The allies and captives who could stay on as people.
#[component]
fn HangersOn() -> impl IntoView {
    let app = use_app();
    let stays = move |id: Id| {
        with_spoils(app, |game, spoils| spoils.hangers_on(game).iter().any(|&(who, stays)| who.id == id && stays))
    };
    let ids = app.ids(|game| Spoils::default().hangers_on(game).into_iter().map(|(who, _)| who).collect());
    let chip = move |id: Id| {
        let (label, checked) = (app.creature(id).read().called().to_owned(), Signal::derive(move || stays(id)));
        let toggle = move || propose(app, |spoils| spoils.keep(id, !checked.get()));
        view! { <Checkbox chip=true label checked on_toggle=toggle /> }.into_any()
    };
    view! {
        <Show when=move || !ids.read().is_empty()>
            <Panel title="Who sticks around">
                <div class="row">
                    <EachId ids item=chip />
                </div>
                <Hint>"They join the campaign's people, wounds and all."</Hint>
            </Panel>
        </Show>
    }
}

#[component]
fn Graves() -> impl IntoView {
    let app = use_app();
    let replace = move |dead| {
        app.send_then(Roster::Replace(dead), move |outcome| app.notices.toast(outcome.entry.title.to_string()))
    };
    let grave = move |who: &Creature| {
        let id = who.id;
        view! {
            <li class="item">
                <Face of=who.likeness() />
                <div class="grow">
                    <b>{who.called().to_owned()}</b>
                    <Epitaph id />
                </div>
                {if who.leaves_a_vacancy() {
                    view! { <Button on_press=move || replace(id)>"Roll a replacement"</Button> }.into_any()
                } else {
                    view! { <Tag text="Replaced" /> }.into_any()
                }}
            </li>
        }
    };
    move || {
        let graves: Vec<_> = app.world().game.fallen().into_iter().map(grave).collect();
        (!graves.is_empty()).then(|| {
            view! {
                <Panel title="For the graveyard" class="grave">
                    <ul class="items">{graves}</ul>
                </Panel>
            }
        })
    }
}
