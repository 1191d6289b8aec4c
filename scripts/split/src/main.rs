//! Stands in for the wasm linker in a release build. It links as usual, then moves whatever only
//! `src/ui/later.rs` can reach into the file that `D4_REST` names. Trunk sees just the part that is left.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use eyre::{OptionExt, Result, ensure};
use wasm_split_cli_support::{Options, transform};

/// wasm-bindgen drops the export of the first name, and Trunk has no way to tell it not to.
/// The two are the same length, so nothing else in the module has to move.
const TABLE: [&[u8; 25]; 2] = [b"__indirect_function_table", b"__table_shared_with_rest_"];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let output = Path::new(arguments.iter().skip_while(|argument| *argument != "-o").nth(1).ok_or_eyre("no output")?);
    let is_app = output.file_name().is_some_and(|name| name.to_string_lossy().starts_with("app-"));
    let linked = Command::new("rust-lld").args(&arguments).args(is_app.then_some("--emit-relocs")).status()?;
    ensure!(linked.success(), "rust-lld failed");
    if is_app { split(output, Path::new(&env::var("D4_REST")?)) } else { Ok(()) }
}

fn split(app: &Path, rest: &Path) -> Result<()> {
    let whole = fs::read(app)?;
    let mut options = Options::new(&whole);
    options.main_out_path = app;
    options.output_dir = rest.parent().ok_or_eyre("D4_REST needs a folder")?;
    let parts = transform(options)?.split_modules;
    ensure!(parts.len() == 1, "expected one part besides the first, not {}", parts.len());
    rename_table(app, app)?;
    rename_table(&parts[0], rest)
}

fn rename_table(from: &Path, to: &Path) -> Result<()> {
    let mut wasm = fs::read(from)?;
    let [old, new] = TABLE;
    let at = wasm.windows(old.len()).position(|bytes| bytes == old).ok_or_eyre("the function table is not shared")?;
    wasm[at..at + new.len()].copy_from_slice(new);
    Ok(fs::write(to, wasm)?)
}
