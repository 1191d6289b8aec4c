//! The live table, with no I/O in it. The AAID's [`Host`] holds the game and rolls the dice. Each phone's [`Guest`] sends
//! it a [`Wish`] at a time, and gets back its own [`SeatView`]. Both take sealed bytes in and give sealed bytes out, and
//! neither minds if some are lost, late, doubled or out of order. `docs/live-protocol.md` has the whole design.

mod allowance;
mod code;
mod grant;
mod guest;
mod host;
mod invitation;
mod keepsake;
mod message;
pub mod mqtt;
mod permit;
mod projection;
mod relay;
mod seal;
mod seating;
mod stand_in;
mod visit;

pub use code::BadCode;
pub use guest::{Connection, Guest, Tidings};
pub use host::{Arrival, Company, Host, Word};
pub use invitation::{Carrier, Invitation, PairingAnswer};
pub use keepsake::{Keeping, keep_character};
pub use message::{APP_VERSION, LARGEST_MESSAGE, Rebuff, Reply, Wish};
pub use permit::{door_to_shut, is_for_this_device, leaves_characters_alone, why_not_cast_yet};
pub use projection::{Player, Role, SeatView, Vacancy};
pub use relay::{BadRelay, PUBLIC_RELAYS, RelayAddress};
pub use seal::Address;
pub use seating::{Call, DeviceRole, MOST_DEVICES};

/// Milliseconds, from any moment, by a clock that runs on while a phone sleeps.
pub type Millis = u64;
