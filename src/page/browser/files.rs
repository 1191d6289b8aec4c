//! Files that leave the page, and files that people hand to it.

use d4::save::{BadFile, LARGEST_FILE};
use d4::words;
use js_sys::Array;
use js_sys::Promise;
use leptos::prelude::document;
use leptos::task::spawn_local;
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, DragEvent, Event, File, FileReader, HtmlAnchorElement,
    HtmlCanvasElement, HtmlImageElement, HtmlInputElement, Url,
};

use super::time;

/// Saves `text` as `name.extension`. The name may be anything that a user typed.
pub fn download(name: &str, extension: &str, text: &str) {
    let options = BlobPropertyBag::new();
    // With a type that they know, browsers may change the extension.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    _ = blob.inspect(|blob| hand_over(name, extension, blob));
}

/// Saves an SVG as a PNG, which any chat or gallery will show.
pub async fn download_as_picture(name: &str, svg: &str) -> Option<()> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    let drawn = Promise::new(&mut |done, failed| _ = canvas.to_blob(&done).map_err(|why| failed.call0(&why)));
    hand_over(name, "png", JsFuture::from(drawn).await.ok()?.dyn_ref()?);
    Some(())
}

fn hand_over(name: &str, extension: &str, blob: &Blob) {
    let Ok(address) = Url::create_object_url_with_blob(blob) else { return };
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(&[&words::file_name(name), ".", extension].concat());
    link.click();
    // Safari asks first, and fetches it afterwards.
    spawn_local(async move {
        time::sleep(Duration::from_secs(60)).await;
        _ = Url::revoke_object_url(&address);
    });
}

/// Lets a `dragover` event end in a drop, if it is of files.
fn accept_drag(event: &Event) {
    let carried = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
    if carried.is_some_and(|carried| carried.types().includes(&"Files".into(), 0)) {
        event.prevent_default();
    }
}

/// Hears of a file that is dropped anywhere on the page, for as long as the calling component lives.
pub fn on_drop(handler: impl Fn(File) + 'static) {
    super::page::listen("dragover", |event| accept_drag(&event));
    super::page::listen("drop", move |event| file_of(&event).into_iter().for_each(&handler));
}

/// The file of a file input's `change` event or of a `drop` event.
pub fn file_of(event: &Event) -> Option<File> {
    if let Some(drop) = event.dyn_ref::<DragEvent>() {
        return drop.data_transfer()?.files()?.get(0).inspect(|_| event.prevent_default());
    }
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    file
}

/// The error is a sentence for the user.
pub async fn read_text(file: &File) -> Result<String, String> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(BadFile::TooLarge.to_string());
    }
    // Unlike `Blob::text`, a reader heeds a byte order mark.
    let text = async {
        let reader = FileReader::new().ok()?;
        reader.read_as_text(file).ok()?;
        _ = JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await;
        reader.result().ok()?.as_string()
    };
    text.await.ok_or_else(|| "The browser could not read it.".into())
}
