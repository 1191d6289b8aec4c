//! The adventure as it will be run. A keystroke draws again only the passage that it changed.

use std::sync::Arc;

use d4::adventure::{Passage, Scene};
use d4::{Id, words};
use leptos::html;
use leptos::prelude::*;

use super::editor::Reading;
use super::passages::draw_passage;
use crate::kit::{EachId, Hint, serial, use_gradual};

const FLAWS_SHOWN: usize = 6;

type Keyed<T> = Vec<(Id, T)>;

/// A keystroke changes the middle of a list, so what is alike at either end keeps its key. If the middle is as long
/// as it was, it keeps its keys too, and is drawn again in place.
fn keyed<T: PartialEq>(before: Option<&Keyed<T>>, now: Vec<T>) -> Keyed<T> {
    let before = before.map_or(&[][..], Vec::as_slice);
    let is_alike = |((_, old), new): &(&(Id, T), &T)| old == *new;
    let start =
        if before.len() == now.len() { now.len() } else { before.iter().zip(&now).take_while(is_alike).count() };
    let end = before[start..].iter().rev().zip(now[start..].iter().rev()).take_while(is_alike).count();
    let fresh = (start..now.len() - end).map(|_| Id(serial()));
    let key = |(key, _): &(Id, T)| *key;
    before[..start].iter().map(key).chain(fresh).chain(before[before.len() - end..].iter().map(key)).zip(now).collect()
}

/// It keeps its last value once it has left the list.
fn one_of<T: Clone + PartialEq + Send + Sync + 'static>(list: Memo<Keyed<T>>, key: Id) -> Memo<T> {
    Memo::new(move |last: Option<&T>| {
        list.read().iter().find(|one| one.0 == key).map(|one| &one.1).or(last).cloned().expect("it was listed at first")
    })
}

#[component]
pub fn Preview(
    reading: Signal<Reading>,
    /// Of the cursor. Its scene is kept in sight.
    line: RwSignal<usize>,
) -> impl IntoView {
    let scenes = Memo::new(move |before| keyed(before, reading.get().unwrap_or_default().parts().cloned().collect()));
    let shown = use_gradual(Signal::derive(move || scenes.read().len()));
    let ids = Signal::derive(move || scenes.read().iter().take(shown.get()).map(|scene| scene.0).collect());
    let item = move |key| view! { <PreviewedScene scene=one_of(scenes, key) /> }.into_any();

    let pages = NodeRef::<html::Div>::new();
    let at_cursor = Memo::new(move |_| Some(reading.get_untracked().ok()?.scene_at(line.get())?.id));
    Effect::new(move || {
        let (Some(id), Some(pages)) = (at_cursor.get(), pages.get()) else { return };
        request_animation_frame(move || {
            if let Ok(Some(scene)) = pages.query_selector(&format!("[data-scene='{id}']")) {
                pages.set_scroll_top(wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(&scene).offset_top());
            }
        });
    });

    let flaws = Memo::new(move |_| {
        let in_scene = |(_, scene): &(Id, Arc<Scene>)| {
            Vec::from_iter(scene.flaws().into_iter().map(|flaw| format!("{}: {flaw}", scene.title)))
        };
        let mut flaws: Vec<String> = scenes.read().iter().flat_map(in_scene).collect();
        flaws.extend(reading.get().err().map(|refusal| refusal.to_string()));
        if let Some(more @ 2..) = flaws.len().checked_sub(FLAWS_SHOWN) {
            flaws.splice(FLAWS_SHOWN.., [format!("And {more} more, marked below.")]);
        }
        flaws
    });
    let heading = Memo::new(move |_| match reading.get() {
        Ok(adventure) if !adventure.scenes.is_empty() => {
            format!("{} · {}", adventure.title, words::count(adventure.scenes.len() as u32, "scene"))
        }
        _ => "It appears here as you write. You can paste from a document, or drop a Markdown file.".into(),
    });
    view! {
        <section class="adventure-preview" aria-label="Preview">
            <Hint>{heading}</Hint>
            <ul class="adventure-flaws" aria-label="Worth a look">
                {move || flaws.get().into_iter().map(|flaw| view! { <li>{flaw}</li> }).collect_view()}
            </ul>
            <div class="adventure-pages" node_ref=pages tabindex="0">
                <EachId ids item />
            </div>
        </section>
    }
}

#[component]
fn PreviewedScene(scene: Memo<Arc<Scene>>) -> impl IntoView {
    let passages: Memo<Keyed<Passage>> = Memo::new(move |before| keyed(before, scene.read().passages.clone()));
    let ids = Signal::derive(move || passages.read().iter().map(|passage| passage.0).collect());
    let item = move |key| {
        let passage = one_of(passages, key);
        (move || draw_passage(&passage.read(), None)).into_any()
    };
    view! {
        <div class="panel scene" data-scene=move || scene.read().id.to_string()>
            <h2>{move || scene.read().title.clone()}</h2>
            <div class="scene-text">
                <EachId ids item />
            </div>
        </div>
    }
}
