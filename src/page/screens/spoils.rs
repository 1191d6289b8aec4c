//! The one screen that ends a fight. Each choice is stored at once, so a reload loses none.

use d4::Id;
use d4::game::fight::{EndFight, Spoils, Taker};
use d4::game::{Game, Roster};
use d4::rules::creature::Creature;
use d4::rules::limits::MOST_WEALTH;
use d4::words;
use leptos::prelude::*;

use crate::app::{App, Route, use_app};
use crate::kit::{Button, EachId, Hint, Look, Panel, Screen, Select, Show, Stepper, Tag, picks};
use crate::widgets::Link;

const SHARED_OR_NOT: &[(Taker, &str)] = &[(Taker::Nobody, "Nobody"), (Taker::Everyone, "Even shares")];
const LEFT_OR_TAKEN: &[(Taker, &str)] = &[(Taker::Nobody, "Leave it")];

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
            <div class="cards fight-spoils">
                <div class="stack">
                    <Experience />
                    <Graves />
                </div>
                <Loot />
            </div>
            <Button look=Look::Primary class="big fight-finish" on_press=move || app.send_quietly(EndFight::Finish)>
                "End the fight"
            </Button>
        </Screen>
    }
}

#[component]
fn TakerRow(
    name: String,
    about: String,
    /// The choices that name nobody in particular.
    open: &'static [(Taker, &'static str)],
    chosen: Taker,
    #[prop(into)] on_pick: Callback<(Taker,)>,
) -> impl IntoView {
    let app = use_app();
    let options = move || {
        let world = app.world();
        let survivors = world.game.survivors().into_iter().map(|who| (Taker::One(who.id), who.called()));
        picks(open.iter().copied().chain(survivors), chosen, move |taker| on_pick.run((taker,)))
    };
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
        view! {
            <TakerRow
                name=monster.called().into()
                about=format!("{fate}, {} EXP", words::grouped(monster.worth()))
                open=SHARED_OR_NOT
                chosen=spoils.credit_for(game, monster)
                on_pick=move |taker| propose(app, |spoils| spoils.give_credit(id, taker))
            />
        }
    };
    let is_adjusted = Memo::new(move |_| with_spoils(app, |_, spoils| !spoils.exp.is_empty()));
    view! {
        <Panel title="Experience">
            <ul class="items fight-awards">
                <EachId ids=Signal::derive(move || awards.read().iter().map(|award| award.0).collect()) item=award />
            </ul>
            <Show when=move || is_adjusted.get()>
                <Button look=Look::Quiet on_press=move || propose(app, |spoils| spoils.exp.clear())>
                    "Go back to the rule's EXP"
                </Button>
            </Show>
            <h3>"Who beat what"</h3>
            <Hint>
                "Each monster's EXP is divided by the level of whoever gets it. To count one that ran or gave up, name someone."
            </Hint>
            <div class="fight-takers">
                {move || with_spoils(
                    app,
                    |game, spoils| {
                        game.monsters().into_iter().map(|monster| credit(game, spoils, monster)).collect_view()
                    },
                )}
            </div>
        </Panel>
    }
}

#[component]
fn Loot() -> impl IntoView {
    let app = use_app();
    let rows = move |game: &Game, spoils: &Spoils| {
        let gold = spoils.gold_found(game);
        let purse = (gold > 0).then(|| {
            view! {
                <TakerRow
                    name=words::gp(gold)
                    about=String::new()
                    open=SHARED_OR_NOT
                    chosen=spoils.gold_taker(game)
                    on_pick=move |taker| propose(app, |spoils| spoils.gold = Some(taker))
                />
            }
            .into_any()
        });
        let finds = spoils.finds(game).into_iter().map(|find| {
            let (id, about) = (find.id, find.item.about());
            let left = find.item.stock().map_or(String::new(), |stock| format!(", {} left", stock.left));
            let about = format!(
                "from {}{}{about}{left}",
                game.creature(id.0).map_or("", Creature::called),
                if about.is_empty() { "" } else { ": " }
            );
            view! {
                <TakerRow
                    name=find.item.name.into()
                    about
                    open=LEFT_OR_TAKEN
                    chosen=find.taker
                    on_pick=move |taker| propose(app, |spoils| spoils.give_find(id, taker))
                />
            }
            .into_any()
        });
        let rows: Vec<AnyView> = purse.into_iter().chain(finds).collect();
        if rows.is_empty() { vec![view! { <Hint>"Nothing. Not even a tooth."</Hint> }.into_any()] } else { rows }
    };
    view! {
        <Panel title="Loot">
            <div class="fight-takers">{move || with_spoils(app, rows)}</div>
        </Panel>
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
                <div class="grow">
                    <b>{who.called().to_owned()}</b>
                    <p class="hint">{who.epitaph()}</p>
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
