//! A scene's fight, sized for the party, one tap from the tracker.

use d4::adventure::{Battle, FoeGroup};
use d4::game::USUAL_PARTY;
use d4::game::fight::Side;
use d4::game::narration::Beat;
use leptos::prelude::*;

use super::playing::Playing;
use super::survey::outlook_of;
use crate::app::{Dialog, Route};
use crate::kit::{Button, Checkbox, Glyph, Hint, Look, Modal, Show, Tag};
use crate::widgets::{ForecastPanel, Link, WhoIsSurprised};

#[derive(Clone, Copy, PartialEq, Eq)]
enum BattleDialog {
    Forecast,
    Surprise,
}

#[component]
pub fn BattleCard(playing: Playing, battle: Battle) -> impl IntoView {
    let Playing { app, running, .. } = playing;
    let (mark, are_reinforcements, scene) = (battle.mark, battle.foes.are_reinforcements, playing.scene().id);
    let (battle, asking) = (StoredValue::new(battle), RwSignal::new(None));
    let size =
        move || Some(running.participants.ids.read().len()).filter(|&size| size > 0).unwrap_or(USUAL_PARTY as usize);
    let is_under_way =
        app.watch(move |game| game.fight_scene().is_some_and(|it| (it.adventure, it.scene) == (running.id, scene)));
    let joins = app.watch(move |game| battle.read_value().onset(0).joins(game));
    let (has_map, uses_map) = (battle.read_value().map.is_some(), RwSignal::new(true));
    let as_chosen = move || {
        let mut battle = battle.get_value();
        battle.map.take_if(|_| !uses_map.get());
        battle
    };
    let start = move |surprised: Option<Side>| {
        let surprised = surprised.or(battle.read_value().foes.surprised);
        let (onset, party) = (Box::new(as_chosen().onset(size())), running.participants.ids.get());
        asking.set(None);
        app.send_then(playing.narrate(Beat::Fight { onset, party, surprised }), move |_| {
            if app.route() != Route::Fight {
                app.go(Route::Fight);
            }
        });
    };
    let foe = move |group: FoeGroup| {
        let words = group.to_string();
        view! {
            <Button look=Look::Quiet on_press=move || app.open(Dialog::StatBlock(group.monster.clone()))>
                {words}
            </Button>
        }
    };
    let foes = move || {
        battle.read_value().foes.groups.iter().filter_map(|group| group.for_party(size())).map(foe).collect_view()
    };
    let name = move || battle.read_value().name.clone();
    let buttons = move || {
        let is_fought = running.count(mark) > 0;
        if is_fought && is_under_way.get() && !are_reinforcements {
            return (app.route() != Route::Fight)
                .then(|| {
                    view! {
                        <Link to=Route::Fight look=Look::Primary>
                            "Back to the fight"
                        </Link>
                    }
                })
                .into_any();
        }
        if !is_fought && battle.read_value().onset(size()).bands.is_empty() {
            return view! { <Hint>"Nobody comes for a party of this size."</Hint> }.into_any();
        }
        let verb = match (joins.get(), is_fought) {
            (true, true) if are_reinforcements => "Send in more",
            (true, _) if are_reinforcements => "Send them in",
            (true, _) => "Add to the fight",
            (false, true) => "Fight it again",
            (false, false) => "Start the fight",
        };
        let is_next = !is_fought && !are_reinforcements;
        let ask = move |what, words: &'static str| {
            view! {
                <Button label=format!("{words}: {}", name()) on_press=move || asking.set(Some(what))>
                    {words}
                </Button>
            }
        };
        let can_surprise = is_next && !joins.get() && !running.participants.ids.read().is_empty();
        view! {
            <Button
                look=if is_next { Look::Primary } else { Look::Plain }
                icon=Glyph::SWORD
                label=format!("{verb}: {}", name())
                on_press=move || start(None)
            >
                {verb}
            </Button>
            {can_surprise.then(|| ask(BattleDialog::Surprise, "Start with surprise"))}
            {is_next.then(|| ask(BattleDialog::Forecast, "Forecast"))}
        }
        .into_any()
    };
    let standing = move || match running.count(mark) {
        0 => outlook_of(running, mark).into_any(),
        _ if are_reinforcements => view! { <Tag text="Sent in" class="good" /> }.into_any(),
        _ => view! { <Tag text=if is_under_way.get() { "Under way" } else { "Fought" } class="good" /> }.into_any(),
    };
    let close = move || asking.set(None);
    let dialog = move || match asking.get_untracked() {
        Some(BattleDialog::Surprise) => {
            view! { <WhoIsSurprised on_pick=move |side| start(Some(side)) on_close=close /> }.into_any()
        }
        _ => {
            let matchup = Memo::new(move |_| running.participants.against(&as_chosen().encounter(size())));
            view! {
                <Modal title=name() on_close=close>
                    <ForecastPanel matchup />
                </Modal>
            }
            .into_any()
        }
    };
    // Reinforcements have nothing to do until there is a fight.
    let is_ready = move || !are_reinforcements || joins.get();
    view! {
        <div class="scene-battle" class:fought=move || running.count(mark) != 0>
            <div class="row">
                <b>{if are_reinforcements { "Reinforcements" } else { "Fight!" }}</b>
                {standing}
            </div>
            <div class="row scene-foes">{foes}</div>
            <Show when=move || has_map && !are_reinforcements && !joins.get() && !is_under_way.get()>
                <Checkbox label="Use the map" checked=uses_map on_toggle=move || uses_map.set(!uses_map.get()) />
            </Show>
            <Show when=is_ready fallback=|| view! { <Hint>"They wait in the tracker for your tap."</Hint> }>
                <div class="row even">{buttons}</div>
            </Show>
        </div>
        <Show when=move || asking.read().is_some()>{dialog()}</Show>
    }
}
