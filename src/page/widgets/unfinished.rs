//! Asking for the dice on the table, or for a choice in the middle of a command.

use d4::Id;
use d4::dice::{self, Answer, AskedRoll, Faces, Heard, Need, Question, Wanted};
use d4::game::wording::{Story, Weight};
use d4::save::Asking;
use leptos::html;
use leptos::prelude::*;

use super::Lines;
use crate::app::{Dialog, use_app};
use crate::browser::{focus, page};
use crate::kit::{Button, Checkbox, Die, Form, Fresh, Glyph, Hint, IconButton, Keypad, Look, TextInput, serial};

/// More possible answers than this get a keypad instead of a button each.
const MOST_KEYS: u32 = 25;
const MOST_DRAWN: u32 = 10;
const STORY_LINES: usize = 3;

#[component]
pub fn UnfinishedRoll(roll: Id) -> impl IntoView {
    let app = use_app();
    let unfinished = Memo::new(move |_| app.asking(roll));
    let question = Memo::new(move |_| unfinished.read().as_ref().map(|_| Id(serial())));
    // Undo, or another tab, may settle it. An answer closes it already, and the dialog beneath must stay.
    Effect::new(move || {
        let is_this = |(_, dialog): &(Id, Dialog)| matches!(dialog, Dialog::Unfinished(other) if *other == roll);
        if question.read().is_none()
            && let Some((key, _)) = app.dialogs().get_untracked().into_iter().find(is_this)
        {
            app.close_dialog(key);
        }
    });
    view! { <Fresh key=question>{unfinished.get().map(|roll| view! { <Inquiry roll /> })}</Fresh> }
}

