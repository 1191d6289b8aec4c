//! What a step feels like: numbers that float off whoever it touched, and a sound and a buzz for those who want them.
//! A number rises from each element whose `data-who` or `data-token` is the creature's id.

use std::time::Duration;

use d4::game::PlayersView;
use d4::game::impact::{Impact, Noise};
use d4::rules::fact::Event;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::app::{App, Route, use_app};
use crate::browser::page;
use crate::browser::sound::{self, Note, Wave};

const CALM: &str = "(prefers-reduced-motion: reduce)";
/// `faces.css` has the same figure.
const FLOAT_TIME: Duration = Duration::from_millis(1100);
/// A blast through a horde would be slow to draw, and unreadable.
const MOST_FLOATS: usize = 12;
/// How many views back an undo is known for what it is.
const VIEWS_KEPT: usize = 20;

/// Each is off until it is asked for on this device.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sense {
    Sound,
    Vibration,
}

impl Sense {
    pub fn is_on(self, app: App) -> bool {
        !app.notebook().get(self.into()).is_empty()
    }

    pub fn switch(self, app: App, on: bool) {
        app.notebook().set(self.into(), if on { "yes" } else { "" });
        self.make(app, Noise::Dice);
    }

    fn make(self, app: App, noise: Noise) {
        let (wave, notes, pattern) = score(noise);
        match self {
            _ if !self.is_on(app) || document().hidden() => {}
            Self::Sound => sound::play(wave, notes),
            Self::Vibration if page::matches(CALM) => {}
            Self::Vibration => sound::buzz(pattern),
        }
    }
}

fn score(noise: Noise) -> (Wave, &'static [Note], &'static [u8]) {
    use Wave::{Sawtooth, Triangle};
    match noise {
        Noise::Dice => (Triangle, &[Note(1400, 500, 45), Note(1100, 400, 70), Note(1600, 600, 35)], &[12]),
        Noise::Miss => (Triangle, &[Note(900, 250, 160)], &[12]),
        Noise::Healing => (Triangle, &[Note(523, 523, 80), Note(659, 659, 80), Note(784, 784, 180)], &[15, 60, 15]),
        Noise::Hit => (Sawtooth, &[Note(320, 60, 140)], &[45]),
        Noise::Mishap => (Sawtooth, &[Note(200, 900, 130), Note(900, 150, 130), Note(150, 600, 220)], &[30; 7]),
        // A sad trombone.
        Noise::Death => (Sawtooth, &[Note(294, 285, 200), Note(277, 269, 200), Note(262, 220, 500)], &[60, 80, 200]),
    }
}

/// Lets a step be felt. What is sent through the app is felt without this.
pub fn feel(app: App, events: &[Event]) {
    // The display shares its speaker with the tracker.
    if let Some(noise) = Noise::of(events).filter(|_| untrack(|| app.route()) != Route::Display) {
        Sense::Sound.make(app, noise);
        Sense::Vibration.make(app, noise);
    }
    // They would hang over whatever this step puts in their place.
    while let Ok(Some(stale)) = document().query_selector("body > .float") {
        stale.remove();
    }
    let impacts = Impact::all_in(events);
    if !impacts.is_empty() && !page::matches(CALM) && !document().hidden() {
        // By then the step has been drawn, so the page is laid out only once.
        request_animation_frame(move || float(&impacts));
    }
}

/// Feels each new step of the open game, and draws nothing.
#[component]
pub fn Feel() -> impl IntoView {
    let app = use_app();

    Effect::new(move |before: Option<(d4::Id, u32)>| {
        let (game, written) = (app.world().game.id, app.log(|log| log.written));
        // Opening another game, or loading this one, is no step.
        if before.is_some_and(|before| before.0 == game && before.1 < written) {
            app.log(|log| log.entries.last().map(|entry| feel(app, &entry.events)));
        }
        (game, written)
    });
}

/// Feels the news of a game that is played elsewhere, for as long as the calling component lives.
pub fn feel_news(view: Signal<PlayersView>) {
    let app = use_app();
    Effect::new(move |past: Option<Vec<PlayersView>>| {
        let (mut past, view) = (past.unwrap_or_default(), PlayersView { board: None, ..view.get() });
        // An undo brings back old news.
        if let Some(place) = past.iter().position(|old| *old == view) {
            past.truncate(place);
        } else if past.last().is_some_and(|last| last.news != view.news) {
            feel(app, &view.news.iter().cloned().map(Event::from).collect::<Vec<_>>());
        }
        past.push(view);
        past.split_off(past.len().saturating_sub(VIEWS_KEPT))
    });
}

fn float(impacts: &[Impact]) {
    // All are measured before any is added, which would lay the page out again.
    let mut floats = Vec::new();
    for &Impact { who, damage, healing, .. } in impacts.iter().take(MOST_FLOATS) {
        let (class, text) = match (damage, healing) {
            (1.., _) => ("float bad", format!("−{damage}")),
            (_, 1..) => ("float good", format!("+{healing}")),
            _ => ("float", "miss".into()),
        };
        let Ok(found) = document().query_selector_all(&format!("[data-who='{who}'],[data-token='{who}']")) else {
            continue;
        };
        for anchor in (0..found.length()).filter_map(|place| found.item(place)?.dyn_into::<Element>().ok()) {
            let frame = anchor.get_bounding_client_rect();
            let (x, y) = (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0);
            // It may be scrolled away, or under a dialog. The shield over the last tap hides nothing.
            let stack = document().elements_from_point(x as f32, y as f32);
            let top = stack.iter().map(Element::unchecked_from_js).find(|it| !it.class_list().contains("tap-shield"));
            if anchor.contains(top.as_deref()) {
                // It starts at the top edge, so that a face as small as a token still shows.
                let (x, y, size) = (x as i32, frame.y() as i32, frame.height() as i32);
                let style = format!("left:{x}px;top:{y}px;--size:{size}px");
                floats.push((class, text.clone(), style));
            }
        }
    }
    for (class, text, style) in floats {
        let (Ok(float), Some(body)) = (document().create_element("i"), document().body()) else { return };
        for (name, value) in [("class", class), ("data-text", &text), ("style", &style), ("aria-hidden", "true")] {
            _ = float.set_attribute(name, value);
        }
        _ = body.append_child(&float);
        set_timeout(move || float.remove(), FLOAT_TIME);
    }
}
