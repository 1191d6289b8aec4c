//! Writing an adventure, or pasting one in. Each keystroke is saved, and read into the preview.

use std::sync::Arc;

use d4::Id;
use d4::adventure::{Adventure, AdventureReader, manuscript, ours, rewritten, without_properties};
use d4::game::collection::{Collect, Collection, Homemade, Kept};
use d4::game::narration::Manuscript;
use d4::rules::refusal::Refusal;
use leptos::ev::ClipboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::inserts::Inserts;
use super::preview::Preview;
use super::run::RunAdventure;
use super::shelf::read_file;
use super::snippet::Snippet;
use crate::app::{Route, use_app};
use crate::browser::{files, focus, rich_text};
use crate::kit::{Button, Fold, Glyph, IconButton, Look, Screen, TextInput};
use crate::widgets::BackLink;

const EXAMPLE: &str = "# The Toll Bridge\n\n## Halt!\n\n> A quotation is read aloud.\n\nThe rest is for you. \
    Sneaking past is [Dex at 3]. Otherwise it is [3 Goblins, 1 Goose], who have [2d4 GP].";

const GUIDE: [(&str, &str); 13] = [
    ("# Title", "The adventure's title"),
    ("## Scene (20 minutes)", "A scene. The time is optional"),
    ("> Text", "Read aloud"),
    ("- [ ] A clue", "Something to tick off"),
    ("[Dex at 3] Pass: … Fail: …", "A check of a stat or a skill"),
    ("[Int at 4, 3 passes]", "Its passes are counted"),
    ("[3 Goblins, 1 secret Goose]", "A fight"),
    ("[2/3/4 Goblins]", "For four, five or six characters"),
    ("[2 more Goblins]", "Reinforcements"),
    ("[2d4 GP] [Healing Potion] [200 EXP]", "Rewards. Add “each” for one each"),
    ("[1d4 damage] [heal 2] [Dazed]", "Things that happen to people"),
    ("[Weapons] [Tavern] [Shop]", "A table to roll on, or a place to visit"),
    ("[A Scene's Title]", "A way to that scene"),
];

pub type Reading = Result<Arc<Adventure>, Refusal>;

/// A reader that is kept from keystroke to keystroke, with the last thing that it read.
struct Proofreader {
    /// It is made again when these change.
    things: Vec<Arc<Kept>>,
    reader: AdventureReader,
    last: Option<(Arc<str>, Reading)>,
}

impl Proofreader {
    fn read(slot: &mut Option<Self>, collection: &Collection, id: Id, text: &Arc<str>) -> Reading {
        let things: Vec<_> = collection.kept.iter().filter(|kept| kept.id != id).cloned().collect();
        slot.take_if(|old| old.things != things);
        let this = slot.get_or_insert_with(|| Self { things, reader: AdventureReader::of(collection, id), last: None });
        this.last.take_if(|(read, _)| !Arc::ptr_eq(read, text));
        this.last.get_or_insert_with(|| (text.clone(), this.reader.read(text).map(Arc::new))).1.clone()
    }
}

#[component]
pub fn WriteAdventure(id: Id) -> impl IntoView {
    let is_taken = |thing: &Homemade| !matches!(thing, Homemade::Adventure(_));
    match ours().iter().any(|ours| ours.0 == id) || use_app().collection().get(id).is_some_and(is_taken) {
        true => view! { <RunAdventure id /> }.into_any(),
        false => view! { <Editor id /> }.into_any(),
    }
}

