//! The buttons that move things on.

use d4::solo::{Manner, Pick};
use leptos::prelude::*;

use crate::kit::{Button, Glyph, Icon, Look};

const ONWARD: Glyph = Glyph("M4 12h16M14 6l6 6-6 6");
const FLIGHT: Glyph = Glyph("M20 12H4M10 6l-6 6 6 6");
const KEY: Glyph = Glyph("M7 8a4 4 0 100 8 4 4 0 000-8M11 12h11M18 12v4M22 12v3");
const FAST: Glyph = Glyph("M3 6l8 6-8 6zM13 6l8 6-8 6z");

pub fn glyph_of(manner: Manner) -> Glyph {
    match manner {
        Manner::Onward => ONWARD,
        Manner::Dice => Glyph::D4,
        Manner::Knack => KEY,
        Manner::Magic => Glyph::SPELL,
        Manner::Violence | Manner::Unlisted => Glyph::SWORD,
        Manner::Money => Glyph::COIN,
        Manner::Healing => Glyph::HEART,
        Manner::Drink => Glyph::MUG,
        Manner::PlayOut => FAST,
        Manner::Flight => FLIGHT,
    }
}

#[component]
pub fn Choices(children: Children) -> impl IntoView {
    view! {
        <div class="solo-choices" role="group" aria-label="Choices">
            {children()}
        </div>
    }
}

#[component]
pub fn Way(
    glyph: Glyph,
    #[prop(into)] label: String,
    /// Lines of small print.
    #[prop(optional)]
    notes: Vec<String>,
    #[prop(optional_no_strip)] chance: Option<f64>,
    #[prop(optional)] look: Look,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let notes = notes.into_iter().filter(|note| !note.is_empty()).map(|note| view! { <small>" " {note}</small> });
    // A long shot is not shown as none at all.
    let percent =
        |chance: f64| if (0.0001..0.005).contains(&chance) { "<1%".into() } else { format!("{:.0}%", chance * 100.0) };
    let (notes, chance) = (notes.collect_view(), chance.map(percent));
    view! {
        <Button look class on_press>
            <Icon glyph />
            <b>{label}</b>
            {chance.map(|chance| view! { <i>" " {chance}</i> })}
            {notes}
        </Button>
    }
}

pub fn way_for(pick: &Pick, look: Look, is_brief: bool, on_press: Callback<()>) -> AnyView {
    let Pick { label, terms, stakes, chance, manner, .. } = pick.clone();
    let class = match manner {
        Manner::Knack => "solo-knack",
        Manner::Magic => "solo-magic",
        _ => "",
    };
    // The lesser choices of a fight have half a row each, and the percentage says enough of the roll.
    let notes = if is_brief { vec![stakes] } else { vec![terms, stakes] };
    view! { <Way glyph=glyph_of(manner) class label notes chance look on_press /> }.into_any()
}
