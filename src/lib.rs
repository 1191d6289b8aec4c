//! The d4 System.

pub mod dice;
