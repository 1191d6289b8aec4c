//! A box to tick.

use leptos::prelude::*;

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
    /// A capsule, for picking several from many.
    #[prop(optional)]
    chip: bool,
) -> impl IntoView {
    // The browser ticks the box before asking, so a refused change has to be put back.
    let toggled = Trigger::new();
    let toggle = move |_| {
        toggled.notify();
        on_toggle.run(());
    };
    let is_checked = move || {
        toggled.track();
        checked.get()
    };
    view! {
        <label class=if chip { "check chip" } else { "check" }>
            <input type="checkbox" prop:checked=is_checked on:change=toggle />
            <span>{label}</span>
        </label>
    }
}
