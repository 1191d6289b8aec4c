//! Layers run one way. This reads the source, so it covers the page too, which `cargo test` does not compile.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LIBRARY: &[&str] =
    &["markdown", "dice", "rules", "picture", "map", "game", "reference", "adventure", "save", "solo", "live"];
const PAGE: &[&str] = &["browser", "kit", "app", "widgets", "screens", "shell"];

fn source(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)
}

/// Every file under `folder`, with its code and none of its comments.
fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let code = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let rust = |path: PathBuf| path.extension().is_some_and(|end| end == "rs").then(|| (path.clone(), code(&path)));
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { Vec::from_iter(rust(path)) }).collect()
}

/// The files under `folder` that contain any of `banned`, each with what it contains.
fn breaches(folder: &Path, banned: &[String]) -> Vec<String> {
    let files = files(folder);
    assert!(!files.is_empty(), "{} holds no source", folder.display());
    let found = files.iter().flat_map(|(path, code)| {
        banned.iter().filter(|text| code.contains(*text)).map(move |text| format!("{}: {text}", path.display()))
    });
    found.collect()
}

fn uses_of_later_layers(root: &str, layers: &[&str]) -> Vec<String> {
    let of_layer = |(place, layer): (usize, &&str)| {
        let ways_in = |later| [format!("crate::{later}"), format!("super::{later}::"), format!(" {later}::{{")];
        let banned: Vec<String> = layers[place + 1..].iter().flat_map(ways_in).collect();
        breaches(&source(root).join(layer), &banned)
    };
    layers.iter().enumerate().flat_map(of_layer).collect()
}

#[test]
fn no_layer_of_the_library_uses_a_later_one() {
    assert_eq!(uses_of_later_layers("", LIBRARY), [""; 0]);
}

#[test]
fn no_layer_of_the_page_uses_a_later_one() {
    assert_eq!(uses_of_later_layers("page", PAGE), [""; 0]);
}

#[test]
fn the_library_knows_nothing_of_the_browser() {
    let banned = ["leptos", "web_sys", "js_sys", "wasm_bindgen", "gloo_"].map(String::from);
    assert_eq!(LIBRARY.iter().flat_map(|layer| breaches(&source(layer), &banned)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_kit_knows_nothing_of_the_game() {
    assert_eq!(breaches(&source("page/kit"), &["d4::rules", "d4::game", "d4::save"].map(String::from)), [""; 0]);
}

#[test]
fn no_screen_uses_another() {
    let screens = source("page/screens");
    let reaches_out = |(path, code): &(PathBuf, String)| {
        let is_a_root = path.ends_with("mod.rs");
        let depth = path.strip_prefix(&screens).unwrap().components().count() - usize::from(is_a_root);
        depth > 0 && (code.contains("crate::screens") || code.contains(&"super::".repeat(depth)))
    };
    let culprits: Vec<_> = files(&screens).into_iter().filter(reaches_out).map(|(path, _)| path).collect();
    assert_eq!(culprits, [] as [PathBuf; 0]);
}
