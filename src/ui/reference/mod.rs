//! Tables, rules and search.

mod article;
mod editor;
mod rows;
mod rules;
mod search;
mod tables;

pub use article::{explain, term, terms};
pub use rules::view as rules;
pub use search::open as open_search;
pub use tables::view as tables;
