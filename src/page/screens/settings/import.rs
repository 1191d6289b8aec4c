//! Files coming in: picked, dropped or pasted.

use std::sync::Arc;

use d4::Id;
use d4::save::{Document, Session};
use leptos::ev::ClipboardEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::import_picker::{ImportPicker, refuse};
use crate::app::use_app;
use crate::browser::files;
use crate::kit::{Button, FileField, Fold, Fresh, Hint, TextField, serial};

#[derive(Clone)]
struct OfferedFile {
    key: Id,
    file: Arc<Document>,
    /// It was not saved as UTF-8.
    lost_letters: bool,
}

#[component]
pub fn ImportWays() -> impl IntoView {
    let (app, offered, pasted) = (use_app(), RwSignal::new(None), RwSignal::new(String::new()));
    let offer = move |text: &str| match Document::from_file(text) {
        Ok(file) => {
            app.notices.clear();
            app.change_session(Session::catch_up_on_all);
            let lost_letters = text.contains(char::REPLACEMENT_CHARACTER);
            offered.try_set(Some(OfferedFile { key: Id(serial()), file: Arc::new(file), lost_letters }));
        }
        Err(bad) => refuse(app, &bad.to_string()),
    };
    let read = move |file: web_sys::File| {
        spawn_local(async move {
            match files::read_text(&file).await {
                Ok(text) => offer(&text),
                Err(cause) => refuse(app, &cause),
            }
        })
    };
    // A file dropped just wide of the mark would otherwise take the app's place in the tab.
    files::on_drop(read);
    // A long text would take the field seconds to lay out, so it skips the field.
    let paste = move |paste: ClipboardEvent| {
        if let Some(text) = paste.clipboard_data().and_then(|data| data.get_data("text/plain").ok()) {
            paste.prevent_default();
            offer(&text);
        }
    };
    let close = move || offered.set(None);
    let finish = move || {
        close();
        pasted.set(String::new());
    };
    let picker = move || {
        let OfferedFile { file, lost_letters, .. } = offered.get()?;
        Some(view! { <ImportPicker file lost_letters on_close=close on_imported=finish /> })
    };
    let key = Signal::derive(move || offered.read().as_ref().map(|offered| offered.key));

    view! {
        <div>
            <div class="settings-drop">
                <FileField label="Import a file" on_file=read />
                <Hint>"Or drop it here: a backup, a game or a character. You pick what to take from it."</Hint>
            </div>
            <Fold summary=|| "Paste a file's text instead">
                <div class="stack" on:paste=paste>
                    <TextField
                        label="Text of a file"
                        multiline=true
                        value=pasted
                        on_input=move |text| pasted.set(text)
                    />
                    <div class="row">
                        <Button on_press=move || offer(&pasted.get())>"Preview"</Button>
                    </div>
                </div>
            </Fold>
            <Fresh key>{picker()}</Fresh>
        </div>
    }
}
