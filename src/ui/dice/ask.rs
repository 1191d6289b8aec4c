//! Asking for the dice on the table, or for a choice in the middle of a command.

use std::rc::Rc;

use d4::dice::{Answer, Dice, Faces, Heard, Need, Playback, Question, Read, Tape, Wanted};
use d4::game::fight::TIE_BREAK;
use d4::game::log::Line;
use d4::words;

use super::shapes::drawn;
use super::trail;
use crate::browser::page;
use crate::ui::app;
use crate::ui::kit::*;

const FOR_DICE: &str = "Your dice";
const FOR_CHOICE: &str = "Your choice";
/// More possible answers than this get a keypad instead of a button each.
const MOST_KEYS: u32 = 25;
const MOST_DRAWN: u32 = 10;
const STORY_LINES: usize = 3;

type Again = Rc<dyn Fn(Tape)>;

struct Asking {
    need: Need,
    story: Vec<Line>,
    tape: Tape,
    again: Again,
}

state! {
    ASKING: Option<Rc<Asking>> = None;
    TYPED: String = String::new();
    FACES: Faces = Faces::new();
    TICKED: Vec<usize> = Vec::new();
}

pub fn blank_tape() -> Tape {
    Tape::new(app::fair_dice(), app::world().game.house.real_dice)
}

/// Rolls something that is no command. With real dice `job` runs again after each answer, so it must change nothing;
/// `then` gets its last result, unless the person cancels.
#[inline(always)]
pub fn with_dice<T: 'static>(job: impl Fn(&mut dyn Dice) -> T + 'static, then: impl Fn(T) + 'static) {
    let then = Rc::new(then);
    let job = move |dice: &mut dyn Dice| -> Box<dyn FnOnce()> {
        let (result, then) = (job(dice), then.clone());
        Box::new(move || then(result))
    };
    play(Rc::new(job), blank_tape());
}

type Job = Rc<dyn Fn(&mut dyn Dice) -> Box<dyn FnOnce()>>;

fn play(job: Job, tape: Tape) {
    let mut dice = tape.play();
    let finish = job(&mut dice);
    if !interrupts(dice, &[], Rc::new(move |tape| play(job.clone(), tape))) {
        finish();
    }
}

/// Whether this run lacked an answer, and so does not count. If so, it asks, and `again` gets the tape for the next run.
pub fn interrupts(dice: Playback<'_>, told: &[Line], again: Again) -> bool {
    let tape = dice.tape();
    let need = dice.into_need();
    let title = need.as_ref().map(|(need, _)| if matches!(need, Need::Choice(_)) { FOR_CHOICE } else { FOR_DICE });
    let open = [FOR_DICE, FOR_CHOICE].into_iter().find(|title| dialog::is_on_top(title));
    if open.is_some() && open != title && (title.is_some() || !tape.is_blank()) {
        dialog::close();
    }
    if need.is_none() && !tape.is_blank() {
        trail::forget();
    }
    let (Some((need, so_far)), Some(title)) = (need, title) else { return false };
    if let Need::Choice(question) = &need {
        TICKED.set(question.suggested.clone());
    }
    let story = told.get(so_far.saturating_sub(STORY_LINES)..so_far).unwrap_or_default().to_vec();
    ASKING.set(Some(Rc::new(Asking { need, story, tape: tape.clone(), again })));
    await_faces(Faces::new());
    if open != Some(title) {
        dialog::open(title, view);
    }
    true
}

fn await_faces(so_far: Faces) {
    FACES.set(so_far);
    TYPED.set(String::new());
    notice::clear_problem();
    // Left on the key that was tapped, a typed space or Enter would press it again.
    page::after(0, || _ = page::find(".ask:not(:has(.actions :focus)) [autofocus]").as_ref().map(page::focus));
}

fn change_tape(change: &dyn Fn(&mut Tape)) {
    let Some(asking) = ASKING.get() else { return };
    let mut tape = asking.tape.clone();
    change(&mut tape);
    (asking.again)(tape);
}

fn answer(answer: Answer) {
    let Some(asking) = ASKING.get() else { return };
    if asking.tape.is_blank() {
        trail::forget();
    }
    trail::add(&asking.need, &answer);
    change_tape(&|tape| tape.record(answer.clone()));
}

/// Offers the answers of an unfinished roll that began as this one does.
fn carry_on(asking: &Asking) -> El {
    let lines = trail::lines();
    let fits =
        asking.tape.is_blank() && lines.first().is_some_and(|line| trail::answer_to(&asking.need, line).is_some());
    let label = format!("Carry on from last time ({})", words::count(lines.len() as u32, "roll"));
    let replay = move || {
        for line in &lines {
            let asking = ASKING.get().filter(|_| dialog::is_on_top(FOR_DICE));
            let Some(said) = asking.and_then(|asking| trail::answer_to(&asking.need, line)) else { break };
            answer(said);
        }
    };
    button(label, replay).class("primary").only_if(fits)
}

fn back() {
    let mut faces = FACES.get();
    if faces.pop().is_some() {
        return await_faces(faces);
    }
    trail::take_back();
    change_tape(&Tape::rewind);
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
    let can_go_back = !asking.tape.is_blank() || FACES.read(|faces| !faces.is_empty());
    let back = icon_button(Icon::BACK, "Back", back).flag("disabled", !can_go_back);
    let story = (!asking.story.is_empty()).then(|| el("ol.report").with(asking.story.iter().map(line)));
    let body = el(".stack ask").child(story).child(carry_on(&asking));
    match &asking.need {
        Need::Roll { count, sides, read, who, why } => {
            let wanted = Wanted { count: *count, sides: *sides, read: *read };
            body.with([request(wanted, who, why), keys(wanted, back)]).child(el(".actions").with([
                button("Roll this one for me", || answer(Answer::RollForMe)).class("grow"),
                // A fight can begin with a score of these.
                button("Roll the rest", || answer(Answer::RollTheRest)).class(if why == TIE_BREAK {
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
