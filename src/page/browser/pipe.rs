//! Bytes both ways, over a WebSocket or a data channel. The two have the same methods and events.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, MessageEvent, WebSocket};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type Duplex;
    #[wasm_bindgen(method, catch)]
    fn send(duplex: &Duplex, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn close(duplex: &Duplex);
    #[wasm_bindgen(method, setter = binaryType)]
    fn set_binary_type(duplex: &Duplex, kind: &str);
}

const EVENTS: [&str; 3] = ["open", "message", "close"];

pub enum PipeEvent {
    Opened,
    Bytes(Vec<u8>),
    Closed,
}

/// It closes when it is dropped, once what was sent has left.
pub struct Pipe {
    duplex: Duplex,
    listener: Closure<dyn Fn(Event)>,
}

impl Pipe {
    /// `None` if the browser refuses the address.
    pub fn socket(address: &str, protocol: &str, on_event: Box<dyn Fn(PipeEvent)>) -> Option<Self> {
        Some(Self::over(WebSocket::new_with_str(address, protocol).ok()?.into(), on_event))
    }

    pub(super) fn over(duplex: EventTarget, on_event: Box<dyn Fn(PipeEvent)>) -> Self {
        let listener = Closure::new(move |event: Event| match &*event.type_() {
            "open" => on_event(PipeEvent::Opened),
            "close" => on_event(PipeEvent::Closed),
            // Text is not ours, and the array would take a number in it for a length.
            _ => match event.unchecked_into::<MessageEvent>().data() {
                data if data.is_object() => on_event(PipeEvent::Bytes(Uint8Array::new(&data).to_vec())),
                _ => {}
            },
        });
        let pipe = Self { duplex: duplex.unchecked_into(), listener };
        pipe.duplex.set_binary_type("arraybuffer");
        for event in EVENTS {
            _ = pipe.duplex.add_event_listener_with_callback(event, pipe.callback());
        }
        pipe
    }

    fn callback(&self) -> &Function {
        self.listener.as_ref().unchecked_ref()
    }

    /// What cannot be sent is lost.
    pub fn send(&self, bytes: &[u8]) {
        _ = self.duplex.send(bytes);
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        for event in EVENTS {
            _ = self.duplex.remove_event_listener_with_callback(event, self.callback());
        }
        self.duplex.close();
    }
}
