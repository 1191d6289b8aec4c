//! Why a save or a file cannot be used, in words for the person who has it.

use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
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
    /// Well-formed, but no game could be like that. This says where and why.
    #[error("{0}")]
    Impossible(String),
    /// With the games for which room ran out.
    #[error("This browser's storage has no room for all of it. Leave some out, or delete a game here for good.")]
    NoRoom(Vec<crate::Id>),
}

impl From<Refusal> for BadFile {
    fn from(refusal: Refusal) -> Self {
        Self::Impossible(refusal.to_string())
    }
}
