//! Reading QR codes from the camera or from a photo. The decoder is a second download, made on first use.

use js_sys::{Array, JSON, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, ImageData, MediaStream,
    MediaStreamTrack,
};

const BETWEEN_FRAMES: std::time::Duration = std::time::Duration::from_millis(150);
/// The long side to which a photo is scaled, up or down. A code that fills the frame reads best small, and one on a page large.
const PHOTO_SIZES: [u32; 2] = [1_200, 2_600];
const FRAME_SIZE: u32 = 1_280;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = d4Scan)]
    fn scan(picture: &ImageData) -> Promise;
}

/// The text of each code in view, or none.
pub type Scanned = Result<Vec<String>, ScanTrouble>;

#[derive(Clone, Copy)]
pub enum ScanTrouble {
    /// No camera, no permission, or not a picture.
    NoPicture,
    NoDecoder,
}

impl From<JsValue> for ScanTrouble {
    fn from(_: JsValue) -> Self {
        Self::NoPicture
    }
}

/// Reads a picture of this size, with its long side made `longest`.
async fn read(picture: &JsValue, width: u32, height: u32, longest: u32) -> Scanned {
    let scaled = |side: u32| (side * longest / width.max(height).max(1)).max(1);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(scaled(width));
    canvas.set_height(scaled(height));
    let (width, height) = (f64::from(scaled(width)), f64::from(scaled(height)));
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    // `drawImage` takes a video as readily as a bitmap.
    pen.draw_image_with_image_bitmap_and_dw_and_dh(picture.unchecked_ref(), 0.0, 0.0, width, height)?;
    let found = JsFuture::from(scan(&pen.get_image_data(0.0, 0.0, width, height)?)).await;
    Ok(Array::from(&found.map_err(|_| ScanTrouble::NoDecoder)?).iter().filter_map(|text| text.as_string()).collect())
}

pub async fn scan_photo(file: &Blob) -> Scanned {
    let photo: ImageBitmap = JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let mut texts = Vec::new();
    // One size may miss some of a page's codes.
    for longest in PHOTO_SIZES {
        for text in read(&photo, photo.width(), photo.height(), longest).await? {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
    }
    Ok(texts)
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

/// Shows the camera in `video` until a code is read or the element leaves the page.
pub async fn scan_camera(video: &HtmlVideoElement) -> Scanned {
    let camera = Camera::open().await?;
    video.set_src_object(Some(&camera.0));
    video.set_muted(true);
    while video.is_connected() {
        let (width, height) = (video.video_width(), video.video_height());
        let texts = read(video, width, height, FRAME_SIZE.min(width.max(height))).await?;
        if !texts.is_empty() {
            return Ok(texts);
        }
        super::time::sleep(BETWEEN_FRAMES).await;
    }
    Ok(Vec::new())
}
