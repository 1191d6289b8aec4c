//! Reading QR codes from the camera or from a photo. The decoder is a second download, made on first use.

use js_sys::{JSON, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, ImageData, MediaStream,
    MediaStreamTrack,
};

const BETWEEN_FRAMES: std::time::Duration = std::time::Duration::from_millis(150);
/// The long side to which a photo is scaled. A code that fills the frame reads best small, and one on a page large.
const PHOTO_SIZES: [u32; 2] = [1_200, 2_600];
const FRAME_SIZE: u32 = 1_280;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = d4Scan)]
    fn scan(picture: &ImageData) -> Promise;
}

pub enum Scanned {
    Text(String),
    NoCode,
    /// No camera, no permission, or not a picture.
    Unusable,
}

async fn read(picture: &JsValue, width: u32, height: u32, longest: u32) -> Result<Option<String>, JsValue> {
    let scaled = |side: u32| (side * longest / width.max(height).max(longest)).max(1);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(scaled(width));
    canvas.set_height(scaled(height));
    let (width, height) = (f64::from(scaled(width)), f64::from(scaled(height)));
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    // `drawImage` takes a video as readily as a bitmap.
    pen.draw_image_with_image_bitmap_and_dw_and_dh(picture.unchecked_ref(), 0.0, 0.0, width, height)?;
    Ok(JsFuture::from(scan(&pen.get_image_data(0.0, 0.0, width, height)?)).await?.as_string())
}

async fn read_photo(file: &Blob) -> Result<Option<String>, JsValue> {
    let photo: ImageBitmap = JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    for longest in PHOTO_SIZES {
        if let Some(text) = read(&photo, photo.width(), photo.height(), longest).await? {
            return Ok(Some(text));
        }
    }
    Ok(None)
}

pub async fn scan_photo(file: &Blob) -> Scanned {
    scanned(read_photo(file).await)
}

fn scanned(result: Result<Option<String>, JsValue>) -> Scanned {
    result.map_or(Scanned::Unusable, |text| text.map_or(Scanned::NoCode, Scanned::Text))
}

async fn read_frames(video: &HtmlVideoElement) -> Result<Option<String>, JsValue> {
    while video.is_connected() {
        if let Some(text) = read(video, video.video_width(), video.video_height(), FRAME_SIZE).await? {
            return Ok(Some(text));
        }
        super::time::sleep(BETWEEN_FRAMES).await;
    }
    Ok(None)
}

/// The camera runs for as long as this is kept.
pub struct Camera(MediaStream);

impl Camera {
    pub async fn open() -> Result<Self, JsValue> {
        let wanted = JSON::parse(r#"{"video":{"facingMode":"environment","width":1280}}"#)?;
        // Plain http has no `mediaDevices`, and calling into nothing is caught as a refusal is.
        let camera = window().navigator().media_devices()?.get_user_media_with_constraints(wanted.unchecked_ref())?;
        Ok(Self(JsFuture::from(camera).await?.unchecked_into()))
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        for track in self.0.get_tracks().iter() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

async fn film(video: &HtmlVideoElement) -> Result<Option<String>, JsValue> {
    let camera = Camera::open().await?;
    video.set_src_object(Some(&camera.0));
    video.set_muted(true);
    read_frames(video).await
}

/// Shows the camera in `video` until a code is read or the element leaves the page.
pub async fn scan_camera(video: &HtmlVideoElement) -> Scanned {
    scanned(film(video).await)
}
