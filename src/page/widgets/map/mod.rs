//! Maps, drawn in ink. [`MapPicture`] is one to look at, and [`MapView`] one to use.

mod chooser;
mod editor;
mod gestures;
mod ink;
mod marks;
mod paths;
mod picture;
mod scene;
mod token;
mod view;
mod viewport;

pub use chooser::MapChooser;
pub use editor::MapEditor;
pub use gestures::{Drag, Dragging};
pub use marks::{Mark, Trail};
pub use picture::MapPicture;
pub use token::{Token, TokenFace};
pub use view::MapView;
