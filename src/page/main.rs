//! The page: a tree of Leptos components that send commands to the library and show its facts.
//!
//! Each layer uses only those before it, and no screen uses another:
//!
//! - `browser` has one small adapter for each facility of the browser.
//! - `kit` has buttons, fields, dialogs and notices, and knows nothing of the game.
//! - `app` is the one context, with the game and `send`, and the types of routes and dialogs.
//! - `widgets` are the parts of the game that more than one screen shows.
//! - `screens` has a folder or a file for each.
//! - `shell` stands around them, and says which download holds what.

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod kit;
#[cfg(target_arch = "wasm32")]
mod screens;
#[cfg(target_arch = "wasm32")]
mod shell;
#[cfg(target_arch = "wasm32")]
mod widgets;

fn main() {
    #[cfg(target_arch = "wasm32")]
    shell::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("d4 Table runs in a browser. Start it with scripts/serve.");
}
