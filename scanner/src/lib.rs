//! Reads QR codes from a picture. The start-up script loads this on the first call of `window.d4Scan`.

use rxing::common::{DetectorRXingResult, HybridBinarizer};
use rxing::qrcode::cpp_port::decoder::Decode;
use rxing::qrcode::cpp_port::detector::{FindFinderPatterns, GenerateFinderPatternSets, SampleQR};
use rxing::{Binarizer, Luma8LuminanceSource};
use wasm_bindgen::prelude::wasm_bindgen;

/// The text of each readable QR code in a canvas's pixels (four bytes each, row by row).
#[wasm_bindgen]
pub fn decode(width: usize, height: usize, rgba: &[u8]) -> Vec<String> {
    if rgba.is_empty() || width.checked_mul(height).and_then(|pixels| pixels.checked_mul(4)) != Some(rgba.len()) {
        return Vec::new();
    }
    let picture: Vec<u8> = rgba.as_chunks().0.iter().copied().map(grey).collect();
    let read = |picture| codes_in(picture, width as u32, height as u32).filter(|texts| !texts.is_empty());
    read(picture.clone()).or_else(|| read(sharpened(&picture, width))).unwrap_or_default()
}

/// rxing's own reader would turn the bytes into text, and bring tables of every character set to do it.
fn codes_in(picture: Vec<u8>, width: u32, height: u32) -> Option<Vec<String>> {
    let binarizer = HybridBinarizer::new(Luma8LuminanceSource::new(picture, width, height).ok()?);
    let ink = binarizer.get_black_matrix().ok()?;
    let (mut texts, mut used) = (Vec::new(), Vec::new());
    for set in GenerateFinderPatternSets(&mut FindFinderPatterns(ink, true, 0)) {
        let corners = [set.tl, set.tr, set.bl];
        if corners.iter().all(|corner| !used.contains(corner))
            && let Ok(modules) = SampleQR(ink, &set)
            && let Ok(code) = Decode(modules.getBits())
            && code.isValid()
        {
            used.extend(corners);
            texts.push(String::from_utf8_lossy(code.content().bytes()).into());
        }
    }
    Some(texts)
}

/// An unsharp mask, which brings back modules that blur or glare has washed out.
fn sharpened(picture: &[u8], width: usize) -> Vec<u8> {
    let pixel = |place: usize| {
        let at = |by: isize| i32::from(picture[place.saturating_add_signed(by).min(picture.len() - 1)]);
        let ring = |by: isize| at(by) + at(-by) + at(by * width as isize) + at(-by * width as isize);
        let smooth = (4 * at(0) + ring(1)) / 8;
        (smooth + (4 * smooth - ring(3)) / 3).clamp(0, 255) as u8
    };
    (0..picture.len()).map(pixel).collect()
}

/// How light a pixel looks on white paper, since a saved code often has a transparent background.
fn grey(pixel: [u8; 4]) -> u8 {
    let [red, green, blue, alpha] = pixel.map(u32::from);
    let ink = 255 - (2 * red + 5 * green + blue) / 8;
    (255 - ink * alpha / 255) as u8
}
