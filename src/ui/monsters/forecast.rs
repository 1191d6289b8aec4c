//! The forecast's panel. Drawing it asks the question, and the answer follows once the page has painted.

use std::cell::{Cell, RefCell};

use d4::dice::percent;
use d4::game::Game;
use d4::game::encounter::{Encounter, Group};
use d4::game::forecast::{FIGHTS, Forecast, Outlook, STALEMATE_ROUNDS, Tally};
use d4::words;

use super::slices;
use crate::browser::page;
use crate::ui::app;
use crate::ui::kit::*;

/// A crowd's forecast takes a while, and shows what it has this often.
const PROGRESS_MILLISECONDS: f64 = 700.0;
const NAMES_SHOWN: usize = 12;

/// A game with its fight, or a party and the monsters to set on it.
type Question = (Game, Option<Vec<Group>>);

struct Answer {
    serial: u32,
    /// The address that it was shown at. There it stays up, dimmed, until the next one is ready.
    path: String,
    done: bool,
    tally: Result<Tally, String>,
}

thread_local! {
    static ASKED: RefCell<Option<Question>> = const { RefCell::new(None) };
    static SERIAL: Cell<u32> = const { Cell::new(0) };
}

state! {
    ANSWER: Option<Answer> = None;
}

/// For the fight in the tracker, from where it stands.
pub fn forecast_panel() -> El {
    view((app::world().game.clone(), None))
}

pub fn against(party: Game, encounter: &Encounter) -> El {
    view((party, Some(encounter.groups.clone())))
}

fn begin(serial: u32) {
    let Some((game, groups)) = ASKED.with_borrow(Clone::clone).filter(|_| SERIAL.get() == serial) else { return };
    let path = crate::browser::location::path();
    let show = move |tally, done| ANSWER.set(Some(Answer { serial, path: path.clone(), done, tally }));
    let forecast = match groups {
        None => Forecast::of(&game),
        Some(groups) => Forecast::against(&game, &Encounter { groups, ..Encounter::default() }.roster()),
    };
    let mut forecast = match forecast {
        Ok(forecast) => forecast,
        Err(refusal) => return show(Err(refusal.to_string()), true),
    };
    let mut shown_at = js_sys::Date::now();
    slices::start(Box::new(move || {
        if SERIAL.get() != serial {
            return false;
        }
        let (more, now) = (forecast.work(), js_sys::Date::now());
        if !more || now > shown_at + PROGRESS_MILLISECONDS {
            if page::find(".forecast").is_none() {
                ASKED.set(None);
                return false;
            }
            shown_at = now;
            show(Ok(forecast.tally().clone()), !more);
        }
        more
    }));
}

fn view(question: Question) -> El {
    let under_way = question.0.fight.as_ref().is_some_and(|fight| fight.round > 0);
    if ASKED.with_borrow(|asked| asked.as_ref() != Some(&question)) {
        let serial = SERIAL.get() + 1;
        SERIAL.set(serial);
        ASKED.set(Some(question));
        page::after_paint(move || begin(serial));
    }
    let is_fresh = |answer: &Answer| answer.serial == SERIAL.get();
    let waiting = || hint("Playing it out…");
    let (busy, body) = ANSWER.read(|answer| match answer {
        Some(answer) if is_fresh(answer) || answer.path == crate::browser::location::path() => {
            let body = match &answer.tally {
                Err(reason) => hint(reason),
                Ok(tally) => {
                    figures(tally, under_way).class_if(!is_fresh(answer), "stale").child(match is_fresh(answer) {
                        true => hint(&small_print(tally, answer.done)),
                        false => waiting(),
                    })
                }
            };
            (!(is_fresh(answer) && answer.done), body)
        }
        _ => (true, waiting()),
    });
    let method = fold("forecast", "How they fight".into(), &|| {
        hint(&format!(
            "Up to {} copies of this fight are played by the real rules, with dice of their own. {} {} There is no map, \
             so everyone is in reach, and nobody runs or has a clever idea. After {STALEMATE_ROUNDS} rounds it is a stalemate.",
            words::grouped(FIGHTS),
            d4::game::TACTICS,
            d4::game::SPELL_TACTIC,
        ))
    });
    panel("Forecast").class("forecast").flag("aria-busy", busy).with([body, method])
}

fn small_print(tally: &Tally, done: bool) -> String {
    let so_far = if done { "" } else { " so far" };
    format!("{} fights{so_far}. Margin of error ±{}.", words::grouped(tally.fights), percent(tally.margin()))
}

/// A sample cannot show that anything is certain, or impossible.
fn chance(tally: &Tally, count: u32) -> String {
    percent(tally.share(count).clamp(0.0001, 0.9999))
}

fn bar(tally: &Tally, class: &'static str, count: u32) -> El {
    el(class).attr("style", format!("width:{}%", count * 100 / tally.fights.max(1)))
}

fn figures(tally: &Tally, under_way: bool) -> El {
    let outlook = tally.outlook();
    let mood = if matches!(outlook, Outlook::Easy | Outlook::Fair) { "good" } else { "bad" };
    let death = |(name, died): &(String, u32)| {
        let risk = el("span.forecast-bar").child(bar(tally, "i.lost", *died));
        el("li").with([el("span").text(name), risk, " ".into(), el("b").child(chance(tally, *died))])
    };
    let deaths = |some: &[(String, u32)]| el("ul.forecast-deaths").with(some.iter().map(death));
    let (first, rest) = tally.deaths.split_at(tally.deaths.len().min(NAMES_SHOWN));
    stack([
        el(".figures").with([
            figure("Party wins", &chance(tally, tally.won)).class("forecast-wins"),
            figure("Party loses", &chance(tally, tally.lost())),
            figure("Nobody can win", &chance(tally, tally.stalemates)).only_if(tally.stalemates > 0),
            figure("Someone dies", &chance(tally, tally.funerals)),
        ]),
        el(".forecast-bar").with([bar(tally, "i.won", tally.won), bar(tally, "i.drawn", tally.stalemates)]),
        el("p").with([tag(&outlook.to_string()).class(mood), " ".into(), outlook.about().into()]),
        el(".forecast-columns").with([
            el("").with([
                el("h3").child("Chance of dying"),
                deaths(first).label("Chance of dying"),
                fold("forecast-rest", "Everyone else".into(), &|| deaths(rest)).only_if(!rest.is_empty()),
            ]),
            (tally.stalemates < tally.fights).then(|| length(tally, under_way)).into(),
        ]),
    ])
}

fn length(tally: &Tally, under_way: bool) -> El {
    let (short, usual, long) = (tally.rounds(10), tally.rounds(50), tally.rounds(90));
    let lengths = &tally.lengths[..tally.rounds(99).max(5) as usize];
    let tallest = lengths.iter().fold(1, |most, &fights| fights.max(most));
    let column = |(fights, rounds): (&u32, u32)| {
        el("i").class_if(rounds == usual, "usual").attr("style", format!("height:{}%", fights * 100 / tallest))
    };
    let range = format!("Four fights in five take {short} to {long}");
    el("").with([
        el("h3").child(format!("About {}{}", words::count(usual, "round"), if under_way { " to go" } else { "" })),
        el(".forecast-chart")
            .attr("role", "img")
            .label(format!("Fights by length. {range} rounds."))
            .with(lengths.iter().zip(1..).map(column)),
        el(".forecast-axis")
            .with(["1".into(), format!("usually {short}–{long}"), lengths.len().to_string()].map(|text| hint(&text))),
    ])
}
