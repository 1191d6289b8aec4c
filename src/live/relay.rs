//! The addresses of MQTT brokers, which the app calls relays.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Free, and promising nothing, so a table uses them all at once. A build may name others.
pub const PUBLIC_RELAYS: &str = match option_env!("D4_RELAYS") {
    Some(relays) => relays,
    None => "wss://broker.emqx.io:8084/mqtt wss://test.mosquitto.org:8081/mqtt",
};
const MOST_RELAYS: usize = 4;
const LONGEST_ADDRESS: usize = 120;
/// Browsers let an https page open an unencrypted socket only to these.
const LOOPBACK: [&str; 2] = ["localhost", "127.0.0.1"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRelay {
    #[error("“{0}” is not a relay's address. One looks like wss://relay.example:8084/mqtt.")]
    Garbled(String),
    #[error("“{0}” must start with wss://. Browsers reach a broker only by WebSocket, and ws:// only on localhost.")]
    Scheme(String),
    #[error("Give from 1 to {MOST_RELAYS} relays.")]
    Count,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelayAddress(String);

impl RelayAddress {
    fn read(typed: &str) -> Result<Self, BadRelay> {
        let quoted = || typed.chars().take(LONGEST_ADDRESS).collect();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("wss", typed));
        let relay = Self(format!("{}://{rest}", scheme.to_ascii_lowercase()));
        let (place, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_sound = !relay.host().is_empty()
            && relay.host().chars().all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter))
            && place.split_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_ok())
            && path.chars().all(|letter| letter.is_ascii_graphic() && letter != '#');
        match &*scheme.to_ascii_lowercase() {
            _ if !is_sound || typed.len() > LONGEST_ADDRESS => Err(BadRelay::Garbled(quoted())),
            "wss" => Ok(relay),
            "ws" if LOOPBACK.iter().any(|host| host.eq_ignore_ascii_case(relay.host())) => Ok(relay),
            _ => Err(BadRelay::Scheme(quoted())),
        }
    }

    /// With spaces, commas or semicolons between them.
    pub fn read_all(typed: &str) -> Result<Vec<Self>, BadRelay> {
        let each = typed.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        match &each.filter(|one| !one.is_empty()).take(MOST_RELAYS + 1).collect::<Vec<_>>()[..] {
            all if (1..=MOST_RELAYS).contains(&all.len()) => all.iter().map(|one| Self::read(one)).collect(),
            _ => Err(BadRelay::Count),
        }
    }

    pub(super) fn write_all(relays: &[Self]) -> String {
        relays.iter().map(|relay| &*relay.0).collect::<Vec<_>>().join(" ")
    }

    pub fn host(&self) -> &str {
        let rest = self.0.split_once("://").map_or("", |(_, rest)| rest);
        rest.split([':', '/']).next().unwrap_or_default()
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
