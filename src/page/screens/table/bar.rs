//! How the table stands, above every screen, and whatever it needs of this device now.

use d4::dice::percent;
use d4::game::copies::Merge;
use d4::live::{Connection, Player, Role, Wish};
use d4::rules::creature::Creature;
use d4::words;
use leptos::prelude::*;

use crate::app::live::use_live;
use crate::app::{Dialog, LiveEnd, Route, use_app};
use crate::kit::{Button, Glyph, Look, Panel, Show};
use crate::widgets::{Clashes, Link};

#[component]
pub fn TableBar() -> impl IntoView {
    let app = use_app();
    // It takes the table up again after a reload.
    use_live();
    let end = Memo::new(move |_| app.live_end());
    move || {
        end.get().map(|end| match end {
            LiveEnd::Host => view! { <HostBar /> }.into_any(),
            LiveEnd::Guest => view! { <GuestBar /> }.into_any(),
        })
    }
}

/// `state` is whether all is well, and the words for it.
#[component]
fn ConnectionLine(state: Memo<(bool, String)>, children: Children) -> impl IntoView {
    view! {
        <div class="live-bar" class:troubled=move || !state.read().0>
            <p role="status" aria-label="Connection">
                {move || state.get().1}
            </p>
            {children()}
        </div>
    }
}

#[component]
fn HostBar() -> impl IntoView {
    let (app, hosting) = (use_app(), use_live().hosting);
    let state = Memo::new(move |_| {
        let company = hosting.company();
        let missing = company.iter().filter(|device| !device.is_connected).count();
        let devices = words::count((company.len() - missing) as u32, "device");
        match hosting.is_reachable() {
            _ if hosting.read(|host| host.is_for(&app.world().game)) == Some(false) => {
                (false, "Paused: the table belongs to another game. Open that one in Settings.".into())
            }
            None => (false, "Reaching the relays…".into()),
            Some(false) => (false, "Cut off: no relay can be reached. Still trying.".into()),
            Some(true) if missing > 0 => (true, format!("Connected: {devices}, {missing} cut off")),
            Some(true) => (true, format!("Connected: {devices}")),
        }
    });
    let call = Memo::new(move |_| {
        let (call, game) = (hosting.read(|host| host.call().cloned())??, &app.world().game);
        let names: Vec<_> = call.who.iter().filter_map(|&id| Some(game.creature(id).ok()?.called().into())).collect();
        Some((call.check, format!("{}: waiting for {}.", call.check.name(), words::list(&names))))
    });
    let waiting = move || {
        call.get().map(|(check, text)| {
            view! {
                <div class="banner gentle">
                    <p>{text}</p>
                    <Button on_press=move || {
                        _ = hosting.change(|host| host.call_for(Vec::new(), check, None));
                    }>"Stop asking"</Button>
                </div>
            }
        })
    };
    view! {
        <ConnectionLine state>
            <Show when=move || app.route() != Route::Table(None)>
                <Button look=Look::Quiet label="Call for a check" on_press=move || app.open(Dialog::CallForCheck)>
                    "Check"
                </Button>
                <Link to=Route::Table(None) look=Look::Quiet>
                    "Table"
                </Link>
            </Show>
        </ConnectionLine>
        {waiting}
    }
}

