//! The sender's side: a QR code, a link, the share sheet or a file.

use std::sync::Arc;

use d4::game::parcel::Parcel;
use d4::rules::refusal::Refusal;
use d4::save::qr::Qr;
use d4::save::{Document, link};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::{App, Dialog, use_app};
use crate::browser::{files, focus, handover, page};
use crate::kit::{Button, Glyph, Hint, Look};
use crate::widgets::QrCode;

/// Opens the dialog, or says why there is nothing to share.
pub fn offer_to_share(app: App, parcel: Result<Parcel, Refusal>) {
    match parcel {
        Ok(parcel) => app.open(Dialog::Share(Arc::new(parcel))),
        Err(refusal) => app.notices.problem(refusal),
    }
}

#[component]
pub fn ShareOffer(parcel: Arc<Parcel>) -> impl IntoView {
    // Empty in the single file when no public address was given at build time. There is then only a code to paste.
    let address = page::fact("data-address");
    let (link, code) = (link::to(&address, &parcel), Qr::of(&parcel, &address));
    let advice = match (&link, &code) {
        (Err(too_big), _) => too_big.to_string(),
        (_, None) => "That is too much for a QR code. Send the link or a file.".into(),
        (_, Some(code)) if code.without_notes => "The QR code leaves the notes out. The link has them.".into(),
        _ if address.is_empty() => "Scan or paste this code in d4 Table: Characters, then Other ways.".into(),
        _ => "Point a phone's camera at it, or send the link. Nothing is uploaded.".into(),
    };
    let save = move || files::download(&parcel.name().to_string(), "json", &Document::of_parcel(&parcel).to_file());
    let save = view! {
        <Button icon=Glyph::DOWNLOAD on_press=save>
            "Save as a file"
        </Button>
    };
    let ways = match link {
        Ok(link) => view! {
            <LinkToCopy label="Link" link>
                {save}
            </LinkToCopy>
        }
        .into_any(),
        Err(_) => save.into_any(),
    };
    view! {
        <div class="stack share">
            <figure>{code.map(|code| view! { <QrCode code /> })}<Hint>{advice}</Hint></figure>
            {ways}
        </div>
    }
}

/// A link or a bare code, with the ways to pass it on. `children` are more of those.
#[component]
pub fn LinkToCopy(label: &'static str, link: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (app, field, text) = (use_app(), NodeRef::<html::Input>::new(), StoredValue::new(link.clone()));
    let verb = if link.contains('#') { "Copy link" } else { "Copy code" };
    let select = move || {
        if let Some(field) = field.try_get_untracked().flatten() {
            focus::give(&field);
            field.select();
        }
    };
    let copy = move |link: String| {
        spawn_local(async move {
            if handover::copy(&link).await {
                return app.notices.toast("Copied.");
            }
            select();
            app.notices.toast("This browser keeps its clipboard to itself. The link is selected for you to copy.");
        });
    };
    let send_button = handover::can_share().then(|| {
        view! {
            <Button icon=Glyph::SHARE on_press=move || handover::share(&text.read_value())>
                "Send…"
            </Button>
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input node_ref=field class="share-link" readonly value=link on:focus=move |_| select() />
        </label>
        <div class="row even">
            <Button look=Look::Primary icon=Glyph::COPY on_press=move || copy(text.get_value())>
                {verb}
            </Button>
            {send_button}
            {children.map(|children| children())}
        </div>
    }
}
