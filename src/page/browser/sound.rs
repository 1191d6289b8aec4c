//! Beeps and buzzes. A device that has no way to make them stays quiet.

use std::cell::LazyCell;

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioScheduledSourceNode, OscillatorType};

use super::page;

// web-sys's would throw on an iPhone, which has none.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, catch)]
    fn vibrate(pattern: Array) -> Result<bool, JsValue>;
}

/// A note that slides from one pitch to another, in hertz, and dies away in so many milliseconds.
pub struct Note(pub u16, pub u16, pub u16);

#[derive(Clone, Copy)]
pub enum Wave {
    Triangle,
    Sawtooth,
}

thread_local! {
    static SPEAKER: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Before the first tap, a browser refuses to buzz, and saves up its sounds to play all at once.
fn is_allowed() -> bool {
    window().navigator().user_activation().has_been_active()
}

/// Plays the notes one after another.
pub fn play(wave: Wave, notes: &[Note]) {
    if is_allowed() {
        SPEAKER.with(|speaker| speaker.as_ref().map(|speaker| play_on(speaker, wave, notes)));
    }
}

fn play_on(speaker: &AudioContext, wave: Wave, notes: &[Note]) -> Result<(), JsValue> {
    page::forget(speaker.resume()?);
    let (shape, loudness) = match wave {
        Wave::Triangle => (OscillatorType::Triangle, 0.3),
        Wave::Sawtooth => (OscillatorType::Sawtooth, 0.12),
    };
    let mut start = speaker.current_time();
    for &Note(from, to, length) in notes {
        let (voice, volume) = (speaker.create_oscillator()?, speaker.create_gain()?);
        let end = start + f64::from(length) / 1000.0;
        voice.set_type(shape);
        voice.frequency().set_value_at_time(from.into(), start)?.exponential_ramp_to_value_at_time(to.into(), end)?;
        volume.gain().set_value_at_time(loudness, start)?.exponential_ramp_to_value_at_time(0.01, end)?;
        voice.connect_with_audio_node(&volume)?.connect_with_audio_node(&speaker.destination())?;
        AudioScheduledSourceNode::start_with_when(&voice, start)?;
        AudioScheduledSourceNode::stop_with_when(&voice, end)?;
        start = end;
    }
    Ok(())
}

/// Milliseconds on, off, on and so on.
pub fn buzz(pattern: &[u8]) {
    if is_allowed() {
        _ = vibrate(pattern.iter().copied().map(JsValue::from).collect());
    }
}
