//! Buttons.

use leptos::prelude::*;

use super::{Glyph, Icon};

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    #[default]
    Plain,
    /// The one main action in sight.
    Primary,
    /// A rare one.
    Quiet,
    /// Offered, but it cannot be afforded or is not ready. A tap says why.
    Dear,
    /// It tempts a mishap.
    Risky,
}

impl Look {
    /// The classes of a button, or of a link that looks like one.
    pub fn classes(self, more: &str) -> String {
        format!("button {} {more}", <&str>::from(self))
    }
}

#[component]
pub fn Button(
    /// With none, it submits the form that it is in.
    #[prop(optional, into)]
    on_press: Option<Callback<()>>,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Glyph>,
    /// A fuller name for screen readers. It must contain the words on the button.
    #[prop(optional, into)]
    label: Option<String>,
    /// Such as `big` or `grow`.
    #[prop(optional)]
    class: &'static str,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// It does nothing, but keeps the focus.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// Quick taps each count, as on a digit.
    #[prop(optional)]
    repeats: bool,
    /// It takes the focus when its dialog opens.
    #[prop(optional)]
    autofocus: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let press = move |click: leptos::ev::MouseEvent| match on_press {
        _ if disabled.is_some_and(|disabled| disabled.get_untracked()) => click.prevent_default(),
        Some(on_press) => on_press.run(()),
        None => {}
    };
    view! {
        <button
            type=if on_press.is_some() { "button" } else { "submit" }
            class=look.classes(class)
            aria-label=label
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-disabled=disabled.map(|disabled| move || disabled.get().then_some("true"))
            data-repeats=repeats
            autofocus=autofocus
            on:click=press
        >
            {icon.map(|glyph| view! { <Icon glyph /> })}
            {children.map(|children| children())}
        </button>
    }
}

/// A picture alone, with `label` as its name and its tooltip.
#[component]
pub fn IconButton(
    icon: Glyph,
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    #[prop(optional)] repeats: bool,
) -> impl IntoView {
    view! {
        <Button
            look=Look::Quiet
            class="square"
            icon
            label=label.clone()
            attr:title=label
            on_press
            nostrip:disabled=disabled
            repeats
        />
    }
}
