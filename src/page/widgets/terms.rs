//! Text in which the names of rules explain themselves and dice roll.

use std::ops::Range;
use std::time::Duration;

use d4::dice::find_dice;
use d4::game::wording::{Line, Mention};
use d4::reference::{Article, book, slug};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use super::{Link, roll_loose};
use crate::app::{Dialog, Route, use_app};
use crate::browser::page;

const BUBBLE_TIME: Duration = Duration::from_secs(4);

/// One name, or a line such as "Club (2 damage, leaves you Dazed), Dodge", or any prose.
#[component]
pub fn Terms(#[prop(into)] text: String) -> impl IntoView {
    let names = match book().article(&text) {
        Some(_) => Vec::from_iter(Some(0..text.len())),
        None => book().names_in(&text),
    };
    view! { <TermsAt text names /> }
}

/// As [`Terms`], for text whose names the caller has found.
#[component]
pub fn TermsAt(text: String, #[prop(optional)] names: Vec<Range<usize>>) -> impl IntoView {
    let (mut parts, mut done) = (Vec::new(), 0);
    for name in names {
        if let Some(article) = book().article(&text[name.clone()]) {
            parts.extend(with_dice(&text[done..name.start]));
            done = name.end;
            parts.push(view! { <Term words=&text[name] article /> }.into_any());
        }
    }
    parts.extend(with_dice(&text[done..]));
    // The span keeps the links inline, wherever it is put.
    view! { <span>{parts}</span> }
}

fn with_dice(text: &str) -> Vec<AnyView> {
    let (mut parts, mut done) = (Vec::new(), 0);
    let words = |words: &str| (!words.is_empty()).then(|| words.to_owned().into_any());
    for dice in find_dice(text) {
        parts.extend(words(&text[done..dice.start]));
        done = dice.end;
        parts.push(view! { <InlineDice text=&text[dice] /> }.into_any());
    }
    parts.extend(words(&text[done..]));
    parts
}

/// The words of a line of the log, in which a creature leads to its sheet too.
pub fn with_mentions(line: &Line) -> AnyView {
    let (app, mut parts, mut done) = (use_app(), Vec::new(), 0);
    // At someone else's table, the others are only stand-ins.
    let has_a_sheet = |id| {
        untrack(|| if app.is_guest() { app.own_character() == Some(id) } else { app.world().game.creature(id).is_ok() })
    };
    for (span, mention) in &line.mentions {
        let words = line.text[span.clone()].to_owned();
        let part = match *mention {
            Mention::Creature(id) if !has_a_sheet(id) => continue,
            Mention::Creature(id) => view! {
                <Link to=Route::Sheet(id) class="term">
                    {words}
                </Link>
            }
            .into_any(),
            Mention::Dice => view! { <InlineDice text=words /> }.into_any(),
            Mention::Rule => match book().article(&words) {
                Some(article) => view! { <Term words article /> }.into_any(),
                None => continue,
            },
        };
        parts.extend([line.text[done..span.start].to_owned().into_any(), part]);
        done = span.end;
    }
    parts.push(line.text[done..].to_owned().into_any());
    parts.into_any()
}

pub fn rule_route(name: &str) -> Route {
    Route::Rules(Some(slug(name)))
}

/// Opens an explanation over whatever is showing.
#[component]
pub fn Term(#[prop(into)] words: String, article: &'static Article) -> impl IntoView {
    let app = use_app();
    let explain = move |click: MouseEvent| {
        if !page::wants_new_tab(&click) {
            click.prevent_default();
            click.stop_propagation();
            app.open(Dialog::Rule(article.name));
        }
    };
    view! {
        <a class="term" href=rule_route(article.name).href() aria-haspopup="dialog" on:click=explain>
            {words}
        </a>
    }
}

/// A `<button>` could not wrap with its sentence or keep to its line height.
#[component]
fn InlineDice(#[prop(into)] text: String) -> impl IntoView {
    let (app, notation) = (use_app(), StoredValue::new(text.clone()));
    let (total, timer) = (RwSignal::new(None::<String>), StoredValue::new(None::<TimeoutHandle>));
    let roll = move |event: &web_sys::Event| {
        event.prevent_default();
        event.stop_propagation();
        roll_loose(app, notation.get_value(), move |roll| {
            app.notices.toast(roll.told());
            total.try_set(Some(roll.throws[0].total.to_string()));
            timer.try_get_value().flatten().inspect(TimeoutHandle::clear);
            timer.try_set_value(set_timeout_with_handle(move || _ = total.try_set(None), BUBBLE_TIME).ok());
        });
    };
    let press = move |press: KeyboardEvent| match &*press.key() {
        "Enter" | " " if press.repeat() => press.prevent_default(),
        "Enter" | " " => roll(&press),
        _ => {}
    };
    view! {
        <a
            class="tap-dice"
            role="button"
            tabindex="0"
            title="Roll it"
            data-total=move || total.get()
            on:click=move |click| roll(&click)
            on:keydown=press
        >
            {text}
        </a>
    }
}
