//! The plain `2d4+1` that damage, healing and tables are written in.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Some equal dice and a flat amount. With no dice it is just the amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formula {
    pub count: u32,
    pub sides: u32,
    pub plus: i32,
}

impl Formula {
    pub const fn new(count: u32, sides: u32, plus: i32) -> Self {
        Self { count, sides, plus }
    }

    pub const fn d4(count: u32, plus: i32) -> Self {
        Self::new(count, 4, plus)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.plus) {
            (0, plus) => write!(f, "{plus}"),
            (count, 0) => write!(f, "{count}d{}", self.sides),
            (count, plus) => write!(f, "{count}d{}{plus:+}", self.sides),
        }
    }
}
