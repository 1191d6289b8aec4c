//! Beeps and buzzes. A device that has no way to make them stays quiet.

use std::cell::LazyCell;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

use super::page;

// The little of Web Audio that a beep needs. web-sys's `vibrate` would throw on an iPhone, which has none.
#[wasm_bindgen]
extern "C" {
    type AudioContext;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method)]
    fn resume(context: &AudioContext) -> Promise;
    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn now(context: &AudioContext) -> f64;
    #[wasm_bindgen(method, getter)]
    fn destination(context: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn oscillator(context: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createGain)]
    fn amplifier(context: &AudioContext) -> AudioNode;

    type AudioNode;
    #[wasm_bindgen(method)]
    fn connect(node: &AudioNode, to: &AudioNode) -> AudioNode;
    #[wasm_bindgen(method, setter, js_name = "type")]
    fn set_wave(node: &AudioNode, wave: &str);
    #[wasm_bindgen(method, getter)]
    fn frequency(node: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method, getter)]
    fn gain(node: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method)]
    fn start(node: &AudioNode, at: f64);
    #[wasm_bindgen(method)]
    fn stop(node: &AudioNode, at: f64);

    type AudioParam;
    #[wasm_bindgen(method, js_name = setValueAtTime)]
    fn set(param: &AudioParam, value: f64, at: f64);
    #[wasm_bindgen(method, js_name = exponentialRampToValueAtTime)]
    fn slide(param: &AudioParam, value: f64, by: f64);

    #[wasm_bindgen(js_namespace = navigator, catch)]
    fn vibrate(pattern: Array) -> Result<bool, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = ["navigator"], js_name = userActivation)]
    static USER_ACTIVATION: Option<UserActivation>;
    type UserActivation;
    #[wasm_bindgen(method, getter, js_name = hasBeenActive)]
    fn has_been_active(activation: &UserActivation) -> bool;
}

/// A note that slides from one pitch to another, in hertz, and dies away in so many milliseconds.
pub struct Note(pub u16, pub u16, pub u16);

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Wave {
    Triangle,
    Sawtooth,
}

thread_local! {
    static SPEAKER: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Before the first tap, a browser refuses to buzz, and saves up its sounds to play all at once.
fn is_allowed() -> bool {
    USER_ACTIVATION.with(|activation| activation.as_ref().is_none_or(UserActivation::has_been_active))
}

/// Plays the notes one after another.
pub fn play(wave: Wave, notes: &[Note]) {
    if !is_allowed() {
        return;
    }
    SPEAKER.with(|speaker| {
        let Some(speaker) = &**speaker else { return };
        page::forget(speaker.resume());
        let mut start = speaker.now();
        for &Note(from, to, length) in notes {
            let (voice, volume, end) = (speaker.oscillator(), speaker.amplifier(), start + f64::from(length) / 1000.0);
            voice.set_wave(wave.into());
            voice.frequency().set(from.into(), start);
            voice.frequency().slide(to.into(), end);
            volume.gain().set(if matches!(wave, Wave::Triangle) { 0.3 } else { 0.12 }, start);
            volume.gain().slide(0.01, end);
            voice.connect(&volume).connect(&speaker.destination());
            voice.start(start);
            voice.stop(end);
            start = end;
        }
    });
}

/// Milliseconds on, off, on and so on.
pub fn buzz(pattern: &[u8]) {
    if is_allowed() {
        _ = vibrate(pattern.iter().copied().map(JsValue::from).collect());
    }
}
