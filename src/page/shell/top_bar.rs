//! The bar along the top, which stays in view.

use d4::game::clock::{day, time_of_day};
use leptos::html;
use leptos::prelude::*;

use crate::app::{Dialog, Route, use_app};
use crate::browser::{focus, page};
use crate::kit::{Button, Glyph, Icon, IconButton, Look};

#[component]
pub fn TopBar(
    /// Where the screen begins.
    top: NodeRef<html::Span>,
    has_room: Signal<bool>,
    wants_dock: RwSignal<bool>,
) -> impl IntoView {
    let app = use_app();
    let offline = page::use_fact("data-offline");
    let offline = move || match &**offline.read() {
        "ready" => "Ready offline",
        "saving" => "Saving for offline…",
        _ => "Not saved for offline use",
    };
    let clock = app.watch(|game| game.clock / 60 * 60);
    let (next_undo, next_redo) = (Memo::new(move |_| app.next_undo()), Memo::new(move |_| app.next_redo()));
    let tray = move || match has_room.get() {
        true => {
            view! {
                <Button
                    look=Look::Quiet
                    class="square dock-switch"
                    icon=Glyph::DOCK
                    label="Tray and log"
                    attr:title="Tray and log"
                    pressed=wants_dock
                    on_press=move || wants_dock.update(|wanted| *wanted = !*wanted)
                />
            }
        }
        false => {
            view! {
                <Button
                    look=Look::Quiet
                    class="square"
                    icon=Glyph::D4
                    label="Dice tray"
                    attr:title="Dice tray"
                    on_press=move || {
                        if app.route() != Route::Dice {
                            app.open(Dialog::Tray)
                        }
                    }
                />
            }
        }
    };
    let pass_time = move |_| match app.is_guest() {
        true => app.notices.toast("The AAID keeps the clock."),
        false => app.open(Dialog::Clock),
    };
    let warning = move |text| {
        view! {
            <div class="warning" role="alert">
                <p>{text}</p>
                <Button on_press=move || app.open(Dialog::Backup)>"Download a copy"</Button>
            </div>
        }
    };

    view! {
        <header class="top">
            <Button class="skip" on_press=move || top.get().iter().for_each(|top| focus::give(top))>
                "Skip the menus"
            </Button>
            <div class="brand">
                <Icon glyph=Glyph::D4 />
                <span class="brand-words">
                    <b>"d4 Table"</b>
                    <small>{offline}</small>
                </span>
            </div>
            <button class="clock-button" on:click=pass_time>
                <small>{move || day(clock.get())}<span class="unseen">","</span></small>
                " "
                <b>{move || time_of_day(clock.get())}</b>
                <span class="unseen">": pass time"</span>
            </button>
            <IconButton icon=Glyph::SEARCH label="Search" on_press=move || app.open(Dialog::Search) />
            {tray}
            <StepButton icon=Glyph::UNDO label="Undo" next=next_undo on_press=move || app.undo() />
            <StepButton icon=Glyph::REDO label="Redo" next=next_redo on_press=move || app.redo() />
            {move || app.notices.warning().map(warning)}
        </header>
    }
}

#[component]
fn StepButton(
    icon: Glyph,
    label: &'static str,
    next: Memo<Option<String>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let title = move || format!("{label}: {}", next.read().as_deref().unwrap_or("no steps"));
    view! {
        <Button
            look=Look::Quiet
            class="square"
            icon
            label
            attr:title=title
            disabled=Signal::derive(move || next.read().is_none())
            on_press
        />
    }
}
