//! A guest's side of the table's screen: pairing, picking a character, and leaving.

use std::time::Duration;

use d4::live::{Carrier, Connection, Role, Vacancy, Wish};
use d4::picture::Likeness;
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::invite::{CodeOnShow, UNREACHABLE};
use super::{by_way_of, follow_invitation};
use crate::app::live::use_live;
use crate::app::{Route, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Panel, Show};
use crate::widgets::{CodeReader, Link, Portrait};

/// The phone cannot tell when the AAID scans, so after this long it says what to try.
const HOPE: Duration = Duration::from_secs(12);

#[component]
pub fn Lobby() -> impl IntoView {
    let (app, live) = (use_app(), use_live());
    let visiting = live.visiting;
    let carrier = Memo::new(move |_| visiting.read(|guest| guest.invitation().carrier.clone()));
    let connection = Memo::new(move |_| visiting.connection());
    let is_in = Memo::new(move |_| connection.get() == Some(Connection::Connected));
    let needs_a_code = Memo::new(move |_| match connection.get() {
        Some(Connection::Rebuffed(rebuff)) => rebuff.is_final(),
        _ => !is_in.get() && matches!(carrier.get(), Some(Carrier::Room(_))) && visiting.answer.read().is_none(),
    });
    let choice = Memo::new(move |_| {
        Some(match &visiting.view().filter(|_| is_in.get())?.role {
            Role::Choosing(free) => Ok(free.clone()),
            Role::Display => Err(None),
            Role::Playing(player) => Err(Some((player.who.id, player.who.called().to_owned()))),
        })
    });
    let place = move || {
        choice.get().map(|choice| match choice {
            Ok(free) => view! { <PickCharacter free /> }.into_any(),
            Err(taken) => {
                let (to, title, back) = match taken {
                    Some((id, name)) => (Route::Sheet(id), format!("You are playing {name}"), "Open the sheet"),
                    None => (Route::Display, "This device is the players' display".into(), "Show the display"),
                };
                view! {
                    <Panel title class="stack">
                        <Link to look=Look::Primary>
                            {back}
                        </Link>
                        <Button on_press=move || visiting.wish(Wish::StandUp)>"Give up this seat"</Button>
                    </Panel>
                }
                .into_any()
            }
        })
    };
    let pairing = move || {
        visiting.answer.get().map(|answer| match answer {
            Ok(code) => view! { <ShowAnswer code /> }.into_any(),
            Err(trouble) => view! {
                <p class="banner" role="alert">
                    {trouble.to_string()}
                </p>
            }
            .into_any(),
        })
    };
    view! {
        {pairing}
        {place}
        <Show when=move || needs_a_code.get()>
            <Panel title="Scan the AAID's code again" class="stack">
                <CodeReader
                    label="The AAID's code"
                    verb="Join"
                    on_code=move |code: String| follow_invitation(app, live, &code)
                />
            </Panel>
        </Show>
        <Hint>
            {move || carrier.read().as_ref().map(|carrier| format!("Messages go {}. ", by_way_of(carrier)))}
            "This device keeps its character, and what you change while away is merged when you rejoin."
        </Hint>
        <Button look=Look::Quiet on_press=move || visiting.leave()>
            "Leave the table"
        </Button>
    }
}

#[component]
fn ShowAnswer(code: String) -> impl IntoView {
    let is_late = RwSignal::new(false);
    set_timeout(move || _ = is_late.try_set(true), HOPE);
    view! {
        <Panel title="Show this to the AAID" class="stack">
            <CodeOnShow label="Answer" text=code />
            <Show when=move || is_late.get()>
                <p class="banner gentle">{format!("Has the AAID scanned it, and nothing happened? {UNREACHABLE}")}</p>
            </Show>
        </Panel>
    }
}

#[component]
fn PickCharacter(free: Vec<Vacancy>) -> impl IntoView {
    let (app, visiting) = (use_app(), use_live().visiting);
    let offer = move |of: Likeness, name: String, verb: &'static str, about: String, wish: Wish| {
        view! {
            <li class="live-vacancy">
                <Portrait of />
                <Button class="big" on_press=move || visiting.wish(wish.clone())>
                    {format!("{verb} {name}")}
                </Button>
                <Hint>{about}</Hint>
            </li>
        }
    };
    let is_listed = |who: &Creature| free.iter().any(|vacancy| vacancy.seat.id == who.id);
    let view = untrack(|| visiting.view());
    let is_at_the_table = |who: &Creature| view.iter().flat_map(|it| it.everyone()).any(|seat| seat.id == who.id);
    let own = untrack(|| app.session(|session| session.table().world().clone()));
    let own = own.game.living_characters().into_iter().filter(|who| !is_listed(who) && !is_at_the_table(who));
    let own = own.map(|who| {
        let about = format!("{}, from this device", who.billing());
        offer(who.likeness(), who.called().into(), "Bring", about, Wish::Bring(Box::new(who.clone())))
    });
    let own: Vec<_> = own.collect();
    let free = free
        .into_iter()
        .map(move |it| offer(it.seat.likeness, it.seat.name, "Play as", it.billing, Wish::PlayAs(it.seat.id)));
    view! {
        <Panel title="Who are you?" class="stack">
            <ul class="live-vacancies" aria-label="Characters to play">
                {free.chain(own).collect_view()}
            </ul>
            <Button look=Look::Primary class="big" icon=Glyph::D4 on_press=move || visiting.wish(Wish::RollCharacter)>
                "Roll a character"
            </Button>
            <Button look=Look::Quiet on_press=move || visiting.wish(Wish::BeDisplay)>
                "Be the players' display"
            </Button>
        </Panel>
    }
}
