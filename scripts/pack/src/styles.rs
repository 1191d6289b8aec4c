//! Joins the stylesheets into two, so that a new screen's file needs no mention anywhere.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::{read_text, write};

/// What a first screen draws. The rest build on these, and follow by name.
const FIRST: [&str; 8] = [
    "base.css",
    "kit.css",
    "overlays.css",
    "frame.css",
    "shell.css",
    "characters.css",
    "sheet.css",
    "link-preview.css",
];

pub fn gather(folder: &Path, joined: &Path) -> Result<()> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut later = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    let first = FIRST.map(|name| folder.join(name)).to_vec();
    later.retain(|path| path.extension().is_some_and(|extension| extension == "css") && !first.contains(path));
    later.sort();
    fs::create_dir_all(joined)?;
    for (name, sheets) in [("first.css", first), ("later.css", later)] {
        write(&joined.join(name), sheets.iter().map(|path| read_text(path)).collect::<Result<Vec<_>>>()?.join("\n"))?;
    }
    Ok(())
}
