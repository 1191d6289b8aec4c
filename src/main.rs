//! The page. `browser` adapts each facility of the browser, and `ui` draws the game and sends it commands.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

fn main() {
    #[cfg(target_arch = "wasm32")]
    ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("d4 Table runs in a browser. Start it with scripts/serve.");
}
