//! Writing about one person, and giving them stats.

use d4::Id;
use d4::game::campaign::People;
use d4::game::{Edit, EditSheet, Roster};
use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::kit::{Button, Checkbox, Fold, Glyph, Hint, Look, Modal, Select, Show, TextField, picks};
use crate::widgets::Link;
use crate::widgets::{DoneFooter, FacePicker};

#[component]
pub fn PersonForm(id: Id, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let is_ally = Signal::derive(move || who.read().person().is_some_and(|person| person.is_ally));
    let delete = move || {
        on_close.run(());
        app.send(Roster::Delete(id));
    };
    view! {
        <Modal title=Signal::derive(move || who.read().called().to_owned()) on_close>
            <div class="stack">
                <TextField
                    label="Name"
                    value=Signal::derive(move || who.read().name.clone())
                    on_input=move |name| app.send(EditSheet(id, Edit::Name(name)))
                />
                <FacePicker who on_edit=move |edit| app.send_quietly(EditSheet(id, edit)) />
                <TextField
                    label="Note"
                    multiline=true
                    placeholder="Who they are, what they want, what the party owes them…"
                    value=Signal::derive(move || who.read().notes.clone())
                    on_input=move |notes| app.send(EditSheet(id, Edit::Notes(notes)))
                />
                <Checkbox
                    label="An ally of the party"
                    checked=is_ally
                    on_toggle=move || app.send_quietly(People::SetAlly(id, !is_ally.get()))
                />
                <Fold summary=|| "Stats">
                    <PersonStats id />
                </Fold>
                <DoneFooter on_done=on_close>
                    <Button icon=Glyph::DELETE on_press=delete>
                        "Delete"
                    </Button>
                </DoneFooter>
            </div>
        </Modal>
    }
}

#[component]
fn PersonStats(id: Id) -> impl IntoView {
    let (app, like) = (use_app(), RwSignal::new(None));
    let who = app.creature(id);
    let models = move || {
        let monsters = app.collection().monsters().into_iter().map(|monster| (Some(monster.id), monster.name));
        picks([(None, "An ordinary person".into())].into_iter().chain(monsters), like.get(), move |to| like.set(to))
    };
    let give = move || {
        let like = like.get().and_then(|like| app.collection().monster(like));
        app.send(People::GiveStats(id, like.map(Box::new)));
    };
    let without =
        || view! { <Hint>"None needed. If it comes to blows, they are an ordinary person with fists."</Hint> };
    view! {
        <div class="stack">
            <Show when=move || who.read().person().is_some_and(|person| person.has_stats) fallback=without>
                <Link to=Route::Sheet(id) look=Look::Plain>
                    "Open their sheet"
                </Link>
            </Show>
            <div class="player-fields">
                <Select label="The stats of" options=models />
                <Button on_press=give>"Use these"</Button>
            </div>
        </div>
    }
}
