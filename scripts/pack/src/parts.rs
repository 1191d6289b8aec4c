//! The later downloads, which scripts/split made and Trunk knows nothing of.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;

use crate::{read, read_text};

/// Both are empty in a build that was not split.
#[derive(Default)]
pub struct Parts {
    /// The names of the parts that each download needs. What two share is a part of its own.
    pub downloads: BTreeMap<String, Vec<String>>,
    pub wasm: BTreeMap<String, Vec<u8>>,
}

pub fn optimised() -> Result<Parts> {
    let Some(folder) = env::var_os("D4_PARTS").map(PathBuf::from) else { return Ok(Parts::default()) };
    let downloads: BTreeMap<String, Vec<String>> = serde_json::from_slice(&read(&folder.join("downloads.json"))?)?;
    let mut wasm = BTreeMap::new();
    for name in downloads.values().flatten() {
        if !wasm.contains_key(name) {
            wasm.insert(name.clone(), optimise(&folder.join(format!("{name}.wasm")))?);
        }
    }
    Ok(Parts { downloads, wasm })
}

fn optimise(raw: &Path) -> Result<Vec<u8>> {
    let small = raw.with_extension("opt.wasm");
    let page = read_text(Path::new("index.html"))?;
    let flags = page.split("data-wasm-opt-params=\"").nth(1).and_then(|rest| rest.split('"').next());
    let flags = flags.context("index.html gives wasm-opt no parameters")?.split_whitespace();
    let run = Command::new(wasm_opt()).arg(raw).arg("-Oz").args(flags).arg("-o").arg(&small).status();
    ensure!(run.context("cannot run wasm-opt")?.success(), "wasm-opt failed");
    read(&small)
}

/// The one that Trunk has just used: its own download, or else the one on the path.
fn wasm_opt() -> PathBuf {
    let downloads = ProjectDirs::from("dev", "trunkrs", "trunk").and_then(|trunk| fs::read_dir(trunk.cache_dir()).ok());
    let name = format!("bin/wasm-opt{}", std::env::consts::EXE_SUFFIX);
    let programs = downloads.into_iter().flatten().flatten().map(|tool| tool.path().join(&name));
    programs.filter(|program| program.exists()).max().unwrap_or_else(|| "wasm-opt".into())
}
