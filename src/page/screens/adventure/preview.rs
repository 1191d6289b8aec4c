//! The adventure as it will be run. A keystroke draws again only the scene that it changed.

use std::sync::Arc;

use d4::adventure::Scene;
use d4::{Id, words};
use leptos::html;
use leptos::prelude::*;

use super::editor::Reading;
use super::passages::Passages;
use crate::kit::{EachId, Hint, serial, use_gradual};

const FLAWS_SHOWN: usize = 6;

/// Each scene keeps its key for as long as it is unchanged.
type Drawn = Vec<(Id, Arc<Scene>)>;

#[component]
pub fn Preview(
    reading: Signal<Reading>,
    /// Of the cursor. Its scene is kept in sight.
    line: RwSignal<usize>,
) -> impl IntoView {
    let scenes = Memo::new(move |before: Option<&Drawn>| {
        let keyed = |scene: &Arc<Scene>| {
            let same = before.into_iter().flatten().find(|(_, old)| old.id == scene.id && old == scene);
            same.cloned().unwrap_or_else(|| (Id(serial()), scene.clone()))
        };
        reading.get().unwrap_or_default().parts().map(keyed).collect::<Drawn>()
    });
    let shown = use_gradual(Signal::derive(move || scenes.read().len()));
    let ids = Signal::derive(move || scenes.read().iter().take(shown.get()).map(|scene| scene.0).collect());
    let item = move |key: Id| {
        let scene = scenes.read().iter().find(|scene| scene.0 == key).map(|scene| scene.1.clone());
        scene.map(|scene| view! { <PreviewedScene scene /> }).into_any()
    };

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
fn PreviewedScene(scene: Arc<Scene>) -> impl IntoView {
    view! {
        <div class="panel scene" data-scene=scene.id.to_string()>
            <h2>{scene.title.clone()}</h2>
            <Passages scene=scene.clone() />
        </div>
    }
}
