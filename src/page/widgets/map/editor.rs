//! Painting a map, or typing one. It saves as it goes, and the whole visit is one undo step.

use d4::Id;
use d4::map::{LONGEST_SIDE, Map, Square, Terrain};
use leptos::prelude::*;
use strum::{EnumIter, IntoEnumIterator};

use super::{Drag, Dragging, MapPicture, MapView, Token};
use crate::kit::{Button, Choice, Fold, Glyph, Hint, IconButton, Modal, Stepper, TextInput, Typing, picks, serial};
use crate::widgets::DoneFooter;

/// What a drag does.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter, strum::Display)]
enum Brush {
    Pen,
    Outline,
    Block,
    Pan,
}

/// In the order of the palette.
const PAINTS: [(Terrain, &str); 9] = [
    (Terrain::Wall, "Wall"),
    (Terrain::Floor, "Floor"),
    (Terrain::ShutDoor, "Door"),
    (Terrain::OpenDoor, "Open door"),
    (Terrain::Obstacle, "Low obstacle"),
    (Terrain::Water, "Water"),
    (Terrain::Dark, "Darkness"),
    (Terrain::PartyStart, "Party start"),
    (Terrain::FoesStart, "Foes' start"),
];

#[component]
pub fn MapEditor(
    map: Memo<Map>,
    #[prop(optional, into)] tokens: Signal<Vec<Token>>,
    /// It sends the command that saves this version.
    #[prop(into)]
    on_change: Callback<(Map,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (typing, visit) = (expect_context::<Typing>(), Id(serial()));
    let (paint, brush) = (RwSignal::new(Terrain::Wall), RwSignal::new(Brush::Pen));
    // The stroke that is being made, and where it has got to.
    let wet = RwSignal::new(None::<(Map, Square)>);
    let earlier = RwSignal::new(Vec::new());
    let save = move |to: &Map| typing.within(visit, &|| on_change.run((to.clone(),)));
    let change = move |to: Map| {
        let before = map.get();
        save(&to);
        if before != map.get() {
            earlier.write().push(before);
        }
    };
    let take_back = move || _ = earlier.try_update(Vec::pop).flatten().inspect(save);

    let painted = move |from: Square, to: Square| {
        let (mut map, terrain) = (map.get(), paint.get());
        match brush.get() {
            Brush::Outline => map.paint_outline(from, to, terrain),
            Brush::Block => map.paint_block(from, to, terrain),
            Brush::Pen | Brush::Pan => {
                let last;
                (map, last) = wet.get().unwrap_or((map, from));
                map.paint_line(last, to, terrain);
            }
        }
        map
    };
    let on_drag = Callback::new(move |drag| match drag {
        Drag::Over { from, to, .. } => wet.set(Some((painted(from, to), to))),
        Drag::Dropped { from, to, .. } => {
            change(painted(from, to));
            wet.set(None);
        }
        Drag::Abandoned => wet.set(None),
    });
    let dab = move |square| {
        if brush.get() != Brush::Pan {
            change(painted(square, square));
        }
    };
    let swatch = move |(terrain, name): (Terrain, &'static str)| {
        let sample = Map::filled(1, 1, terrain).ok().map(|map| view! { <MapPicture map bare=true /> });
        let pick = move || {
            paint.set(terrain);
            brush.update(|brush| *brush = if *brush == Brush::Pan { Brush::Pen } else { *brush });
        };
        view! {
            <Button pressed=Signal::derive(move || paint.get() == terrain) on_press=pick>
                <span aria-hidden="true">{sample}</span>
                {name}
            </Button>
        }
    };
    let brushes = move || picks(Brush::iter().map(|it| (it, it)), brush.get(), move |to| brush.set(to));
    let side = move |label: &'static str, is_width: bool| {
        let size = move || map.with(|map| (map.width().into(), map.height().into()));
        let value = Signal::derive(move || if is_width { size().0 as i32 } else { size().1 as i32 });
        let resize = move |to: i32| {
            let (width, height) = if is_width { (to as usize, size().1) } else { (size().0, to as usize) };
            map.get().resized(width, height).into_iter().for_each(change);
        };
        view! { <Stepper label value range=1..=i32::from(LONGEST_SIDE) on_change=resize /> }
    };
    let shown = Signal::derive(move || wet.get().map_or_else(|| map.get(), |(map, _)| map));
    let dragging = Signal::derive(move || if brush.get() == Brush::Pan { Dragging::Pans } else { Dragging::Draws });
    view! {
        <Modal title="Edit the map" on_close>
            <div class="stack map-editor">
                <MapView label="Map being edited" map=shown tokens dragging on_drag on_pick=dab is_draft=true>
                    <p>"Tap or drag to paint."</p>
                    <IconButton
                        icon=Glyph::UNDO
                        label="Take back the last stroke"
                        repeats=true
                        disabled=Signal::derive(move || earlier.read().is_empty())
                        on_press=take_back
                    />
                </MapView>
                <div class="stack">
                    <div class="map-palette" role="group" aria-label="Paint">
                        {PAINTS.map(swatch).into_iter().collect_view()}
                    </div>
                    <Choice label="A drag draws with" options=brushes />
                    <div class="fields">{side("Squares across", true)} {side("Squares down", false)}</div>
                    <Fold summary=|| "Paste or edit as text">
                        <MapText map on_change=change />
                    </Fold>
                </div>
                <DoneFooter on_done=on_close />
            </div>
        </Modal>
    }
}

/// The map follows the text whenever that is a map, and the text follows the painting.
#[component]
fn MapText(map: Memo<Map>, #[prop(into)] on_change: Callback<(Map,)>) -> impl IntoView {
    // What was typed, which stands for as long as the map is the one that it left.
    let typed = RwSignal::new(None::<(String, Map)>);
    let text = Signal::derive(move || match typed.get() {
        Some((text, left)) if left == map.get() => text,
        _ => map.read().to_string(),
    });
    let read = move |text: String| {
        text.parse().into_iter().for_each(|map| on_change.run((map,)));
        typed.set(Some((text, map.get())));
    };
    let fault = move || text.read().parse::<Map>().err().map(|fault| fault.to_string());
    let legend: Vec<String> = Terrain::iter().map(|it| format!("{}\u{a0}{}", it.symbol(), it.name())).collect();
    view! {
        <div class="stack">
            <TextInput
                label="Map as text"
                class="map-text"
                multiline=true
                value=text
                on_input=read
                attr:spellcheck="false"
                attr:autocapitalize="off"
                attr:wrap="off"
            />
            <p class="bad" role="alert">
                {fault}
            </p>
            <Hint>{legend.join(" · ")}</Hint>
        </div>
    }
}
