//! The buttons that move things on.

use d4::picture::Likeness;
use d4::solo::{Manner, Moment, Outing};
use leptos::prelude::*;

use super::Shown;
use crate::kit::{Button, Glyph, Icon, Look, each_place};
use crate::widgets::Face;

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
        Manner::Defense => Glyph::SHIELD,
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
    /// It stands in place of the glyph.
    #[prop(optional_no_strip)]
    likeness: Option<Likeness>,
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
    let (notes, chance) = (notes.collect_view(), chance.map(|chance| format!("{:.0}%", chance * 100.0)));
    let picture = likeness.map_or_else(|| view! { <Icon glyph /> }.into_any(), |of| view! { <Face of /> }.into_any());
    view! {
        <Button look class on_press>
            {picture}
            <b>{label}</b>
            {chance.map(|chance| view! { <i>" " {chance}</i> })}
            {notes}
        </Button>
    }
}

/// All that a pick's button shows.
#[derive(Clone, PartialEq)]
struct Caption {
    label: String,
    notes: Vec<String>,
    chance: Option<f64>,
    manner: Manner,
    likeness: Option<Likeness>,
    look: Look,
}

impl Caption {
    fn of(outing: &Outing, place: usize) -> Option<Self> {
        let (pick, is_fighting) = (outing.picks().get(place)?.clone(), outing.moment() == Moment::Fighting);
        // Out of a fight the choice is the player's own, so none is louder than the rest.
        let look = if place == 0 && (is_fighting || outing.picks().len() == 1) { Look::Primary } else { Look::Plain };
        // The lesser choices of a fight have half a row each, and the percentage says enough of the roll.
        let notes = if is_fighting && place > 0 { vec![pick.stakes] } else { vec![pick.terms, pick.stakes] };
        Some(Self { label: pick.label, notes, chance: pick.chance, manner: pick.manner, likeness: pick.likeness, look })
    }

    fn draw(self, on_press: Callback<()>) -> impl IntoView {
        let Self { label, notes, chance, manner, likeness, look } = self;
        let class = match manner {
            Manner::Knack => "solo-knack",
            Manner::Magic => "solo-magic",
            _ => "",
        };
        view! { <Way glyph=glyph_of(manner) likeness class label notes chance look on_press /> }
    }
}

/// Each button keeps its place from move to move, and is touched only if its caption changes.
#[component]
pub fn Picks(outing: Shown, on_pick: Callback<usize>) -> impl IntoView {
    let listed = Memo::new(move |_| {
        let outing = outing.read();
        let listed = outing.picks().iter().enumerate().filter(|(_, pick)| pick.manner != Manner::Unlisted);
        listed.filter_map(|(place, _)| Some((place, Caption::of(&outing, place)?))).collect::<Vec<_>>()
    });
    let button = move |pick: Memo<(usize, Caption)>| {
        let on_press = Callback::new(move |()| on_pick.run(pick.get_untracked().0));
        (move || pick.get().1.draw(on_press)).into_any()
    };
    view! { <Choices>{each_place(listed, button)}</Choices> }
}
