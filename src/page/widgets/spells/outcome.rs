//! What came of a cast. It takes the place of the form in the same dialog.

use std::sync::Arc;

use d4::game::Verdict;
use d4::game::log::Entry;
use d4::game::wording::{Line, Weight};
use d4::rules::mishap::Mishap;
use leptos::html;
use leptos::prelude::*;

use crate::app::{LastResult, use_app};
use crate::browser::page;
use crate::kit::{Button, Die, Fold, Glyph, Hint, Icon, Show};
use crate::widgets::{DrawnDice, FreshEntry, Lines, Terms};

/// The button that casts.
#[derive(Clone, Copy, PartialEq)]
pub struct CastButton {
    pub verb: &'static str,
    pub class: &'static str,
    pub is_ready: bool,
}

/// The last cast for as long as it stands, and otherwise the form in `children`. One main button serves both, so the
/// focus stays on it.
#[component]
pub fn Casting(
    result: LastResult,
    #[prop(into)] button: Signal<CastButton>,
    /// Stands by the button, since on a small screen the form scrolls out of sight.
    #[prop(optional, into)]
    reminder: ViewFn,
    #[prop(into)] on_cast: Callback<()>,
    #[prop(into)] on_again: Callback<()>,
    #[prop(into)] on_done: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let app = use_app();
    let is_cast = move || result.entry.read().is_some();
    let main =
        move || if is_cast() { CastButton { verb: "Done", class: "primary", is_ready: true } } else { button.get() };
    let press = move |_| match is_cast() {
        true => on_done.run(()),
        false if main().is_ready => on_cast.run(()),
        false => {}
    };
    view! {
        <div class="stack">
            <Show when=move || !is_cast()>
                <div class="stack casting">{children()}</div>
            </Show>
            <FreshEntry entry=result.entry draw=|entry| view! { <CastOutcome entry /> }.into_any() />
            <div class="actions cast-actions">
                <Show when=is_cast fallback=reminder>
                    <Button on_press=move || app.undo()>"Take back"</Button>
                    <Button on_press=on_again>"Again"</Button>
                </Show>
                <button
                    type="button"
                    class=move || format!("button big grow {}", main().class)
                    aria-disabled=move || (!main().is_ready).then_some("true")
                    autofocus
                    on:click=press
                >
                    <Show when=move || !is_cast()>
                        <Icon glyph=Glyph::SPELL />
                    </Show>
                    {move || main().verb}
                </button>
            </div>
        </div>
    }
}

#[component]
fn CastOutcome(entry: Arc<Entry>) -> impl IntoView {
    let story = entry.story();
    let (lines, dice) = (story.lines, story.headline.and_then(|headline| headline.dice));
    let mishap = entry.events.iter().rposition(|event| matches!(Verdict::told_by(event), Some(Verdict::Mishap { .. })));
    let (before, after) = lines.split_at(mishap.map_or(0, |place| place + 1));
    let verdict = match Verdict::of(&entry.events) {
        Verdict::Worked => view! { <PlainVerdict text="It works!" class="good" dice /> }.into_any(),
        Verdict::Fizzled => view! { <PlainVerdict text="Fizzle…" class="fizzled" dice /> }.into_any(),
        Verdict::Mishap { name, text, effect } => {
            let die = before.iter().rev().find_map(|line| line.dice.clone());
            view! { <MishapStage name text effect die /> }.into_any()
        }
    };
    let results: Vec<Line> = after.iter().filter(|line| line.weight >= Weight::Result).cloned().collect();
    let working = (results.len() < lines.len()).then(|| {
        view! {
            <Fold summary=|| "How the dice fell" class="working">
                <Lines lines=lines.clone() />
            </Fold>
        }
    });
    let top = NodeRef::<html::Div>::new();
    Effect::new(move || _ = top.get().inspect(|top| page::bring_into_sight(top)));
    view! {
        <section class="stack cast-outcome" aria-label="Outcome">
            <div node_ref=top>{verdict}</div>
            <Lines lines=results />
            {working}
        </section>
    }
}

#[component]
fn PlainVerdict(text: &'static str, class: &'static str, dice: Option<(u32, Vec<u32>)>) -> impl IntoView {
    view! {
        <div class=format!("cast-verdict {class}")>
            <h3>
                <Icon glyph=Glyph::SPELL />
                {text}
            </h3>
            <DrawnDice dice />
        </div>
    }
}

#[component]
fn MishapStage(
    #[prop(into)] name: String,
    #[prop(into)] text: String,
    effect: Option<Mishap>,
    /// The roll on the table.
    die: Option<(u32, Vec<u32>)>,
) -> impl IntoView {
    let die = die.and_then(|(sides, faces)| match faces[..] {
        [face] => Some(view! { <Die sides face=face.to_string() /> }),
        _ => None,
    });
    let rule = effect.map(|mishap| {
        view! {
            <Hint>
                <Terms text=mishap.about() />
            </Hint>
        }
    });
    view! {
        <div class="mishap-stage">
            <p class="mishap-stamp">"Mishap!"</p>
            <div class="mishap-burst">{die}</div>
            <h3>{name}</h3>
            <p class="mishap-flavor">{text}</p>
            {rule}
        </div>
    }
}
