//! An adventure as a booklet, with the stat blocks, items and tables that it uses.

use std::sync::Arc;

use d4::adventure::{Adventure, Cue, Foes, Headcount, Meaning, Passage, Phrase, Point, Run, Scene};
use d4::markdown::{Marker, Style};
use d4::rules::item::{ItemKind, Stock};
use d4::rules::own_table::OwnTable;
use d4::rules::side::Side;
use d4::words;
use leptos::prelude::*;

use super::cards::BriefMonster;
use super::parts::*;
use crate::widgets::MapPicture;

#[component]
pub fn Booklet(adventure: Arc<Adventure>) -> impl IntoView {
    let subtitle = format!("A d4 System adventure in {}", words::count(adventure.scenes.len() as u32, "scene"));
    let opening = adventure.opening.as_ref().map(|opening| passages(opening, &adventure));
    let scene = |(scene, number): (&Arc<Scene>, usize)| {
        let minutes = scene.minutes.map(|minutes| view! { <i>{format!("{minutes} min")}</i> });
        view! {
            <div class="print-scene">
                <h3>{minutes}{format!("{number}. {}", scene.title)}</h3>
                {passages(scene, &adventure)}
            </div>
        }
    };
    let scenes = adventure.scenes.iter().zip(1..).map(scene).collect_view();
    let mut cast: Vec<AnyView> =
        adventure.monsters().into_iter().map(|who| view! { <BriefMonster who /> }.into_any()).collect();
    let items = adventure.items().into_iter().filter(|item| item.kind != ItemKind::Plain);
    let items = Vec::from_iter(items.map(|item| view! { <Lead lead=item.title() text=item.about() /> }));
    cast.extend((!items.is_empty()).then(|| view! { <Headed title="Items">{items}</Headed> }.into_any()));
    cast.extend(adventure.tables().iter().map(|table| rollable(table)));
    let cast = (!cast.is_empty()).then(|| {
        view! {
            <h2>"The Cast"</h2>
            <div class="print-columns print-cast">{cast}</div>
        }
    });
    view! {
        <TitledPage class="print-long print-adventure" title=adventure.title.clone() subtitle>
            <div class="print-scene">{opening}</div>
            <div class="print-columns">{scenes}</div>
            {cast}
            <Credit />
        </TitledPage>
    }
}

fn rollable(table: &OwnTable) -> AnyView {
    let rows = table.rows.iter().map(|row| view! { <Lead lead=row.rolls() text=&row.text /> }).collect_view();
    view! {
        <Headed title=format!("{} ({})", table.name, table.dice) class="print-own">
            {rows}
        </Headed>
    }
    .into_any()
}

