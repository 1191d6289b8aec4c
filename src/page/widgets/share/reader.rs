//! Taking a link from inside the app, since laptops have no scanner and an installed iPhone app is sent no links.

use d4::save::link;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::{App, Route, use_app};
use crate::browser::camera::{self, ScanTrouble, Scanned};
use crate::kit::{Button, FileField, Hint, Look, Show, TextField};

const LABEL_LETTERS: usize = 40;

fn follow(app: App, text: &str) {
    if let Ok(invitation) = d4::live::Invitation::read(text) {
        return app.go(Route::Table(Some(invitation.code())));
    }
    if let Some(code) = d4::solo::code_in(text) {
        return app.go(Route::Solo(code));
    }
    match link::decode(text).and_then(|parcel| link::to("", &parcel)) {
        Ok(code) => app.go(Route::Shared(code)),
        Err(bad) => app.notices.problem(bad),
    }
}

/// What to call one of several codes in view.
fn label_of(text: &str) -> String {
    match link::decode(text) {
        Ok(parcel) => match &parcel.characters[..] {
            [one] => format!("{}: {}", one.called(), one.billing_with_player()),
            _ => parcel.name().to_string(),
        },
        Err(_) if d4::live::Invitation::read(text).is_ok() => "A seat at a live table".into(),
        Err(_) => text.chars().take(LABEL_LETTERS).collect(),
    }
}

#[component]
pub fn LinkReader() -> impl IntoView {
    let app = use_app();
    view! { <CodeReader label="Link or code" verb="Open it" on_code=move |text: String| follow(app, &text) /> }
}

/// Takes a code by paste, by camera or from a photo.
#[component]
pub fn CodeReader(
    label: &'static str,
    /// On the button for what was pasted.
    verb: &'static str,
    #[prop(into)] on_code: Callback<(String,)>,
) -> impl IntoView {
    let (app, pasted, is_filming) = (use_app(), RwSignal::new(String::new()), RwSignal::new(false));
    let several = RwSignal::new(Vec::new());
    let take = move |scanned: Scanned, no_picture: &str| match scanned {
        Ok(texts) if texts.len() > 1 => {
            app.notices.clear_problem();
            app.notices.announce("Several codes are in view. Pick one.");
            several.set(texts);
        }
        Ok(texts) => match texts.into_iter().next() {
            Some(text) => on_code.run((text,)),
            None => app.notices.problem("No QR code could be read in that picture. Try closer, flatter and brighter."),
        },
        Err(ScanTrouble::NoPicture) => app.notices.problem(no_picture),
        Err(ScanTrouble::NoDecoder) => {
            app.notices.problem("The QR reader did not download. Check your connection, or paste the code.");
        }
    };
    let scan_photo = move |photo: web_sys::File| {
        spawn_local(async move {
            let scanned = camera::scan_photo(&photo).await;
            // Unless the dialog was closed meanwhile.
            if !pasted.is_disposed() {
                take(scanned, "That file could not be read as a picture.");
            }
        });
    };
    let on_scanned = Callback::new(move |scanned| {
        is_filming.set(false);
        take(scanned, "The camera needs your permission and an https address. A photo works anywhere.");
    });
    let choices = move || {
        let choice = |text: String| {
            let label = label_of(&text);
            view! { <Button on_press=move || on_code.run((text.clone(),))>{label}</Button> }
        };
        let buttons: Vec<_> = several.get().into_iter().map(choice).collect();
        (!buttons.is_empty()).then(|| {
            view! {
                <div class="stack share-several" role="group" aria-label="Codes in view">
                    <Hint>"Several codes are in view. Which one?"</Hint>
                    {buttons}
                </div>
            }
        })
    };
    let camera_label = move || if is_filming.get() { "Stop the camera" } else { "Scan with the camera" };
    view! {
        <div class="stack">
            {choices} <TextField label multiline=true value=pasted on_input=move |text| pasted.set(text) />
            <Button look=Look::Primary on_press=move || on_code.run((pasted.get(),))>
                {verb}
            </Button> <Show when=move || is_filming.get()>
                <Viewfinder on_scanned />
            </Show> <Button on_press=move || is_filming.set(!is_filming.get())>{camera_label}</Button>
            <FileField label="Scan a photo" accept="image/*" on_file=scan_photo />
        </div>
    }
}

/// The camera runs until it has read a code, or this leaves the page.
#[component]
fn Viewfinder(on_scanned: Callback<Scanned>) -> impl IntoView {
    let video = NodeRef::<html::Video>::new();
    video.on_load(move |element| {
        spawn_local(async move {
            let scanned = camera::scan_camera(&element).await;
            if element.is_connected() {
                on_scanned.try_run(scanned);
            }
        });
    });
    view! { <video node_ref=video class="share-camera" autoplay playsinline aria-label="Camera"></video> }
}
