//! Something folded away under a heading.

use leptos::prelude::*;

/// Its children are drawn only once it has been opened.
#[component]
pub fn Fold(
    #[prop(into)] summary: ViewFnOnce,
    /// Whether it starts open.
    #[prop(optional)]
    open: bool,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let (is_drawn, draw) = signal(open);
    // `toggle` comes a task late, which would show an empty fold for a frame.
    let open_it = move || {
        if !is_drawn.get_untracked() {
            draw.set(true);
        }
    };
    view! {
        <details class=format!("fold {class}") open=open on:toggle=move |_| open_it()>
            <summary on:click=move |_| open_it()>{summary.run()}</summary>
            {move || is_drawn.get().then(|| untrack(|| children()))}
        </details>
    }
}
