//! The character sheet: enough to play the whole game from. Health stays in view, acting comes first, and the rest is
//! a tap away.

mod birth;
mod head;
mod level;
mod skills;
mod vitals;

use std::sync::Arc;

use d4::Id;

use d4::game::parcel::Parcel;
use d4::game::title::Deed;
use d4::game::{Edit, EditSheet, Roster};
use d4::rules::creature::Creature;
use d4::words;
use leptos::prelude::*;

pub use self::birth::Birth;
use self::head::{Name, Stats};
pub use self::level::Level;
pub use self::skills::Skills;
use self::vitals::Vitals;
use crate::app::{Dialog, Later, Part, Route, use_app};
use crate::browser::page;
use crate::kit::{Button, Empty, Fold, Glyph, Look, Screen, Show, TextInput};
use crate::widgets::Link;

/// Room for two columns, where nothing needs folding. `sheet.css` has the same figure.
const TWO_COLUMNS: &str = "(min-width: 900px)";

type Who = Memo<Arc<Creature>>;

#[component]
pub fn Sheet(id: Id) -> impl IntoView {
    let is_here = use_app().watch(move |game| game.creature(id).is_ok());
    move || match is_here.get() {
        true => view! { <WholeSheet id /> }.into_any(),
        false => view! {
            <Screen title="Nobody here">
                <Empty
                    icon=Glyph::CHARACTER
                    text="This character is not in the open game. Undo or the bin in Settings may bring them back."
                >
                    <Link to=Route::Characters look=Look::Plain>
                        "See the characters"
                    </Link>
                </Empty>
            </Screen>
        }
        .into_any(),
    }
}

#[component]
fn WholeSheet(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let is_alive = Memo::new(move |_| !who.read().is_dead());
    let casts = Memo::new(move |_| who.read().has_magic());
    // Whoever dies at the end of a turn keeps the panel that tells how.
    let was_alive = is_alive.get_untracked();
    let open = page::matches(TWO_COLUMNS);
    // The dice of a character's creation are on show until the sheet is left.
    let birth =
        app.log(|log| log.latest().filter(|entry| entry.title.deed == Deed::Roll && entry.concerns(id)).cloned());
    let notes = Signal::derive(move || who.read().notes.clone());

    view! {
        <div class="screen sheet" class:dead=move || !is_alive.get()>
            <Name who />
            <Vitals who />
            <ShieldOffer who />
            <div class="sheet-columns">
                <div class="stack">
                    <Stats who birth=birth.clone() />
                    <Show when=move || who.read().is_character() && !app.is_guest()>
                        <Button icon=Glyph::TOMBSTONE on_press=move || app.go(Route::Solo(id.to_string()))>
                            "Play alone"
                        </Button>
                    </Show>
                    <Show when=move || was_alive || is_alive.get()>
                        <Later part=Part::Attacks(id) />
                    </Show>
                    <Show when=move || casts.get()>
                        <Later part=Part::Spells(id) />
                    </Show>
                </div>
                <div class="stack">
                    <Tools who is_alive />
                    <div class="panel sheet-rest">
                        <Section who open title="Skills" gist=skill_names>
                            <Later part=Part::Skills(id) />
                        </Section>
                        <Section who open title="Gear" gist=belongings>
                            <Later part=Part::Gear(id) />
                        </Section>
                        <Show when=move || who.read().is_character()>
                            <Section who open title="Level" gist=progress>
                                <Later part=Part::Level(id) />
                            </Section>
                        </Show>
                        <Section who open title="Notes" gist=first_note>
                            <TextInput
                                label="Notes"
                                multiline=true
                                class="ruled"
                                placeholder="Grudges, debts, last words…"
                                value=notes
                                on_input=move |notes| app.send(EditSheet(id, Edit::Notes(notes)))
                            />
                        </Section>
                        {birth
                            .map(|entry| {
                                view! {
                                    <Section who open=false title="How the dice fell" gist=|_| String::new()>
                                        <Later part=Part::Birth(entry.clone()) />
                                    </Section>
                                }
                            })}
                    </div>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Section(
    who: Who,
    open: bool,
    title: &'static str,
    /// What it says while it is folded.
    gist: fn(&Creature) -> String,
    children: ChildrenFn,
) -> impl IntoView {
    let summary = move || {
        view! {
            <h2>{title}</h2>
            <small>{move || gist(&who.read())}</small>
        }
    };
    view! { <Fold open summary children /> }
}

fn first_note(who: &Creature) -> String {
    who.notes.lines().next().unwrap_or_default().into()
}

fn skill_names(who: &Creature) -> String {
    who.skills.iter().map(|skill| skill.name()).collect::<Vec<_>>().join(", ")
}

fn belongings(who: &Creature) -> String {
    let spaces = who.spaces();
    format!("{}, {} of {} spaces", words::gp(who.gold), spaces.used, spaces.total)
}

fn progress(who: &Creature) -> String {
    format!("{} EXP", words::grouped(who.exp))
}

#[component]
fn Tools(who: Who, is_alive: Memo<bool>) -> impl IntoView {
    let (app, id) = (use_app(), who.read_untracked().id);
    let share = move || {
        let who = who.get();
        app.open(Dialog::Share(Arc::new(if who.is_character() {
            Parcel::of(&[&who])
        } else {
            Parcel::of_monster(&who)
        })));
    };
    view! {
        <div class="sheet-tools">
            <Show when=move || is_alive.get()>
                <Button icon=Glyph::COIN on_press=move || app.open(Dialog::Shop(id))>
                    "Shop"
                </Button>
                <Button icon=Glyph::MUG on_press=move || app.open(Dialog::Tavern(Some(id)))>
                    "Tavern"
                </Button>
            </Show>
            <Button icon=Glyph::SHARE on_press=share>
                "Share"
            </Button>
            <Button icon=Glyph::PRINT on_press=move || app.print()>
                "Print"
            </Button>
            <Button icon=Glyph::EDIT on_press=move || app.open(Dialog::EditSheet(id))>
                "Edit"
            </Button>
        </div>
    }
}

#[component]
fn ShieldOffer(who: Who) -> impl IntoView {
    let (app, id) = (use_app(), who.read_untracked().id);
    // Once the weapon has been used, it has been chosen.
    let shield = Memo::new(move |_| {
        who.with(|who| {
            Some(who.passed_shield.as_ref().filter(|_| who.last_attack.is_none() && !who.is_dead())?.name.clone())
        })
    });
    move || {
        shield.get().map(|shield| {
            view! {
                <div class="banner">
                    <p>{format!("The dice also offered a shield ({shield}), but this weapon takes both hands.")}</p>
                    <Button on_press=move || {
                        app.send(Roster::PreferShield(id))
                    }>"Keep the shield, re-roll the weapon"</Button>
                </div>
            }
        })
    }
}