fn passages(scene: &Scene, adventure: &Adventure) -> Vec<AnyView> {
    let paragraph = |words: &Phrase| view! { <p>{phrase(words, adventure)}</p> }.into_any();
    let boxed = |class: &'static str, phrases: &[Phrase]| {
        view! { <div class=class>{Vec::from_iter(phrases.iter().map(paragraph))}</div> }.into_any()
    };
    let point = |point: &Point| {
        let sign = match point.marker {
            Marker::Task => view! { <Boxes stock=Stock::new(1) /> }.into_any(),
            Marker::Number(number) => format!("{number}.").into_any(),
            Marker::Bullet => "•".into_any(),
            Marker::None => ().into_any(),
        };
        view! {
            <li style=format!("margin-left:{}em", point.depth.min(4))>
                <span>{sign}</span>
                {paragraph(&point.phrase)}
            </li>
        }
    };
    let passage = |passage: &Passage| match passage {
        Passage::Heading(words) => view! { <h4>{phrase(words, adventure)}</h4> }.into_any(),
        Passage::Notes(words) => {
            if let [Run::Cue(cue)] = &words[..]
                && let Meaning::Foes(foes) = &cue.meaning
            {
                let lead = if foes.are_reinforcements { "Reinforcements!" } else { "Fight!" };
                return view! {
                    <div class="print-battle">
                        <Lead lead text=line_up(foes) />
                    </div>
                }
                .into_any();
            }
            let is_a_fight = |cue: &&Arc<Cue>| matches!(&cue.meaning, Meaning::Foes(foes) if !foes.are_reinforcements);
            if !passage.cues().iter().any(is_a_fight) {
                return paragraph(words);
            }
            view! {
                <div class="print-battle">
                    <p>
                        <b>"Fight! "</b>
                        {phrase(words, adventure)}
                    </p>
                </div>
            }
            .into_any()
        }
        Passage::ReadAloud(phrases) => boxed("print-aloud", phrases),
        Passage::Aside(phrases) => boxed("print-battle", phrases),
        Passage::List(points) => {
            view! { <ul class="print-points">{points.iter().map(point).collect_view()}</ul> }.into_any()
        }
        Passage::Table(rows) => {
            let row = |cells: &Vec<Phrase>| view! { <tr>{cells.iter().map(|cell| view! { <td>{phrase(cell, adventure)}</td> }).collect_view()}</tr> };
            view! { <table>{rows.iter().map(row).collect_view()}</table> }.into_any()
        }
        Passage::Map(map) => view! {
            <div class="print-scene-map">
                <MapPicture map=map.clone() />
            </div>
        }
        .into_any(),
        Passage::Verbatim(text) | Passage::BadMap(text, _) => view! { <pre>{text.clone()}</pre> }.into_any(),
        Passage::Divider => view! { <hr /> }.into_any(),
    };
    scene.passages.iter().map(passage).collect()
}

fn line_up(foes: &Foes) -> String {
    let groups = Vec::from_iter(foes.groups.iter().map(ToString::to_string)).join(", ");
    let is_by_size = foes.groups.iter().any(|group| matches!(group.count, Headcount::BySize(_)));
    if is_by_size { format!("{groups} (for 4/5/6 characters)") } else { groups }
}

fn phrase(phrase: &[Run], adventure: &Adventure) -> Vec<AnyView> {
    let run = |run: &Run| match run {
        Run::Words(words, Style { bold: true, .. }) => view! { <b>{words.clone()}</b> }.into_any(),
        Run::Words(words, Style { italic: true, .. }) => view! { <em>{words.clone()}</em> }.into_any(),
        Run::Words(words, _) | Run::Code(words) | Run::Stray { shown: words, .. } => words.clone().into_any(),
        Run::Stake(passes) => view! { <b>{if *passes { "Pass:" } else { "Fail:" }}</b> }.into_any(),
        Run::Cue(cue) => {
            let boxes = if let Meaning::Check(_, Some(wanted)) = cue.meaning { Some(Stock::new(wanted)) } else { None };
            view! {
                <u>{on_paper(cue, adventure)}</u>
                {boxes
                    .map(|stock| {
                        view! {
                            " "
                            <Boxes stock />
                        }
                    })}
            }
            .into_any()
        }
    };
    phrase.iter().map(run).collect()
}

/// With whatever a tap would have told.
fn on_paper(cue: &Cue, adventure: &Adventure) -> String {
    let words = &cue.words;
    match &cue.meaning {
        Meaning::Check(check, _) if check.name() != check.stat.name() => format!("{words} ({})", check.stat.short()),
        Meaning::Foes(foes) if foes.are_reinforcements => format!("reinforcements: {}", line_up(foes)),
        Meaning::Foes(foes) if words.contains(char::is_numeric) => match foes.surprised {
            Some(Side::Party) => format!("ambush: {}", line_up(foes)),
            Some(Side::Foes) => format!("surprised: {}", line_up(foes)),
            None => line_up(foes),
        },
        // With no count, they are part of a sentence.
        Meaning::Foes(foes) => match &foes.groups[..] {
            [one] if one.count == Headcount::Flat(1) && !one.secret && words.contains(one.monster.called()) => {
                words.clone()
            }
            _ => format!("{words} ({})", line_up(foes)),
        },
        Meaning::Scene(id) => {
            let place = adventure.scenes.iter().position(|scene| scene.id == *id).unwrap_or_default();
            format!("{words} (scene {})", place + 1)
        }
        _ => words.clone(),
    }
}
