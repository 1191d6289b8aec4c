//! The two sides of a fight, and the ways out of one.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Foes,
}

/// A way out of a fight that leaves one alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Fled,
    Surrendered,
}

impl Side {
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}
