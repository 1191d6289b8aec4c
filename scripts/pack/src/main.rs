//! Trunk's two hooks (see `Trunk.toml`), in Rust so that building needs nothing but Rust.

mod imports;
mod page;
mod parts;
mod site;
mod styles;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("styles") => styles::gather(Path::new("style"), Path::new("target/site")),
        Some("site") => site::finish(Path::new(&env::var("TRUNK_STAGING_DIR").context("Trunk must run this step")?)),
        _ => bail!("usage: d4-pack styles|site"),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read(path)?).with_context(|| format!("{} is not UTF-8", path.display()))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
