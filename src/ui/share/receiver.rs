//! Taking a link from inside the app, since laptops have no scanner and an installed iPhone app is sent no links.

use d4::save::link;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::browser::camera::{self, Scanned};
use crate::ui::kit::*;
use crate::ui::route;

state! {
    PASTED: String = String::new();
    FILMING: bool = false;
}

pub fn open() {
    PASTED.set(String::new());
    FILMING.set(false);
    dialog::open("Open a link or code", view);
}

fn view() -> El {
    let filming = FILMING.get();
    let video = el("video.share-camera").flag("autoplay", true).flag("playsinline", true).label("Camera");
    let video = video.on_mount(|video| camera::scan_camera(video.clone().unchecked_into(), filmed));
    let photo = el("input").attr("type", "file").attr("accept", "image/*").on("change", photographed);
    stack([
        text_area("Link or code", &PASTED.get(), |text| PASTED.set(text)),
        button("Open it", || follow(&PASTED.get())).class("primary"),
        video.only_if(filming),
        button(if filming { "Stop the camera" } else { "Scan with the camera" }, move || FILMING.set(!filming)),
        labelled("Scan a photo", photo),
    ])
}

fn follow(text: &str) {
    match link::decode(text).and_then(|parcel| link::to("", &parcel)) {
        Ok(code) => route::go(&format!("s/{code}")),
        Err(bad) => notice::problem(bad.to_string()),
    }
}

fn filmed(scanned: Scanned) {
    match scanned {
        Scanned::Text(text) => follow(&text),
        // The camera was stopped, and may have been started again since.
        Scanned::NoCode => return,
        Scanned::Unusable => {
            notice::problem("The camera needs your permission and an https address. A photo works anywhere.")
        }
    }
    FILMING.set(false);
}

fn photographed(event: Event) {
    let Some(field) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
    // So that the same file can be tried again.
    field.set_value("");
    camera::scan_photo(file.into(), |scanned| match scanned {
        Scanned::Text(text) => follow(&text),
        Scanned::NoCode => {
            notice::problem("No QR code could be read in that picture. Try closer, flatter and brighter.")
        }
        Scanned::Unusable => notice::problem("That file could not be read as a picture."),
    });
}
