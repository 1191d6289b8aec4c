//! A printout on the screen, one page at a time.

use leptos::prelude::*;

use super::pages::Page;
use crate::app::use_app;
use crate::kit::{Button, Glyph, IconButton, Show};

#[component]
pub fn PrintPreview(pages: Memo<Vec<Page>>) -> impl IntoView {
    let (app, reached, is_zoomed) = (use_app(), RwSignal::new(0), RwSignal::new(false));
    let count = move || pages.read().len().max(1);
    let place = move || Some(reached.get()).filter(|&place| place < count()).unwrap_or(0);
    let turn = move |by: usize| reached.set((place() + by) % count());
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
                {move || pages.read().get(place()).map(|page| page.draw(&app.world()))}
            </section>
        </div>
    }
}
