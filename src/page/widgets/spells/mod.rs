//! A caster's spells on their sheet, the casting dialog, and the pieces that the spellbook shares with them.

mod aim;
mod cast;
mod chances;
mod ground_zero;
mod offer;
mod outcome;
mod panel;
mod sigil;

pub use cast::CastForm;
pub use chances::{Chances, LuckFaces};
pub use offer::{CastsLeft, SpellOffer};
pub use outcome::{CastButton, Casting};
pub use panel::SpellPanel;
pub use sigil::{Sigil, particulars};
