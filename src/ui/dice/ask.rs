//! Asking for the dice on the table, or for a choice in the middle of a command.

use std::rc::Rc;

use d4::dice::{Answer, AskedRoll, Faces, Heard, Need, Question, Read, Wanted};
use d4::game::wording::Line;
use d4::save::{Sent, Unfinished};

use super::shapes::drawn;
use crate::browser::page;
use crate::ui::app::{self, Then};
use crate::ui::kit::*;
use crate::ui::saving;

const FOR_DICE: &str = "Your dice";
const FOR_CHOICE: &str = "Your choice";
/// More possible answers than this get a keypad instead of a button each.
const MOST_KEYS: u32 = 25;
const MOST_DRAWN: u32 = 10;
const STORY_LINES: usize = 3;

struct Asking {
    roll: Box<Unfinished>,
    then: Then,
}

state! {
    ASKING: Option<Rc<Asking>> = None;
    TYPED: String = String::new();
    FACES: Faces = Faces::new();
    TICKED: Vec<usize> = Vec::new();
}

fn title(roll: &Unfinished) -> &'static str {
    if matches!(roll.need, Need::Choice(_)) { FOR_CHOICE } else { FOR_DICE }
}

pub fn ask(roll: Box<Unfinished>, then: Then) {
    if let Need::Choice(question) = &roll.need {
        TICKED.set(question.suggested.clone());
    }
    let title = title(&roll);
    ASKING.set(Some(Rc::new(Asking { roll, then })));
    await_faces(Faces::new());
    if !dialog::is_on_top(title) {
        dialog::open(title, view);
    }
}

fn await_faces(so_far: Faces) {
    FACES.set(so_far);
    TYPED.set(String::new());
    notice::clear_problem();
    // Left on the key that was tapped, a typed space or Enter would press it again.
    page::after(0, || _ = page::find(".ask:not(:has(.actions :focus)) [autofocus]").as_ref().map(page::focus));
}

fn reply(answer: Option<Answer>) {
    let Some(asking) = ASKING.get() else { return };
    let sent = saving::change(|session| session.answer(asking.roll.id, answer));
    if !matches!(&sent, Ok(Sent::Waiting(next)) if title(next) == title(&asking.roll)) {
        dialog::close();
    }
    app::follow(sent, asking.then.clone(), false);
}

fn answer(answer: Answer) {
    reply(Some(answer));
}

fn back() {
    let mut faces = FACES.get();
    if faces.pop().is_some() {
        return await_faces(faces);
    }
    reply(None);
}

fn enter(wanted: Wanted, text: &str) {
    match wanted.hear(&FACES.get(), text) {
        Ok(Heard::All(all)) => answer(all),
        Ok(Heard::Some(faces)) => await_faces(faces),
        Err(reason) => {
            TYPED.set(String::new());
            notice::problem(reason);
        }
    }
}

fn view() -> El {
    let Some(asking) = ASKING.get() else { return El::NONE };
    let can_go_back = asking.roll.has_answers() || FACES.read(|faces| !faces.is_empty());
    let back = icon_button(Icon::BACK, "Back", back).flag("disabled", !can_go_back);
    let told = &asking.roll.so_far[asking.roll.so_far.len().saturating_sub(STORY_LINES)..];
    let story = (!told.is_empty()).then(|| el("ol.report").with(told.iter().map(|event| line(&Line::from(event)))));
    let body = el(".stack ask").child(story);
    match &asking.roll.need {
        &Need::Roll(AskedRoll { wanted, ref who, ref why, is_routine, .. }) => {
            body.with([request(wanted, who, why), keys(wanted, back)]).child(el(".actions").with([
                button("Roll this one for me", || answer(Answer::RollForMe)).class("grow"),
                // A fight can begin with a score of these.
                button("Roll the rest", || answer(Answer::RollTheRest)).class(if is_routine {
                    "primary"
                } else {
                    "quiet"
                }),
            ]))
        }
        Need::Choice(question) => {
            let done = button("Done", || answer(Answer::Choice(TICKED.get()))).class("primary").flag("autofocus", true);
            body.with([el("h3").attr("aria-live", "polite").text(&question.prompt), options(question)])
                .child(el(".actions").with([back.only_if(can_go_back), done.only_if(question.many)]))
        }
    }
}

fn request(wanted: Wanted, who: &str, why: &str) -> El {
    let Wanted { count, sides, read } = wanted;
    let faces = FACES.get();
    let dice = (0..count).map(|place| match faces.get(place as usize) {
        Some(face) => drawn(sides, face.to_string()),
        None => drawn(sides, "?".into()).class("unrolled"),
    });
    let purpose = [who, if who.is_empty() || why.is_empty() { "" } else { ": " }, why].concat();
    let how = match read {
        _ if count == 1 => "What does it show?".into(),
        Read::Total => "What do they add up to, before any modifier?".into(),
        Read::Faces => format!("Each die matters. What does die {} of {count} show?", faces.len() + 1),
    };
    el(".ask-request").attr("aria-live", "polite").attr("aria-atomic", "true").with([
        el("h3").with([el("span.headline").child(format!("Roll {count}d{sides} ")), el("span").child(purpose)]),
        (count <= MOST_DRAWN).then(|| el("span.ask-dice").attr("aria-hidden", "true").with(dice)).into(),
        hint(&how),
    ])
}

fn keys(wanted: Wanted, back: El) -> El {
    let (least, most) = wanted.possible().into_inner();
    let name = if wanted.read == Read::Total { "Total" } else { "Faces" };
    let submit = el("button.button").child("Enter");
    let form = el("form.stack").on("submit", move |event| {
        event.prevent_default();
        enter(wanted, &TYPED.get());
    });
    if most - least >= MOST_KEYS {
        return form.with([
            keypad(name, &TYPED.get(), |text| TYPED.set(text)),
            el(".ask-typed").with([back, submit.class("primary grow")]),
        ]);
    }
    let key = |number: u32| button(number.to_string(), move || enter(wanted, &number.to_string())).key(number.into());
    // The keys are for thumbs, so the field keeps a phone's keyboard away.
    let field = input("input", &TYPED.get(), |text| TYPED.set(text)).attr("inputmode", "none").flag("autofocus", true);
    form.with([
        el(".ask-numbers").with((least..=most).map(key)),
        el(".ask-typed").with([back, field.label(name).attr("placeholder", "or type it"), submit]),
    ])
}

fn options(question: &Question) -> El {
    let ticked = TICKED.get();
    let option = |(place, name): (usize, &String)| {
        let is_ticked = ticked.contains(&place);
        if !question.many {
            let pick = button(name.clone(), move || answer(Answer::Choice(vec![place])));
            return pick.class_if(is_ticked, "primary").flag("autofocus", is_ticked);
        }
        let toggle = move || {
            TICKED.update(|ticked| match ticked.iter().position(|&other| other == place) {
                Some(at) => _ = ticked.remove(at),
                None => ticked.insert(ticked.iter().filter(|&&other| other < place).count(), place),
            });
        };
        checkbox(name.clone(), is_ticked, toggle).class("chip")
    };
    el(if question.many { ".row" } else { ".stack" }).with(question.options.iter().enumerate().map(option))
}