#[component]
fn Inquiry(roll: Asking) -> impl IntoView {
    let (app, id, can_go_back) = (use_app(), roll.id, roll.answers > 0 && roll.may_take_back);
    let on_answer = Callback::new(move |answer| app.answer(id, answer));
    let mut lines = Story::of(&roll.so_far).lines;
    let mut earlier = lines.len().saturating_sub(STORY_LINES);
    lines.retain(|line| earlier.checked_sub(1).map(|left| earlier = left).is_none() || line.weight == Weight::Grave);

    // Left on the key that was tapped, a typed space or Enter would press it again.
    let frame = NodeRef::<html::Div>::new();
    let refocus = move || {
        _ = frame.try_get().flatten().and_then(|frame| frame.query_selector("[autofocus]").ok()?).inspect(focus::give)
    };
    Effect::new(refocus);
    let after_a_key = move |click: leptos::ev::MouseEvent| _ = page::closest(&click, ".ask-numbers").map(|_| refocus());
    let take_back = roll.may_take_back.then(|| {
        view! {
            <Button look=Look::Quiet on_press=move || app.abandon(id)>
                {format!("Take it all back: {}", roll.title)}
            </Button>
        }
    });

    // Whatever comes and goes is above the keys, as the dialog grows upwards.
    view! {
        <div class="stack ask" node_ref=frame on:click=after_a_key>
            {take_back}
            <Lines lines />
            {match roll.need {
                Need::Roll(asked) => view! { <DiceQuestion asked can_go_back on_answer /> }.into_any(),
                Need::Choice(question) => view! { <ChoiceQuestion question can_go_back on_answer /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn DiceQuestion(asked: AskedRoll, can_go_back: bool, on_answer: Callback<Option<Answer>>) -> impl IntoView {
    let AskedRoll { wanted: wanted @ Wanted { count, sides, read }, who, why, is_routine, .. } = asked;
    let (app, faces, typed) = (use_app(), RwSignal::new(Faces::new()), RwSignal::new(String::new()));
    let enter = move |text: String| {
        typed.set(String::new());
        match wanted.hear(&faces.get_untracked(), &text) {
            Ok(Heard::All(all)) => on_answer.run(Some(all)),
            Ok(Heard::Some(so_far)) => faces.set(so_far),
            Err(reason) => app.notices.problem(reason),
        }
    };
    let go_back = move || {
        if faces.try_update(|faces| faces.pop()).flatten().is_none() {
            on_answer.run(None);
        }
    };
    let back = move || {
        view! {
            <IconButton
                icon=Glyph::BACK
                label="Back"
                disabled=Signal::derive(move || !can_go_back && faces.read().is_empty())
                on_press=go_back
            />
        }
    };
    let die = move |place: u32| match faces.read().get(place as usize) {
        Some(face) => view! { <Die sides face=face.to_string() /> },
        None => view! { <Die sides face="?" class="unrolled" /> },
    };
    let how = move || match read {
        _ if count == 1 => "What does it show?".into(),
        dice::Read::Total => "What do they add up to, before any modifier?".into(),
        dice::Read::Faces => format!("Each die matters. What does die {} of {count} show?", faces.read().len() + 1),
    };
    let (label, possible) = (if read == dice::Read::Total { "Total" } else { "Faces" }, wanted.possible());
    let keys = match possible.end() - possible.start() >= MOST_KEYS {
        true => view! {
            <Keypad label digits=typed />
            <div class="ask-typed">
                {back()}<Button look=Look::Primary class="grow">
                    "Enter"
                </Button>
            </div>
        }
        .into_any(),
        // The keys are for thumbs, so the field keeps a phone's keyboard away.
        false => view! {
            <div class="ask-numbers">
                {possible
                    .map(|number| view! { <Button on_press=move || enter(number.to_string())>{number}</Button> })
                    .collect_view()}
            </div>
            <div class="ask-typed">
                {back()}
                <TextInput
                    label
                    value=typed
                    on_input=move |text| typed.set(text)
                    placeholder="or type it"
                    attr:inputmode="none"
                    attr:autofocus=true
                /> <Button>"Enter"</Button>
            </div>
        }
        .into_any(),
    };
    let purpose = [who, why].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ");

    view! {
        <div class="ask-request" aria-live="polite" aria-atomic="true">
            <h3>
                <span class="headline">{format!("Roll {count}d{sides} ")}</span>
                <span>{purpose}</span>
            </h3>
            {(count <= MOST_DRAWN)
                .then(|| view! { <span class="ask-dice">{move || (0..count).map(die).collect_view()}</span> })}
            <Hint>{how}</Hint>
        </div>
        <Form on_submit=move || enter(typed.get())>{keys}</Form>
        <div class="actions">
            <Button class="grow" on_press=move || on_answer.run(Some(Answer::RollForMe))>
                "Roll this one for me"
            </Button>
            <Button
                look=if is_routine { Look::Primary } else { Look::Quiet }
                on_press=move || on_answer.run(Some(Answer::RollTheRest))
            >
                "Roll the rest"
            </Button>
        </div>
    }
}

#[component]
fn ChoiceQuestion(question: Question, can_go_back: bool, on_answer: Callback<Option<Answer>>) -> impl IntoView {
    let Question { prompt, options, suggested, many } = question;
    let ticked = RwSignal::new((0..options.len()).map(|place| suggested.contains(&place)).collect::<Vec<_>>());
    let choose = move |places| on_answer.run(Some(Answer::Choice(places)));
    let option = move |(place, label): (usize, String)| {
        let is_suggested = ticked.read_untracked()[place];
        match many {
            true => view! {
                <Checkbox
                    chip=true
                    label
                    checked=Signal::derive(move || ticked.read()[place])
                    on_toggle=move || ticked.write()[place] ^= true
                />
            }
            .into_any(),
            false => view! {
                <Button
                    look=if is_suggested { Look::Primary } else { Look::Plain }
                    autofocus=is_suggested
                    on_press=move || choose(vec![place])
                >
                    {label}
                </Button>
            }
            .into_any(),
        }
    };
    let done = move || {
        choose(
            ticked.get().into_iter().enumerate().filter_map(|(place, is_ticked)| is_ticked.then_some(place)).collect(),
        )
    };
    view! {
        <h3 aria-live="polite">{prompt}</h3>
        <div class=if many { "row" } else { "stack" }>{options.into_iter().enumerate().map(option).collect_view()}</div>
        <div class="actions">
            {can_go_back
                .then(|| view! { <IconButton icon=Glyph::BACK label="Back" on_press=move || on_answer.run(None) /> })}
            {many
                .then(|| {
                    view! {
                        <Button look=Look::Primary autofocus=true on_press=done>
                            "Done"
                        </Button>
                    }
                })}
        </div>
    }
}
