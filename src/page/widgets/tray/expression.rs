//! Typed dice: how they were read, their odds, and where they go wrong.

use std::sync::{Arc, OnceLock};

use d4::dice::{BadNotation, Notation, Odds, percent};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;

use crate::kit::TextInput;

/// How many characters are quoted on each side of a fault.
const QUOTED: usize = 14;

pub struct Expression {
    pub text: String,
    pub read: Result<Notation, BadNotation>,
    odds: OnceLock<Result<Arc<Odds>, BadNotation>>,
}

impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Expression {
    pub fn following(text: Signal<String>) -> Memo<Arc<Self>> {
        // The same text keeps its odds.
        let text = Memo::new(move |_| text.get());
        Memo::new(move |_| Arc::new(Self { read: text.read().parse(), text: text.get(), odds: OnceLock::new() }))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Worked out when first wanted, so that a tray without a chart pays nothing.
    pub fn odds(&self) -> Result<Arc<Odds>, BadNotation> {
        self.odds.get_or_init(|| self.read.as_ref().map_err(|fault| *fault)?.odds().map(Arc::new)).clone()
    }

    pub(super) fn chance_to_pass(&self) -> Option<String> {
        let versus = self.read.as_ref().ok()?.versus()?;
        Some(percent(self.odds().ok()?.at_most(versus)))
    }
}

/// A field that no phone tries to spell for.
#[component]
pub fn NotationInput(
    label: &'static str,
    placeholder: &'static str,
    expression: Memo<Arc<Expression>>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <TextInput
            label
            placeholder
            class="notation"
            value=Signal::derive(move || expression.read().text.clone())
            on_input
            attr:autocapitalize="off"
            attr:spellcheck="false"
            attr:enterkeyhint="go"
        />
    }
    .add_any_attr(custom_attribute("autocorrect", "off"))
}

/// The message, after the text around the place with the place marked.
#[component]
pub fn NotationFault(expression: Arc<Expression>, fault: BadNotation) -> impl IntoView {
    let (before, rest) = expression.text.split_at_checked(fault.at).unwrap_or((&expression.text, ""));
    let before = &before[before.char_indices().nth_back(QUOTED).map_or(0, |(at, _)| at)..];
    let up_to = |letters| rest.char_indices().nth(letters).map_or(rest.len(), |(at, _)| at);
    let place = if rest.is_empty() { "?" } else { &rest[..up_to(1)] };
    let [before, place, after] = [before, place, &rest[up_to(1)..up_to(QUOTED)]].map(String::from);
    let quote = (!expression.is_blank()).then(|| view! { <code>{before}<mark>{place}</mark>{after}</code> });
    view! { <p class="tray-reading bad">{quote}{format!(" {fault}")}</p> }
}
