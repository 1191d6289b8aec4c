//! The turn order.

use std::sync::Arc;

use d4::Id;
use d4::dice::Dice;
use d4::game::Game;
use d4::game::board::OnMap;
use d4::game::fight::{Combatant, LineUp, Side, Stage};
use d4::map::Stride;
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use leptos::html;
use leptos::prelude::*;

use strum::IntoEnumIterator;

use super::combatant::{CombatantDialog, SeveralAtOnce};
use crate::app::use_app;
use crate::browser::page;
use crate::kit::{Button, EachId, Glyph, IconButton, Show, Tag, use_gradual};
use crate::widgets::{Bars, Face, StatusTags};

/// Tall enough for the controls to stay put while the list scrolls. `deck.css` has the same figure.
const CONTROLS_STICK: &str = "(min-height: 600px)";
/// The preference that is set while like monsters share a row.
const GROUPED: &str = "group-monsters";
/// So many are drawn at once, so that a usual fight never shows only some of its fighters.
const USUAL_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Combatant(Id),
    Several,
}

/// A place in the order, as far as its row shows it.
#[derive(Clone, PartialEq)]
struct Member {
    who: Arc<Creature>,
    combatant: Combatant,
    is_acting: bool,
}

/// The order in rows. With `grouped`, like monsters who follow each other share one.
fn rows(game: &Game, grouped: bool) -> Vec<Vec<Member>> {
    let member = |combatant: &Combatant| {
        let who = game.creatures[game.place_of(combatant.id).ok()?].clone();
        // A row does not show who has had their turn, or where they stand, so it need not be drawn again for that.
        let stage = if combatant.stage == Stage::Waiting { Stage::Waiting } else { Stage::Due };
        Some(Member {
            who,
            combatant: Combatant { stage, square: None, walked: Stride::default(), ..combatant.clone() },
            is_acting: game.is_turn_of(combatant.id),
        })
    };
    let are_alike = |one: &Member, next: &Member| {
        grouped
            && !one.who.is_character()
            && one.who.kind() == next.who.kind()
            && one.combatant.side == next.combatant.side
    };
    game.order().iter().filter_map(member).collect::<Vec<_>>().chunk_by(are_alike).map(<[_]>::to_vec).collect()
}

#[component]
pub fn TurnOrder() -> impl IntoView {
    let app = use_app();
    let (opened, is_reordering) = (RwSignal::new(None), RwSignal::new(false));
    let is_grouped = RwSignal::new(!app.notebook().get(GROUPED).is_empty());
    let rows = app.watch(move |game| rows(game, is_grouped.get() && !is_reordering.get()));
    let shown = use_gradual(Signal::derive(move || rows.read().len()));
    let shown = move || shown.get().max(USUAL_ROWS);
    let ids = Memo::new(move |_| rows.read().iter().take(shown()).map(|row| row[0].who.id).collect::<Vec<_>>());

    let row = move |id| {
        let members = Memo::new(move |last: Option<&Vec<Member>>| {
            rows.read().iter().find(|row| row[0].who.id == id).or(last).cloned().unwrap_or_default()
        });
        view! { <Row members is_reordering on_open=move |id| opened.set(Some(Opened::Combatant(id))) /> }.into_any()
    };
    let toggle_groups = move || {
        is_grouped.set(!is_grouped.get());
        app.notebook().set(GROUPED, if is_grouped.get() { "yes" } else { "" });
    };
    let open_display = move || app.open_display();
    let is_unmapped = app.watch(|game| game.board().is_none());
    let lay_out = move || {
        let map = app.world().game.fitting_map(app.fresh_dice().draw());
        app.send_then(OnMap::LayOut { map, feet_apart: None }, |_| window().scroll_to_with_x_and_y(0.0, 0.0));
    };
    let on_close = Callback::new(move |()| opened.set(None));
    view! {
        <ol class="fight-order" class:reordering=is_reordering aria-label="Turn order">
            <EachId ids item=row />
        </ol>
        <div class="row even">
            <Button on_press=move || opened.set(Some(Opened::Several))>"Several at once"</Button>
            <Button pressed=is_grouped on_press=toggle_groups>
                "Group like monsters"
            </Button>
            <Button pressed=is_reordering on_press=move || is_reordering.set(!is_reordering.get())>
                "Reorder"
            </Button>
            <Show when=move || is_reordering.get()>
                <Button on_press=move || app.send_quietly(LineUp::Sort)>"Sort by Vitality"</Button>
            </Show>
            <Show when=move || is_unmapped.get()>
                <Button on_press=lay_out>"Add a map"</Button>
            </Show>
            <Button on_press=open_display>"Players' display"</Button>
        </div>
        {move || {
            opened
                .get()
                .map(|opened| match opened {
                    Opened::Combatant(id) => view! { <CombatantDialog id on_close /> }.into_any(),
                    Opened::Several => view! { <SeveralAtOnce on_close /> }.into_any(),
                })
        }}
    }
}