/// A new adventure is kept from its first keystroke.
#[component]
fn Editor(id: Id) -> impl IntoView {
    let (app, label, proofreader) = (use_app(), NodeRef::<html::Label>::new(), StoredValue::new(None));
    let written = move || manuscript(&app.collection(), id).cloned().unwrap_or_default();
    let read = move |text: &Arc<str>| Proofreader::read(&mut proofreader.write_value(), &app.collection(), id, text);
    let reading = Signal::derive(move || read(&written().text));
    let save = move |text: String| {
        let (text, before) = (Arc::from(text), written());
        let after = match (read(&before.text), read(&text)) {
            (old, Ok(new)) => rewritten(&before, text, &old.unwrap_or_default(), &new),
            (_, Err(_)) => Manuscript { text, ..before },
        };
        app.send_quietly(Collect::Change(id, Homemade::Adventure(after)));
    };

    let field = move || label.try_get_untracked().flatten()?.control();
    let line = RwSignal::new(0);
    let follow =
        move || field().into_iter().for_each(|field| line.set(focus::text_before_cursor(&field).matches('\n').count()));
    let replace = move |snippet: Snippet| {
        let Some(field) = field() else { return };
        focus::type_over(&field, &snippet.after(&focus::text_before_cursor(&field)));
        follow();
        // A dialog gives the focus back to its button as it closes.
        request_animation_frame(move || focus::give(&field));
    };
    let insert = move |snippet: Snippet| {
        field().into_iter().for_each(|field| focus::deselect(&field));
        replace(snippet);
    };
    let paste = move |paste: ClipboardEvent| {
        if let Some(markdown) = rich_text::pasted_markdown(&paste) {
            paste.prevent_default();
            replace(Snippet::Block(markdown));
        }
    };
    let add_note = move |note: Manuscript| {
        let is_first = written().text.trim().is_empty();
        insert(Snippet::Block(if is_first { note.text.to_string() } else { without_properties(&note.text) }));
    };
    files::on_drop(move |file| read_file(app, file, add_note));
    let flaw_in = move |text: String| {
        AdventureReader::of(&app.collection(), id).read(&text).ok()?.parts().flat_map(|scene| scene.flaws()).next()
    };

    view! {
        <Screen title="Write an adventure" class="adventure" actions=move || view! { <EditorTools id /> }>
            <div class="adventure-editor">
                <div class="stack">
                    <Inserts on_insert=insert flaw_in />
                    <label
                        class="field"
                        node_ref=label
                        on:click=move |_| follow()
                        on:keyup=move |_| follow()
                        on:paste=paste
                    >
                        <span class="unseen">"Adventure text"</span>
                        <TextInput
                            label="Adventure text"
                            multiline=true
                            class="adventure-text"
                            placeholder=EXAMPLE
                            value=Signal::derive(move || written().text.to_string())
                            on_input=save
                        />
                    </label>
                    <Guide />
                </div>
                <Preview reading line />
            </div>
        </Screen>
    }
}

#[component]
fn EditorTools(id: Id) -> impl IntoView {
    let app = use_app();
    let is_blank = Memo::new(move |_| app.collection().get(id).is_none());
    let download =
        move || manuscript(&app.collection(), id).into_iter().for_each(|it| files::download(&it.name, "md", &it.text));
    let delete = move || {
        app.move_on(Route::Adventures);
        app.send(Collect::Discard(id));
    };
    let run = move || match is_blank.get() {
        true => app.notices.problem("Write or paste something first."),
        false => app.go(Route::RunAdventure(id)),
    };
    view! {
        <div class="row adventure-tools">
            <BackLink to=Route::Adventures name="Adventures" />
            <IconButton icon=Glyph::DOWNLOAD label="Save as Markdown" disabled=is_blank on_press=download />
            <IconButton icon=Glyph::DELETE label="Delete" disabled=is_blank on_press=delete />
            <Button look=Look::Primary icon=Glyph::D4 on_press=run>
                "Run"
            </Button>
        </div>
    }
}

#[component]
fn Guide() -> impl IntoView {
    let entry = |(written, meaning): (&'static str, &'static str)| {
        view! {
            <dt>
                <code>{written}</code>
            </dt>
            <dd>{meaning}</dd>
        }
    };
    view! {
        <Fold summary=|| "What you can write">
            <dl class="adventure-guide">{GUIDE.into_iter().map(entry).collect_view()}</dl>
        </Fold>
    }
}
