//! What the AAID can put to every phone, from any screen.

use d4::Id;
use d4::live::{DeviceRole, Host};
use d4::rules::check::{Check, STANDARD_DIFFICULTY};
use d4::rules::stat::Stat;
use d4::words;
use leptos::prelude::*;

use crate::app::live::{Hosting, use_live};
use crate::app::{CheckToAsk, use_app};
use crate::kit::{Button, Checkbox, Form, Hint, Look, TextField};
use crate::widgets::{CheckOptions, NameChip};

/// The characters whom phones are playing.
fn seated(hosting: Hosting) -> Vec<Id> {
    let played = |place| if let DeviceRole::Playing(who) = place { Some(who) } else { None };
    hosting.company().iter().filter_map(|it| played(it.place)).collect()
}

/// Hands a check that the AAID was about to roll to those of its rollers who have a phone.
#[component]
pub fn AskThePhones(wanted: Callback<(), CheckToAsk>) -> impl IntoView {
    let (app, hosting) = (use_app(), use_live().hosting);
    let has_phone = Memo::new(move |_| {
        wanted.try_run(()).is_some_and(|wanted| seated(hosting).iter().any(|id| wanted.who.contains(id)))
    });
    let ask = move || {
        let (CheckToAsk { who, check, cue }, seated, game) = (wanted.run(()), seated(hosting), &app.world().game);
        let (asked, rest): (Vec<Id>, Vec<Id>) = who.into_iter().partition(|id| seated.contains(id));
        let name = |&id: &Id| Some(game.creature(id).ok()?.called().to_owned());
        let names = |who: &[Id]| words::list(&who.iter().filter_map(name).collect::<Vec<_>>());
        let rest = if rest.is_empty() { String::new() } else { format!(" No phone is playing {}.", names(&rest)) };
        // A scene's dialog stays, to show each verdict as it comes.
        if cue.is_none() {
            app.close();
        }
        app.notices.toast(format!("Asked {}.{rest}", names(&asked)));
        hosting.change(|host| host.call_for(asked, check, cue));
    };
    move || has_phone.get().then(|| view! { <Button on_press=ask>"Ask the phones"</Button> })
}

#[component]
pub fn CallForCheck() -> impl IntoView {
    let (app, hosting) = (use_app(), use_live().hosting);
    let mut seated = untrack(|| seated(hosting));
    let game = &untrack(|| app.world()).game;
    seated.retain(|&id| game.creature(id).is_ok_and(|who| !who.is_dead()));
    if seated.is_empty() {
        return view! { <Hint>"No phone is playing a living character yet."</Hint> }.into_any();
    }
    let (check, asked) = (RwSignal::new(Check::new(Stat::Dex, STANDARD_DIFFICULTY)), RwSignal::new(seated.clone()));
    let who =
        app.watch(move |game| game.creatures.iter().filter(|it| asked.read().contains(&it.id)).cloned().collect());
    let chips = seated.into_iter().map(|id| view! { <NameChip id picked=asked /> }).collect_view();
    let call = move || {
        if asked.read().is_empty() {
            return app.notices.problem("Pick someone first.");
        }
        hosting.change(|host| host.call_for(asked.get(), check.get(), None));
        app.close();
    };
    view! {
        <Form on_submit=call>
            <fieldset class="field">
                <legend>"Who"</legend>
                <div class="row">{chips}</div>
            </fieldset>
            <CheckOptions check who />
            <div class="actions">
                <Button look=Look::Primary class="big">
                    "Ask their phones"
                </Button>
            </div>
        </Form>
    }
    .into_any()
}

#[component]
pub fn ReadToTable() -> impl IntoView {
    let (app, hosting) = (use_app(), use_live().hosting);
    let shown = untrack(|| hosting.read(|host| host.message().to_owned())).unwrap_or_default();
    let (is_up, text) = (!shown.is_empty(), RwSignal::new(shown));
    let show = move |text: &str| match hosting.change(|host| host.read_aloud(text)) {
        Some(Err(refusal)) => app.notices.problem(refusal),
        _ => app.close(),
    };
    view! {
        <Form on_submit=move || show(&text.get())>
            <TextField label="Words for everyone" multiline=true value=text on_input=move |typed| text.set(typed) />
            <Hint>
                "They stay on every phone and display until you take them down. An adventure's passages go the same way."
            </Hint>
            <div class="actions">
                {is_up.then(|| view! { <Button on_press=move || show("")>"Take them down"</Button> })}
                <Button look=Look::Primary>"Show them"</Button>
            </div>
        </Form>
    }
}

#[component]
pub fn SecretRolls() -> impl IntoView {
    let hosting = use_live().hosting;
    let in_secret = Memo::new(move |_| hosting.read(Host::rolls_in_secret) == Some(true));
    let toggle = move || _ = hosting.change(|host| host.set_rolls_in_secret(!host.rolls_in_secret()));
    view! { <Checkbox label="Roll in secret: phones do not see my tray" checked=in_secret on_toggle=toggle /> }
}
