//! A scene's text. In the preview nobody is playing it, and its cues are only shown.

use std::sync::Arc;

use d4::adventure::{Battle, Cue, Meaning, Passage, Phrase, Point, Run, spoken};
use d4::game::narration::{Beat, Gift};
use d4::markdown::{Marker, Style};
use leptos::prelude::*;

use super::battle::BattleCard;
use super::playing::Playing;
use crate::kit::{Button, Checkbox, Glyph, Icon, Look, Show};
use crate::widgets::{MapPicture, TermsAt};

const SCREEN: Glyph = Glyph("M3 4h18v12H3zM8 20h8M12 16v4");
pub const ONWARD: Glyph = Glyph("M4 12h15M13 6l6 6-6 6");

#[component]
pub fn Passages(playing: Playing) -> impl IntoView {
    let scene = playing.scene();
    let battles = scene.battles();
    let mut views = Vec::new();
    for passage in &scene.passages {
        let cues = passage.cues();
        let here: Vec<&Battle> =
            battles.iter().filter(|battle| cues.iter().any(|cue| cue.mark == battle.mark)).collect();
        // The card says all that a paragraph of nothing but foes would.
        if here.is_empty() || !matches!(passage, Passage::Notes(phrase) if phrase.len() == 1) {
            views.push(draw_passage(passage, Some(playing)));
        }
        views.extend(here.into_iter().map(|battle| view! { <BattleCard playing battle=battle.clone() /> }.into_any()));
    }
    view! { <div class="scene-text">{views}</div> }
}

pub fn draw_passage(passage: &Passage, playing: Option<Playing>) -> AnyView {
    let paragraph = |phrase: &Phrase| view! { <p>{draw_phrase(phrase, playing)}</p> }.into_any();
    let paragraphs = |phrases: &[Phrase]| phrases.iter().map(paragraph).collect::<Vec<_>>();
    match passage {
        Passage::Heading(phrase) => view! { <h3>{draw_phrase(phrase, playing)}</h3> }.into_any(),
        Passage::Notes(phrase) => paragraph(phrase),
        Passage::ReadAloud(phrases) => {
            let show = playing.map(|playing| view! { <ShowPlayers playing paragraphs=passage.for_players() /> });
            view! { <blockquote>{paragraphs(phrases)}{show}</blockquote> }.into_any()
        }
        Passage::Aside(phrases) => view! { <div class="scene-aside">{paragraphs(phrases)}</div> }.into_any(),
        Passage::List(points) => {
            view! { <ul class="scene-points">{points.iter().map(|point| draw_point(point, playing)).collect_view()}</ul> }.into_any()
        }
        Passage::Table(rows) => {
            let row = |cells: &Vec<Phrase>| {
                view! { <tr>{cells.iter().map(|cell| view! { <td>{draw_phrase(cell, playing)}</td> }).collect_view()}</tr> }
            };
            view! {
                <div class="scene-table" role="group" aria-label="Table" tabindex="0">
                    <table>{rows.iter().map(row).collect_view()}</table>
                </div>
            }
            .into_any()
        }
        Passage::Map(map) => view! {
            <figure class="scene-map">
                <MapPicture map=map.clone() />
            </figure>
        }
        .into_any(),
        Passage::Verbatim(text) => view! { <pre>{text.clone()}</pre> }.into_any(),
        Passage::BadMap(text, why) => view! {
            <pre>{text.clone()}</pre>
            <p class="bad">{why.clone()}</p>
        }
        .into_any(),
        Passage::Divider => view! { <hr /> }.into_any(),
    }
}

fn draw_point(point: &Point, playing: Option<Playing>) -> AnyView {
    let (mark, style) = (point.mark, format!("--depth:{}", point.depth.min(4)));
    let marker = match (point.marker, playing) {
        (Marker::Task, Some(playing)) => {
            let (name, is_ticked) = (spoken(&point.phrase), move || playing.running.count(mark) > 0);
            let label = name.clone();
            let toggle = move || playing.set_count(mark, &name, u32::from(!is_ticked()));
            view! { <Checkbox label checked=Signal::derive(is_ticked) on_toggle=toggle /> }.into_any()
        }
        (marker, _) => {
            let sign = match marker {
                Marker::Number(number) => format!("{number}."),
                Marker::Bullet => "•".into(),
                Marker::Task => "☐".into(),
                Marker::None => String::new(),
            };
            view! { <span class="scene-marker">{sign}</span> }.into_any()
        }
    };
    view! { <li style=style>{marker}<p>{draw_phrase(&point.phrase, playing)}</p></li> }.into_any()
}

