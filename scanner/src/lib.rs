//! Reads a QR code from a picture. The start-up script loads this on the first call of `window.d4Scan`.

use wasm_bindgen::prelude::wasm_bindgen;

/// The text of the first readable QR code in a canvas's pixels (four bytes each, row by row).
#[wasm_bindgen]
pub fn decode(width: usize, height: usize, rgba: &[u8]) -> Option<String> {
    if rgba.is_empty() || width.checked_mul(height)?.checked_mul(4)? != rgba.len() {
        return None;
    }
    let mut picture =
        rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| grey(&rgba[(y * width + x) * 4..][..4]));
    picture.detect_grids().iter().find_map(|grid| Some(grid.decode().ok()?.1))
}

/// How light a pixel looks on white paper, since a saved code often has a transparent background.
fn grey(pixel: &[u8]) -> u8 {
    let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| u32::from(pixel[channel]));
    let ink = 255 - (2 * red + 5 * green + blue) / 8;
    (255 - ink * alpha / 255) as u8
}
