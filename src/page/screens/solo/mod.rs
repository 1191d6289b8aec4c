//! Playing alone. The outing is held here and stored by the [`Hall`], and the open game hears nothing of it.

mod choices;
mod ending;
mod hero;
mod lobby;
mod playing;
mod telling;

use std::cell::RefCell;
use std::sync::Arc;

use d4::Id;
use d4::rules::creature::Creature;
use d4::solo::{Hall, Outing, Ticket};
use leptos::prelude::*;

use self::ending::{Invitation, Remembrance};
use self::lobby::Lobby;
use self::playing::{Playing, carry_the_focus};
use crate::app::{App, Route, use_app};
use crate::browser::{calendar, page};
use crate::kit::{Fresh, serial};

/// What follows `#/solo/` for the list of quests and the hall. A number after it is one of those remembered.
const HALL: &str = "hall";
/// The event for when another outing begins and the address stays as it is.
const REPLACED: &str = "d4-outing";

/// The outing that is on the screen.
type Shown = RwSignal<Arc<Outing>>;

thread_local! {
    /// The outing that was last stored or opened, by its code, since opening one means playing all of it again.
    static AT_HAND: RefCell<Option<(String, Arc<Outing>)>> = const { RefCell::new(None) };
}

#[component]
pub fn Solo(path: String) -> impl IntoView {
    let visit = RwSignal::new(Some(Id(serial())));
    page::listen(REPLACED, move |_| {
        visit.set(Some(Id(serial())));
        request_animation_frame(|| carry_the_focus(true));
    });
    view! { <Fresh key=visit>{screen_at(path.clone())}</Fresh> }
}

fn screen_at(path: String) -> AnyView {
    let app = use_app();
    let remembered = path.strip_prefix(HALL).and_then(|rest| rest.strip_prefix('/')?.parse::<usize>().ok());
    let wanted = path.parse::<Id>().ok().and_then(|id| app.world().game.creature(id).ok().cloned());
    let wanted = wanted.filter(Creature::is_character);
    let remembered = remembered.and_then(|place| hall(app).memorials().into_iter().nth(place));
    if let Some(memorial) = remembered.or_else(|| path.is_empty().then(|| hall(app).latest_ending())?) {
        return view! { <Remembrance memorial /> }.into_any();
    }
    if !matches!(&*path, "" | "new") && !path.starts_with(HALL) && wanted.is_none() {
        return view! { <Invitation code=path /> }.into_any();
    }
    if path.is_empty()
        && let Some(outing) = latest(app)
    {
        return view! { <Playing outing /> }.into_any();
    }
    let under_way = under_way(app);
    let is_another = |who: &Creature| under_way.as_ref().is_some_and(|outing| outing.hero().id != who.id);
    if path != "new" && wanted.as_ref().is_none_or(is_another) {
        return view! { <Lobby under_way wanted /> }.into_any();
    }
    // "Play alone" was tapped. The address that says so gives way, so that neither Back nor a reload starts another.
    let resumes = under_way.is_some();
    Effect::new(move || {
        untrack(|| {
            if resumes || prepare_from_home(app, wanted.as_ref()).is_some_and(|ticket| begin(app, ticket).is_some()) {
                app.move_on(Route::Solo(String::new()));
            }
        })
    });
    ().into_any()
}

fn hall(app: App) -> Hall {
    Hall(app.notebook())
}

fn latest(app: App) -> Option<Arc<Outing>> {
    let code = hall(app).latest_code();
    AT_HAND.with_borrow_mut(|at_hand| {
        if at_hand.as_ref().is_none_or(|(known, _)| *known != code) {
            *at_hand = Outing::from_code(&code).ok().map(|outing| (code, Arc::new(outing)));
        }
        at_hand.as_ref().map(|(_, outing)| outing.clone())
    })
}

/// Stores it as the latest.
fn keep(app: App, outing: Outing) -> Arc<Outing> {
    let outing = Arc::new(outing);
    hall(app).keep(&outing, calendar::today());
    AT_HAND.set(Some((outing.code(), outing.clone())));
    outing
}

/// The outing that starting another would abandon.
fn under_way(app: App) -> Option<Arc<Outing>> {
    if hall(app).latest_ending().is_some() {
        return None;
    }
    latest(app).filter(|outing| outing.is_rewound() || outing.has_begun() && outing.fate().is_none())
}

/// A fresh quest for this character, or for a stranger.
fn prepare(app: App, who: Option<&Creature>) -> Option<Ticket> {
    let seed = hall(app).fresh_seed(&mut app.fresh_dice());
    match who {
        Some(who) => Ticket::new(seed, who).map_err(|bad| app.notices.problem(bad)).ok(),
        None => Some(Ticket::for_a_stranger(seed)),
    }
}

/// The same for a character of the open game.
fn prepare_from_home(app: App, who: Option<&Creature>) -> Option<Ticket> {
    who.inspect(|who| hall(app).see_off(who));
    prepare(app, who)
}

fn begin(app: App, ticket: Ticket) -> Option<Arc<Outing>> {
    Outing::begin(ticket).map_err(|refusal| app.notices.problem(refusal)).ok().map(|outing| keep(app, outing))
}

/// Begins an outing and shows it, in place of any that is on show.
fn set_out(app: App, ticket: Option<Ticket>) {
    if ticket.and_then(|ticket| begin(app, ticket)).is_some() {
        match Route::Solo(String::new()) {
            here if untrack(|| app.route()) == here => page::signal(REPLACED),
            there => app.go(there),
        }
    }
}
