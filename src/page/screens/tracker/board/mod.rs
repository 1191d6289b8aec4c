//! The fight on its map.

mod hand;
mod menu;
mod taps;

use d4::game::Game;
use d4::game::board::OnMap;
use d4::live::door_to_shut;
use d4::map::{Map, StockMap};
use leptos::prelude::*;

use self::hand::{Hand, Tool};
use self::menu::BoardMenu;
use super::combatant::CombatantDialog;
use crate::app::use_app;
use crate::kit::{Button, Glyph, IconButton, Look, Show};
use crate::widgets::{MapView, Mark, Token};

const RULER: Glyph = Glyph("M2 16L16 2l6 6L8 22zM7 11l2 2M10 8l3 3M13 5l2 2");
const ARRANGE: Glyph = Glyph("M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3");
const DOOR: Glyph = Glyph("M6 21V3h12v18M3 21h18M14 12v1");
const COVER: Glyph = Glyph("M2 12q10-13 20 0q-10 13-20 0M12 10a2 2 0 100 4 2 2 0 000-4M4 21L20 3");

/// It needs the tracker's `AttackPlan` as context.
#[component]
pub fn FightBoard() -> impl IntoView {
    let app = use_app();
    let hand = Hand::new(app, expect_context());
    let has_menu = RwSignal::new(false);
    // It keeps the last map for the moment between that being put away and the board going.
    let map = Memo::new(move |last: Option<&Map>| {
        let game = &app.world().game;
        game.board().map(|board| &board.map).or(last).cloned().unwrap_or_else(|| StockMap::Tavern.map())
    });
    let standing = move |game: &Game| game.square_of(hand.mover()?);
    let tokens = app.watch(move |game| {
        let mut tokens = Token::all_in(game, standing(game).or_else(|| game.square_of(hand.player?)));
        tokens.iter_mut().for_each(|token| token.is_marked = hand.holds(token.id));
        tokens
    });
    let marks = app.watch(move |game| {
        let seen = app.seat().and_then(|view| view.seen.board.as_ref().map(Mark::seen_by_players));
        let mut marks = seen.unwrap_or_else(|| Mark::all_in(game));
        marks.extend(hand.marks(game));
        marks
    });
    // Only when they move or the turn does, so that arranging a far corner does not pan away from it.
    let follow = app.watch(move |game| {
        let who = if hand.tool() == Tool::Play { hand.mover() } else { game.turn() };
        game.square_of(who.or(game.turn()).or(hand.player).or_else(|| Some(game.order().first()?.id))?)
    });
    let tool = move |tool: Tool, icon, label: &'static str, class| {
        view! {
            <Button
                look=Look::Quiet
                class
                icon
                label
                attr:title=label
                pressed=Signal::derive(move || hand.tool() == tool)
                on_press=move || hand.toggle(tool)
            />
        }
    };
    let offer = app.watch(move |game| hand.offer(game).map(|(label, _)| label));
    // A tap on an open door walks into it, and only the AAID has the tool that would shut it.
    let door = app.watch(move |game| door_to_shut(game, hand.player.filter(|_| hand.is_guest)?));
    let shut = move || door.get().into_iter().for_each(|door| app.send_quietly(OnMap::ToggleDoor(door)));
    view! {
        <MapView
            label="Map"
            map
            tokens
            marks
            follow
            trail=hand.trail
            dragging=Signal::derive(move || hand.dragging())
            on_pick=move |square| hand.pick(square)
            on_point=move |square| hand.point(square)
            on_drag=Callback::new(move |drag| hand.drag(drag))
            describe=move |square| hand.describe(square)
        >
            <p class:unseen=move || offer.read().is_some()>{move || hand.advice(&app.world().game)}</p>
            <Show when=move || offer.read().is_some()>
                <Button class="map-offer" on_press=move || hand.accept_offer()>
                    <span>{offer}</span>
                </Button>
            </Show>
            <Show when=move || door.read().is_some()>
                <IconButton icon=DOOR label="Shut the door" on_press=shut />
            </Show>
            {tool(Tool::Ruler, RULER, "Ruler", "square")}
            <Show when=move || {
                !hand.is_guest
            }>
                {tool(Tool::Arrange, ARRANGE, "Put anyone anywhere", "square")}
                {tool(Tool::Cover, COVER, "Cover rooms", "square map-rare")}
                <IconButton icon=Glyph::MAP label="Map options" on_press=move || has_menu.set(true) />
            </Show>
        </MapView>
        <BoardMenu is_open=has_menu map tokens on_cover=move || hand.toggle(Tool::Cover) />
        {move || {
            let on_close = Callback::new(move |()| hand.opened.set(None));
            hand.opened.get().map(|id| view! { <CombatantDialog id on_close /> })
        }}
    }
}
