//! Taking a link from inside the app, since laptops have no scanner and an installed iPhone app is sent no links.

use d4::save::link;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::{App, Route, use_app};
use crate::browser::camera::{self, Scanned};
use crate::kit::{Button, FileField, Look, Show, TextField};

fn follow(app: App, text: &str) {
    if let Ok(invitation) = d4::live::Invitation::read(text) {
        return app.go(Route::Table(Some(invitation.code())));
    }
    match link::decode(text).and_then(|parcel| link::to("", &parcel)) {
        Ok(code) => app.go(Route::Shared(code)),
        Err(bad) => app.notices.problem(bad),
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
    let scan_photo = move |photo: web_sys::File| {
        spawn_local(async move {
            match camera::scan_photo(&photo).await {
                // The dialog was closed meanwhile.
                _ if pasted.is_disposed() => {}
                Scanned::Text(text) => on_code.run((text,)),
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
            <TextField label multiline=true value=pasted on_input=move |text| pasted.set(text) />
            <Button look=Look::Primary on_press=move || on_code.run((pasted.get(),))>
                {verb}
            </Button>
            <Show when=move || is_filming.get()>
                <Viewfinder on_code on_done=move || is_filming.set(false) />
            </Show>
            <Button on_press=move || is_filming.set(!is_filming.get())>{camera_label}</Button>
            <FileField label="Scan a photo" accept="image/*" on_file=scan_photo />
        </div>
    }
}

/// The camera runs until it has read a code, or this leaves the page.
#[component]
fn Viewfinder(on_code: Callback<(String,)>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (app, video) = (use_app(), NodeRef::<html::Video>::new());
    video.on_load(move |video| {
        spawn_local(async move {
            let scanned = camera::scan_camera(&video).await;
            if on_done.try_run(()).is_none() {
                return;
            }
            match scanned {
                Scanned::Text(text) => _ = on_code.try_run((text,)),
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
