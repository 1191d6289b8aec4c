//! A WebRTC connection to one device nearby. It names no STUN or TURN server, so it contacts nobody else.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RtcDataChannelInit, RtcIceGatheringState, RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit};

use super::pipe::{Pipe, PipeEvent};
use super::time;

/// Local addresses are found in moments. Whatever takes longer is no use here.
const GATHERING_MILLISECONDS: f64 = 2_000.0;
/// For the last words to leave.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PeerTrouble {
    #[error("This browser would not make a direct connection. Try another, or play over the internet.")]
    Refused,
    #[error("This device is on no network. Join the others' Wi-Fi or a phone's hotspot: it needs no internet.")]
    NoNetwork,
}

/// It is not closed when the browser calls it failed, because it comes back by itself once a sleeping phone wakes.
pub struct Peer {
    connection: RtcPeerConnection,
    pub pipe: Pipe,
}

async fn settled(promise: Promise) -> Result<JsValue, PeerTrouble> {
    JsFuture::from(promise).await.map_err(|_| PeerTrouble::Refused)
}

impl Peer {
    pub fn new(on_event: Box<dyn Fn(PipeEvent)>) -> Result<Self, PeerTrouble> {
        let connection = RtcPeerConnection::new().map_err(|_| PeerTrouble::Refused)?;
        // Both ends make the same channel, so neither waits to be told of it.
        let settings = RtcDataChannelInit::new();
        settings.set_negotiated(true);
        settings.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("d4", &settings);
        Ok(Self { connection, pipe: Pipe::over(channel.into(), on_event) })
    }

    pub async fn offer(&self) -> Result<String, PeerTrouble> {
        self.describe(self.connection.create_offer()).await
    }

    pub async fn answer(&self, offer: &str) -> Result<String, PeerTrouble> {
        self.hear(RtcSdpType::Offer, offer).await?;
        self.describe(self.connection.create_answer()).await
    }

    pub async fn accept(&self, answer: &str) -> Result<(), PeerTrouble> {
        self.hear(RtcSdpType::Answer, answer).await
    }

    async fn hear(&self, kind: RtcSdpType, text: &str) -> Result<(), PeerTrouble> {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(text);
        settled(self.connection.set_remote_description(&description)).await.map(drop)
    }

    /// With this device's addresses in it, since nothing can follow a printed code.
    async fn describe(&self, description: Promise) -> Result<String, PeerTrouble> {
        settled(self.connection.set_local_description(settled(description).await?.unchecked_ref())).await?;
        let deadline = time::now() + GATHERING_MILLISECONDS;
        while self.connection.ice_gathering_state() != RtcIceGatheringState::Complete && time::now() < deadline {
            time::sleep(Duration::from_millis(20)).await;
        }
        let text = self.connection.local_description().ok_or(PeerTrouble::Refused)?.sdp();
        // Two browsers on one network meet by UDP, and each other line makes the code denser.
        let is_tcp = |line: &&str| line.starts_with("a=candidate") && line.contains(" tcptype ");
        let text: String = text.split_inclusive('\n').filter(|line| !is_tcp(line)).collect();
        if text.contains("a=candidate") { Ok(text) } else { Err(PeerTrouble::NoNetwork) }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let connection = self.connection.clone();
        set_timeout(move || connection.close(), LINGER);
    }
}
