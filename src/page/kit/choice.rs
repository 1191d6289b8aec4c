//! Choosing one of several values.

use std::sync::Arc;

use leptos::prelude::*;

/// One option of a [`Choice`] or a [`Select`].
#[derive(Clone)]
pub struct Alternative {
    name: String,
    is_chosen: bool,
    choose: Arc<dyn Fn() + Send + Sync>,
}

/// An option for each value and its name. `on_pick` is given the value itself.
pub fn picks<T, N>(
    values: impl IntoIterator<Item = (T, N)>,
    chosen: T,
    on_pick: impl Fn(T) + Clone + Send + Sync + 'static,
) -> Vec<Alternative>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    N: ToString,
{
    let pick = |(value, name): (T, N)| {
        let on_pick = on_pick.clone();
        Alternative {
            name: name.to_string(),
            is_chosen: value == chosen,
            choose: Arc::new(move || on_pick(value.clone())),
        }
    };
    values.into_iter().map(pick).collect()
}

/// One of a few options, all on show.
#[component]
pub fn Choice(
    #[prop(into)] label: String,
    /// A closure that calls [`picks`].
    #[prop(into)]
    options: Callback<(), Vec<Alternative>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    // The browser moves the dot before asking, so a refused change has to be put back.
    let picked = Trigger::new();
    let group = format!("choice-{}", super::serial());
    let option = move |Alternative { name, is_chosen, choose }| {
        let pick = move |_| {
            picked.notify();
            choose();
        };
        view! {
            <label class="option">
                <input type="radio" name=group.clone() prop:checked=is_chosen on:change=pick />
                <span>{name}</span>
            </label>
        }
    };
    let options = move || {
        picked.track();
        options.run(()).into_iter().map(&option).collect_view()
    };
    view! {
        <fieldset class=format!("field {class}")>
            <legend>{label}</legend>
            <div class="options">{options}</div>
        </fieldset>
    }
}

/// One of many options, in a drop-down list.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    /// A closure that calls [`picks`].
    #[prop(into)]
    options: Callback<(), Vec<Alternative>>,
    /// The label is for screen readers alone.
    #[prop(optional)]
    unlabelled: bool,
) -> impl IntoView {
    let picked = Trigger::new();
    let pick = move |event| {
        picked.notify();
        let place = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Some(pick) = untrack(|| options.run(())).get(place as usize) {
            (pick.choose)();
        }
    };
    let list = move || {
        picked.track();
        options
            .run(())
            .into_iter()
            .map(|pick| view! { <option prop:selected=pick.is_chosen>{pick.name}</option> })
            .collect_view()
    };
    view! {
        <label class="field">
            <span class:unseen=unlabelled>{label.clone()}</span>
            <select aria-label=label on:change=pick>
                {list}
            </select>
        </label>
    }
}
