//! Stands in for the wasm linker in a release build. It links as usual, then moves whatever only a `wasm_split`
//! function can reach into the folder that `D4_PARTS` names. Trunk sees just the first download, which is what is left.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use eyre::{OptionExt, Result, ensure};
use wasm_split_cli_support::{Options, transform};

/// wasm-bindgen drops the export of the first name, and Trunk has no way to tell it not to.
/// The two are the same length, so nothing else in the module has to move.
const TABLE: [&[u8; 25]; 2] = [b"__indirect_function_table", b"__table_shared_with_parts"];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let output = Path::new(arguments.iter().skip_while(|argument| *argument != "-o").nth(1).ok_or_eyre("no output")?);
    let is_app = output.file_stem().is_some_and(|name| name == "app");
    let linked = Command::new("rust-lld").args(&arguments).args(is_app.then_some("--emit-relocs")).status()?;
    ensure!(linked.success(), "rust-lld failed");
    if is_app { split(output, Path::new(&env::var("D4_PARTS")?)) } else { Ok(()) }
}

fn split(app: &Path, folder: &Path) -> Result<()> {
    let whole = fs::read(app)?;
    let mut options = Options::new(&whole);
    options.main_out_path = app;
    options.output_dir = folder;
    let parts = transform(options)?;
    rename_table(app)?;
    parts.split_modules.iter().try_for_each(|part| rename_table(part))?;
    // The files that each download needs, for scripts/pack.
    Ok(fs::write(folder.join("downloads.json"), serde_json::to_vec(&parts.prefetch_map)?)?)
}

fn rename_table(module: &Path) -> Result<()> {
    let mut wasm = fs::read(module)?;
    let [old, new] = TABLE;
    let at = wasm.windows(old.len()).position(|bytes| bytes == old).ok_or_eyre("the function table is not shared")?;
    wasm[at..at + new.len()].copy_from_slice(new);
    Ok(fs::write(module, wasm)?)
}
