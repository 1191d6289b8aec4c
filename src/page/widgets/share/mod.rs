//! Handing things to other devices, with no server.

mod homemade;
mod offer;
mod reader;

pub use homemade::HomemadePreview;
pub use offer::ShareOffer;
pub use reader::LinkReader;
