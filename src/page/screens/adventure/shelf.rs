//! The list of adventures, and what can be done with a whole one.

use d4::Id;
use d4::adventure::{self, manuscript, ours};
use d4::game::collection::{Collect, Homemade};
use d4::game::narration::Manuscript;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::app::{App, Route, use_app};
use crate::browser::files;
use crate::kit::{Button, Empty, FileField, Glyph, IconButton, Look, Screen, Tag};
use crate::widgets::{Link, TextOnDisplay, offer_to_share};

const NONE_YET: &str = "None yet. Write one here, or paste it in from wherever you wrote it.";

#[component]
pub fn Adventures() -> impl IntoView {
    let app = use_app();
    let open = move |file| read_file(app, file, move |written| keep_and_edit(app, written));
    files::on_drop(open);
    let new = move || {
        let write = move || app.go(Route::WriteAdventure(Id::fresh(&mut app.fresh_dice())));
        view! {
            <Button look=Look::Primary icon=Glyph::PLUS on_press=write>
                "New adventure"
            </Button>
        }
    };
    let yours = move || {
        let collection = app.collection();
        let kept = collection.kept.iter().rev();
        let cards =
            Vec::from_iter(kept.filter_map(|kept| Some(card(app, kept.id, manuscript(&collection, kept.id)?, false))));
        match cards.is_empty() {
            true => view! { <Empty icon=Glyph::MAP text=NONE_YET /> }.into_any(),
            false => view! {
                <ul class="cards" aria-label="Your adventures">
                    {cards}
                </ul>
            }
            .into_any(),
        }
    };
    view! {
        <Screen title="Adventures" actions=new>
            <TextOnDisplay />
            <h2>"Ready to run"</h2>
            <ul class="cards" aria-label="Our adventures">
                {move || ours().iter().map(|(id, written)| card(app, *id, written, true)).collect_view()}
            </ul>
            <h2>"Your own"</h2>
            {yours}
            <FileField label="Open a Markdown file, or drop one here" accept=".md,.markdown,.txt,text/*" on_file=open />
        </Screen>
    }
}

fn card(app: App, id: Id, written: &Manuscript, is_ours: bool) -> AnyView {
    let place = app
        .world()
        .game
        .adventuring
        .of(id)
        .map(|progress| view! { <Tag text=format!("At: {}", progress.place.title) /> });
    let (name, blurb) = (written.name.clone(), adventure::blurb(&written.text));
    view! {
        <li class="panel adventure-card">
            <Link to=Route::RunAdventure(id) class="adventure-name">
                {name}
            </Link>
            <p class="grow">{blurb}</p>
            <div class="tags">{is_ours.then(|| view! { <Tag text="Ours" class="ours" /> })}{place}</div>
        </li>
    }
    .into_any()
}

pub fn read_file(app: App, file: File, then: impl FnOnce(Manuscript) + 'static) {
    spawn_local(async move {
        let text = files::read_text(&file).await;
        match text.and_then(|text| adventure::from_file(&file.name(), &text).map_err(|why| why.to_string())) {
            Ok(written) => then(written),
            Err(why) => app.notices.problem(format!("{}: {why}", file.name())),
        }
    });
}

fn keep_and_edit(app: App, written: Manuscript) {
    app.send_then(Collect::Add(Homemade::Adventure(written)), move |outcome| {
        app.go(Route::WriteAdventure(outcome.subject.unwrap_or_default()));
    });
}

#[component]
pub fn AdventureTools(id: Id) -> impl IntoView {
    let app = use_app();
    let share = move || offer_to_share(app, adventure::parcel(&app.collection(), id));
    let own = move || match ours().iter().find(|ours| ours.0 == id) {
        Some((_, written)) => view! {
            <Button icon=Glyph::COPY on_press=move || keep_and_edit(app, adventure::own_version(written))>
                "Make my own version"
            </Button>
        }
        .into_any(),
        None => view! {
            <IconButton icon=Glyph::EDIT label="Edit" on_press=move || app.go(Route::WriteAdventure(id)) />
            <IconButton icon=Glyph::SHARE label="Share" on_press=share />
        }
        .into_any(),
    };
    view! {
        <div class="row">
            <IconButton icon=Glyph::BACK label="All adventures" on_press=move || app.go(Route::Adventures) />
            {own()}
            <IconButton icon=Glyph::PRINT label="Print" on_press=move || app.print() />
        </div>
    }
}
