//! Text that is reported at every keystroke, so closing the page loses none.

use d4::Id;
use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::serial;
use crate::browser::focus;

/// The field that is reporting a keystroke at this moment. It has a new id each time that it gains the cursor.
/// Whatever is sent meanwhile joins the keystrokes before it in one undo step.
#[derive(Clone, Copy, Default)]
pub struct Typing(StoredValue<Option<Id>>);

impl Typing {
    pub fn field(self) -> Option<Id> {
        self.0.get_value()
    }

    /// Has what `send` sends taken as a keystroke in this field, for an editor that is no field.
    pub fn within(self, field: Id, send: &dyn Fn()) {
        self.0.set_value(Some(field));
        send();
        self.0.set_value(None);
    }
}

/// A bare `input` or `textarea`, which takes other attributes by `attr:`.
#[component]
pub fn TextInput(
    /// For screen readers.
    #[prop(into)]
    label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(optional)] multiline: bool,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let Typing(typing) = expect_context();
    let (line, lines) = (NodeRef::<html::Input>::new(), NodeRef::<html::Textarea>::new());
    let visit = StoredValue::new(Id(serial()));
    // What the last keystroke came back as, which may be tidier than what was typed. It must not move the cursor.
    let echo = StoredValue::new(None);
    let left = Trigger::new();
    Effect::new(move || {
        left.track();
        // Both kinds of element have a `value`.
        let Some(field) = line.get().or_else(|| lines.get().map(JsCast::unchecked_into::<HtmlInputElement>)) else {
            return;
        };
        let value = value.get();
        if field.value() != value && !(focus::is_on(&field) && echo.read_value().as_ref() == Some(&value)) {
            field.set_value(&value);
        }
    });
    let report = move |event| {
        typing.set_value(Some(visit.get_value()));
        on_input.run((event_target_value(&event),));
        typing.set_value(None);
        echo.try_set_value(value.try_get_untracked());
    };
    let leave = move |_| {
        if visit.try_set_value(Id(serial())).is_none() {
            left.notify();
        }
    };
    match multiline {
        true => Either::Left(view! {
            <textarea
                node_ref=lines
                class=class
                aria-label=label
                placeholder=placeholder
                on:input=report
                on:blur=leave
            ></textarea>
        }),
        false => Either::Right(view! {
            <input
                node_ref=line
                class=class
                aria-label=label
                placeholder=placeholder
                autocomplete="off"
                on:input=report
                on:blur=leave
            />
        }),
    }
}

/// A [`TextInput`] under its label.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(optional)] multiline: bool,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            <TextInput label value on_input multiline nostrip:placeholder=placeholder />
        </label>
    }
}