#[component]
fn GuestBar() -> impl IntoView {
    let (app, visiting) = (use_app(), use_live().visiting);
    let state = Memo::new(move |_| {
        let name = visiting.view().map(|view| view.name.clone()).unwrap_or_default();
        let words = match visiting.connection() {
            Some(Connection::Connected) if app.seat().is_none() => {
                return (true, format!("Connected to {name}. This screen is your own game."));
            }
            Some(Connection::Connected) => return (true, format!("Connected to {name}")),
            Some(Connection::Rebuffed(rebuff)) => return (false, rebuff.to_string()),
            _ if visiting.answer.read().is_some() => "Not connected until the AAID scans your answer.",
            _ if visiting.needs_pairing() => "Cut off: scan the AAID's code again, under Table.",
            _ if visiting.are_relays_down() => "Cut off: no relay can be reached. Check your signal. Still trying.",
            Some(Connection::CutOff) => "Cut off: the AAID's device is not answering. Still trying.",
            _ => "Looking for the AAID's device…",
        };
        (false, words.into())
    });
    let is_lost = Memo::new(move |_| !state.read().0 && visiting.view().is_some_and(|view| view.player().is_some()));
    let is_display = Memo::new(move |_| app.route() == Route::Display);
    let read_aloud = Memo::new(move |_| {
        let view = visiting.view().filter(|view| view.role != Role::Display)?;
        Some(view.seen.read_aloud.clone()).filter(|paragraphs| !paragraphs.is_empty())
    });
    // The question follows the table's copy, but only where that changes what is asked.
    let disputed =
        Memo::new(move |_| Some(Merge::between(&visiting.view()?.player()?.who, &*visiting.rival.get()?).clashes()));
    let clashes = move || {
        disputed.read().as_ref()?;
        let own = visiting.rival.get()?;
        let ours = Creature::clone(&untrack(|| visiting.view())?.player()?.who);
        let (title, theirs) = (format!("{} changed here and at the table", own.called()), Creature::clone(&own));
        let on_merge = Callback::new(move |picks| visiting.merge(own.clone(), picks));
        Some(view! {
            <Panel title class="stack">
                <Clashes ours theirs ours_name="The table's" theirs_name="This device's" on_merge />
            </Panel>
        })
    };
    let passage = move || {
        read_aloud.get().map(|paragraphs| {
            view! {
                <section class="live-passage" aria-label="Read aloud" aria-live="polite">
                    {paragraphs.into_iter().map(|paragraph| view! { <p>{paragraph}</p> }).collect_view()}
                </section>
            }
        })
    };
    view! {
        <Show when=move || !is_display.get() || !state.read().0>
            <ConnectionLine state>
                <Show when=move || is_lost.get()>
                    <Button on_press=move || visiting.leave()>"Play on alone"</Button>
                </Show>
                <Show when=move || app.route() != Route::Table(None)>
                    <Link to=Route::Table(None) look=Look::Quiet>
                        "Table"
                    </Link>
                </Show>
            </ConnectionLine>
        </Show>
        {passage}
        {clashes}
        <Show when=move || state.read().0>
            <Summons />
        </Show>
    }
}

/// What the table is waiting for, where it cannot be missed.
#[derive(Clone, PartialEq)]
enum Wanted {
    Dice(d4::Id),
    Check(d4::Id, String),
    Turn,
}

#[component]
fn Summons() -> impl IntoView {
    let (app, visiting) = (use_app(), use_live().visiting);
    let wanted = Memo::new(move |_| {
        let view = visiting.view()?;
        let Player { asking, call, is_acting, who, .. } = view.player()?;
        let check = |&(id, check): &(_, d4::rules::check::Check)| {
            let chance = percent(check.terms(who).chance());
            Wanted::Check(id, format!("{} at Difficulty {}: {chance}", check.name(), check.difficulty))
        };
        let turn = (*is_acting && app.route() != Route::Fight).then_some(Wanted::Turn);
        asking.as_ref().map(|asking| Wanted::Dice(asking.id)).or(call.as_ref().map(check)).or(turn)
    });
    let answer = move |roll| {
        if !app.is_guest() {
            app.go(Route::Fight);
        }
        app.open(Dialog::Unfinished(roll));
    };
    let summons = move || {
        let (heading, detail, button) = match wanted.get()? {
            Wanted::Dice(roll) => {
                ("Your dice!", None, view! { <Button on_press=move || answer(roll)>"Roll them"</Button> }.into_any())
            }
            Wanted::Check(call, what) => {
                let heed = move || visiting.wish(Wish::Heed(call));
                let button = view! {
                    <Button icon=Glyph::D4 on_press=heed>
                        "Roll the check"
                    </Button>
                };
                ("The AAID wants a check", Some(what), button.into_any())
            }
            Wanted::Turn => {
                let link = view! {
                    <Link to=Route::Fight look=Look::Plain>
                        "To the fight"
                    </Link>
                };
                ("Your turn!", None, link.into_any())
            }
        };
        Some(view! {
            <div class="live-summons">
                <p>
                    <b>{heading}</b>
                    " "
                    {detail}
                </p>
                {button}
            </div>
        })
    };
    view! {
        <div class="live-calling" aria-live="assertive">
            {summons}
        </div>
    }
}
