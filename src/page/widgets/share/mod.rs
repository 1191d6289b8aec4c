//! Handing things to other devices, with no server.

mod arrival;
mod clashes;
mod homemade;
mod offer;
mod reader;

pub use arrival::{Destination, MergePreview};
pub use clashes::Clashes;
pub use homemade::HomemadePreview;
pub use offer::{LinkToCopy, ShareOffer, offer_to_share};
pub use reader::{CodeReader, LinkReader};
