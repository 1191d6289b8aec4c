//! A map that can be panned, zoomed and picked from, by finger, mouse or keyboard.

use d4::Id;
use d4::map::{Map, Square};
use leptos::html;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::gestures::{Drag, Dragging, Gestures, point, token_under};
use super::ink::{ground, last_square, margins};
use super::marks::{Mark, Trail, has_gloom, marked};
use super::paths::view_box;
use super::token::{Token, TokenFace};
use super::viewport::Viewport;
use crate::browser::{focus, page};
use crate::kit::{EachId, Glyph, IconButton, Notices};

const ZOOM_STEP: f64 = 1.3;
const WHOLE: Glyph = Glyph("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

/// It has the shape of its map, unless a style gives `.map-frame` a height.
#[component]
pub fn MapView(
    /// The name of its region.
    label: &'static str,
    #[prop(into)] map: Signal<Map>,
    #[prop(optional, into)] tokens: Signal<Vec<Token>>,
    #[prop(optional, into)] marks: Signal<Vec<(Mark, Vec<Square>)>>,
    #[prop(optional, into)] trail: Signal<Trail>,
    /// It is brought into sight whenever it changes.
    #[prop(optional, into)]
    follow: Signal<Option<Square>>,
    /// A square was tapped, or the token on it was.
    #[prop(into)]
    on_pick: Callback<(Square,)>,
    /// The mouse or the keyboard's cursor has come to a square, or left the map.
    #[prop(optional, into)]
    on_point: Option<Callback<(Option<Square>,)>>,
    /// What a screen reader says of a square, after its name, its ground and who is there.
    #[prop(optional, into)]
    describe: Option<Callback<(Square,), String>>,
    #[prop(optional, into)] dragging: Signal<Dragging>,
    #[prop(optional)] on_drag: Option<Callback<Drag>>,
    /// For an editor: it shows where each side starts, and quick taps each count.
    #[prop(optional)]
    is_draft: bool,
    /// What stands in its bar, before the buttons that zoom.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (map, tokens) = (Memo::new(move |_| map.get()), Memo::new(move |_| tokens.get()));
    let viewport = Viewport { frame: NodeRef::new(), sheet: NodeRef::new(), map };
    let gestures = Gestures::new(viewport, dragging, on_drag);
    let (cursor, cursor_button) = (RwSignal::new(Square::default()), NodeRef::<html::Button>::new());
    let (notices, pointed) = (expect_context::<Notices>(), StoredValue::new(None));
    let last = Memo::new(move |_| last_square(&map.read()));
    let token = move |id| tokens.read().iter().find(|token| token.id == id).cloned();

    let keep_in_sight = move |square: Option<Square>| {
        // By then the page is laid out, and need not be laid out twice.
        square.inspect(|&square| request_animation_frame(move || viewport.reveal(square)));
    };
    Effect::new(move || {
        follow.get().inspect(|&square| cursor.set(square));
        keep_in_sight(follow.get());
    });
    page::listen("resize", move |_| keep_in_sight(follow.get_untracked()));
    let point_at = move |square: Option<Square>| {
        if pointed.try_update_value(|pointed| std::mem::replace(pointed, square)) != Some(square) {
            on_point.map(|on_point| on_point.try_run((square,)));
        }
    };
    let at_cursor =
        move || Square::new(cursor.get().column.min(last.get().column), cursor.get().row.min(last.get().row));
    let words = move |square: Square| {
        let mut words = vec![square.to_string(), map.read().at(square).name().into()];
        words.extend(tokens.read().iter().filter(|token| token.at == square).map(|token| token.name.clone()));
        words.extend(describe.map(|describe| describe.run((square,))).filter(|more| !more.is_empty()));
        words.join(", ")
    };

    let click = move |click: MouseEvent| {
        let square = match token_under(&click).and_then(token) {
            _ if gestures.was_a_drag(&click) => None,
            Some(token) => Some(token.at),
            None if click.target() == cursor_button.get().map(|button| (**button).clone().into()) => Some(at_cursor()),
            None => viewport.square_at(point(&click)),
        };
        if let Some(square) = square {
            cursor.set(square);
            on_pick.run((square,));
        }
    };
    // Left to itself, the browser would also search back through every token for text to select.
    let take_focus = move |press: MouseEvent| {
        press.prevent_default();
        page::closest(&press, "button, .map-frame").inspect(focus::give);
    };
    let slide = move |event: PointerEvent| {
        if !gestures.slide(&event) && on_point.is_some() {
            point_at(viewport.square_at(point(&event)));
        }
    };
    // A pinch on a trackpad comes as the wheel with Ctrl held.
    let wheel = move |wheel: WheelEvent| {
        if wheel.ctrl_key() {
            wheel.prevent_default();
            viewport.zoom(1.0 - wheel.delta_y().clamp(-20.0, 20.0) / 100.0, Some(point(&wheel)));
        }
    };
    let key = move |press: KeyboardEvent| {
        let (right, down) = match press.key().as_str() {
            _ if press.ctrl_key() || press.meta_key() || press.alt_key() => return,
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "+" | "=" => return viewport.zoom(ZOOM_STEP, None),
            "-" => return viewport.zoom(1.0 / ZOOM_STEP, None),
            _ => return,
        };
        press.prevent_default();
        let from = token_under(&press).and_then(token).map_or_else(at_cursor, |token| token.at);
        let to = from.shifted(right, down).filter(|&to| map.read().contains(to)).unwrap_or(from);
        cursor.set(to);
        cursor_button.get().inspect(|button| focus::give(button));
        keep_in_sight(Some(to));
        point_at(Some(to));
        notices.announce(words(to));
    };
    let toggle_whole = move || {
        viewport.toggle_whole();
        keep_in_sight(follow.get());
    };

    let size = move || format!("--columns:{};--rows:{}", last.get().column + 1, last.get().row + 1);
    let with_dark = Memo::new(move |_| !has_gloom(&marks.read()));
    let frame = Memo::new(move |_| view_box(&map.read()));
    let layer = move |drawing: AnyView| {
        view! {
            <svg class="map-ink map-layer" viewBox=frame aria-hidden="true">
                {drawing}
            </svg>
        }
    };
    let ids = Signal::derive(move || tokens.read().iter().map(|token| token.id).collect());
    let button = move |id| view! { <TokenButton id tokens /> }.into_any();
    let in_hand = Memo::new(move |_| gestures.carried.get().and_then(|(id, _)| token(id)));
    let hand = move || gestures.carried.get().map(|(_, (x, y))| placed(x - 0.5, y - 0.5));
    view! {
        <section class="map-view" aria-label=label style=size>
            <div class="map-tools">
                {children.map(|children| children())} <span class="map-zoom">
                    <IconButton
                        icon=Glyph::MINUS
                        label="Zoom out"
                        repeats=true
                        on_press=move || viewport.zoom(1.0 / ZOOM_STEP, None)
                    />
                    <IconButton
                        icon=Glyph::PLUS
                        label="Zoom in"
                        repeats=true
                        on_press=move || viewport.zoom(ZOOM_STEP, None)
                    />
                </span> <IconButton icon=WHOLE label="Whole map, or close up" on_press=toggle_whole />
            </div>
            <div
                class="map-frame"
                node_ref=viewport.frame
                data-once=!is_draft
                on:pointerdown=move |event| gestures.press(&event)
                on:mousedown=take_focus
                on:pointermove=slide
                on:pointerup=move |event| gestures.release(&event)
                on:pointercancel=move |event| gestures.release(&event)
                on:pointerleave=move |_| point_at(None)
                on:click=click
                on:wheel=wheel
                on:keydown=key
            >
                <div class="map-paper">
                    <div class="map-sheet" node_ref=viewport.sheet>
                        {layer((move || ground(&map.read(), is_draft, with_dark.get())).into_any())}
                        {layer((move || margins(Square::default(), last.get())).into_any())}
                        {layer((move || marked(&map.read(), &marks.read())).into_any())}
                        <div role="application" aria-label="Squares: arrow keys move, and Enter picks">
                            <button
                                type="button"
                                class="map-cursor"
                                node_ref=cursor_button
                                data-repeats=is_draft
                                aria-label=move || format!("Square {}", at_cursor())
                                style=move || on_square(at_cursor())
                                on:blur=move |_| point_at(None)
                            ></button>
                        </div>
                        <EachId ids item=button />
                        {layer((move || trail.read().draw()).into_any())}
                        <div class="map-carried" style=hand>
                            <TokenFace token=in_hand />
                        </div>
                    </div>
                </div>
            </div>
        </section>
    }
}

/// The style that moves something one square large to a place, given in squares.
fn placed(x: f64, y: f64) -> String {
    format!("translate:{}% {}%", (x * 100.0) as i32, (y * 100.0) as i32)
}

fn on_square(square: Square) -> String {
    placed(square.column.into(), square.row.into())
}

#[component]
fn TokenButton(id: Id, tokens: Memo<Vec<Token>>) -> impl IntoView {
    let token = Memo::new(move |_| tokens.read().iter().find(|token| token.id == id).cloned());
    // Each move changes how far away everyone is, but not how they look.
    let look = Memo::new(move |_| Some(Token { at: Square::default(), note: String::new(), ..token.get()? }));
    let style = move || {
        let token = token.get()?;
        Some(format!("{};z-index:{}", on_square(token.at), u8::from(!token.is_out) + u8::from(token.is_acting)))
    };
    view! {
        <button
            type="button"
            class="map-token"
            data-token=id.to_string()
            style=style
            title=move || look.get().map(|token| format!("{}: {}", token.name, token.about))
            aria-label=move || token.read().as_ref().map(Token::label)
        >
            <TokenFace token=look />
        </button>
    }
}
