//! Digits under the thumb, so that entering an amount never summons the phone's keyboard.

use leptos::prelude::*;

use super::{Button, Glyph, IconButton, Look, TextInput};

const LONGEST: usize = 7;

#[component]
pub fn Keypad(label: &'static str, digits: RwSignal<String>) -> impl IntoView {
    let key = move |digit: char| {
        let add = move || {
            digits.update(|digits| {
                *digits = format!("{digits}{digit}").trim_start_matches('0').chars().take(LONGEST).collect()
            })
        };
        view! {
            <Button repeats=true on_press=add>
                {digit}
            </Button>
        }
    };
    view! {
        <div class="keypad">
            <TextInput
                label
                value=digits
                on_input=move |text| digits.set(text)
                class="amount"
                placeholder="0"
                attr:inputmode="none"
                attr:autofocus=true
            />
            {('1'..='9').map(key).collect_view()}
            <Button look=Look::Quiet on_press=move || digits.set(String::new())>
                "Clear"
            </Button>
            {key('0')}
            <IconButton
                icon=Glyph::ERASE
                label="Erase a digit"
                repeats=true
                on_press=move || _ = digits.write().pop()
            />
        </div>
    }
}