#[component]
fn Row(
    members: Memo<Vec<Member>>,
    is_reordering: RwSignal<bool>,

    #[prop(into)] on_open: Callback<(Id,)>,
) -> impl IntoView {
    let (app, item) = (use_app(), NodeRef::<html::Li>::new());
    let is_acting = Memo::new(move |_| members.read().iter().any(|member| member.is_acting));
    Effect::new(move || {
        // With a map, it is the map that follows the turn.
        let is_unmapped = || untrack(|| app.world().game.board().is_none());
        if let Some(item) = item.get().filter(|_| is_acting.get() && is_unmapped() && page::matches(CONTROLS_STICK)) {
            // By then the rest of the turn has been drawn, so the page is laid out only once.
            request_animation_frame(move || page::bring_into_sight(&item));
        }
    });
    let class = move || {
        let members = members.read();
        let is_out = members.iter().all(|member| member.who.is_dead() || member.combatant.exit.is_some());
        format!(
            "{} {}",
            if members[0].combatant.side == Side::Foes { "foes" } else { "party" },
            if is_out { "out" } else { "" }
        )
    };
    let is_alone = Memo::new(move |_| members.read().len() == 1);
    let body = move || match is_alone.get() {
        true => view! { <Alone members on_open /> }.into_any(),
        false => together(&members.read(), on_open),
    };
    view! {
        <li node_ref=item class=class aria-current=move || is_acting.get().then_some("true")>
            {body}
            <Show when=move || is_reordering.get()>
                <Arrows who=members.read()[0].who.clone() />
            </Show>
        </li>
    }
}

fn side_mark(side: Side, of: d4::picture::Likeness) -> AnyView {
    view! {
        <Face of />
        <span class="unseen">{if side == Side::Foes { "Foe: " } else { "Party: " }}</span>
    }
    .into_any()
}

/// The turn, a step and a blow each leave most of a row as it is.
#[component]
fn Alone(members: Memo<Vec<Member>>, on_open: Callback<(Id,)>) -> impl IntoView {
    let (app, id) = (use_app(), members.read_untracked()[0].who.id);
    let look = Memo::new(move |_| members.with(|all| (all[0].combatant.side, all[0].who.likeness())));
    let shown = Memo::new(move |_| members.with(|all| (all[0].who.clone(), all[0].combatant.clone())));
    view! {
        <button class="fight-row" data-who=id.to_string() on:click=move |_| on_open.run((id,))>
            {move || look.with(|&(side, of)| side_mark(side, of))}
            <b class="fight-name">{move || shown.read().0.called().to_owned()}</b>
            " "
            {move || shown.with(|(who, combatant)| details(who, combatant, who.defence(None, &app.house())))}
        </button>
    }
}

fn details(who: &Arc<Creature>, combatant: &Combatant, combat_dice: i32) -> AnyView {
    match who.is_dead() {
        true => view! { <small class="fight-fate">" Dead"</small> }.into_any(),
        false => {
            let stats = Stat::iter()
                .filter(|&stat| who.is_character() || stat == Stat::Vit)
                .map(|stat| format!("{}\u{a0}{}", stat.short(), who.stat(stat)));
            let numbers = format!(
                " {} · {combat_dice}\u{a0}Combat\u{a0}Dice · Speed\u{a0}{}\u{a0}ft ",
                stats.collect::<Vec<_>>().join(" "),
                who.movement()
            );
            let states = [
                ("Secret", combatant.secret),
                ("Surprised", combatant.surprised),
                ("Waiting", combatant.stage == Stage::Waiting),
            ];
            let states = states
                .into_iter()
                .filter(|state| state.1)
                .map(|state| state.0.to_owned())
                .chain(combatant.exit.map(|exit| exit.to_string()));
            view! {
                <Bars who=who.clone() />
                <small class="fight-numbers">{numbers}</small>
                <span class="tags">
                    {states.map(|text| view! { <Tag text /> }).collect_view()}<StatusTags who=who.clone() />
                </span>
            }
            .into_any()
        }
    }
}

fn together(members: &[Member], on_open: Callback<(Id,)>) -> AnyView {
    let member = |Member { who, combatant, is_acting }: &Member| {
        let id = who.id;
        let state = match combatant.exit {
            _ if who.is_dead() => "Dead".into(),
            Some(exit) => exit.to_string(),
            None => format!("{} HP", who.hp),
        };
        let marks =
            combatant.secret.then_some("Secret").into_iter().chain(who.statuses.iter().map(|status| &*status.name));
        view! {
            <button
                class="button"
                class:acting=*is_acting
                class:out=who.is_dead()
                data-who=id.to_string()
                on:click=move |_| on_open.run((id,))
            >
                <b>{who.called().to_owned()}</b>
                " "
                <small>{[&*state].into_iter().chain(marks).collect::<Vec<_>>().join(", ")}</small>
                {is_acting.then(|| view! { <span class="unseen">", acting"</span> })}
            </button>
        }
    };
    view! {
        <div class="fight-row fight-group">
            {side_mark(members[0].combatant.side, members[0].who.likeness().rested())}
            <b class="fight-name">{format!("{} × {}", members.len(), members[0].who.kind())}</b>
            <div class="row">{members.iter().map(member).collect_view()}</div>
        </div>
    }
    .into_any()
}

#[component]
fn Arrows(who: Arc<Creature>) -> impl IntoView {
    let (app, id) = (use_app(), who.id);
    let arrow = move |way: &'static str, by: isize| {
        let seat = app.watch(move |game| {
            game.fight.as_ref()?.seat_of(id)?.checked_add_signed(by).filter(|&seat| seat < game.order().len())
        });
        let step = move || seat.get().into_iter().for_each(|seat| app.send_quietly(LineUp::Move(id, seat)));
        view! {
            <span class=way>
                <IconButton
                    icon=Glyph::BACK
                    label=format!("Move {} {way}", who.called())
                    disabled=Signal::derive(move || seat.read().is_none())
                    on_press=step
                />
            </span>
        }
    };
    view! { <div class="fight-arrows">{arrow("up", -1)}{arrow("down", 1)}</div> }
}
