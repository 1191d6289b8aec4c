//! Adventures: the list, the editor, and running one, on its own screen and beside its fight.

mod battle;
mod check;
mod editor;
mod gifts;
mod inserts;
mod passages;
mod playing;
mod preview;
mod run;
mod shelf;
mod snippet;
mod survey;
mod tracker;

pub use editor::WriteAdventure;
pub use run::RunAdventure;
pub use shelf::Adventures;
pub use tracker::SceneInTracker;
