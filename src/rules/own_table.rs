//! A table that the AAID wrote or pasted.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTable {
    pub name: String,
}

impl OwnTable {
    pub fn validate(&self) -> Result<(), Refusal> {
        super::limits::name(&self.name)
    }
}
