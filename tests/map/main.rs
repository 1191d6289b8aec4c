//! Maps: their text and geometry, and the rules and tactics that use them.

#[path = "../fight/arena.rs"]
#[expect(dead_code, reason = "these tests use only part of it")]
mod arena;
mod attacks;
mod cover;
mod geometry;
mod layout;
mod scene;
mod spells;
mod tactics;
mod text;
mod walking;
