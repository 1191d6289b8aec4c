//! The quests on offer, and the hall of the fallen.

use std::sync::Arc;

use d4::rules::creature::Creature;
use d4::solo::{Fate, Itinerary, Manner, Memorial, Outing, Ticket};
use leptos::prelude::*;

use super::choices::{Choices, Way, glyph_of};
use super::telling::face;
use super::{HALL, hall, prepare, set_out};
use crate::app::{App, Route, use_app};
use crate::browser::calendar;
use crate::kit::{Glyph, Hint, Look, Screen};
use crate::widgets::Link;

/// Any others set out from their sheets.
const MOST_OFFERED: usize = 4;
const SUN: Glyph =
    Glyph("M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1");

#[component]
pub fn Lobby(
    under_way: Option<Arc<Outing>>,
    /// Whoever's sheet led here.
    wanted: Option<Creature>,
) -> impl IntoView {
    let app = use_app();
    let memorials = hall(app).memorials();
    let look = if under_way.is_some() { Look::Plain } else { Look::Primary };
    let warning = under_way.as_deref().map(abandoning);
    let carry_on = under_way.map(|outing| {
        let (label, notes) =
            (format!("Carry on as {}", outing.hero().called()), vec![outing.itinerary().quest().into()]);
        let on_press = move || app.go(Route::Solo(String::new()));
        view! { <Way glyph=glyph_of(Manner::Onward) look=Look::Primary label notes on_press /> }
    });
    let own = match wanted {
        Some(who) => vec![who],
        None => app.world().game.party().into_iter().take(MOST_OFFERED).cloned().collect(),
    };
    let send = move |who: Creature| {
        let (label, notes) = (format!("Send {}", who.called()), vec!["A copy goes. The sheet stays as it is.".into()]);
        view! {
            <Way
                glyph=Glyph::CHARACTER
                label
                notes
                on_press=move || set_out(app, super::prepare_from_home(app, Some(&who)))
            />
        }
    };
    let (stranger, today) = (stranger(app, look), quest_of_the_day(app));
    let (fallen, living): (Vec<_>, Vec<_>) = memorials.into_iter().enumerate().partition(|it| it.1.fate == Fate::Death);
    let nobody = fallen.is_empty().then(|| view! { <Hint>"Nobody has died yet. Give it five minutes."</Hint> });
    let has_living = !living.is_empty();
    view! {
        <Screen title="Play alone" class="solo-lobby">
            <p>"One hero, one silly quest, five to ten minutes. The app is the AAID, and is not on your side."</p>
            <Choices>{carry_on} {stranger} {today} {own.into_iter().map(send).collect_view()}</Choices>
            {warning}
            <h2>"Hall of the fallen"</h2>
            {nobody}
            {plaques("Hall of the fallen", fallen)}
            {has_living.then(|| view! { <h2>"Inexplicably alive"</h2> })}
            {plaques("Survivors", living)}
        </Screen>
    }
}

pub fn abandoning(outing: &Outing) -> AnyView {
    let text = format!("Starting another quest abandons {}, who is still out there.", outing.hero().called());
    view! { <Hint>{text}</Hint> }.into_any()
}

pub fn stranger(app: App, look: Look) -> AnyView {
    let notes = vec!["A fresh victim, and a fresh quest".into()];
    view! { <Way glyph=Glyph::D4 label="Roll a new hero" notes look on_press=move || set_out(app, prepare(app, None)) /> }
        .into_any()
}

pub fn quest_of_the_day(app: App) -> AnyView {
    let day = calendar::today();
    let seed = Ticket::seed_of_the_day(day);
    let tries = hall(app).tries(seed);
    let standing = match tries.len() {
        0 => "The same hero and dice for everyone today".into(),
        _ if tries.contains(&Fate::Victory) => "You have won today's. Go again with new dice".into(),
        count => format!("{} so far. Go again with new dice", d4::words::count(count as u32, "failure")),
    };
    let notes = vec![Itinerary::of(seed).quest().into(), standing];
    let luck = tries.len() as u64;
    let on_press = move || set_out(app, Some(Ticket::of_the_day(day).with_luck(luck)));
    view! { <Way glyph=SUN label="Quest of the day" notes on_press /> }.into_any()
}

fn plaques(name: &'static str, memorials: Vec<(usize, Memorial)>) -> Option<AnyView> {
    let plaque = |(place, Memorial { hero, quest, motto, day, .. }): (usize, Memorial)| {
        view! {
            <li>
                <Link to=Route::Solo(format!("{HALL}/{place}")) class="panel solo-card">
                    {face(&hero)}
                    <div>
                        <b>{hero.called().to_owned()}</b>
                        <p class="solo-shout">{motto}</p>
                        <p>{format!("{quest}, {}", calendar::short(day))}</p>
                    </div>
                </Link>
            </li>
        }
    };
    (!memorials.is_empty()).then(|| {
        view! {
            <ul class="cards" aria-label=name>
                {memorials.into_iter().map(plaque).collect_view()}
            </ul>
        }
        .into_any()
    })
}