pub fn draw_phrase(phrase: &[Run], playing: Option<Playing>) -> Vec<AnyView> {
    let run = |run: &Run| match run {
        Run::Words(words, Style { bold, italic }) => {
            let text = words.clone();
            // Dice in the text roll.
            let text = if playing.is_some() { view! { <TermsAt text /> }.into_any() } else { text.into_any() };
            let text = if *italic { view! { <em>{text}</em> }.into_any() } else { text };
            if *bold { view! { <b>{text}</b> }.into_any() } else { text }
        }
        Run::Code(code) => view! { <code>{code.clone()}</code> }.into_any(),
        Run::Stake(passes) => {
            let (class, word) = if *passes { ("scene-stake good", "Pass:") } else { ("scene-stake bad", "Fail:") };
            view! { <b class=class>{word}</b> }.into_any()
        }
        Run::Stray { shown, .. } if playing.is_some() => shown.clone().into_any(),
        Run::Stray { shown, flaw, .. } => view! { <mark title=flaw.clone()>{shown.clone()}</mark> }.into_any(),
        Run::Cue(cue) => match playing.filter(|_| !matches!(cue.meaning, Meaning::Foes(_))) {
            Some(playing) => view! { <CueButton playing cue=cue.clone() /> }.into_any(),
            None => chip(cue, cue.words.clone()),
        },
    };
    phrase.iter().map(run).collect()
}

fn chip(cue: &Cue, words: String) -> AnyView {
    let (kind, glyph) = match &cue.meaning {
        Meaning::Check(..) => ("check", Glyph::D4),
        Meaning::Foes(_) => ("foes", Glyph::MONSTER),
        Meaning::Gifts(gifts) if gifts.iter().any(|gift| matches!(gift, Gift::Damage(_) | Gift::Status(_))) => {
            ("harm", Glyph::SWORD)
        }
        Meaning::Gifts(gifts) if gifts.iter().any(Gift::is_a_reward) => ("gift", Glyph::COIN),
        Meaning::Gifts(gifts) if gifts.iter().any(|gift| matches!(gift, Gift::Fee(_))) => ("harm", Glyph::COIN),
        Meaning::Gifts(_) => ("gift", Glyph::HEART),
        Meaning::Table(_) | Meaning::Dice(_) => ("other", Glyph::TABLE),
        Meaning::Scene(_) => ("other", ONWARD),
        Meaning::Venue(_) => ("other", Glyph::MUG),
        Meaning::Rule(_) => ("other", Glyph::BOOK),
        Meaning::Needs(_) => ("other", Glyph::CHARACTER),
    };
    view! {
        <span class=format!("cue cue-{kind}")>
            <Icon glyph />
            {words}
        </span>
    }
    .into_any()
}

#[component]
fn CueButton(playing: Playing, cue: Arc<Cue>) -> impl IntoView {
    let (scene, mark) = (playing.scene(), cue.mark);
    let name = cue.meaning.is_a_check().then(|| scene.name_of(&cue)).filter(|name| *name != cue.words);
    let name = name.map(|name| format!("{name}: "));
    let wanted = if let Meaning::Check(_, wanted) = cue.meaning { wanted } else { None };
    let is_a_reward = cue.meaning.gifts().iter().any(Gift::is_a_reward);
    let state = move || {
        let text = match (playing.running.count(mark), wanted) {
            (passes, Some(wanted)) => tally(passes, wanted),
            (1.., None) if is_a_reward => "given".into(),
            _ => return None,
        };
        Some(view! { <small>" "{text}</small> })
    };
    let face = chip(&cue, cue.words.clone());
    view! {
        <button type="button" class="cue-button" on:click=move |_| playing.tap(&cue)>
            <span class="unseen">{name}</span>
            {face}
            {state}
        </button>
    }
}

/// How counted passes stand.
pub fn tally(passes: u32, wanted: u32) -> String {
    if passes >= wanted { "Won!".into() } else { format!("{passes} of {wanted}") }
}

#[component]
fn ShowPlayers(playing: Playing, paragraphs: Vec<String>) -> impl IntoView {
    let (app, paragraphs) = (playing.app, StoredValue::new(paragraphs));
    let is_shown = app.watch(move |game| game.adventuring.read_aloud == *paragraphs.read_value());
    let toggle = move || {
        let shown = if is_shown.get() { Vec::new() } else { paragraphs.get_value() };
        app.send_quietly(playing.narrate(Beat::ReadAloud(shown)));
    };
    view! {
        <div class="row">
            <Button look=Look::Quiet icon=SCREEN pressed=is_shown on_press=toggle>
                "Show the players"
            </Button>
            <Show when=move || is_shown.get()>
                <Button look=Look::Quiet on_press=move || app.open_display()>
                    "Players' display"
                </Button>
            </Show>
        </div>
    }
}
