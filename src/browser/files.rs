//! Files that leave the page, and files that people hand to it.

use d4::save::{BadFile, LARGEST_FILE};
use d4::words;
use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Blob, BlobPropertyBag, DragEvent, Event, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use super::page;

/// Saves `text` as `name.extension`. The name may be anything that a user typed.
pub fn download(name: &str, extension: &str, text: &str) {
    let options = BlobPropertyBag::new();
    // With a type that they know, browsers may change the extension.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(&[&words::file_name(name), ".", extension].concat());
    link.click();
    // Safari asks first, and fetches it afterwards.
    page::after(60_000, move || _ = Url::revoke_object_url(&address));
}

/// Reads the file of a file input's `change` event or of a `drop` event, if it has one, as text.
/// The error is a sentence for the user.
#[inline(always)]
pub fn read(event: &Event, then: impl FnOnce(Result<String, String>) + 'static) {
    if let Some(file) = file_of(event) {
        read_file(&file, Box::new(then));
    }
}

fn file_of(event: &Event) -> Option<File> {
    if let Some(drop) = event.dyn_ref::<DragEvent>() {
        return drop.data_transfer()?.files()?.get(0).inspect(|_| event.prevent_default());
    }
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    file
}

fn read_file(file: &File, then: Box<dyn FnOnce(Result<String, String>)>) {
    if file.size() > LARGEST_FILE as f64 {
        return then(Err(BadFile::TooLarge.to_string()));
    }
    let Ok(reader) = FileReader::new() else { return };
    _ = reader.read_as_text(file);
    let finished = reader.clone();
    let finish = Closure::once_into_js(move || {
        let text = finished.result().ok().and_then(|text| text.as_string());
        then(text.ok_or_else(|| "The browser could not read it.".into()));
    });
    reader.set_onloadend(Some(finish.unchecked_ref()));
}
