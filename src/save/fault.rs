//! Why a save or a file cannot be used, in words for the person who has it.

use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("It is empty.")]
    Empty,
    #[error("It is cut short: the end is missing.")]
    Cut,
    #[error("It is not a d4 Table file.")]
    Foreign,
    #[error("Its JSON is broken at line {line}, column {column}.")]
    Broken { line: usize, column: usize },
    #[error("It comes from a newer version of d4 Table (format {0}). Update the app to open it.")]
    Newer(u32),
    #[error("It is too large: the limit is {} MB.", super::LARGEST_FILE / 1_000_000)]
    TooLarge,
    #[error("It is nested too deeply: the limit is {} levels.", super::json::DEEPEST)]
    TooDeep,
    /// Well-formed, but no game could be like that. This says where and why.
    #[error("{0}")]
    Impossible(String),
    #[error("This browser's storage has no room for it. Delete a game for good, then try again.")]
    NoRoom,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Impossible(refusal.to_string())
    }
}
