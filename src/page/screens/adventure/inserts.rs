//! Buttons that write the brackets, so that nobody has to learn them.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::snippet::{Filled, Insert, RewardKind, Snippet, stock_map};
use crate::app::use_app;
use crate::kit::{Button, Checkbox, Form, Fresh, Glyph, Look, Modal, Select, Show, Stepper, TextField, picks};
use crate::widgets::MapPicture;

#[component]
pub fn Inserts(
    #[prop(into)] on_insert: Callback<(Snippet,)>,
    /// What is wrong with a text, if anything.
    #[prop(into)]
    flaw_in: Callback<(String,), Option<String>>,
) -> impl IntoView {
    let (app, open) = (use_app(), RwSignal::new(None::<Insert>));
    let opener = move |insert: Insert| {
        let name: &str = insert.into();
        view! {
            <Button icon=insert.glyph() on_press=move || open.set(Some(insert))>
                {name}
            </Button>
        }
    };
    let finish = move |text: String| {
        if let Some(flaw) = flaw_in.run((text.clone(),)) {
            return app.notices.problem(flaw);
        }
        let snippet = if open.get() == Some(Insert::Map) { Snippet::Block } else { Snippet::Words };
        app.notices.clear_problem();
        open.set(None);
        on_insert.run((snippet(text),));
    };
    let dialog = move |insert: Insert| {
        let title: &str = insert.into();
        view! {
            <Modal title on_close=move || open.set(None)>
                <InsertForm insert on_finish=finish />
            </Modal>
        }
    };
    view! {
        <div class="row adventure-inserts" role="group" aria-label="Insert">
            <Button icon=Glyph::PLUS on_press=move || on_insert.run((Snippet::Block("## ".into()),))>
                "Scene"
            </Button>
            <Button icon=Glyph::BOOK on_press=move || on_insert.run((Snippet::Block("> ".into()),))>
                "Read aloud"
            </Button>
            {Insert::iter().map(opener).collect_view()}
        </div>
        <Show when=move || open.read().is_some()>{open.get_untracked().map(dialog)}</Show>
    }
}

#[component]
fn InsertForm(insert: Insert, #[prop(into)] on_finish: Callback<(String,)>) -> impl IntoView {
    let app = use_app();
    let words = if insert == Insert::Reward { "2d4".into() } else { String::new() };
    let form = RwSignal::new(Filled { words, number: 2, passes: 1, ..Filled::default() });
    let kind = Memo::new(move |_| form.read().kind);
    let names = Memo::new(move |_| insert.names(kind.get(), &app.collection()));
    let name = move || form.read().name.clone().or_else(|| names.read().first().cloned()).unwrap_or_default();
    // These signs would end the brackets, and names are matched without them.
    let plain_name =
        move || if insert == Insert::Map { name() } else { name().replace(['[', ']', '|', '*', '`'], " ") };
    let written = move || form.read().written(insert, &plain_name());

    let choose = move |label: &'static str| {
        let options = move || {
            picks(names.get().into_iter().map(|name| (name.clone(), name)), name(), move |name| {
                form.write().name = Some(name)
            })
        };
        view! { <Select label options /> }.into_any()
    };
    let text = move |label: &'static str| {
        let value = Signal::derive(move || form.read().words.clone());
        view! { <TextField label value on_input=move |words| form.write().words = words /> }.into_any()
    };
    let number = move |label: &'static str, most: i32, field: fn(&mut Filled) -> &mut i32| {
        let value = Signal::derive(move || *field(&mut form.get()));
        view! { <Stepper label value range=1..=most on_change=move |to| *field(&mut form.write()) = to /> }.into_any()
    };
    let tick = move |label: &'static str, field: fn(&mut Filled) -> &mut bool| {
        let checked = Signal::derive(move || *field(&mut form.get()));
        view! { <Checkbox label checked on_toggle=move || *field(&mut form.write()) ^= true /> }.into_any()
    };
    let add_another = move || {
        let group = form.read().group(&plain_name());
        form.update(|form| {
            form.listed.push(group);
            (form.number, form.is_secret) = (1, false);
        });
    };
    let kinds = move || {
        picks(RewardKind::iter().map(|kind| (kind, kind)), kind.get(), move |kind| {
            form.update(|form| (form.kind, form.name) = (kind, None))
        })
    };
    let of_kind = move || {
        let what = if names.read().is_empty() { text("How much? A number, or dice") } else { choose("Which?") };
        (
            what,
            matches!(kind.get(), RewardKind::Gold | RewardKind::Item)
                .then(|| tick("For each character", |form| &mut form.is_for_each)),
        )
    };
    let fields = move || match insert {
        Insert::Check => vec![
            text("What do they try? (optional)"),
            choose("Stat or skill"),
            number("Difficulty", 20, |form| &mut form.number),
            number("Passes to win", 20, |form| &mut form.passes),
        ],
        Insert::Encounter => vec![
            choose("Monster"),
            number("How many", 100, |form| &mut form.number),
            tick("Secret until you reveal them", |form| &mut form.is_secret),
            view! { <Button icon=Glyph::PLUS on_press=add_another>"Add another kind"</Button> }.into_any(),
            tick("They are reinforcements", |form| &mut form.are_reinforcements),
        ],
        Insert::Reward => vec![
            view! { <Select label="Kind" options=kinds /> }.into_any(),
            view! { <Fresh key=Signal::derive(move || Some(d4::Id(kind.get() as u64)))>{of_kind()}</Fresh> }.into_any(),
        ],
        Insert::Map => vec![choose("Start from")],
    };
    let sample = move || match stock_map(&name()).filter(|_| insert == Insert::Map) {
        Some(map) => view! {
            <figure class="scene-map">
                <MapPicture map />
            </figure>
        }
        .into_any(),
        None => view! { <code class="adventure-sample">{written()}</code> }.into_any(),
    };
    view! {
        <Form on_submit=move || {
            on_finish.run((written(),))
        }>
            {fields()} {sample} <div class="actions">
                <Button look=Look::Primary>"Insert"</Button>
            </div>
        </Form>
    }
}
