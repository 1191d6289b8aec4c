//! A whole number, typed or stepped.

use std::ops::RangeInclusive;

use leptos::html;
use leptos::prelude::*;

use super::{Glyph, IconButton, Notices, Slip};

/// By itself it reports a typed number only once that is finished, so half of one is never stored. In a
/// [`Form`](super::Form) it reports as one types, takes that back if the number ends up wrong, and holds the form back.
/// The steps also reach below zero, since phone keypads have no minus.
#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] range: Signal<RangeInclusive<i32>>,
    #[prop(into)] on_change: Callback<(i32,)>,
) -> impl IntoView {
    let (field, notices, name) =
        (NodeRef::<html::Input>::new(), expect_context::<Notices>(), StoredValue::new(label.clone()));
    let (value, slip) = (Memo::new(move |_| value.get()), expect_context::<Slip>());
    // The value before the typing began. A form's field goes on showing a wrong number once that value is back.
    let before_typing = StoredValue::new(None);
    let typed = move |field: &web_sys::HtmlInputElement| {
        field.value().parse::<i32>().ok().filter(|number| range.read_untracked().contains(number))
    };
    let show_value = move || {
        if let (Some(field), Some(value)) = (field.try_get().flatten(), value.try_get())
            && field.value().parse() != Ok(value)
            && before_typing.get_value() != Some(value)
        {
            field.set_value(&value.to_string());
        }
    };
    Effect::new(show_value);

    let report = move |number| {
        if number != value.get_untracked() {
            on_change.run((number,));
        }
    };
    let while_typing = move |event| {
        let field: web_sys::HtmlInputElement = event_target(&event);
        if let Some(number) = typed(&field).filter(|_| field.form().is_some()) {
            notices.clear_problem();
            before_typing.write_value().get_or_insert(value.get_untracked());
            report(number);
        }
    };
    let when_finished = move |event| {
        let field: web_sys::HtmlInputElement = event_target(&event);
        // Taking a field out of the page finishes it too, by when its owner may be gone.
        let Some((least, most)) = range.try_get_untracked().map(RangeInclusive::into_inner) else { return };
        match typed(&field) {
            Some(number) => {
                before_typing.set_value(None);
                report(number);
            }
            None => {
                before_typing.get_value().into_iter().for_each(report);
                notices.problem(format!("{} must be a whole number from {least} to {most}.", name.get_value()));
                slip.note();
            }
        }
        if field.form().is_none() {
            untrack(show_value);
        }
    };
    let step = move |icon, verb: &str, by: i32| {
        let stepped = move || value.get().saturating_add(by);
        let is_past_the_end =
            move || if by < 0 { stepped() < *range.read().start() } else { stepped() > *range.read().end() };
        view! {
            <IconButton
                icon
                label=format!("{verb} {}", name.get_value())
                repeats=true
                disabled=Signal::derive(is_past_the_end)
                on_press=move || {
                    before_typing.set_value(None);
                    report(stepped());
                }
            />
        }
    };

    view! {
        <div class="field">
            <span aria-hidden="true">{label.clone()}</span>
            <div class="stepper">
                {step(Glyph::MINUS, "Lower", -1)}
                <input
                    node_ref=field
                    type="number"
                    inputmode="numeric"
                    autocomplete="off"
                    required
                    aria-label=label
                    min=move || *range.read().start()
                    max=move || *range.read().end()
                    on:input=while_typing
                    on:change=when_finished
                /> {step(Glyph::PLUS, "Raise", 1)}
            </div>
        </div>
    }
}
