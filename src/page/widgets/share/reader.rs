//! Taking a link from inside the app, since laptops have no scanner and an installed iPhone app is sent no links.

use d4::save::link;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::{App, Route, use_app};
use crate::browser::camera::{self, Scanned};
use crate::kit::{Button, FileField, Look, Show, TextField};

fn follow(app: App, text: &str) {
    match link::decode(text).and_then(|parcel| link::to("", &parcel)) {
        Ok(code) => app.go(Route::Shared(code)),
        Err(bad) => app.notices.problem(bad),
    }
}

#[component]
pub fn LinkReader() -> impl IntoView {
    let (app, pasted, is_filming) = (use_app(), RwSignal::new(String::new()), RwSignal::new(false));
    let scan_photo = move |photo: web_sys::File| {
        spawn_local(async move {
            match camera::scan_photo(&photo).await {
                // The dialog was closed meanwhile.
                _ if pasted.is_disposed() => {}
                Scanned::Text(text) => follow(app, &text),
                Scanned::NoCode => {
                    app.notices.problem("No QR code could be read in that picture. Try closer, flatter and brighter.");
                }
                Scanned::Unusable => app.notices.problem("That file could not be read as a picture."),
            }
        });
    };
    let camera_label = move || if is_filming.get() { "Stop the camera" } else { "Scan with the camera" };
    view! {
        <div class="stack">
            <TextField label="Link or code" multiline=true value=pasted on_input=move |text| pasted.set(text) />
            <Button look=Look::Primary on_press=move || follow(app, &pasted.get())>
                "Open it"
            </Button>
            <Show when=move || is_filming.get()>
                <Viewfinder on_done=move || is_filming.set(false) />
            </Show>
            <Button on_press=move || is_filming.set(!is_filming.get())>{camera_label}</Button>
            <FileField label="Scan a photo" accept="image/*" on_file=scan_photo />
        </div>
    }
}

/// The camera runs until it has read a code, or this leaves the page.
#[component]
fn Viewfinder(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (app, video) = (use_app(), NodeRef::<html::Video>::new());
    video.on_load(move |video| {
        spawn_local(async move {
            let scanned = camera::scan_camera(&video).await;
            if on_done.try_run(()).is_none() {
                return;
            }
            match scanned {
                Scanned::Text(text) => follow(app, &text),
                Scanned::NoCode => {}
                Scanned::Unusable => {
                    app.notices
                        .problem("The camera needs your permission and an https address. A photo works anywhere.");
                }
            }
        });
    });
    view! { <video node_ref=video class="share-camera" autoplay playsinline aria-label="Camera"></video> }
}
