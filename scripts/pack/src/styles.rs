//! Joins every stylesheet into one, so that a new screen's file needs no mention anywhere.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::{read_text, write};

/// The screens' styles build on these, so they come first. The rest follow by name.
const FOUNDATIONS: [&str; 2] = ["base.css", "kit.css"];

pub fn gather(folder: &Path, joined: &Path) -> Result<()> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut sheets = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    sheets.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|path| {
        (FOUNDATIONS.iter().position(|name| path.ends_with(name)).unwrap_or(FOUNDATIONS.len()), path.clone())
    });
    let css = sheets.iter().map(|path| read_text(path)).collect::<Result<Vec<_>>>()?.join("\n");
    fs::create_dir_all(joined.parent().context("the joined stylesheet needs a folder")?)?;
    write(joined, css)
}
