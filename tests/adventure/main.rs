//! Adventures: reading them, running them and sharing them.

mod brackets;
mod pastes;
mod renaming;
mod running;
mod secrets;
mod sharing;

use d4::adventure::{Adventure, AdventureReader, Meaning};

fn read(text: &str) -> Adventure {
    AdventureReader::default().read(text).unwrap()
}

/// Of the first pair of brackets.
fn meaning(inside: &str) -> Meaning {
    let scene = read(&format!("[{inside}]")).scenes.remove(0);
    scene.cues().first().unwrap_or_else(|| panic!("{:?}", scene.flaws())).meaning.clone()
}

fn flaws(text: &str) -> Vec<String> {
    read(text).parts().flat_map(|scene| scene.flaws()).collect()
}
