//! Someone on a map. The party are round and foes have corners, so that colour is not all that tells them apart.

use d4::Id;
use d4::map::Square;
use d4::picture::{Likeness, data_url};
use d4::rules::side::Side;
use leptos::prelude::*;

use super::ink::stroke;
use crate::widgets::Face;

const ROUND: &str = "M-17 0a17 17 0 1034 0a17 17 0 10-34 0";
const CORNERED: &str = "M0-19l17 9v20l-17 9-17-9v-20z";
const HEALTH_BAR: i32 = 26;

#[derive(Clone, PartialEq)]
pub struct Token {
    pub id: Id,
    pub name: String,
    /// Two dwarves are much alike at this size, so the party have a letter or two.
    pub initials: String,
    /// With none, it is a blank counter.
    pub likeness: Option<Likeness>,
    pub at: Square,
    pub side: Side,
    /// HP left, out of so many. With none, it has no bar.
    pub health: Option<(i32, i32)>,
    pub statuses: usize,
    pub is_acting: bool,
    pub is_secret: bool,
    /// Its face is in grey.
    pub is_on_paper: bool,
    /// Dead, or given up.
    pub is_out: bool,
    /// Ringed: caught in a blast, or picked up.
    pub is_marked: bool,
    /// What follows the square in its name, such as "15 ft away".
    pub note: String,
    /// What a screen reader and a tooltip add, such as its HP and statuses.
    pub about: String,
}

impl Token {
    pub fn new(id: Id, name: &str, side: Side, at: Square) -> Self {
        Self {
            id,
            name: name.into(),
            initials: String::new(),
            likeness: None,
            at,
            side,
            health: None,
            statuses: 0,
            is_acting: false,
            is_secret: false,
            is_on_paper: false,
            is_out: false,
            is_marked: false,
            note: String::new(),
            about: String::new(),
        }
    }

    /// Gives each of the party initials that no other of them has.
    pub(super) fn initialled(mut tokens: Vec<Self>) -> Vec<Self> {
        let names: Vec<_> = tokens.iter().map(|it| if it.side == Side::Party { &*it.name } else { "" }).collect();
        for (at, initials) in d4::words::initials(&names).into_iter().enumerate() {
            tokens[at].initials = initials;
        }
        tokens
    }

    /// "Goblin 2, D4, 15 ft away".
    pub fn label(&self) -> String {
        let comma = if self.note.is_empty() { "" } else { ", " };
        // Two letters read as a word, which someone who steers by voice may say.
        let mark =
            if self.initials.chars().count() > 1 { format!(", marked {}", self.initials) } else { String::new() };
        format!("{}, {}{comma}{}{mark}", self.name, self.at, self.note)
    }

    /// What tells it from others with the same face: "2" for Goblin 2, and "B" for the secret Goblin B.
    fn badge(&self) -> Option<String> {
        let last = self.name.rsplit_once(' ').map_or("", |(_, last)| last);
        let is_number = last.bytes().all(|letter| letter.is_ascii_digit() || letter.is_ascii_uppercase());
        match is_number && (1..=3).contains(&last.len()) {
            true => Some(last.into()),
            false => (!self.initials.is_empty()).then(|| self.initials.clone()),
        }
    }

    fn class(&self) -> String {
        let states = [(self.is_secret, " secret"), (self.is_out, " out"), (self.side == Side::Foes, " foes")];
        ["map-face"].into_iter().chain(states.iter().filter(|it| it.0).map(|it| it.1)).collect()
    }

    fn shape(&self) -> String {
        if self.side == Side::Foes { CORNERED } else { ROUND }.into()
    }

    /// It is 40 across, about the origin.
    pub(super) fn face(&self) -> AnyView {
        let picture = self.likeness.map(|likeness| {
            let svg = if self.is_on_paper { likeness.grey_svg() } else { likeness.svg() };
            view! { <image x="-18" y="-18" width="36" height="36" href=data_url(&svg) /> }
        });
        self.inked(vec![stroke("map-body", self.shape()), picture.into_any()])
    }

    /// An image inside an SVG cannot be lazy, so a crowd's would hold up the tap that shows the map.
    fn lazy_face(&self) -> Option<Likeness> {
        self.likeness.filter(|_| !self.is_on_paper)
    }

    /// Its rim and its marks, over `parts`.
    fn inked(&self, mut parts: Vec<AnyView>) -> AnyView {
        parts.push(stroke("map-rim", self.shape()));
        let mut add = |is_shown: bool, class, path: &str| parts.extend(is_shown.then(|| stroke(class, path.into())));
        add(self.is_marked, "map-ring", "M-21 0a21 21 0 1042 0a21 21 0 10-42 0");
        add(self.is_acting, "map-turn-ring", "M-20 0a20 20 0 1040 0a20 20 0 10-40 0");
        add(self.is_acting, "map-turn", "M0-15l-8-12h16z");
        add(self.is_out, "map-cross", "M-11-11l22 22m0-22l-22 22");
        if let Some((hp, full)) = self.health.filter(|_| !self.is_out) {
            let left = (hp.clamp(0, full.max(0)) * HEALTH_BAR / full.max(1)).max(1);
            add(true, "map-bar", &format!("M-13 15h{HEALTH_BAR}"));
            add(true, if hp * 2 > full { "map-health" } else { "map-health low" }, &format!("M-13 15h{left}"));
        }
        // A pip for each status, down the right side.
        let pips: String = ["M14-14", "M18-3", "M17 8"]
            .iter()
            .take(self.statuses)
            .map(|at| format!("{at}m0-6l6 6-6 6-6-6z"))
            .collect();
        add(!pips.is_empty() && !self.is_out, "map-status", &pips);
        parts.extend(self.badge().map(|number| {
            let x = if number.chars().count() > 1 { "-8" } else { "-13" };
            view! {
                <text x=x y="-7">
                    {number}
                </text>
            }
            .into_any()
        }));
        view! { <g class=self.class()>{parts}</g> }.into_any()
    }
}

/// A token by itself, as large as its place.
#[component]
pub fn TokenFace(#[prop(into)] token: Signal<Option<Token>>) -> impl IntoView {
    let under = Memo::new(move |_| token.read().as_ref().and_then(|token| Some((token.class(), token.lazy_face()?))));
    let face = |(class, of)| {
        view! {
            <span class=class>
                <Face of />
            </span>
        }
    };
    let ink = |token: &Token| {
        view! {
            <svg class="map-ink" viewBox="-20 -20 40 40" aria-hidden="true">
                {if token.lazy_face().is_some() { token.inked(Vec::new()) } else { token.face() }}
            </svg>
        }
    };
    view! {
        {move || under.get().map(face)}
        {move || token.read().as_ref().map(ink)}
    }
}
