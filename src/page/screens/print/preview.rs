//! A printout on the screen, one page at a time.

use leptos::html;
use leptos::prelude::*;

use super::pages::Page;
use crate::app::use_app;
use crate::kit::{Button, Glyph, IconButton, Show};

#[component]
pub fn PrintPreview(pages: Memo<Vec<Page>>) -> impl IntoView {
    let (app, reached, is_zoomed) = (use_app(), RwSignal::new(0), RwSignal::new(false));
    // A printout that is one long text flows into columns the size of the paper, which are shown one at a time.
    let (flows, columns) = (Memo::new(move |_| pages.read().len() == 1), RwSignal::new(1));
    let window = NodeRef::<html::Div>::new();
    Effect::new(move || {
        pages.track();
        is_zoomed.track();
        app.world();
        request_animation_frame(move || {
            if let Some(page) = window.try_get_untracked().flatten().and_then(|window| window.first_element_child()) {
                columns.set(((page.scroll_width() + page.client_width() / 2) / page.client_width().max(1)) as usize);
            }
        });
    });
    let count = move || if flows.get() { columns.get() } else { pages.read().len() }.max(1);
    let place = move || Some(reached.get()).filter(|&place| place < count()).unwrap_or(0);
    let turn = move |by: usize| reached.set((place() + by) % count());
    let drawn = Memo::new(move |_| if flows.get() { 0 } else { place() });
    let are_several = move || count() > 1;
    view! {
        <div class="stack">
            <div class="row">
                <Show when=are_several>
                    <IconButton
                        icon=Glyph::BACK
                        label="Previous page"
                        repeats=true
                        on_press=move || turn(count() - 1)
                    />
                </Show>
                <span role="status">{move || format!("Page {} of {}", place() + 1, count())}</span>
                <Show when=are_several>
                    <IconButton icon=Glyph("M9 4l8 8-8 8") label="Next page" repeats=true on_press=move || turn(1) />
                </Show>
                <Button
                    class="print-zoom"
                    icon=Glyph::SEARCH
                    pressed=is_zoomed
                    on_press=move || is_zoomed.set(!is_zoomed.get())
                >
                    "Zoom"
                </Button>
            </div>
            <section class="print-preview" class:zoomed=is_zoomed aria-label="Preview" tabindex="0">
                <div
                    class="print-window"
                    class:flowing=flows
                    style=move || format!("--turned:{}", place())
                    node_ref=window
                >
                    {move || pages.read().get(drawn.get()).map(|page| page.draw(&app.world()))}
                </div>
            </section>
        </div>
    }
}
