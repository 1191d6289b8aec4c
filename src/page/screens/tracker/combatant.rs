//! What the AAID does to one combatant, or to several.

use std::sync::Arc;

use d4::Id;
use d4::game::fight::{LineUp, Side, Turn};
use d4::game::{ByHand, Game, Topic};
use d4::rules::check::{Check, STANDARD_DIFFICULTY};
use d4::rules::stat::Stat;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::app::{App, Dialog, Route, use_app};
use crate::kit::{Button, Checkbox, Choice, EachId, Glyph, Hint, Look, Modal, picks};
use crate::widgets::{Bars, Epitaph, Link, NameChip, StatusTags};

#[component]
pub fn CombatantDialog(id: Id, on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let combatant = app.watch(move |game| game.combatant(id).cloned());
    Effect::new(move || {
        if combatant.read().is_none() {
            on_close.run(());
        }
    });
    let (side, is_secret) = (app.watch(move |game| game.side_of(id)), app.watch(move |game| game.is_secret(id)));
    let is_dead = Memo::new(move |_| who.read().is_dead());
    let sides = move || {
        picks(Side::iter().map(|side| (side, side)), side.get(), move |side| {
            app.send_quietly(LineUp::SetSide(id, side))
        })
    };
    let state = move || match is_dead.get() {
        true => view! { <Epitaph id /> }.into_any(),
        false => view! { <ByHandButtons who=vec![id] on_close /> }.into_any(),
    };
    let moves = move || {
        let (game, who) = (&app.world().game, who.get());
        let has_left = !who.is_dead() && game.combatant(id).is_some_and(|combatant| combatant.exit.is_some());
        view! {
            {(!game.is_turn_of(id) && Turn::GiveTo(id).check(game).is_ok())
                .then(|| deed(app, "Act now", Turn::GiveTo(id), on_close))}
            {has_left.then(|| deed(app, "Back into the fight", LineUp::SetExit(id, None), on_close))}
            {who.leaves_a_vacancy().then(|| deed(app, "Roll a replacement", LineUp::Newcomer(Some(id)), on_close))}
            {(!who.statuses.is_empty())
                .then(|| view! { <Button on_press=move || app.open(Dialog::Statuses(id))>"Change statuses"</Button> })}
            {(!who.is_character())
                .then(|| {
                    view! { <Button on_press=move || app.open(Dialog::StatBlock(who.clone()))>"Stat block"</Button> }
                })}
        }
    };
    let ties = move || {
        let rolls: Vec<String> =
            combatant.read().iter().flat_map(|combatant| &combatant.tie_breaks).map(u32::to_string).collect();
        (!rolls.is_empty()).then(|| view! { <Hint>{format!("Vitality {}, then tie-breaks of {}.", who.read().stats.vit, rolls.join(", "))}</Hint> })
    };
    view! {
        <Modal title=Signal::derive(move || who.read().called().to_owned()) on_close>
            <div class="stack">
                {move || {
                    view! {
                        <Bars who=who.get() />
                        <div class="tags">
                            <StatusTags who=who.get() />
                        </div>
                    }
                }} {state} <Choice label="Side" options=sides />
                <Checkbox
                    label="Secret from the players"
                    checked=is_secret
                    on_toggle=move || app.send_quietly(LineUp::SetSecret(id, !is_secret.get()))
                />
                <div class="row even">
                    {moves} <Link to=Route::Sheet(id) look=Look::Plain>
                        "Open the sheet"
                    </Link> {deed(app, "Remove from the fight", LineUp::Remove(id), on_close)}
                </div> {ties}
            </div>
        </Modal>
    }
}

fn deed(
    app: App,
    label: &'static str,
    command: impl Topic + Clone + Send + Sync + 'static,
    on_close: Callback<()>,
) -> AnyView {
    let send = move || {
        on_close.run(());
        app.send_quietly(command.clone());
    };
    view! { <Button on_press=send>{label}</Button> }.into_any()
}

/// Each takes its dialog's place, so that finishing leads straight back to the tracker.
#[component]
fn ByHandButtons(#[prop(into)] who: Signal<Vec<Id>>, on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let tool = move |icon, label: &'static str, dialog: fn(App, Vec<Id>) -> Dialog| {
        let open = move || match who.get() {
            nobody if nobody.is_empty() => app.notices.problem("Pick someone first."),
            who => {
                on_close.run(());
                app.open(dialog(app, who));
            }
        };
        view! {
            <Button icon on_press=open>
                {label}
            </Button>
        }
    };
    view! {
        <div class="fight-by-hand">
            {tool(Glyph::SHIELD, "Damage", |_, who| Dialog::Damage(who))}
            {tool(Glyph::HEART, "Heal", |_, who| Dialog::Healing(who))}
            {tool(
                Glyph::MUG,
                "Status",
                |app, who| Dialog::PickStatus(Arc::new(move |status| app.send(ByHand::Status(who.clone(), status)))),
            )} {tool(Glyph::D4, "Check", |_, who| Dialog::Check(who, Check::new(Stat::Dex, STANDARD_DIFFICULTY)))}
        </div>
    }
}

#[component]
pub fn SeveralAtOnce(on_close: Callback<()>) -> impl IntoView {
    let (app, picked) = (use_app(), RwSignal::new(Vec::new()));
    let present = app.ids(Game::in_the_area);
    let those = move |wanted: &dyn Fn(&Id) -> bool| present.get().into_iter().filter(wanted).collect::<Vec<_>>();
    let all = move |label: &'static str, side: Option<Side>| {
        let pick = move || picked.set(those(&|&id| side.is_none_or(|side| app.world().game.side_of(id) == side)));
        view! { <Button on_press=pick>{label}</Button> }
    };
    let chip = move |id| view! { <NameChip id picked /> }.into_any();
    view! {
        <Modal title="Several at once" on_close>
            <div class="stack">
                <div class="row even">
                    {all("The party", Some(Side::Party))}{all("The foes", Some(Side::Foes))}{all("Everyone", None)}
                </div>
                <div class="row">
                    <EachId ids=present item=chip />
                </div>
                <div class="actions">
                    <ByHandButtons who=Signal::derive(move || those(&|id| picked.read().contains(id))) on_close />
                </div>
            </div>
        </Modal>
    }
}
